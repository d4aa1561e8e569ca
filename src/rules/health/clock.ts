import type { Table } from "../engine/table";
import { regainMana } from "../mind/mana";
import type { Character } from "../model/character";
import { WEEK } from "../model/ids";
import { rollAmount, type Rule } from "../rolls/dice";
import { isDead } from "../statuses/lifecycle";
import { heal, healable } from "./recovery";

/** W7. It stops rolling once the character is whole, so a year costs no more than the wounds do. */
function* healByWeeks(table: Table, character: Character, care: boolean): Rule {
  const { vitals } = character;
  const since = vitals.healingSince;
  const weeks = since === null ? 0 : Math.floor((table.time - since) / WEEK);
  if (since === null || weeks < 1) return;
  vitals.healingSince = since + weeks * WEEK;
  const missing = healable(table, character);
  let amount = 0;
  for (let week = 0; week < Math.min(weeks, missing) && amount < missing; week++) {
    amount += yield* rollAmount(table, character, "healing", care ? table.settings.careHealing : "1d3");
  }
  yield* heal(table, character, amount);
}

/**
 * Gives a character what the clock owes. Each gain moves the character's own mark forward,
 * so turning the clock back and forward again gives nothing twice.
 */
export function* catchUp(table: Table, character: Character, care = false): Rule {
  if (isDead(table, character)) return;
  regainMana(table, character);
  if (table.settings.woundModel !== "investigator") return;
  // Wounds from before a change of model start healing now.
  if (character.vitals.hpLost) character.vitals.healingSince ??= table.world.time;
  yield* healByWeeks(table, character, care);
}

export function advanceClock(table: Table, seconds: number): void {
  table.time += seconds;
  if (seconds) table.tell({ type: "time", seconds });
}
