import { cardOf } from "../data/action-model";
import { setting } from "../data/settings";
import { isClosed, pageOf, postedAt } from "./ledger";

type Message = ChatMessage.Implementation;

/** Kept up by hooks, so that a long chat log costs nothing. */
const waiting = new Set<Message>();

/** Notes a message's state. Says whether the queue has it or had it. */
export function track(message: Message, deleted = false): boolean {
  if (deleted || cardOf(message)?.status !== "waiting") return waiting.delete(message);
  waiting.add(message);
  return true;
}

/** In the order in which the server took them. */
export const waitingMessages = (): Message[] =>
  [...waiting].sort((a, b) => postedAt(a) - postedAt(b) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1));

/** Whether a player's new request would wait for the GM's click. */
export const isHolding = (): boolean =>
  !game.users.activeGM || setting("confirmOutcomes") || heldMessages().length > 0;

/** Players' requests that wait for the GM's click, in the order in which they will settle. */
export function heldMessages(): Message[] {
  let holding = !game.users.activeGM || setting("confirmOutcomes");
  const held = waitingMessages().filter((message) => {
    const request = cardOf(message)?.request;
    if (!request || message.author?.isGM || isClosed(message) || pageOf(message.id ?? "")) return false;
    // Whatever comes after a held request was made on top of it.
    return (holding ||= !!request.away);
  });
  const isLast = (message: Message) => Number(!!cardOf(message)?.request?.last);
  return held.sort((a, b) => isLast(a) - isLast(b));
}
