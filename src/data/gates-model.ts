import { objectionText } from "../text/labels";
import { notify } from "../text/notify";
import type { Schema } from "./fields";
import { upgrade, type Stored } from "./migrations";
import { newerWorld } from "./settings";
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

export type { Changes };

interface Source {
  toObject(): object;
  updateSource(changes: object): unknown;
}

/** Data of an older format is upgraded as it loads, whether from the world, a compendium or a file. */
export class Model<Parent> extends (foundry.abstract.TypeDataModel as unknown as typeof TypedModel)<Parent> {
  static kind: Stored;
  declare version: number;

  static override migrateData(source: object): object {
    mendNumbers(this.schema.fields, upgrade(this.kind, source));
    return super.migrateData(source);
  }
}

/** What actors and items share: input as people type it is understood, and bad input is refused whole. */
export class EditableModel<Parent extends Source> extends Model<Parent> {
  #accepts(system: unknown): boolean {
    const objection = newerWorld();
    if (objection) notify("error", objectionText(objection));
    return !objection && acceptsTypedInput(this.schema.fields, system);
  }

  protected override async _preCreate(
    data: Changes,
    options: object,
    user: User,
  ): Promise<boolean | undefined> {
    const { system } = this.parent.toObject() as Changes;
    if (!this.#accepts(system)) return false;
    this.parent.updateSource({ system });
    return super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changes: Changes,
    options: object,
    user: User,
  ): Promise<boolean | undefined> {
    // What the rules write is already clean, and an undo must restore even a value that was not.
    return (
      ("byRules" in options || this.#accepts(changes.system)) && super._preUpdate(changes, options, user)
    );
  }
}

/** Checks an update before Foundry sees it: v14 has clamped a bad number by the time it calls `_preUpdate`. */
export function acceptsUpdate(model: unknown, data: object = {}, options: object = {}): boolean {
  if (!(model instanceof EditableModel) || "byRules" in options) return true;
  return acceptsTypedInput(model.schema.fields, (foundry.utils.expandObject(data) as Changes).system);
}
