import { forgive } from "../engine/debts";
import type { Table } from "../engine/table";
import { tidy } from "../engine/tidy";
import { catchUp } from "../health/clock";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import { FRESH_MEMBER, otherSide, type FightState, type Member } from "../model/fight";
import { Refusal } from "../model/refusal";
import type { Rule } from "../rolls/dice";
import { passBeat } from "../statuses/durations";
import { getAway } from "./escape";
import { endTurn, memberOf, startTurn } from "./turn";

function fightOn(table: Table): FightState {
  if (!table.fight) throw new Refusal("noFight");
  return table.fight;
}

/** A character who carries nothing that time can touch is only read, which spares tidying it. */
function characterOf(table: Table, { character: id }: Member): Character {
  const seen = table.peek(id);
  return seen && !seen.effects.length && !seen.vitals.owed.length && !seen.vitals.mpLost
    ? seen
    : table.get(id);
}

const everyone = (table: Table): [Character, Member][] =>
  table.members().map((member) => [characterOf(table, member), member]);

function* openPhase(table: Table, fight: FightState, rollOwed?: boolean): Rule {
  fight.tick++;
  table.tell({ type: "phase", round: fight.round, side: fight.phase });
  const acting = everyone(table).filter(([, { side }]) => side === fight.phase);
  // Until its turn starts, a member's slots still show the last turn.
  for (const [, member] of acting) member.done = true;
  // What runs out now does not tick once more.
  yield* tidy(table, rollOwed);
  for (const [, member] of acting) yield* startTurn(table, characterOf(table, member), member);
}

function* turnRound(table: Table, fight: FightState): Rule {
  fight.round++;
  // Two fights at once share the same seconds instead of adding them up.
  table.time = fight.clock = Math.max(table.time, fight.clock + table.settings.roundSeconds);
  for (const [character, member] of everyone(table)) {
    if (member.surroundedBy.length) member.surroundedBy = [];
    if (character.effects.length) yield* passBeat(table, character, "roundEnd");
    if (character.vitals.mpLost) yield* catchUp(table, character);
  }
}

/** F1. Starting a fight that is under way starts it afresh, with sides and groups as they stand. */
export function* startFight(table: Table, action: ActionOf<"start">): Rule {
  const fight = fightOn(table);
  const { first = fight.first, groups = [] } = action;
  Object.assign(fight, { round: 1, first, phase: first, clock: table.time });
  for (const member of table.members()) Object.assign(member, FRESH_MEMBER, { distance: member.distance });
  for (const ids of groups) {
    const joined = new Set(ids.map((id) => table.seat(id)?.group));
    const group = table.newId();
    for (const member of table.members((each) => joined.has(each.group))) member.group = group;
  }
  yield* openPhase(table, fight);
}

/** Closes the side's phase and opens the other's. */
export function* nextPhase(table: Table, { rollOwed }: ActionOf<"phase">): Rule {
  const fight = fightOn(table);
  if (!fight.round) throw new Refusal("noFight");
  for (const [character, member] of everyone(table)) {
    const { owed } = character.vitals;
    if (owed.length) {
      forgive(character, ({ kind }) => kind === "pursuit" || kind === "redirect");
      if (owed.some(({ kind }) => kind === "pursuit")) yield* getAway(table, character);
    }
    if (member.side === fight.phase && !member.done) yield* endTurn(table, character, member);
  }
  yield* tidy(table, rollOwed);
  fight.phase = otherSide(fight.phase);
  if (fight.phase === fight.first) yield* turnRound(table, fight);
  yield* openPhase(table, fight, rollOwed);
}

/** The GM moves a combatant between sides and groups, at no cost to it. */
export function arrange(table: Table, character: Character, action: ActionOf<"arrange">): void {
  const member = table.seat(character.id);
  const joined = action.target ? table.seat(action.target) : member;
  if (!member || !joined) throw new Refusal("notInFight");
  const { side = member.side, distance = member.distance, escaped = member.escaped } = action;
  if (side !== member.side) Object.assign(member, { side, spent: [], done: false });
  Object.assign(member, { distance, escaped, group: action.alone ? table.newId() : joined.group });
  if (action.target) table.note(character, "joined", { target: action.target });
}

export function actLast(table: Table, character: Character, { on }: ActionOf<"last">): void {
  const member = memberOf(table, character);
  if (member.side !== table.fight?.phase) table.object("notYourPhase");
  if (
    on &&
    table.members((other) => other.last && other.side === member.side && other.id !== member.id).length
  ) {
    table.object("lastTaken");
  }
  member.last = on;
}
