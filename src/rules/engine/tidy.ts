import { endTurn, slotsOf } from "../fight/turn";
import type { Character } from "../model/character";
import type { Rule } from "../rolls/dice";
import { hasLapsed } from "../statuses/durations";
import { lose } from "../statuses/lifecycle";
import { forgive, isMoot } from "./debts";
import { oldestRoll, rollOldest } from "./pay";
import type { Table } from "./table";

/** The next thing that a character's state calls for, if any. It may call for another in turn. */
function nextChore(table: Table, character: Character, rollAll: boolean): Rule<unknown> | undefined {
  for (const effect of character.effects)
    if (hasLapsed(table, character, effect)) return lose(table, character, effect);
  if (character.vitals.owed.length) {
    forgive(character, (debt) => isMoot(table, character, debt));
    const automatic = character.type === "npc" ? !table.call.provisional : rollAll || table.settings.autoRoll;
    if (automatic && oldestRoll(character)) return rollOldest(table, character);
  }
  const member = table.member(character);
  if (!member?.spent.length || member.done || member.side !== table.fight?.phase) return undefined;
  return member.spent.length < slotsOf(table, character) ? undefined : endTurn(table, character, member);
}

/** What follows every action: lapsed effects end, NPCs make their rolls, and a turn with no manoeuvre left ends. */
export function* tidy(table: Table, rollAll = false): Rule {
  // A set yields what is added during the walk, so knock-on changes are reached too.
  for (const character of table.untidy) {
    for (let chore; (chore = nextChore(table, character, rollAll));) yield* chore;
    table.untidy.delete(character);
  }
}
