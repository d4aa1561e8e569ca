import * as afflictions from "../actions/afflictions";
import { challenge, check, seek, speak } from "../actions/checks";
import { pass, rest, upkeep } from "../actions/downtime";
import { learn, shakeOff, use } from "../actions/powers";
import { treat } from "../actions/treatment";
import { attack } from "../fight/attack";
import { escape, pursue } from "../fight/escape";
import { aim, defend, evaluate, wait } from "../fight/manoeuvres";
import { move, stand } from "../fight/movement";
import { actLast, arrange, nextPhase, startFight } from "../fight/phases";
import { drop, ready } from "../fight/ready";
import { breakFree, release } from "../fight/wrestling";
import {
  TABLE_ACTIONS,
  type Action,
  type ActionOf,
  type ActionType,
  type Step,
  type TableActionType,
} from "../model/action";
import type { Character } from "../model/character";
import { isOneOf } from "../model/ids";
import { Refusal } from "../model/refusal";
import type { Rule } from "../rolls/dice";
import { debtMeant, payOwed, unlessRefused } from "./pay";
import type { Table } from "./table";
import { tidy } from "./tidy";

/** A rule that never needs dice is a plain function. */
type Handler<A> =
  | ((table: Table, actor: Character, action: A) => Rule)
  | ((table: Table, actor: Character, action: A) => void);
type CharacterRules = { [T in Exclude<ActionType, TableActionType>]: Handler<ActionOf<T>> };
type TableRules = { [T in TableActionType]: (table: Table, action: ActionOf<T>) => Rule };

// Built on first use: the rules call back into this module, so they may not all be loaded before it.
let characterRules: CharacterRules | undefined;
let tableRules: TableRules | undefined;

const listCharacterRules = (): CharacterRules => ({
  check,
  contest: challenge,
  seek,
  speak,
  attack,
  breakFree,
  move,
  stand,
  escape,
  pursue,
  defend,
  evaluate,
  aim,
  ready,
  concentrate: wait,
  idle: wait,
  drop,
  release,
  last: actLast,
  arrange,
  use,
  learn,
  shakeOff,
  treat,
  rest,
  owed: payOwed,
  damage: afflictions.takeDamage,
  heal: afflictions.regainHp,
  horror: afflictions.takeHorror,
  sanity: afflictions.testSanity,
  behold: afflictions.behold,
  award: afflictions.award,
  mastery: afflictions.rewardMastery,
  condition: afflictions.addCondition,
  cure: afflictions.cure,
  toggle: afflictions.toggle,
  tick: afflictions.tick,
  request: afflictions.request,
});

const GM_ONLY: readonly ActionType[] = [
  ...TABLE_ACTIONS,
  "arrange",
  "award",
  "behold",
  "mastery",
  "request",
  "tick",
];

export const isGmOnly = ({ type }: Action): boolean => GM_ONLY.includes(type);

/** Several characters act on one card. One who cannot is left out, unless nobody can. */
function* group(table: Table, { steps }: ActionOf<"group">): Rule {
  const refusals = [];
  for (const step of steps) {
    table.redirected = false;
    const refusal = yield* unlessRefused(table, step.actor, perform(table, step));
    refusals.push(refusal);
    if (!refusal) yield* tidy(table);
  }
  if (refusals.every(Boolean)) throw refusals[0] ?? new Refusal("noActor");
}

function itemName(actor: Character, action: Action): string {
  const id = action.type === "attack" ? action.weapon : "item" in action ? action.item : undefined;
  return (id && actor.items.find((item) => item.id === id)?.name) ?? "";
}

/** Runs an action's own rule, without what follows from it. */
export function* perform(table: Table, { actor: id, action }: Step): Rule {
  const { type } = action;
  if (isOneOf(TABLE_ACTIONS, type)) {
    tableRules ??= { start: startFight, phase: nextPhase, group, pass, upkeep };
    yield* (tableRules[type] as (table: Table, action: Action) => Rule)(table, action);
    return;
  }
  const actor = table.get(id, "noActor");
  const debt = type === "owed" && !action.all && debtMeant(actor, action);
  table.tell({ type: "act", who: actor.id, action, item: itemName(actor, action), ...(debt && { debt }) });
  characterRules ??= listCharacterRules();
  const rule = (characterRules[type] as (table: Table, actor: Character, action: Action) => Rule | undefined)(
    table,
    actor,
    action,
  );
  if (rule) yield* rule;
}

/** The one path for everything that happens: an action, then all that follows from it. */
export function* play(table: Table, step: Step): Rule {
  if (isGmOnly(step.action) && !table.call.gm) throw new Refusal("gmOnly");
  table.redirected = false;
  yield* perform(table, step);
  yield* tidy(table, step.action.type === "phase" && step.action.rollOwed);
}
