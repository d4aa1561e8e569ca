import type { DurationUnit, Rider } from "../model/effect";
import { isOneOf } from "../model/ids";
import { STATS, type Circumstance, type Modifier, type Op, type Stat } from "../model/modifier";
import type { StatusId } from "../model/status-ids";
import type { Cursor } from "./cursor";
import { isAttribute, MODIFIER } from "./skills";

/** Finds a table's own skill by its name. */
export type OwnSkills = ReadonlyMap<string, string>;

/** `[Attacks +1, for: Swords, Daggers, when: Melee weapon]` */
export function readModifier(cursor: Cursor, ownSkills: OwnSkills): Modifier | undefined {
  let on: Stat | undefined;
  const found = { op: "add" as Op, value: 0, of: [] as string[], when: [] as Circumstance[] };
  let list: string | undefined;
  cursor.group(() => {
    if (!on) return (on = cursor.term("stat") as Stat | undefined);
    const ops = STATS[on];
    const link = cursor.term("link", (id) => id === "of" || id === "when");
    if (link) return (list = link);
    if (!list) {
      found.op = (cursor.term("op", (op) => isOneOf(ops, op)) as Op | undefined) ?? found.op;
      return (found.value = cursor.number(MODIFIER) ?? found.value);
    }
    const text = list === "of" ? cursor.quoted() : undefined;
    const id =
      text === undefined
        ? cursor.term(list === "of" ? "subject" : "circumstance")
        : (ownSkills.get(text) ?? text);
    return id !== undefined && (list === "of" ? found.of : (found.when as string[])).push(id);
  });
  return on && { on, ...found };
}

/** `[Stunned, Rounds 1d4, save HT−2, modifier […]]` */
export function readRider(cursor: Cursor, ownSkills: OwnSkills): Rider | undefined {
  let status: StatusId | undefined;
  const found = { unit: "default" as DurationUnit, duration: "", save: "", saveModifier: 0 };
  const modifiers: Modifier[] = [];
  const read = () => {
    if (!status) return (status = cursor.term("status") as StatusId | undefined);
    const link = cursor.term("link", (id) => id === "save" || id === "modifiers");
    if (link === "modifiers") {
      const modifier = readModifier(cursor, ownSkills);
      return modifier && modifiers.push(modifier);
    }
    if (link) {
      found.save = cursor.skip(":").term("ability", isAttribute) ?? "";
      return (found.saveModifier = cursor.change(MODIFIER.max) ?? 0);
    }
    const unit = cursor.term("unit") as DurationUnit | undefined;
    return unit && Object.assign(found, { unit, duration: cursor.formula() ?? "" });
  };
  if (!cursor.group(read)) read();
  return status && { status, ...found, modifiers };
}
