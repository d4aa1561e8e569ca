import { cardOf } from "../../data/action-model";
import type { Card } from "../../data/card";
import { setting } from "../../data/settings";
import { maySee } from "../../referee/audience";
import { postedAt } from "../../referee/ledger";
import type { Entry } from "../../text/forum";
import { STRANGER } from "../../text/secrets";
import { tellingOf, thisViewer } from "../chat/telling";

type Message = ChatMessage.Implementation;

const counts = (card: Card) => card.status !== "undone" && card.status !== "refused";

/** A change of phase belongs to the round that it opens. */
function roundOf({ events, request }: Card): number {
  return Number(events.find((event) => event.type === "phase")?.round ?? request?.fight?.round) || 0;
}

/** Within a phase, whoever acts last follows the rest, however early they posted. The phase's close ends it. */
function placeOf(card: Card): number {
  const closes = card.events.some(({ type }) => type === "phase");
  return 3 * (card.request?.fight?.tick ?? 0) + (closes ? 2 : Number(!!card.request?.last));
}

/** A fight's cards that are still in the chat log, by round, in the order in which they took effect. */
export function roundsOf(fight: string | null | undefined): Map<number, Message[]> {
  const posted = game.messages.contents.flatMap((message) => {
    const card = cardOf(message);
    return card && fight && card.request?.fight?.id === fight && counts(card) ? { message, card } : [];
  });
  posted.sort((a, b) => placeOf(a.card) - placeOf(b.card) || postedAt(a.message) - postedAt(b.message));
  const rounds = new Map<number, Message[]>();
  for (const { message, card } of posted) {
    const round = roundOf(card);
    if (round && !rounds.has(round)) rounds.set(round, []);
    rounds.get(round)?.push(message);
  }
  return rounds;
}

/** The players' version is for a public thread, so it holds only what every player may know. */
export function entriesOf(messages: readonly Message[], forGm: boolean): Entry[] {
  const viewer = forGm ? thisViewer() : { ...STRANGER, showDefence: setting("showDefence") };
  return messages.flatMap((message) => {
    const card = cardOf(message);
    if (!card || !(forGm ? maySee(message) : !message.whisper.length)) return [];
    try {
      return tellingOf(message.id, card, viewer);
    } catch {
      // Its card says that it cannot be read.
      return [];
    }
  });
}
