import { freeHands, handsFor, isInHand } from "../character/equipment";
import { namedSource, statusSource } from "../character/influences";
import type { Table } from "../engine/table";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import { isHoldable, type HoldState } from "../model/item";
import type { StatusId } from "../model/status-ids";
import { planCheck, rollCheck } from "../rolls/check";
import type { Rule } from "../rolls/dice";
import { dropItem } from "../statuses/deeds";
import { effectsOf, gain, loseStatus } from "../statuses/lifecycle";
import { requireNear } from "./movement";
import { commit, finishes, requireAlive, slotsOf, type Cost } from "./turn";

type Ready = ActionOf<"ready">;

const READY: Cost = { manoeuvres: ["ready"] };

/** The difficulty of hiding and of finding a hider (S13). */
export const HIDING_DIFFICULTY = 15;

/** F13: a Ready and a Move, in either order, in one turn or in two that follow each other. */
function* stoop(table: Table, character: Character, action: Ready): Rule<boolean> {
  const member = table.member(character);
  if (!member) return yield* commit(table, character, action, READY);
  const task = (half: string) => `${half}:${action.item}`;
  const paid = (["ready", "move"] as const).find((half) => member.begun === task(half));
  if (!paid && slotsOf(table, character) - member.spent.length >= 2) {
    return yield* commit(table, character, action, { manoeuvres: ["ready", "move"] });
  }
  const half = paid === "ready" || (!paid && member.spent.includes("ready")) ? "move" : "ready";
  return (
    (yield* commit(table, character, action, { manoeuvres: [half] })) &&
    finishes(table, character, member, task(paid ?? half))
  );
}

function* handle(table: Table, character: Character, action: Ready): Rule {
  const item = table.item(character, action.item, isHoldable);
  const state: HoldState = action.task === "stow" ? "stowed" : "ready";
  if (item.state === state) table.object("wrongState", { cause: namedSource(item.name) });
  if (state === "ready" && handsFor(item) > freeHands(character, table.profile(character)))
    table.object("handsFull");
  if (
    !(yield* item.state === "dropped"
      ? stoop(table, character, action)
      : commit(table, character, action, READY))
  )
    return;
  table.changeItem(character, item, { state });
  table.note(character, state === "ready" ? "readied" : "stowed", { item: item.name });
}

/** What a Ready can end, on oneself or on someone in the same melee (S2, T8, H10). */
export const READY_ENDS = {
  extinguish: "burning",
  bandage: "bleeding",
  wake: "possession",
} as const satisfies Record<string, StatusId>;

function* assist(table: Table, character: Character, action: Ready, task: keyof typeof READY_ENDS): Rule {
  const status = READY_ENDS[task];
  const patient = table.get(action.target ?? character.id);
  if (!effectsOf(patient, status).length) table.object("lacksStatus", { cause: statusSource(status) });
  requireNear(table, character, patient);
  if (!(yield* commit(table, character, action, { ...READY, whole: task === "extinguish" }))) return;
  yield* loseStatus(table, patient, status);
  if (task === "bandage") yield* gain(table, patient, "passiveBleeding");
}

function* hide(table: Table, character: Character, action: Ready): Rule {
  if (!(yield* commit(table, character, action, READY))) return;
  const plan = planCheck(table, character, {
    of: "stealth",
    kind: "check",
    difficulty: HIDING_DIFFICULTY,
    options: action,
  });
  const { success, margin } = yield* rollCheck(table, character, "hide", plan);
  if (!success) return;
  yield* loseStatus(table, character, "hidden");
  yield* gain(table, character, "hidden", { amount: margin });
}

export function* ready(table: Table, character: Character, action: Ready): Rule {
  const { task } = action;
  if (task === "hide") yield* hide(table, character, action);
  else if (task === "extinguish" || task === "bandage" || task === "wake")
    yield* assist(table, character, action, task);
  else if (task ?? action.item) yield* handle(table, character, action);
  else yield* commit(table, character, action, READY);
}

/** Letting go of an item is free. */
export function drop(table: Table, character: Character, action: ActionOf<"drop">): void {
  const item = table.item(character, action.item, isHoldable);
  requireAlive(table, character);
  if (!isInHand(item)) table.object("notReady", { cause: namedSource(item.name) });
  dropItem(table, character, item);
}
