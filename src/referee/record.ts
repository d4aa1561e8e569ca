import type { Card } from "../data/card";
import { reversed } from "../rules/engine/changes";
import { Refusal, type Objection } from "../rules/model/refusal";
import { plainContent } from "../text/plain-content";
import { audienceOf } from "./audience";
import { commit, softly } from "./commit";
import { mendLateWrites } from "./late-writes";
import { closeRequest, openPage, pageOf, type Entry, type Page } from "./ledger";
import { waitingMessages } from "./queue";
import { refereeWriter, requireSeat } from "./seat";
import { conflictIn } from "./writes";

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

/** Answers a message that needs no page: with a refusal, or as done. */
export async function answer(id: string, objection?: Objection): Promise<void> {
  await Promise.all([
    close(id),
    show(id, objection ? { status: "refused", objection } : { status: "settled" }),
  ]);
}

export function showPage(
  page: Page,
  { events, cast, rolls, audience, dice }: Entry = page.entry,
): Promise<void> {
  if (page.state === "failed") return show(page.id, { status: "refused", objection: page.objection });
  const own = game.messages.get(page.id)?.toObject().rolls ?? [];
  const fields = {
    rolls: [...own, ...rolls.filter((roll) => !own.includes(roll))],
    ...(!audience.whisper.length && { content: plainContent(events, cast) }),
  };
  const status = page.state === "undone" ? "undone" : "settled";
  return show(page.id, { status, events, cast, entered: dice.some(({ entered }) => entered) }, fields);
}

async function fail(page: Page, error: unknown, undoWrites: () => Promise<void>): Promise<void> {
  if (!(error instanceof Refusal)) throw error;
  await undoWrites();
  requireSeat();
  await page.mark("failed", error.objection);
  await Promise.all([close(page.id), showPage(page)]);
}

/** Makes an open page's writes and closes it. Any tab can, from wherever the last one stopped. */
export async function finish(page: Page): Promise<void> {
  const { entry } = page;
  const writer = refereeWriter(page.id);
  const write = async () => {
    for (const batch of entry.writes) await commit(batch, writer);
  };
  try {
    await Promise.all([write(), close(page.id)]);
  } catch (error) {
    // All or nothing: what did get written is taken back.
    await fail(page, error, async () => {
      for (const batch of entry.writes.toReversed()) await commit(softly(reversed(batch)), refereeWriter());
    });
    return;
  }
  requireSeat();
  await Promise.all(
    entry.undoes.map((id) => Promise.all([pageOf(id)?.mark("undone"), show(id, { status: "undone" })])),
  );
  requireSeat();
  await Promise.all([page.mark("done"), showPage(page, entry)]);
}

const BLANK = {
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
const MOST_REDRAFTS = 3;

/** Works out a page's entry. It is given its last draft if it has to start again. */
export type Drafter = (earlier?: Entry) => Partial<Entry> | Promise<Partial<Entry>>;

/** Opens a message's page and carries it out. */
export async function record(message: ChatMessage.Implementation, draft: Drafter): Promise<void> {
  const id = message.id ?? "";
  const drafted = async (earlier?: Entry) => ({
    ...BLANK,
    audience: audienceOf(message),
    ...(await draft(earlier)),
  });
  const first = await drafted();
  requireSeat();
  const created = await openPage(id, first);
  const page = pageOf(id);
  if (!page) throw new Refusal("writeFailed", { cause: { kind: "named", id: message.alias } });
  if (page.state !== "open") return;
  try {
    // Somebody may have edited a value by hand while the page was on its way. Nothing is written yet, so start again.
    for (let redrafts = 0; created; redrafts++) {
      await mendLateWrites();
      const conflict = conflictIn(page.entry.writes.flat());
      if (!conflict) break;
      requireSeat();
      if (redrafts === MOST_REDRAFTS) throw new Refusal(conflict.reason, conflict);
      await page.rewrite(await drafted(page.entry));
    }
  } catch (error) {
    await fail(page, error, () => Promise.resolve());
    return;
  }
  await finish(page);
}
