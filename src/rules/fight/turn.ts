import { speedOf } from "../character/equipment";
import { owe } from "../engine/debts";
import type { Table } from "../engine/table";
import type { Action } from "../model/action";
import type { Character } from "../model/character";
import type { Manoeuvre, Member } from "../model/fight";
import { Refusal } from "../model/refusal";
import { passes } from "../rolls/check";
import { roll, type Rule } from "../rolls/dice";
import { passBeat } from "../statuses/durations";
import { isDead } from "../statuses/lifecycle";

/** What an action takes out of the turn. With `whole`, the other slot goes on Idle (F2). */
export interface Cost {
  manoeuvres: readonly Manoeuvre[];
  whole?: boolean;
}

/** Evaluate, Aim and a half-done task last through this turn and the next. */
export const THIS_TURN_AND_NEXT = 2;

export const slotsOf = (table: Table, character: Character): number =>
  table.profile(character).traits.oneManoeuvre ? 1 : 2;

/** A character's place in the fight, for what has no meaning outside one. */
export function memberOf(table: Table, character: Character): Member {
  const member = table.member(character);
  if (!member) throw new Refusal("noFight");
  return member;
}

export function requireAlive(table: Table, character: Character): void {
  if (isDead(table, character)) table.object("dead");
}

/** Objects if the character's conditions rule this manoeuvre out (X5, X6). */
export function checkAble(table: Table, character: Character, manoeuvre: Manoeuvre): void {
  if (manoeuvre === "idle") return;
  table.forbid(character, "idleOnly");
  if (manoeuvre !== "concentrate") table.forbid(character, "concentrateOnly");
  table.forbid(character, manoeuvre === "move" ? "noMove" : "noActions");
  if (manoeuvre !== "move") return;
  const speed = speedOf(character, table.profile(character));
  if (!speed.value)
    table.object("noSpeed", { cause: speed.parts.find(({ op }) => op === "zero") ?? speed.parts.at(-1) });
}

/** Objects unless the character can pay this cost now. Outside a started fight there is no budget. */
export function checkCost(table: Table, character: Character, { manoeuvres, whole }: Cost): void {
  requireAlive(table, character);
  for (const manoeuvre of manoeuvres) checkAble(table, character, manoeuvre);
  if (character.vitals.owed.length && !(table.call.provisional && character.type === "npc"))
    table.object("owesRoll");
  const member = table.member(character);
  if (!member) return;
  const { spent } = member;
  if (member.escaped) table.object("escaped");
  else if (member.side !== table.fight?.phase) table.object("notYourPhase");
  else if (member.done || spent.length >= slotsOf(table, character)) table.object("turnOver");
  else if (whole ? spent.length : spent.length + manoeuvres.length > slotsOf(table, character))
    table.object("wholeTurn");
  else if (manoeuvres.some((each) => each !== "defend" && each !== "idle" && spent.includes(each)))
    table.object("sameManoeuvre");
}

/** Says whether a task that takes two steps is now finished; if not, it is marked as begun. */
export function finishes(table: Table, character: Character, member: Member, task: string): boolean {
  const finished = member.begun === task;
  member.begun = finished ? "" : task;
  member.begunTurns = finished ? 0 : THIS_TURN_AND_NEXT;
  if (!finished) table.note(character, "begun");
  return finished;
}

/** Whether madness hands the choice of target to the GM (H8, H10). The action then waits for that choice. */
export function* isRedirected(
  table: Table,
  character: Character,
  action: Action,
  manoeuvres: readonly Manoeuvre[] = [],
): Rule<boolean> {
  if (table.redirected || !("target" in action) || !action.target || action.type === "move") return false;
  const { phantomTargets, randomTarget } = table.profile(character).traits;
  const confused = randomTarget && (yield* roll(table, character, "target", "1d2")) === 1;
  if (confused || phantomTargets)
    owe(table, character, { kind: "redirect", action, targets: confused ? 1 : 3, manoeuvres });
  return !!(confused || phantomTargets);
}

/** Pays for an action whose other objections have been raised. Says whether it goes ahead now. */
export function* commit(table: Table, character: Character, action: Action, cost: Cost): Rule<boolean> {
  checkCost(table, character, cost);
  const { manoeuvres, whole } = cost;
  const { traits } = table.profile(character);
  if (
    (traits.phantomTargets ?? traits.randomTarget) &&
    (yield* isRedirected(table, character, action, whole ? [...manoeuvres, "idle"] : manoeuvres))
  )
    return false;
  const member = table.member(character);
  if (member) {
    const twoTurns = whole && traits.oneManoeuvre;
    member.spent = member.spent.concat(whole && !twoTurns ? [...manoeuvres, "idle"] : manoeuvres);
    if (manoeuvres.includes("move")) member.aim = 0;
    if (
      twoTurns &&
      !finishes(table, character, member, `${action.type}:${"item" in action ? action.item : ""}`)
    )
      return false;
  }
  if (!traits.painfulActions || manoeuvres.every((each) => each === "move" || each === "idle")) return true;
  if (
    yield* passes(table, character, "pain", {
      of: "ht",
      kind: "save",
      difficulty: 10 + character.sheet.level,
    })
  )
    return true;
  table.note(character, "manoeuvreLost");
  return false;
}

export function* startTurn(table: Table, character: Character, member: Member): Rule {
  member.spent = member.pursuing ? ["move"] : [];
  member.done = member.last = member.exposed = member.pursuing = false;
  member.defend = 0;
  if (character.effects.length && !member.escaped) yield* passBeat(table, character, "turnStart");
}

export function* endTurn(table: Table, character: Character, member: Member): Rule {
  member.done = true;
  member.evaluate = Math.max(0, member.evaluate - 1);
  member.aim = Math.max(0, member.aim - 1);
  member.begunTurns = Math.max(0, member.begunTurns - 1);
  if (!member.begunTurns) member.begun = "";
  if (character.effects.length && !member.escaped) yield* passBeat(table, character, "turnEnd");
}
