import { lowestHp } from "../character/pools";
import { forgive, owe } from "../engine/debts";
import type { Table } from "../engine/table";
import type { RollOptions } from "../model/action";
import type { Character } from "../model/character";
import type { Wound } from "../model/debt";
import type { Ending } from "../model/effect";
import type { DamageType } from "../model/ids";
import { passes } from "../rolls/check";
import type { Rule } from "../rolls/dice";
import { untilFightEnds } from "../statuses/durations";
import { gain, has } from "../statuses/lifecycle";

const isOutUntil = ({ effects }: Character, ending: Ending) =>
  effects.some(({ status, ends }) => status === "unconscious" && ends.includes(ending));

/** Any loss of HP (C10), and what the world's wound model makes of it. */
export function* wound(
  table: Table,
  character: Character,
  amount: number,
  damageType: DamageType | null,
): Rule {
  const { woundModel } = table.settings;
  const threshold = lowestHp(table.profile(character));
  const before = table.pool(character, "hp");
  table.shift(character, "hp", -amount);
  const hp = table.pool(character, "hp");
  if (woundModel === "investigator") character.vitals.freshWounds++;
  if (damageType === "corruption") yield* gain(table, character, "corruption", { amount });

  if (character.sheet.minion && hp <= 0) {
    if (!has(table, character, "defeated"))
      yield* gain(table, character, "defeated", { ends: ["aboveZero"] });
  } else if (woundModel === "investigator") {
    if (hp < 3 && !isOutUntil(character, "aboveTwo"))
      yield* gain(table, character, "unconscious", { ends: ["aboveTwo"] });
    if (hp <= 0 && !has(table, character, "dying")) yield* gain(table, character, "dying");
  } else if (hp > 0) {
    return;
  } else if (woundModel === "trauma") {
    const details: Wound = { below: Math.abs(hp), amount, fire: damageType === "fire" };
    const chooses = before > 0 && character.type === "character";
    owe(table, character, { kind: chooses ? "collapse" : "trauma", ...details });
  } else if (before <= threshold) {
    yield* gain(table, character, "dead");
  } else if (hp <= threshold) {
    forgive(character, ({ kind }) => kind === "consciousness");
    owe(table, character, { kind: "threshold" });
  } else if (!isOutUntil(character, "fight")) {
    owe(table, character, { kind: "consciousness" });
  }
}

/** W2. */
export function* stayConscious(table: Table, character: Character, options?: RollOptions): Rule {
  if (yield* passes(table, character, "consciousness", { of: "ht", kind: "save", options })) return;
  forgive(character, ({ kind }) => kind === "consciousness");
  yield* gain(table, character, "unconscious", untilFightEnds(table, character));
}

/** W4. */
export function* faceDeath(table: Table, character: Character, options?: RollOptions): Rule {
  const survives = yield* passes(table, character, "threshold", { of: "ht", kind: "save", options });
  yield* survives
    ? gain(table, character, "unconscious", { ends: ["aboveThreshold"] })
    : gain(table, character, "dead");
}
