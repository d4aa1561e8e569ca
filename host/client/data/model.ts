import { applyChanges, changesBetween } from "../../shared/documents";
import { asData, deepClone, expandObject, getProperty, type Data } from "../../shared/objects";
import { i18n } from "../core/i18n";
import type { DataField } from "./field";
import { SchemaField, type Schema } from "./fields";
import { readOperators } from "./operators";

export interface ModelOptions {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
}
export interface UpdateOptions {
  dryRun?: boolean;
  recursive?: boolean;
  diff?: boolean;
}
const schemas = new WeakMap<object, SchemaField>();

/** Types: common/abstract/data. It initializes in the constructor, so a subclass's own fields come too late. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare _source: Data;
  declare parent: DataModel | null;

  constructor(data: Data = {}, options: ModelOptions = {}) {
    const source = this._initializeSource(data instanceof DataModel ? data.toObject() : deepClone(data));
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: options.parent ?? null },
    });
    this._configure(options);
    if (options.strict !== false) this.model.assertValid(source);
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema`);
  }
  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }
  static migrateData(source: Data): Data {
    return source;
  }
  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }
  static validateJoint(_source: Data): void {
    /* For subclasses. */
  }
  static fromSource(source: Data, options?: ModelOptions) {
    return new this(source, options);
  }
  static assertValid(source: Data, path = ""): void {
    this.schema.assertValid(source, path, source);
    this.validateJoint(source);
  }

  protected get model() {
    return this.constructor as typeof DataModel;
  }
  get schema() {
    return this.model.schema;
  }
  protected _configure(_options: ModelOptions): void {
    /* For subclasses. */
  }
  _initializeSource(data: Data): Data {
    return this.model.cleanData(this.model.migrateData(data));
  }
  _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      const access = field.options.getter ? { get: value as () => unknown } : { value, writable: true };
      Object.defineProperty(this, name, { ...access, enumerable: true, configurable: true });
    }
  }
  reset(): void {
    this._initialize();
  }
  validate(): boolean {
    this.model.assertValid(this._source);
    return true;
  }

  /** Returns what changed. Invalid changes throw and leave the source as it was. */
  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const diff = this.diffOf(this._source, readOperators(expandObject(changes)), options);
    if (!options.dryRun) {
      applyChanges(this._source, diff);
      this._initialize();
    }
    return diff;
  }

  protected diffOf(before: Data, changes: Data, { recursive = true, diff = true }: UpdateOptions): Data {
    const changed = recursive
      ? applyChanges(deepClone(before), changes)
      : { ...deepClone(before), ...deepClone(changes) };
    const after = this.model.cleanData(changed);
    this.model.assertValid(after);
    return changesBetween(before, after, diff ? {} : changes);
  }

  toObject(source = true): Data {
    return (source ? deepClone(this._source) : this.schema.toObject(this)) as Data;
  }
  toJSON(): Data {
    return this.toObject();
  }
  clone(changes: Data = {}, options: ModelOptions = {}): DataModel | Promise<unknown> {
    return new this.model(applyChanges(this.toObject(), readOperators(expandObject(changes))), {
      parent: this.parent,
      ...options,
    });
  }
}

/** Types: common/abstract/type-data. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {
    /* For subclasses. */
  }
  prepareDerivedData(): void {
    /* For subclasses. */
  }
  _preCreate(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  _preUpdate(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  _preDelete(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  _onCreate(..._args: unknown[]): void {
    /* For subclasses. */
  }
  _onUpdate(..._args: unknown[]): void {
    /* For subclasses. */
  }
  _onDelete(..._args: unknown[]): void {
    /* For subclasses. */
  }
}

/** Reads `<prefix>.FIELDS.<path>.label` and `.hint`. */
export function localizeDataModel(model: typeof DataModel): void {
  const visit = (field: DataField) => {
    for (const prefix of model.LOCALIZATION_PREFIXES) {
      const { label, hint } = asData(getProperty(i18n.translations, `${prefix}.FIELDS.${field.fieldPath}`));
      if (typeof label === "string") field.label = label;
      if (typeof hint === "string") field.hint = hint;
    }
    if (field instanceof SchemaField) field.values().forEach(visit);
    else if ("element" in field) visit(field.element as DataField);
  };
  model.schema.values().forEach(visit);
}
