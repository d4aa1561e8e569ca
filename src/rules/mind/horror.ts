import { BREAKING_POINT, MAX_HORROR } from "../character/pools";
import { owe } from "../engine/debts";
import type { Table } from "../engine/table";
import { harm } from "../health/damage";
import type { RollOptions } from "../model/action";
import type { Character } from "../model/character";
import { isPower } from "../model/item";
import { INSPIRATIONS, MADNESSES, PSYCHOSES } from "../model/status-ids";
import { passes } from "../rolls/check";
import { roll, rollOn, type Rule } from "../rolls/dice";
import { expiryOf } from "../statuses/durations";
import { gain, isDead } from "../statuses/lifecycle";
import { hushSince } from "../statuses/riders";
import { STATUSES } from "../statuses/table";

const willSave = (difficulty: number, options?: RollOptions) => ({
  of: "will",
  kind: "save" as const,
  difficulty,
  options,
});

export const isShakenOrInspired = ({ effects }: Character): boolean =>
  effects.some(({ status }) => ["psychosis", "inspiration"].includes(STATUSES[status].group));

/** Calls for whichever save the track stands at: H2 first, then H3. */
export function checkHorror(table: Table, character: Character): void {
  const { horror, owed } = character.vitals;
  if (!table.settings.horror || table.profile(character).traits.noHorrorSaves) return;
  if (owed.some(({ kind }) => kind === "breaking" || kind === "terror")) return;
  if (horror >= BREAKING_POINT && !isShakenOrInspired(character)) owe(table, character, { kind: "breaking" });
  else if (horror >= MAX_HORROR) owe(table, character, { kind: "terror" });
}

/** H6, H10. */
export function* goMad(table: Table, character: Character): Rule {
  const told = table.events.length;
  const status = yield* rollOn(table, character, "madness", MADNESSES);
  const expiry = yield* expiryOf(table, character, character, { status });
  hushSince(table, told, status);
  yield* gain(table, character, status, expiry);
}

/** H1. A negative amount removes points. */
export function* addHorror(table: Table, character: Character, amount: number): Rule {
  if (!table.settings.horror || isDead(table, character)) return;
  const shield = table.profile(character).traits.noHorrorGain?.[0];
  if (amount > 0 && shield) {
    table.note(character, "immune", { item: shield.effect?.status });
    return;
  }
  table.shift(character, "horror", amount);
  if (amount <= 0) return;
  if (amount >= table.settings.madnessHorror) yield* goMad(table, character);
  checkHorror(table, character);
}

const hasSpells = (table: Table, { items }: Character) =>
  table.settings.magicPoints &&
  items.some((item) => isPower(item) && item.type === "talent" && (item.spell || item.mpCost > 0));

/** H2. */
export function* faceBreakingPoint(table: Table, character: Character, options?: RollOptions): Rule {
  if (yield* passes(table, character, "breaking", willSave(20, options))) {
    let status;
    do status = yield* rollOn(table, character, "inspiration", INSPIRATIONS);
    while (status === "manaSurge" && !hasSpells(table, character));
    table.shift(character, "horror", -7);
    yield* gain(table, character, status, {});
  } else {
    yield* gain(table, character, yield* rollOn(table, character, "psychosis", PSYCHOSES), {});
  }
  if (character.vitals.horror >= MAX_HORROR) checkHorror(table, character);
}

/** H3, H4. */
export function* faceTerror(table: Table, character: Character, options?: RollOptions): Rule {
  const withstood = yield* passes(
    table,
    character,
    "terror",
    willSave(18 + 2 * character.vitals.terrors, options),
  );
  const { maxHp } = table.profile(character);
  character.vitals.terrors++;
  table.shift(character, "horror", -3);
  const amount = withstood ? Math.floor(maxHp / 2) : maxHp;
  yield* harm(table, character, {
    amount,
    damageType: "psychic",
    loss: true,
    cause: { kind: "rule", id: "horror" },
  });
}

/** H10's second entry. Each of the rounds begins with one loss of the Attack. */
export function* resistCrawling(table: Table, character: Character, options?: RollOptions): Rule {
  if (yield* passes(table, character, "crawling", willSave(15, options))) return;
  yield* gain(table, character, "clawing", {
    ends: ["turnStart"],
    beats: yield* roll(table, character, "duration", "1d4"),
  });
}
