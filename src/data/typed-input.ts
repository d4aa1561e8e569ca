import { cleanFormula, cleanLoss } from "../rules/input/formula";
import { parseNumber } from "../rules/input/number";
import { objectionTo, Refusal } from "../rules/model/refusal";
import { objectionText } from "../text/labels";
import { notify } from "../text/notify";
import type { Field, Schema } from "./fields";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

type Data = Record<string, unknown>;

const FORMULAS = ["damage", "healing", "mana", "horror", "sanityCost", "duration"];
/** A blank cost is no cost. A blank anywhere else is a slip, so it is refused. */
const BLANK_IS_ZERO = ["mpCost", "usesPerDay"];

/** Calls `visit` for each plain value in `data` that the schema knows. */
function walk(schema: Schema, data: unknown, visit: (field: Field, holder: Data, key: string) => void): void {
  if (typeof data !== "object" || !data) return;
  for (const [key, value] of Object.entries(data)) {
    const field = Object.hasOwn(schema, key) ? schema[key] : undefined;
    const inner: unknown = field instanceof ArrayField ? field.element : field;
    if (inner instanceof SchemaField) {
      for (const entry of Array.isArray(value) ? value : [value]) walk(inner.fields as Schema, entry, visit);
    } else if (field) {
      visit(field, data as Data, key);
    }
  }
}

const isBlank = (value: unknown) => value === null || (typeof value === "string" && !value.trim());

/** Rewrites numbers and formulas as people type them into their stored form. Throws a `Refusal` for a bad one. */
function readTypedInput(schema: Schema, data: unknown): void {
  walk(schema, data, (field, holder, key) => {
    const value = holder[key];
    if (value === undefined) return;
    if (field instanceof NumberField) {
      const {
        min = -Infinity,
        max = Infinity,
        integer,
        nullable,
      } = field as { min?: number; max?: number; integer: boolean; nullable: boolean };
      if (isBlank(value) && (nullable || BLANK_IS_ZERO.includes(key))) holder[key] = nullable ? null : 0;
      else holder[key] = parseNumber((value ?? "") as string, { min, max, fraction: !integer });
    } else if (field instanceof StringField && typeof value === "string" && !isBlank(value)) {
      if (key === "sanityLoss") holder[key] = cleanLoss(value);
      else if (FORMULAS.includes(key)) holder[key] = cleanFormula(value);
    }
  });
}

/** The same, telling the user what is wrong. Says whether the data may be saved. */
export function acceptsTypedInput(schema: Schema, data: unknown): boolean {
  const objection = objectionTo(() => {
    readTypedInput(schema, data);
  });
  if (objection) notify("error", objectionText(objection));
  return !objection;
}

/**
 * Keeps a stored or imported document loadable. A number that cannot be read is left out, so it
 * falls back to its default; in a partial update, which Foundry also sends here, it changes nothing.
 */
export function mendNumbers(schema: Schema, data: unknown): void {
  walk(schema, data, (field, holder, key) => {
    const value = holder[key];
    if (!(field instanceof NumberField) || typeof value !== "string" || isBlank(value)) return;
    try {
      holder[key] = parseNumber(value, { min: -Infinity, max: Infinity, fraction: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Reflect.deleteProperty(holder, key);
    }
  });
}
