import { cardOf } from "../data/action-model";
import type { Card, Order } from "../data/card";
import { diceLanded } from "../dice/throw";
import { reversed, type Change } from "../rules/engine/changes";
import { resolve } from "../rules/engine/resolve";
import type { Step } from "../rules/model/action";
import { Refusal, type Objection } from "../rules/model/refusal";
import { plainContent } from "../text/plain-content";
import { audienceOf } from "./audience";
import { commit } from "./commit";
import { playOut } from "./dice-cup";
import { closeRequest, isClosed, openPage, pageOf, pages, type Entry, type Page } from "./ledger";
import { heldMessages, waitingMessages } from "./queue";
import { requireSeat, Unseated } from "./seat";
import { castOf, vetRequest } from "./vet";
import { storedWorld } from "./world";
import { conflictIn, writesFor } from "./writes";

type Message = ChatMessage.Implementation;

/** Copies an outcome to a card, if its author has not deleted it. */
async function show(id: string, system: Partial<Card>, fields: object = {}): Promise<void> {
  requireSeat();
  await game.messages
    .get(id)
    ?.update({ system, ...fields } as object)
    .catch(console.warn);
}

async function close(id: string): Promise<void> {
  const message = game.messages.get(id);
  requireSeat();
  if (message) await closeRequest(message, waitingMessages());
}

async function refuse(id: string, objection: Objection): Promise<void> {
  await Promise.all([close(id), show(id, { status: "refused", objection })]);
}

function showPage(page: Page, { events, cast, rolls, audience, dice }: Entry): Promise<void> {
  if (page.state === "failed") return show(page.id, { status: "refused", objection: page.objection });
  const own = game.messages.get(page.id)?.toObject().rolls ?? [];
  const fields = {
    rolls: [...own, ...rolls.filter((roll) => !own.includes(roll))],
    ...(!audience.whisper.length && { content: plainContent(events, cast) }),
  };
  const status = page.state === "undone" ? "undone" : "settled";
  return show(page.id, { status, events, cast, entered: dice.some(({ entered }) => entered) }, fields);
}

/** Makes an open page's writes and closes it. Any tab can, from wherever the last one stopped. */
export async function finish(page: Page): Promise<void> {
  const { entry } = page;
  const closing = close(page.id);
  closing.catch(() => undefined);
  try {
    for (const batch of entry.writes) await commit(batch, requireSeat);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // All or nothing: what did get written is taken back.
    for (const batch of entry.writes.toReversed())
      await commit(
        reversed(batch).map((write) => ({ ...write, soft: true })),
        requireSeat,
      );
    await page.mark("failed", error.objection);
    await showPage(page, entry);
    return;
  }
  await closing;
  requireSeat();
  await Promise.all(
    entry.undoes.map((id) => Promise.all([pageOf(id)?.mark("undone"), show(id, { status: "undone" })])),
  );
  requireSeat();
  await Promise.all([page.mark("done"), showPage(page, entry)]);
}

async function record(message: Message, entry: Partial<Entry>): Promise<void> {
  const blank = {
    step: null,
    fight: null,
    dice: [],
    causes: [],
    undoes: [],
    events: [],
    cast: [],
    rolls: [],
    writes: [],
  };
  requireSeat();
  const page = await openPage(message.id ?? "", { ...blank, audience: audienceOf(message), ...entry });
  if (!page) throw new Refusal("writeFailed", { cause: { kind: "named", id: "" } });
  if (page.state === "open") await finish(page);
}

/** The actions that left the debts which this one pays. */
function debtsPaid({ action }: Step, changes: readonly Change[]): string[] {
  const actions = action.type === "group" ? action.steps.map((step) => step.action) : [action];
  if (!actions.some(({ type }) => type === "owed" || type === "pursue")) return [];
  return changes.flatMap((change) =>
    change.kind === "vitals"
      ? (change.before.owed ?? [])
          .filter(({ id }) => !change.after.owed?.some((debt) => debt.id === id))
          .map(({ cause }) => cause)
      : [],
  );
}

