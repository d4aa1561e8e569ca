/** Types: common/utils/collection. Unlike a Map, it iterates over values. */
export class Collection<T> {
  readonly #map: Map<string, T>;
  constructor(entries: Iterable<[string, T]> = []) {
    this.#map = new Map(entries);
  }
  [Symbol.iterator]() {
    return this.#map.values();
  }
  get size() {
    return this.#map.size;
  }
  get contents(): T[] {
    return [...this.#map.values()];
  }
  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.#map.get(id ?? "");
    if (strict && !value) throw new Error(`The id "${id ?? ""}" does not exist in the collection`);
    return value;
  }
  getName(name: string) {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }
  set(id: string, value: T) {
    this.#map.set(id, value);
    return this;
  }
  has(id: string) {
    return this.#map.has(id);
  }
  delete(id: string) {
    return this.#map.delete(id);
  }
  clear() {
    this.#map.clear();
  }
  keys() {
    return this.#map.keys();
  }
  values() {
    return this.#map.values();
  }
  entries() {
    return this.#map.entries();
  }
  find(test: (entry: T, index: number) => unknown) {
    return this.contents.find(test);
  }
  filter(test: (entry: T, index: number) => unknown) {
    return this.contents.filter(test);
  }
  some(test: (entry: T, index: number) => unknown) {
    return this.contents.some(test);
  }
  map<R>(map: (entry: T, index: number) => R) {
    return this.contents.map(map);
  }
  reduce<R>(step: (sum: R, entry: T) => R, initial: R) {
    return this.contents.reduce(step, initial);
  }
  forEach(visit: (entry: T) => void) {
    for (const entry of this) visit(entry);
  }
  toJSON() {
    return this.contents;
  }
}
