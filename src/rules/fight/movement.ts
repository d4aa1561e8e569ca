import { speedOf } from "../character/equipment";
import type { Table } from "../engine/table";
import type { ActionOf, RollOptions } from "../model/action";
import type { Character } from "../model/character";
import type { Member } from "../model/fight";
import { Refusal } from "../model/refusal";
import { passes } from "../rolls/check";
import type { Rule } from "../rolls/dice";
import { effectsOf, has, loseStatus, loseWhere } from "../statuses/lifecycle";
import { commit, memberOf } from "./turn";

/** Whether two characters are in one melee (F4); undefined when a fight does not say. */
export function inMelee(table: Table, one: Character, other: Character): boolean | undefined {
  const own = table.member(one);
  const theirs = table.member(other);
  return own && theirs && own.group === theirs.group;
}

export function requireInFight(table: Table, actor: Character, target: Character): void {
  if (table.member(actor) && table.member(target)?.escaped !== false) table.object("notInFight");
}

export function requireNear(table: Table, actor: Character, target: Character): void {
  requireInFight(table, actor, target);
  if (inMelee(table, actor, target) === false) table.object("outOfReach");
}

/** X6. */
export const isSlow = (table: Table, character: Character): boolean =>
  speedOf(character, table.profile(character)).value <= character.sheet.speed / 2;

/** Moves that it still takes to reach a member (F5). */
export const movesTo = (member: Member, goal: Member): number =>
  Math.max(member.distance, goal.distance) - (member.heading === goal.character ? member.steps : 0);

/** Objects to a Move toward something that the character fears (S10). */
export function checkApproach(table: Table, character: Character, goal: Member): void {
  table.forbid(
    character,
    "noApproachToSource",
    ({ effect }) => !!effect?.source && table.seat(effect.source)?.group === goal.group,
  );
}

/** F5's check, if an enemy who can act is there to stop the character. `along` does not count: it is being dragged. */
export function* breaksAway(
  table: Table,
  character: Character,
  options?: RollOptions,
  along: Member[] = [],
): Rule<boolean> {
  const { group, side } = memberOf(table, character);
  const hindered = table
    .members((other) => other.group === group && other.side !== side && !other.escaped)
    .some((enemy) => !along.includes(enemy) && table.profile(table.get(enemy.character)).able);
  if (!hindered || (yield* passes(table, character, "leave", { of: "dx", kind: "check", options })))
    return true;
  table.note(character, "heldInMelee");
  return false;
}

/** Puts a character in another group. Holds that do not come along end (F16). */
export function* relocate(table: Table, character: Character, group: string, along: Member[] = []): Rule {
  for (const member of [memberOf(table, character), ...along])
    Object.assign(member, { group, heading: "", steps: 0 });
  yield* loseWhere(
    table,
    character,
    ({ status, source }) => status === "holding" && !along.some((held) => held.character === source),
  );
}

/** The Move itself, once it is paid for. Says whether the character arrived. */
export function* travel(
  table: Table,
  character: Character,
  goal?: Member,
  options?: RollOptions,
  along?: Member[],
): Rule<boolean> {
  const member = memberOf(table, character);
  if (!(yield* breaksAway(table, character, options, along))) return false;
  const left = goal ? movesTo(member, goal) - 1 : 0;
  const steps = goal && member.heading === goal.character ? member.steps + 1 : 1;
  yield* relocate(table, character, goal && left <= 0 ? goal.group : table.newId(), along);
  if (!goal) {
    table.note(character, "withdrew");
  } else if (left > 0) {
    Object.assign(member, { heading: goal.character, steps });
    table.note(character, "advanced", { target: goal.character, count: left });
  } else {
    member.distance = goal.distance;
    table.note(character, "joined", { target: goal.character });
  }
  return left <= 0;
}

export function* move(table: Table, character: Character, action: ActionOf<"move">): Rule {
  const member = memberOf(table, character);
  const goal = action.target ? table.member(table.get(action.target)) : undefined;
  if (action.target && goal?.escaped !== false) throw new Refusal("notInFight");
  if (goal?.group === member.group) table.object("alreadyThere");
  if (goal) checkApproach(table, character, goal);

  const held = action.drag
    ? effectsOf(character, "holding").flatMap(({ source }) => table.seat(source ?? "") ?? [])
    : [];
  if (action.drag && (!held.length || !table.settings.conditionVariants)) {
    table.object("lacksStatus", { cause: { kind: "status", id: "holding" } });
  }
  const cost = action.drag
    ? { manoeuvres: ["move", "attack"] as const }
    : { manoeuvres: ["move"] as const, whole: isSlow(table, character) };
  if (yield* commit(table, character, action, cost)) yield* travel(table, character, goal, action, held);
}

/** S4, S24. */
export function* stand(table: Table, character: Character, action: ActionOf<"stand">): Rule {
  if (!has(table, character, "prone"))
    table.object("lacksStatus", { cause: { kind: "status", id: "prone" } });
  const whole = !table.profile(character).traits.quickStand;
  if (yield* commit(table, character, action, { manoeuvres: ["move"], whole }))
    yield* loseStatus(table, character, "prone");
}