async function settleRequest(message: Message, { request }: Card): Promise<void> {
  if (message.rolls.length && !request?.away) await diceLanded(message.id ?? "");
  const { step, combat, call, dice } = vetRequest(message, request ?? {});
  const played = await playOut(resolve(storedWorld(combat), step, call), {
    kept: dice,
    rollsFor: () => true,
  });
  const { changes, events } = played;
  // Another fight may have moved the clock since, and that must not stop a step back.
  const writes = writesFor(changes).map((write) =>
    write.kind === "time" && step.action.type === "phase" ? { ...write, soft: true } : write,
  );
  const unused = dice.filter(({ key }) => !played.dice.some((used) => used.key === key));
  await record(message, {
    step,
    events,
    fight: combat?.id ?? null,
    force: call.force,
    dice: [...played.dice, ...unused],
    cast: castOf(step, events),
    causes: [...debtsPaid(step, changes), ...(call.gm && request?.cause ? [request.cause] : [])],
    rolls: played.rolls.map((roll) => JSON.stringify(roll)),
    writes: [writes],
  });
}

/** An action and those that followed from it, newest first. A change of phase takes the fight's later actions along. */
function withConsequences(root: Page): [Page, Entry][] {
  const { step, fight } = root.entry;
  const rewinds = step?.action.type === "phase" || step?.action.type === "start";
  const taken = new Map<string, [Page, Entry]>([[root.id, [root, root.entry]]]);
  for (const page of pages()) {
    if (page.state !== "done" || page.document.sort <= root.document.sort) continue;
    const { entry } = page;
    if (entry.causes.some((id) => taken.has(id)) || (rewinds && entry.fight === fight))
      taken.set(page.id, [page, entry]);
  }
  return [...taken.values()].reverse();
}

async function undo(order: Message, id: string): Promise<void> {
  const root = pageOf(id);
  const card = cardOf(game.messages.get(id));
  if (root ? root.state === "undone" : card?.status === "undone") throw new Refusal("alreadyUndone");
  if (root ? root.state !== "done" || !root.entry.step : !card?.inert) throw new Refusal("notInLedger");
  const taken = root ? withConsequences(root) : [];
  const writes = taken.flatMap(([, entry]) => entry.writes.toReversed().map((batch) => reversed(batch)));
  const conflict = conflictIn(writes.flat());
  if (conflict) throw new Refusal(conflict.reason, conflict);
  await record(order, { undoes: root ? taken.map(([page]) => page.id) : [id], writes });
}

async function obey(message: Message, order: Order): Promise<void> {
  if (!message.author?.isGM) throw new Refusal("gmOnly");
  if (order.do === "undo") {
    await undo(message, order.ids[0] ?? "");
    return;
  }
  const named = (each: Message) => order.ids.includes(each.id ?? "");
  // A request that was held only for being behind another is no longer held once that one has gone.
  for (const request of new Set([...heldMessages(), ...waitingMessages()].filter(named))) {
    await (order.do === "settle" ? settle(request) : refuse(request.id ?? "", { reason: "rejected" }));
  }
  await Promise.all([close(message.id ?? ""), show(message.id ?? "", { status: "settled" })]);
}

/** Answers one waiting message, once. */
export async function settle(message: Message): Promise<void> {
  const id = message.id ?? "";
  const card = cardOf(message);
  const page = pageOf(id);
  if (card?.status !== "waiting" || !game.messages.has(id)) return;
  try {
    if (page?.state) await (page.state === "open" ? finish(page) : showPage(page, page.entry));
    else if (isClosed(message)) throw new Refusal("stale");
    else await (card.order ? obey(message, card.order) : settleRequest(message, card));
  } catch (error) {
    if (error instanceof Unseated) throw error;
    // Whatever is wrong with one request, the queue keeps moving.
    if (!(error instanceof Refusal)) console.error(error);
    if (pageOf(id)?.state !== "open")
      await refuse(id, error instanceof Refusal ? error.objection : { reason: "malformed" });
  }
  if (card.order && message.author?.isGM && cardOf(message)?.status !== "waiting")
    await message.delete().catch(console.warn);
}
