import { cardOf } from "../data/action-model";
import type { RollOptions } from "../rules/model/action";
import { act } from "./act";
import { audienceOf } from "./audience";
import { pageOf } from "./ledger";
import { oddsOf } from "./odds";
import { undo } from "./orders";
import { explained, type ActResult } from "./result";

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
