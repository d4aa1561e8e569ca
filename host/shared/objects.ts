// The plain-object helpers of `foundry.utils` (types: common/utils/helpers).
export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}
export const asData = (value: unknown): Data => (isPlain(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? (value as Data[]) : []);
export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;
export const mapValues = (data: object, map: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, map(value, key)]));

export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object !== "object" || object === null || !path) return undefined;
  if (path in object) return (object as Data)[path];
  return path
    .split(".")
    .reduce<unknown>(
      (at, key) => (typeof at === "object" && at !== null && key in at ? (at as Data)[key] : undefined),
      object,
    );
}
export const hasProperty = (object: unknown, path: string): boolean =>
  getProperty(object, path) !== undefined;

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() ?? "";
  const target = keys.reduce((at, key) => (at[key] ??= {}) as Data, object as Data);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

/** Dots become nesting at every depth, inside arrays too. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlain(value)) && Object.keys(value).length === 0;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => objectsEqual(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const {
    inplace = true,
    insertKeys = true,
    insertValues = true,
    overwrite = true,
    recursive = true,
  } = options;
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const current = target[key];
      if (recursive && isPlain(current) && isPlain(value)) merge(current, value, insertValues);
      else if (Object.hasOwn(target, key) ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

export const escapeHTML = (text: unknown): string =>
  String(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
