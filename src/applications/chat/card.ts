import { cardOf } from "../../data/action-model";
import type { Card } from "../../data/card";
import { actorFrom } from "../../data/roles";
import { maySee } from "../../referee/audience";
import { bindControls, once } from "../shared/controls";
import { template } from "../shared/templates";
import { cardContext, privateContext } from "./card-context";

type Message = ChatMessage.Implementation;

/** A card on the page: in the log, in a notification or popped out. */
interface Drawn {
  message: Message;
  frame: HTMLElement;
  root: HTMLElement;
  html: string;
  /** It waits or tells of an owed roll, so it can change with no change to its message. */
  watched: boolean;
  live: boolean;
  since: number;
}

const drawn = new Set<Drawn>();

/** Core draws a batch of messages before it puts any on the page. */
const ATTACHED_WITHIN_MS = 10_000;

/** Whether a card still waits, or one of its rolls is still owed. */
const isLive = ({ status, events }: Card) =>
  status === "waiting" ||
  events.some(
    (event) =>
      event.type === "owed" &&
      actorFrom(event.who)?.system.snapshot.vitals.owed.some(({ id }) => id === event.debt.id),
  );

async function draw(entry: Drawn, always: boolean): Promise<void> {
  const { message, frame, root } = entry;
  const render = (context: Record<string, unknown>) =>
    foundry.applications.handlebars.renderTemplate(template("chat/card"), context);
  let html: string;
  try {
    const card = cardOf(message) as Card;
    const wasLive = entry.live;
    entry.watched = card.status === "waiting" || card.events.some(({ type }) => type === "owed");
    entry.live = isLive(card);
    if (!always && !wasLive && !entry.live) return;
    const context = maySee(message) ? cardContext(message, card) : privateContext(message, card);
    html = context ? await render(context) : "";
  } catch {
    // Its author can put anything in a message, and one bad card must not take the log down.
    html = await render({ notice: "SOG.Card.unreadable" });
  }
  frame.style.display = html ? "" : "none";
  // An unchanged card keeps its focus and its tooltip.
  if (html !== entry.html) root.innerHTML = entry.html = html;
}

function onClick(event: MouseEvent, { message, root }: Drawn): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-card]");
  const tool = button?.dataset.card;
  if (!tool) return;
  event.stopPropagation();
  if (tool === "details") button.ariaExpanded = String(root.classList.toggle("sog-unfolded"));
  else
    void once(event, button, `${message.id} ${tool}`, async () =>
      (await import("./tools")).useTool(tool, message),
    );
}

/** Puts a message's card in core's frame, in place of its plain content. */
export async function drawCard(message: Message, frame: HTMLElement): Promise<void> {
  const root = Object.assign(document.createElement("div"), { className: "sog sog-card theme-light" });
  const entry = { message, frame, root, html: "", watched: false, live: false, since: Date.now() };
  frame.querySelector(".message-content")?.replaceChildren(root);
  bindControls(root);
  root.addEventListener("click", (event) => {
    onClick(event, entry);
  });
  drawn.add(entry);
  await draw(entry, true);
}

let due: "live" | "all" | undefined;

/** Redraws the cards that may have changed, once for any burst of changes. */
export function refreshCards(which: "live" | "all"): void {
  if (!due)
    setTimeout(() => {
      const always = due === "all";
      const abandoned = Date.now() - ATTACHED_WITHIN_MS;
      due = undefined;
      for (const entry of drawn) {
        if (!entry.root.isConnected && entry.since < abandoned) drawn.delete(entry);
        else if (always || entry.watched) void draw(entry, always);
      }
    });
  if (due !== "all") due = which;
}
