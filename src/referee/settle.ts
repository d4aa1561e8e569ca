import { cardOf } from "../data/action-model";
import type { ActionRequest, Order } from "../data/card";
import { diceLanded } from "../dice/throw";
import type { Change } from "../rules/engine/changes";
import { resolve } from "../rules/engine/resolve";
import type { Step } from "../rules/model/action";
import { Refusal } from "../rules/model/refusal";
import { playOut } from "./dice-cup";
import { noteLateWrite, type LateWrite } from "./late-writes";
import { isClosed, pageOf, type Entry } from "./ledger";
import { heldMessages, waitingMessages } from "./queue";
import { answer, finish, record, showPage } from "./record";
import { Unseated } from "./seat";
import { draftUndo } from "./undo";
import { castOf, vetRequest } from "./vet";
import { storedWorld } from "./world";
import { writesFor } from "./writes";

type Message = ChatMessage.Implementation;

/** The actions that left the debts which this one pays. */
function debtsPaid({ action }: Step, changes: readonly Change[]): string[] {
  const actions = action.type === "group" ? action.steps.map((step) => step.action) : [action];
  if (!actions.some(({ type }) => type === "owed" || type === "pursue")) return [];
  return changes.flatMap((change) => {
    if (change.kind !== "vitals") return [];
    const paid = change.before.owed?.filter(({ id }) => !change.after.owed?.some((debt) => debt.id === id));
    return paid?.map(({ cause }) => cause) ?? [];
  });
}

/** Runs a request's rule on the current state, reusing its dice and rolling the rest. */
async function draftAction(
  message: Message,
  request: Partial<ActionRequest>,
  earlier?: Entry,
): Promise<Partial<Entry>> {
  const { step, combat, call, dice } = vetRequest(message, request);
  const kept = earlier?.dice ?? dice;
  const played = await playOut(resolve(storedWorld(combat), step, call), { kept, rollsFor: () => true });
  const { changes, events } = played;
  // Another fight may have moved the clock since, and that must not stop a step back.
  const writes = writesFor(changes).map((write) =>
    write.kind === "time" && step.action.type === "phase" ? { ...write, soft: true } : write,
  );
  return {
    step,
    events,
    fight: combat?.id ?? null,
    force: call.force,
    cast: castOf(step, events),
    writes: [writes],
    dice: played.dice,
    causes: [...debtsPaid(step, changes), ...(call.gm && request.cause ? [request.cause] : [])],
    rolls: [...(earlier?.rolls ?? []), ...played.rolls.map((roll) => JSON.stringify(roll))],
  };
}

async function obey(message: Message, order: Order): Promise<void> {
  if (!message.author?.isGM) throw new Refusal("gmOnly");
  if (order.do === "undo") {
    await record(message, () => draftUndo(order.ids[0] ?? ""));
    return;
  }
  if (order.do === "mend") noteLateWrite(order.ids as LateWrite);
  const named = ({ id }: Message) => order.do !== "mend" && order.ids.includes(id ?? "");
  // A request that was held only for being behind another is no longer held once that one has gone.
  for (const request of new Set([...heldMessages(), ...waitingMessages()].filter(named))) {
    await (order.do === "settle" ? settle(request) : answer(request.id ?? "", { reason: "rejected" }));
  }
  await answer(message.id ?? "");
}

/** Answers one waiting message, once. */
export async function settle(message: Message): Promise<void> {
  const id = message.id ?? "";
  const card = cardOf(message);
  const page = pageOf(id);
  if (card?.status !== "waiting" || !game.messages.has(id)) return;
  const { order, request } = card;
  try {
    if (page?.state) {
      await (page.state === "open" ? finish(page) : showPage(page));
    } else if (isClosed(message)) {
      throw new Refusal("stale");
    } else if (order) {
      await obey(message, order);
    } else {
      await diceLanded(message);
      await record(message, (earlier) => draftAction(message, request ?? {}, earlier));
    }
  } catch (error) {
    if (error instanceof Unseated) throw error;
    // Whatever is wrong with one request, the queue keeps moving.
    if (!(error instanceof Refusal)) console.error(error);
    if (pageOf(id)?.state !== "open")
      await answer(id, error instanceof Refusal ? error.objection : { reason: "malformed" });
  }
  if (order && message.author?.isGM && cardOf(message)?.status !== "waiting")
    await message.delete().catch(console.warn);
}
