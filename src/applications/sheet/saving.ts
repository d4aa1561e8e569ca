import { EFFECT_PATH } from "../../data/effects";
import { LIMITS, whole, type Schema } from "../../data/fields";
import { ITEM_MODELS } from "../../data/item-models";
import { acceptsTypedInput } from "../../data/typed-input";

const { deepClone, expandObject, getProperty, setProperty } = foundry.utils;

/** An actor, an item or an effect. */
export interface Editable {
  readonly documentName: string;
  readonly _source: object;
  readonly system: unknown;
  update(changes: never): Promise<unknown>;
}

const schemaOf = (model: unknown) => (model as { schema: { fields: Schema } }).schema.fields;

function accepts(document: Editable, changes: object): boolean {
  if (document.documentName !== "ActiveEffect")
    return acceptsTypedInput(schemaOf(document.system), getProperty(changes, "system"));
  const schema = { ...schemaOf(ITEM_MODELS.gear), amount: whole(0, 0, LIMITS.score) };
  return acceptsTypedInput(schema, getProperty(changes, EFFECT_PATH));
}

/** Saves one value of a document, as `change` makes it from the stored one. A bad value is refused with a message. */
export async function saveAt<Value>(
  document: Editable,
  path: string,
  change: (stored: Value | undefined) => Value,
): Promise<void> {
  // Foundry replaces an array whole, so a path into one sends all of it.
  const root = path.replace(/\.\d+(\..*)?$/, "");
  const changes = expandObject({ [root]: deepClone(getProperty(document._source, root)) });
  setProperty(changes, path, change(getProperty(changes, path) as Value | undefined));
  if (accepts(document, changes)) await document.update(changes as never);
}
