import { chosenVisibility, VISIBILITIES, type Visibility } from "../compat";
import type { ActionRequest, Card, KeptDice, Role } from "../data/card";
import { actorFrom } from "../data/roles";
import { newerWorld } from "../data/settings";
import { diceLanded } from "../dice/throw";
import type { Change } from "../rules/engine/changes";
import { resolve } from "../rules/engine/resolve";
import type { Action, Step } from "../rules/model/action";
import { Refusal } from "../rules/model/refusal";
import type { World } from "../rules/model/world";
import { plainContent } from "../text/plain-content";
import { audienceFor, audienceOf, type Audience } from "./audience";
import { commit } from "./commit";
import { playOut } from "./dice-cup";
import { pageOf } from "./ledger";
import { currentWorld, provisionalOutcomes } from "./provisional";
import { isHolding } from "./queue";
import { answerTo, explained, resultOf, type ActResult } from "./result";
import { castOf, combatFor, owns, vetStep } from "./vet";
import { writesFor } from "./writes";

/** An actor, or the UUID of an Actor, Token or Combatant; null for an action of the whole table. */
export type Performer = { readonly uuid: string } | string | null;

/** An action as a macro may write it: numbers as text, any case, a Token's UUID for a target. */
export type ActionInput = Action | ({ type: string } & Record<string, unknown>);

export interface ActOptions {
  visibility?: Visibility;
  /** The fight that is meant, where there could be two. By default, the one being viewed. */
  combat?: Combat.Implementation | null;
  /** GM only: faces rolled elsewhere, in the order in which the rule asks for them. */
  dice?: readonly number[];
  /** GM only: do it even if it is illegal. */
  force?: boolean;
}

/** What only the system itself passes. */
export interface Reissue {
  kept?: readonly KeptDice[];
  audience?: Audience;
  cause?: string;
}

export const uuidOf = (performer: Performer): string | undefined =>
  typeof performer === "string" ? performer : performer?.uuid;

export function requireCurrentData(): void {
  const objection = newerWorld();
  if (objection) throw explained(objection);
}

function causesOf(world: World, { actor, action }: Step): string[] {
  if (action.type === "group") return action.steps.flatMap((step) => causesOf(world, step));
  if (action.type !== "owed" || !actor) return [];
  const debts = world.character(actor)?.vitals.owed.filter(({ id }) => !action.debt || id === action.debt);
  return (debts ?? []).slice(0, action.all ? undefined : 1).map(({ cause }) => cause);
}

/** A follow-up is as secret as the most secret of its causes. */
function inheritedAudience(world: World, step: Step): Audience | undefined {
  const audiences = causesOf(world, step).flatMap((cause) => {
    const message = game.messages.get(cause);
    return pageOf(cause)?.entry.audience ?? (message && audienceOf(message)) ?? [];
  });
  return (
    audiences.find(({ blind }) => blind) ?? audiences.find(({ whisper }) => whisper.length) ?? audiences[0]
  );
}

/** Whether the author can make these changes alone: all on their own sheets, with nothing waiting to change those. */
function isOwnBusiness(changes: readonly Change[]): boolean {
  const queued = new Set(
    provisionalOutcomes()
      .flatMap((each) => each.changes)
      .map((change) => "character" in change && change.character),
  );
  return changes.every(
    (change) =>
      change.kind !== "member" &&
      "character" in change &&
      owns(game.user, change.character) &&
      !queued.has(change.character),
  );
}

function speakerFor(role: Role | undefined): object {
  const actor = role && !role.hidden ? actorFrom(role.id) : undefined;
  return actor
    ? { actor: actor.id, token: actor.token?.id, scene: actor.token?.parent?.id, alias: role?.name }
    : {};
}

export async function postCard(
  id: string,
  system: Partial<Card>,
  fields: object,
): Promise<ChatMessage.Implementation> {
  const data = { _id: id, type: "action", author: game.user.id, system, ...fields };
  const message = await ChatMessage.create(data as ChatMessage.CreateData, { keepId: true });
  if (!message) throw new Refusal("cancelled");
  return message;
}

async function request(
  performer: Performer,
  input: ActionInput,
  options: ActOptions,
  reissue: Reissue,
): Promise<ActResult> {
  const { user } = game;
  const { visibility, force, dice: entered } = options;
  requireCurrentData();
  if ((force || entered) && !user.isGM) throw new Refusal("gmOnly");
  if (entered && !Array.isArray(entered)) throw new Refusal("malformed", { value: "dice" });
  if (visibility && !VISIBILITIES.includes(visibility))
    throw new Refusal("malformed", { value: "visibility" });
  const step = vetStep(user, uuidOf(performer), input);
  if (!Hooks.call("season-of-gates.preAct", actorFrom(step.actor) ?? null, step.action))
    throw new Refusal("cancelled");

  const combat = combatFor(step, options.combat ?? game.combats.viewed);
  const world = currentWorld(combat, step.actor);
  const away = !game.users.activeGM;
  const held = !user.isGM && isHolding();
  const id = foundry.utils.randomID();
  const audience =
    reissue.audience ??
    (visibility ? undefined : inheritedAudience(world, step)) ??
    audienceFor(visibility ?? defaultVisibility(step));
  const played = await playOut(resolve(world, step, { id, gm: user.isGM, force, provisional: held }), {
    kept: reissue.kept,
    entered,
    // Whoever types in the dice of a blind roll knows its outcome.
    asksFor: audience.blind ? null : step.actor,
    // A bare contest changes nothing, so with no GM there its author rolls both sides.
    rollsFor: (roller) =>
      roller === step.actor || (away && (step.action.type === "contest" || owns(user, roller))),
  });

  const { changes, events, open } = played;
  const inert = !open && !changes.length;
  const local = !inert && !open && away && isOwnBusiness(changes);
  const done = inert || local;
  const { fight } = world;
  const asked: ActionRequest = {
    ...step,
    fight: fight && { id: fight.id, round: fight.round, tick: fight.tick },
    dice: played.dice,
    force,
    away,
    last: held && fight?.members.get(step.actor ?? "")?.last,
    cause: reissue.cause,
  };
  const told = done ? events : events.filter(({ type }) => type === "act").slice(0, 1);
  const cast = castOf(step, told);
  const writes = local ? writesFor(changes) : [];
  const card: Partial<Card> = {
    status: inert ? "settled" : local ? "local" : "waiting",
    request: asked,
    inert,
    events: told,
    cast,
    entered: played.dice.some((each) => each.entered),
  };
  const message = await postCard(id, card, {
    ...audience,
    rolls: played.rolls,
    content: audience.whisper.length ? plainContent([], []) : plainContent(told, cast),
    speaker: speakerFor(cast.find((role) => role.id === step.actor)),
    sound: played.rolls.length ? CONFIG.sounds.dice : undefined,
  });

  if (local) {
    await diceLanded(message);
    await commit(writes);
  } else if (!held) {
    await answerTo(message);
  }
  return resultOf(message);
}

/** The turn order is everybody's business, whatever roll mode the GM has left on. */
const defaultVisibility = ({ action: { type } }: Step): Visibility =>
  type === "start" || type === "phase" ? "public" : type === "arrange" ? "gm" : chosenVisibility();

/** Gives any refusal its wording on the way out. */
export async function explaining<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? explained(error.objection) : error;
  }
}

/** Does an action. Resolves when it is settled or left waiting for the GM; rejects with the reason if it is refused. */
export const act = (
  performer: Performer,
  action: ActionInput,
  options: ActOptions = {},
  reissue: Reissue = {},
): Promise<ActResult> => explaining(() => request(performer, action, options, reissue));
