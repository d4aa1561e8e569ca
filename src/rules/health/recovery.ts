import { forgive } from "../engine/debts";
import type { Table } from "../engine/table";
import type { Character } from "../model/character";
import { isPower } from "../model/item";
import type { Rule } from "../rolls/dice";
import { effectsOf, fire, isDead, lose, loseWhere } from "../statuses/lifecycle";
import { STATUSES } from "../statuses/table";

const SLEEP_HP = 2;

/** HP that can still come back: fatigue with a cause holds some (S7). */
export function healable(table: Table, character: Character): number {
  if (isDead(table, character)) return 0;
  const heldBack = effectsOf(character, "fatigue").reduce((sum, { amount }) => sum + amount, 0);
  return Math.max(0, table.profile(character).maxHp - heldBack - table.pool(character, "hp"));
}

export function* heal(table: Table, character: Character, amount: number): Rule {
  if (table.shift(character, "hp", Math.min(amount, healable(table, character))) > 0)
    yield* fire(table, character, "healed");
}

/** R2, for any number of nights at once. Insomnia spoils only the first, since that sleep ends it. */
export function* sleep(table: Table, character: Character, nights: number): Rule {
  if (!nights || isDead(table, character)) return;
  const { settings } = table;
  const sleepless = !!table.profile(character).traits.sleepless;
  if (settings.woundModel !== "investigator")
    yield* heal(table, character, SLEEP_HP * (nights - (sleepless ? 0.5 : 0)));
  for (const item of character.items) {
    if (!isPower(item) || !item.used) continue;
    const count = sleepless && nights === 1 ? Math.floor(item.used / 2) : item.used;
    if (!count) continue;
    table.changeItem(character, item, { used: item.used - count });
    table.note(character, "usesBack", { item: item.name, count });
  }
  character.vitals.treatments = 0;
  if (settings.horror) table.shift(character, "horror", -settings.horrorPerSleep * nights);

  const levels = character.effects.filter(({ status }) => STATUSES[status].sleepRemoves === "one");
  for (const level of levels.slice(0, nights)) yield* lose(table, character, level);
  yield* loseWhere(table, character, ({ status, ends, label }) => {
    const removes = STATUSES[status].sleepRemoves;
    return ends.includes("sleep") || removes === "all" || (removes === "uncaused" && !label);
  });
}

/** R1. */
export function* returnToFortress(table: Table, character: Character): Rule {
  if (isDead(table, character)) return;
  table.shift(character, "horror", -Infinity);
  // Twice, since waking from a madness leaves Exhaustion behind.
  for (let pass = 0; pass < 2; pass++) {
    yield* loseWhere(table, character, ({ status }) => !STATUSES[status].benign && !STATUSES[status].lasting);
  }
  yield* heal(table, character, Infinity);
  table.shift(character, "mp", Infinity);
  forgive(character, ({ kind }) =>
    ["consciousness", "breaking", "terror", "crawling", "resist"].includes(kind),
  );
}
