import { LIMITS, type NumberRange } from "../input/number";
import { isOneOf } from "../model/ids";
import { AMMUNITION } from "../model/item";
import type { Cursor, Read } from "./cursor";
import { readModifier, readRider, type OwnSkills } from "./effects";
import type { Span } from "./marks";

/** One thing that is said about an item. `number` is a number with nothing to say what it counts. */
export interface Property extends Span {
  field: string;
  value: unknown;
}

const COUNT = { min: 0, max: LIMITS.score };

export const NUMBER_FIELDS: Readonly<Partial<Record<string, NumberRange>>> = {
  dr: COUNT,
  defence: COUNT,
  hands: { min: 0, max: 2 },
  accuracy: { min: -LIMITS.score, max: LIMITS.score },
  mpCost: COUNT,
  usesPerDay: COUNT,
  used: COUNT,
  quantity: { min: 0, max: LIMITS.amount },
  weight: { min: 0, max: LIMITS.amount, fraction: true },
};

export const FORMULA_FIELDS = ["damage", "healing", "mana", "horror", "sanityCost"];

function readValue(cursor: Cursor, field: string, ownSkills: OwnSkills): Read<unknown> {
  const range = NUMBER_FIELDS[field];
  if (range) {
    const number = cursor.number(range);
    // The unit of `weight 2 kg`.
    if (!cursor.ahead(cursor.at + 1).seesValue) cursor.term("property", (id) => id === field);
    return number;
  }
  if (FORMULA_FIELDS.includes(field)) return cursor.formula(field === "horror");
  if (field === "sanityLoss") return cursor.loss();
  if (field === "modifiers") return readModifier(cursor, ownSkills);
  if (field === "riders") return readRider(cursor, ownSkills);
  cursor.skip(":");
  if (field === "cures") return cursor.term("status");
  if (field !== "check") return cursor.term("supply", (id) => field === "serves" || isOneOf(AMMUNITION, id));
  const own = cursor.quoted();
  return own === undefined ? cursor.term("ability") : (ownSkills.get(own) ?? own);
}

/** `2 kg`, `20 pcs`, `3 MP`. Returns the field that the number here counts. */
export function unitAfter(cursor: Cursor): string | undefined {
  const ahead = cursor.ahead(cursor.at + 1);
  const field =
    cursor.peek()?.kind === "number" ? ahead.term("property", (id) => id in NUMBER_FIELDS) : undefined;
  // In `+1 DR 2` the word belongs to the second number.
  const next = ahead.peek()?.kind === "number" && !ahead.ahead(ahead.at + 1).term("property");
  return next ? undefined : field;
}

function readOne(cursor: Cursor, ownSkills: OwnSkills): [field: string, value: Read<unknown>] | undefined {
  const unit = unitAfter(cursor);
  if (unit) {
    const number = cursor.number(NUMBER_FIELDS[unit] ?? COUNT);
    cursor.term("property");
    return [unit, number];
  }
  const next = cursor.ahead().skip("-", "+");
  if (next.peek()?.kind === "dice") return ["damage", cursor.formula()];
  if (cursor.seesValue) return ["number", cursor.number({ min: 0 })];
  const own = cursor.quoted();
  if (own !== undefined) return ["skill", ownSkills.get(own) ?? own];
  const [field, value] = cursor.term("property")?.split(":") ?? [];
  if (!field) return undefined;
  if (value === undefined) return [field, readValue(cursor, field, ownSkills)];
  if (field === "flag" || field === "no") return [value, value === "damage" ? "" : field === "flag"];
  return [field, value];
}

/** Reads the rest of an entry as an item's properties. */
export function readProperties(cursor: Cursor, ownSkills: OwnSkills): Property[] {
  const properties: Property[] = [];
  while (!cursor.skip("(", ")", ",", ";", ":", ".").done) {
    if (cursor.seesLooseDash && (!cursor.seesValue || unitAfter(cursor.ahead(cursor.at + 1)))) {
      cursor.at++;
      continue;
    }
    const start = cursor.at;
    const [field, value] = readOne(cursor, ownSkills) ?? [];
    if (!field) cursor.giveUp();
    else if (value === undefined) cursor.mark("noValue", start);
    else if (value !== null) properties.push({ field, value, ...cursor.span(start) });
  }
  return properties;
}
