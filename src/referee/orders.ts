import { cardOf } from "../data/action-model";
import type { Order } from "../data/card";
import type { RollOptions } from "../rules/model/action";
import { Refusal } from "../rules/model/refusal";
import { act, explaining, postCard, requireCurrentData } from "./act";
import { audienceFor, audienceOf } from "./audience";
import { pageOf, pages } from "./ledger";
import { oddsOf } from "./odds";
import { heldMessages } from "./queue";
import { answerTo, explained, type ActResult } from "./result";
import { opensPhase } from "./undo";

/** Orders go through the referee like any request, so two GMs cannot carry one out twice. */
export const give = (order: Order): Promise<void> =>
  explaining(async () => {
    requireCurrentData();
    if (!game.user.isGM) throw new Refusal("gmOnly");
    await answerTo(
      await postCard(foundry.utils.randomID(), { status: "waiting", order }, audienceFor("self")),
    );
  });

/** Takes back an action, with all that it caused. */
export const undo = (id: string): Promise<void> => give({ do: "undo", ids: [id] });

/** Settles the waiting requests that are named, or all of them. */
export const settleWaiting = (ids = heldMessages().map(({ id }) => id ?? "")): Promise<void> =>
  give({ do: "settle", ids });

export const rejectWaiting = (id: string): Promise<void> => give({ do: "reject", ids: [id] });

/** Undoes a fight's last change of phase, and everything done in the fight since. */
export function stepBack(combat: Combat.Implementation): Promise<void> {
  const opening = pages().findLast(
    (page) => page.state === "done" && page.entry.fight === combat.id && opensPhase(page.entry),
  );
  return undo(opening?.id ?? "");
}

/** Undoes an action and does it again with other modifiers and the same dice. */
export async function amend(id: string, options: RollOptions): Promise<ActResult> {
  const message = game.messages.get(id);
  const request = cardOf(message)?.request;
  const entry = pageOf(id)?.entry;
  const step = entry?.step ?? request;
  if (!step) throw explained({ reason: "notInLedger" });
  const action = { ...step.action, ...options };
  // A mistyped modifier must not cost the action that it was meant to correct.
  const { objection } = oddsOf(step.actor, action);
  if (objection && ["malformed", "notNumber", "ambiguousNumber", "outOfRange"].includes(objection.reason))
    throw explained(objection);
  await undo(id);
  const combat = game.combats.get(entry?.fight ?? "");
  const reissue = {
    kept: entry?.dice ?? request?.dice,
    audience: entry?.audience ?? (message && audienceOf(message)),
  };
  return act(step.actor, action, { combat, force: entry?.force }, reissue);
}
