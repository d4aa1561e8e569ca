import type { Table } from "../engine/table";
import type { Character } from "../model/character";
import { DAY, HOUR } from "../model/ids";
import type { Rule } from "../rolls/dice";
import { gain } from "../statuses/lifecycle";

const PERIOD = 6 * HOUR;

/** What a cost comes to in this world; objects if the character cannot pay it (M1). */
export function manaCost(table: Table, character: Character, cost: number): number {
  if (!table.settings.magicPoints) return 0;
  const mp = table.pool(character, "mp");
  if (cost > mp) table.object("noMana", { value: cost, limit: mp });
  return cost;
}

/** M3. Called once the spell has done its work. */
export function* faintIfDrained(table: Table, character: Character, spent: number): Rule {
  if (spent && !table.pool(character, "mp")) yield* gain(table, character, "unconscious", { ends: ["mana"] });
}

/** M2. */
export function regainMana(table: Table, character: Character): void {
  const { vitals } = character;
  if (!vitals.mpLost) return;
  const periods = Math.floor((table.time - vitals.mpSince) / PERIOD);
  if (table.time - vitals.mpSpentAt >= DAY) {
    table.shift(character, "mp", Infinity);
  } else if (periods > 0) {
    vitals.mpSince += periods * PERIOD;
    table.shift(character, "mp", periods * Math.floor(table.profile(character).attributes.will / 4));
  }
}
