import { endTurn, slotsOf } from "../fight/turn";
import type { Character } from "../model/character";
import type { Rule } from "../rolls/dice";
import { hasLapsed } from "../statuses/durations";
import { lose } from "../statuses/lifecycle";
import { forgive, isMoot } from "./debts";
import { rollOldest } from "./pay";
import type { Table } from "./table";

/** One step of tidying a character. Says whether anything happened, since that may call for another. */
function* tidyOnce(table: Table, character: Character, rollAll: boolean): Rule<boolean> {
  const { effects, vitals } = character;
  const lapsed = effects.find((effect) => hasLapsed(table, character, effect));
  if (lapsed) {
    yield* lose(table, character, lapsed);
    return true;
  }
  if (vitals.owed.length) {
    forgive(character, (debt) => isMoot(table, character, debt));
    const automatic = character.type === "npc" || rollAll || table.settings.autoRoll;
    if (
      automatic &&
      !(table.call.provisional && character.type === "npc") &&
      (yield* rollOldest(table, character))
    )
      return true;
  }
  const member = table.member(character);
  if (!member || member.done || member.side !== table.fight?.phase) return false;
  if (member.spent.length < slotsOf(table, character)) return false;
  yield* endTurn(table, character, member);
  return true;
}

/** What follows every action: lapsed effects end, NPCs make their rolls, and a turn with no manoeuvre left ends. */
export function* tidy(table: Table, rollAll = false): Rule {
  // A set yields what is added during the walk, so knock-on changes are reached too.
  for (const character of table.untidy) {
    while (yield* tidyOnce(table, character, rollAll));
    table.untidy.delete(character);
  }
}
