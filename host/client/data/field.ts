import { deepClone, type Data } from "../../shared/objects";
import type { DataModel } from "./model";

export class DataModelValidationError extends Error {}

/** Types: common/data/fields. */
export class DataField {
  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices?: unknown;
  declare validationError?: string;
  name = "";
  parent?: DataField;

  constructor(readonly options: Data = {}) {
    Object.assign(this, (this.constructor as typeof DataField)._defaults);
    for (const [key, value] of Object.entries(options)) if (key !== "validate") Reflect.set(this, key, value);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** A null that the field does not allow silently becomes the initial value. */
  clean(value: unknown, options: { source?: Data } = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === undefined || value === null) {
      const initial = this.getInitialValue(options.source);
      return typeof initial === "object" && initial !== null ? this._cleanType(initial, options) : initial;
    }
    return this._cleanType(this._cast(value), options);
  }

  /** Returns the failure, if there is one. */
  validate(value: unknown): Error | undefined {
    try {
      this.assertValid(value, this.fieldPath);
    } catch (error) {
      return error as Error;
    }
    return undefined;
  }

  assertValid(value: unknown, path: string, source: Data = {}): void {
    try {
      if (value === null ? this.nullable : value === undefined && !this.required) return;
      if (value === null || value === undefined) throw new Error(`may not be ${String(value)}`);
      this._validateType(value, { path, source });
      const custom = this.options.validate as ((value: unknown, options: Data) => unknown) | undefined;
      if (value !== "" && custom?.call(this, value, { source }) === false)
        throw new Error(this.validationError ?? "is not a valid value");
    } catch (error) {
      throw error instanceof DataModelValidationError
        ? error
        : new DataModelValidationError(`${path}: ${(error as Error).message}`);
    }
  }

  initialize(value: unknown, _model?: DataModel): unknown {
    return value;
  }
  toObject(value: unknown): unknown {
    return value;
  }
  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }
  protected _empty(): unknown {
    return undefined;
  }
  protected _cast(value: unknown): unknown {
    return value;
  }
  protected _cleanType(value: unknown, _options: { source?: Data }): unknown {
    return value;
  }
  protected _validateType(value: unknown, _options: { path: string; source: Data }): void {
    const choices = typeof this.choices === "function" ? (this.choices as () => unknown)() : this.choices;
    if (
      choices &&
      !(Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value as string))
    )
      throw new Error(`${value as string} is not a valid choice`);
  }
}
