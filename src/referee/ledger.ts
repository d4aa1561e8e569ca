import { DATA_VERSION, SYSTEM_ID } from "../constants";
import type { KeptDice, Role } from "../data/card";
import { upgrade } from "../data/migrations";
import { saveSetting, setting } from "../data/settings";
import type { Step } from "../rules/model/action";
import type { GameEvent } from "../rules/model/event";
import type { Objection } from "../rules/model/refusal";
import { t } from "../text/labels";
import type { Audience } from "./audience";
import type { Write } from "./writes";

/** Pages kept. Older actions can no longer be undone. */
export const LEDGER_LENGTH = 300;
const PRUNED_AT_ONCE = 25;

/** The record of one action, or of one undo. */
export interface Entry {
  version: number;
  step: Step | null;
  fight: string | null;
  dice: KeptDice[];
  force?: boolean;
  /** The actions that called for this one. Undoing any of them undoes it too. */
  causes: string[];
  /** For an undo, the actions that it takes back. */
  undoes: string[];
  audience: Audience;
  events: GameEvent[];
  cast: Role[];
  /** The referee's own rolls, as Foundry stores them. */
  rolls: string[];
  /** In batches, each of which is written whole before the next. */
  writes: Write[][];
}

type Draft = Omit<Entry, "version">;

const serialised = (entry: Draft) => JSON.stringify({ version: DATA_VERSION, ...entry });

export type PageState = "open" | "done" | "undone" | "failed";

interface PageFlags {
  state: PageState;
  /** JSON, because Foundry would turn the dots in its keys into nesting. */
  entry: string;
  objection?: Objection;
}

export class Page {
  constructor(readonly document: JournalEntryPage.Implementation) {}

  get id(): string {
    return this.document.id ?? "";
  }

  get #flags(): Partial<PageFlags> {
    return (this.document.flags as Record<string, PageFlags | undefined>)[SYSTEM_ID] ?? {};
  }

  get state(): PageState | undefined {
    return this.#flags.state;
  }

  get objection(): Objection | null {
    return this.#flags.objection ?? null;
  }

  get entry(): Entry {
    return upgrade("entry", JSON.parse(this.#flags.entry ?? "") as Entry);
  }

  mark(state: PageState, objection?: Objection): Promise<unknown> {
    return this.#save({ state, ...(objection && { objection }) });
  }

  rewrite(entry: Draft): Promise<unknown> {
    return this.#save({ entry: serialised(entry) });
  }

  #save(flags: Partial<PageFlags>): Promise<unknown> {
    return this.document.update({ flags: { [SYSTEM_ID]: flags } } as object);
  }
}

export const ledgerJournal = (): JournalEntry.Implementation | undefined =>
  game.journal.get(setting("referee").ledger);

export function pageOf(id: string): Page | undefined {
  const document = ledgerJournal()?.pages.get(id);
  return document && new Page(document);
}

/** All pages, or those in one state, oldest first. A page that somebody added by hand is not ours. */
export const pages = (only?: PageState): Page[] =>
  (ledgerJournal()?.pages.contents ?? [])
    .map((document) => new Page(document))
    .filter(({ state }) => (only ? state === only : state))
    .sort((a, b) => a.document.sort - b.document.sort);

export async function createLedger(): Promise<string> {
  const journal = await JournalEntry.create({
    name: t("Ledger.name"),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
  });
  return journal?.id ?? "";
}

/**
 * Creates an action's page under its message's id, and says whether it did.
 * The server refuses a second page with that id, so the page is also a lock.
 */
export async function openPage(id: string, entry: Draft): Promise<boolean> {
  const sort = (ledgerJournal()?.pages.reduce((last, page) => Math.max(last, page.sort), 0) ?? 0) + 1;
  const flags = { [SYSTEM_ID]: { state: "open", entry: serialised(entry) } };
  const name = `${sort}. ${entry.step ? t(`Action.${entry.step.action.type}`) : t("Ledger.undo")}`;
  const page = { _id: id, name, type: "text", sort, flags };
  const created = await ledgerJournal()
    ?.createEmbeddedDocuments("JournalEntryPage", [page as JournalEntryPage.CreateData], { keepId: true })
    .catch(console.warn);
  return !!created?.length;
}

export async function prune(): Promise<void> {
  const full = LEDGER_LENGTH + PRUNED_AT_ONCE;
  const all = (ledgerJournal()?.pages.size ?? 0) < full ? [] : pages();
  if (all.length < full) return;
  await ledgerJournal()?.deleteEmbeddedDocuments(
    "JournalEntryPage",
    all.slice(0, -LEDGER_LENGTH).map(({ id }) => id),
  );
}

export const postedAt = (message: ChatMessage.Implementation): number =>
  message._stats.createdTime ?? message.timestamp;

/** Whether a request has had its answer. This outlives the ledger's pages, so an old request never settles again. */
export function isClosed(message: ChatMessage.Implementation): boolean {
  const { time, open } = setting("closedRequests");
  return postedAt(message) <= time && !open.includes(message.id ?? "");
}

/** Closes one request; `waiting` are the others, which stay open. */
export async function closeRequest(
  message: ChatMessage.Implementation,
  waiting: readonly ChatMessage.Implementation[],
): Promise<void> {
  if (isClosed(message)) return;
  const time = Math.max(setting("closedRequests").time, postedAt(message));
  const open = waiting.filter((other) => other !== message && postedAt(other) <= time && !isClosed(other));
  await saveSetting("closedRequests", { time, open: open.map(({ id }) => id ?? "") });
}
