import type { Schema } from "./fields";
import { acceptsTypedInput, mendNumbers } from "./typed-input";

type Changes = Record<string, unknown> & { system?: Record<string, unknown> };

/** Our models declare their fields by hand, from the rules' own types. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it types `parent` for subclasses
declare class TypedModel<Parent> {
  static readonly schema: { fields: Schema };
  static defineSchema(): Schema;
  static migrateData(source: object): object;
  readonly parent: Parent;
  readonly schema: { fields: Schema };
  readonly _source: Record<string, unknown>;
  prepareDerivedData(): void;
  protected _preCreate(data: Changes, options: object, user: User): Promise<boolean | undefined>;
  protected _preUpdate(changes: Changes, options: object, user: User): Promise<boolean | undefined>;
}

export const Model = foundry.abstract.TypeDataModel as unknown as typeof TypedModel;
export type { Changes };

/** What actors and items share: input as people type it is understood, and bad input is refused whole. */
export class EditableModel<Parent extends { updateSource(changes: object): unknown }> extends Model<Parent> {
  declare version: number;

  static override migrateData(source: object): object {
    mendNumbers(this.schema.fields, source);
    return super.migrateData(source);
  }

  protected override async _preCreate(
    data: Changes,
    options: object,
    user: User,
  ): Promise<boolean | undefined> {
    const system = foundry.utils.deepClone(this._source);
    if (!acceptsTypedInput(this.schema.fields, system)) return false;
    this.parent.updateSource({ system });
    return super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changes: Changes,
    options: object,
    user: User,
  ): Promise<boolean | undefined> {
    return acceptsTypedInput(this.schema.fields, changes.system) && super._preUpdate(changes, options, user);
  }
}
