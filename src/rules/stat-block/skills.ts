import { LIMITS } from "../input/number";
import type { Sheet, Skill } from "../model/character";
import { ATTRIBUTES, isOneOf, SKILLS, type Attribute, type SkillId } from "../model/ids";
import type { Cursor } from "./cursor";
import type { Mark, Span } from "./marks";

/** A skill as it is written: `Swords (DX+4)`, `Swords +4`, `Swords 16`, or several of these at once. */
export interface SkillEntry extends Span {
  /** Blank for a table's own skill. */
  id: SkillId | "";
  label: string;
  attribute?: Attribute;
  modifier?: number | null;
  level?: number;
}

export type Training = Pick<SkillEntry, "attribute" | "modifier" | "level">;

/** Untrained is −5, so a greater number after a dash is a level (`Swords-16`), and a smaller one is not. */
const WORST_MODIFIER = 5;
export const MODIFIER = { min: -LIMITS.modifier, max: LIMITS.modifier };

export const isAttribute = (id: string): id is Attribute => isOneOf(ATTRIBUTES, id);

function readAttribute(cursor: Cursor, into: Training): boolean {
  const ahead = cursor.ahead();
  const attribute = ahead.term("entry", isAttribute) as Attribute | undefined;
  // `DX 12` is the next entry.
  if (!attribute || into.attribute || ahead.skip(":").peek()?.kind === "number") return false;
  cursor.term("entry");
  into.attribute = attribute;
  const change = cursor.change(LIMITS.modifier);
  if (change !== undefined) into.modifier = change ?? NaN;
  return true;
}

function readNumber(cursor: Cursor, into: Training): boolean {
  if (!cursor.seesValue || cursor.peek()?.kind === "dice") return false;
  const next = cursor.peek(1)?.key ?? "";
  const isModifier =
    into.modifier === undefined &&
    (cursor.sees("+") || (cursor.sees("-") && !(cursor.seesLooseDash && Number(next) > WORST_MODIFIER)));
  if (isModifier) into.modifier = cursor.number(MODIFIER) ?? NaN;
  else if (into.level === undefined) into.level = cursor.number({ min: 0, max: LIMITS.score }) ?? NaN;
  else return false;
  return true;
}

/** What follows a skill's name. A number that was refused is NaN. */
export function readTraining(cursor: Cursor): Training {
  const training: Training = {};
  for (let start = cursor.at; ; start = cursor.at) {
    cursor.skip("(", ")", ":", ",");
    if (!cursor.seesValue) cursor.skip("-", "(");
    if (cursor.term("link", (id) => id === "untrained")) training.modifier = null;
    else if (!readAttribute(cursor, training) && !readNumber(cursor, training)) {
      cursor.at = start;
      cursor.skip(")");
      return training;
    }
  }
}

function modifierOf(entry: SkillEntry, base: number, mark: (details: Omit<Mark, keyof Span>) => void) {
  const { modifier, level } = entry;
  if (modifier !== undefined) {
    if (modifier !== null && level !== undefined && level !== base + modifier)
      mark({ doubt: "skillLevel", value: base + modifier });
    return modifier;
  }
  const isLevel = level !== undefined && level > WORST_MODIFIER;
  const value = Math.max(MODIFIER.min, Math.min(MODIFIER.max, isLevel ? level - base : (level ?? 0)));
  mark({ doubt: isLevel ? "level" : "modifier", value });
  return value;
}

/** The sheet's skills with these entered. A table's own get the ids `own1`, `own2` and so on. */
export function withSkills(sheet: Sheet, entries: readonly SkillEntry[], marks: Mark[]): Sheet["skills"] {
  const skills: Record<string, Skill> = { ...sheet.skills };
  const seen = new Map<string, Skill>();
  let own = 0;
  for (const entry of entries) {
    const { id, label, from, to } = entry;
    const mark = (details: Omit<Mark, keyof Span>) => marks.push({ from, to, ...details });
    if (Number.isNaN(entry.modifier) || Number.isNaN(entry.level)) continue;
    const attribute = id ? SKILLS[id] : (entry.attribute ?? "iq");
    if (entry.attribute && entry.attribute !== attribute) mark({ doubt: "skillAttribute", id: attribute });
    if (!id && !entry.attribute) mark({ doubt: "ownAttribute", id: attribute });
    const skill = {
      attribute,
      modifier: modifierOf(entry, sheet.attributes[attribute].base, mark),
      bonus: 0,
      label,
    };
    const key = id || ` ${label}`;
    const earlier = seen.get(key);
    if (!earlier) seen.set(key, (skills[id || `own${++own}`] = skill));
    else if (earlier.modifier !== skill.modifier) mark({ doubt: "twice" });
  }
  return skills;
}
