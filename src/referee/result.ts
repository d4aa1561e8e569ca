import { cardOf } from "../data/action-model";
import { summarise, type Summary } from "../rules/engine/summary";
import { Refusal, type Objection } from "../rules/model/refusal";
import { objectionText } from "../text/labels";
import { maySee } from "./audience";
import { provisionalOf } from "./provisional";
import { owns } from "./vet";

export interface ActResult extends Summary {
  id: string;
  status: "settled" | "pending";
  /** The outcome is what the request will come to if nothing ahead of it changes. */
  provisional: boolean;
}

/** A refusal that reads as its reason in the user's language. */
export function explained({ reason, ...details }: Objection): Refusal {
  const refusal = new Refusal(reason, details);
  refusal.message = objectionText(refusal.objection);
  return refusal;
}

/** What this user may know of a message's outcome. */
export function resultOf(message: ChatMessage.Implementation): ActResult {
  const card = cardOf(message);
  const pending = card?.status === "waiting";
  const provisional = pending ? provisionalOf(message.id) : undefined;
  const { events = [], cast = [] } = (maySee(message) && (pending ? provisional : card)) || {};
  const isUnseen = (who: string) =>
    cast.some(({ id, hidden }) => hidden && id === who) && !owns(game.user, who);
  const known = events.filter((event) =>
    event.type !== "check" && event.type !== "percentile" ? true : !isUnseen(event.who),
  );
  return {
    id: message.id ?? "",
    status: pending ? "pending" : "settled",
    provisional: !!provisional,
    ...summarise(known),
  };
}

/** Long enough for another tab to take over as referee. */
const PATIENCE_MS = 15_000;
const watchers = new Map<string, () => void>();

export function announceAnswer(id: string | null): void {
  watchers.get(id ?? "")?.();
}

/** Resolves once a message is answered or gone, or when the referee has been silent too long. */
export async function answerTo(message: ChatMessage.Implementation): Promise<void> {
  const id = message.id ?? "";
  if (cardOf(message)?.status === "waiting" && game.messages.has(id)) {
    let timer = 0;
    await new Promise<void>((answered) => {
      watchers.set(id, answered);
      timer = window.setTimeout(answered, PATIENCE_MS);
    });
    clearTimeout(timer);
    watchers.delete(id);
  }
  const card = cardOf(message);
  if (card?.status === "refused") throw explained(card.objection ?? { reason: "rejected" });
}
