import { asData, deepClone, isPlain, mapValues, type Data } from "../../shared/objects";
import { DataField } from "./field";
import type { DataModel } from "./model";
import { ForcedDeletion, ForcedReplacement } from "./operators";

interface Place {
  path: string;
  source: Data;
}
export type Schema = Record<string, DataField>;

export class BooleanField extends DataField {
  static override get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }
  protected override _cast(value: unknown) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;
  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }
  protected override _cast(value: unknown) {
    return value === "" && this.nullable ? null : Number(value);
  }
  protected override _cleanType(value: unknown) {
    if (typeof value !== "number") return value;
    let number = this.integer ? Math.round(value) : value;
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }
  protected override _validateType(value: unknown, place: Place) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && (value as number) <= 0) throw new Error("must be a positive number");
    super._validateType(value, place);
  }
}

export class StringField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true };
  }
  declare blank: boolean;
  declare trim: boolean;
  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }
  protected override _empty() {
    return this.blank ? "" : undefined;
  }
  protected override _cast(value: unknown): string | null {
    return this.trim ? String(value).trim() : String(value);
  }
  protected override _validateType(value: unknown, place: Place) {
    if (value !== "") super._validateType(value, place);
    else if (!this.blank) throw new Error("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults() {
    return { ...super._defaults, required: true };
  }
}

export class FilePathField extends StringField {
  static override get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
  protected override _cast(value: unknown) {
    return value === "" && !this.blank ? null : super._cast(value);
  }
  protected override _validateType(value: unknown) {
    if (value && !/(\.\w+(\?.*)?$)|^data:/.test(value as string))
      throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults() {
    return { ...super._defaults, required: true, nullable: true, blank: false };
  }
  protected override _cast(value: unknown) {
    return value === "" ? null : String((value as { id?: string }).id ?? value);
  }
  protected override _validateType(value: unknown) {
    if (!/^[a-zA-Z0-9]{16}$/.test(value as string))
      throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  static override get _defaults() {
    return { ...super._defaults, required: true, nullable: true, blank: false };
  }
  protected override _validateType(value: unknown) {
    if (value && !/\.[a-zA-Z0-9]{16}$/.test(value as string)) throw new Error("must be a valid UUID");
  }
}

export class AnyField extends DataField {
  static override get _defaults() {
    return { ...super._defaults, nullable: true };
  }
}

export class ObjectField extends DataField {
  static override get _defaults() {
    return { ...super._defaults, required: true };
  }
  protected override _empty() {
    return {};
  }
  protected override _cast(value: unknown) {
    return asData((value as Partial<DataModel>).toObject?.() ?? value);
  }
  override initialize(value: unknown, _model?: DataModel) {
    return deepClone(value);
  }
  override toObject(value: unknown) {
    return deepClone(value);
  }
}

function adopt(parent: DataField, child: DataField, name: string): DataField {
  if (!(child instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField`);
  if (child.parent)
    throw new Error(`The "${name}" field already belongs to some other parent and may not be reused`);
  return Object.assign(child, { name, parent });
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;
  declare validateKey?: (key: string) => unknown;
  constructor(element: DataField, options?: Data) {
    super(options);
    this.element = adopt(this, element, "element");
  }
  protected override _cleanType(value: unknown, options: { source?: Data }) {
    const kept = Object.entries(asData(value)).filter(([key]) => this.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry, options));
  }
  protected override _validateType(value: unknown, { path, source }: Place) {
    for (const [key, entry] of Object.entries(asData(value)))
      this.element.assertValid(entry, `${path}.${key}`, source);
  }
  override initialize(value: unknown, model?: DataModel) {
    return isPlain(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }
  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

export class ArrayField extends DataField {
  static override get _defaults() {
    return { ...super._defaults, required: true };
  }
  readonly element: DataField;
  declare min?: number;
  declare max?: number;
  constructor(element: DataField, options?: Data) {
    super(options);
    this.element = adopt(this, element, "element");
  }
  protected override _empty() {
    return [];
  }
  /** An object with numeric keys replaces the whole array, which is how `"list.0.x"` loses data. */
  protected override _cast(value: unknown) {
    if (isPlain(value)) return Object.assign([], value);
    return Array.isArray(value) || value instanceof Set ? value : [value];
  }
  protected override _cleanType(value: unknown, options: { source?: Data }) {
    return Array.from(value as unknown[], (entry) => this.element.clean(entry, options));
  }
  protected override _validateType(value: unknown, { path, source }: Place) {
    const list = value as unknown[];
    if (list.length < (this.min ?? 0) || list.length > (this.max ?? Infinity))
      throw new Error("has the wrong number of elements");
    list.forEach((entry, index) => {
      this.element.assertValid(entry, `${path}.${index}`, source);
    });
  }
  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }
  override toObject(value: unknown) {
    return value ? Array.from(value as unknown[], (entry) => this.element.toObject(entry)) : value;
  }
  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path[0] === "element" ? path.slice(1) : path) : this;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel) {
    return value ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export class SchemaField extends DataField {
  static override get _defaults() {
    return { ...super._defaults, required: true };
  }
  constructor(
    readonly fields: Schema,
    options?: Data,
  ) {
    super(options);
    for (const [name, field] of this.entries()) adopt(this, field, name);
  }
  [Symbol.iterator]() {
    return this.values().values();
  }
  entries() {
    return Object.entries(this.fields);
  }
  keys() {
    return Object.keys(this.fields);
  }
  values() {
    return Object.values(this.fields);
  }
  has(name: string) {
    return name in this.fields;
  }
  get(name: string) {
    return this.fields[name];
  }
  getField(path: string | string[]) {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }
  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.fields[name]?._getField(rest);
  }
  override getInitialValue(source?: Data) {
    return this.initial === undefined && this.required
      ? this._cleanType({}, {})
      : super.getInitialValue(source);
  }
  protected override _cast(value: unknown) {
    return asData((value as Partial<DataModel>).toObject?.() ?? value);
  }
  /** Keys that the schema does not name are dropped. */
  protected override _cleanType(value: unknown, options: { source?: Data }) {
    const data = value as Data;
    const cleaned: Data = {};
    for (const [name, field] of this.entries())
      cleaned[name] = data[name] = field.clean(data[name], { source: options.source ?? data });
    return cleaned;
  }
  protected override _validateType(value: unknown, { path, source }: Place) {
    for (const [name, field] of this.entries())
      field.assertValid((value as Data)[name], path ? `${path}.${name}` : name, source);
  }
  override initialize(value: unknown, model?: DataModel): unknown {
    return isPlain(value)
      ? mapValues(this.fields, (field, name) => (field as DataField).initialize(value[name], model))
      : value;
  }
  override toObject(value: unknown): unknown {
    return value
      ? mapValues(this.fields, (field, name) => (field as DataField).toObject((value as Data)[name]))
      : value;
  }
}

/** Cleans a partial update in place: it drops unknown keys, and casts and clamps the rest. */
export function cleanChanges(schema: SchemaField | undefined, changes: unknown): void {
  if (!schema || !isPlain(changes)) return;
  for (const [key, value] of Object.entries(changes)) {
    const field = schema.get(key);
    const isOperator = value instanceof ForcedDeletion || value instanceof ForcedReplacement;
    if (!field) Reflect.deleteProperty(changes, key);
    else if (field instanceof SchemaField) cleanChanges(field, value);
    else if (value !== undefined && !isOperator) changes[key] = field.clean(value);
  }
}
