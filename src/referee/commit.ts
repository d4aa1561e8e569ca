import { Refusal } from "../rules/model/refusal";
import { ownerOf, stillDue, type Write } from "./writes";

export interface Writer {
  page?: string;
  tab?: string;
  /** Throws if this tab may no longer write. */
  guard?: () => void;
}

/** Goes with each of our writes, to tell it from a hand edit. */
export interface ByRules {
  byRules: Omit<Writer, "guard">;
}

export const isByRules = (options: object): options is ByRules => "byRules" in options;

const signed = ({ page, tab }: Writer): ByRules => ({ byRules: { page, tab } });

/** Writes to one actor or combat, one request after another: an unlinked token keeps them all in one record. */
async function writeTo(uuid: string, writes: Write[], writer: Writer): Promise<void> {
  const due = () => writes.flatMap((write) => stillDue(write) ?? []);
  const updates = (type?: string) =>
    due().flatMap((write) =>
      write.kind === "update" && write.within?.type === type
        ? { ...(write.within && { _id: write.within.id }), ...write.after }
        : [],
    );
  const effects = (coming: boolean) =>
    due().flatMap((write) => (write.kind === "effect" && !!write.after === coming ? write : []));
  const options = () => signed(writer);
  const owner = ownerOf(uuid);
  if (!owner) return;

  async function send<T>(batch: T[], request: (batch: T[]) => Promise<unknown>): Promise<void> {
    if (!batch.length) return;
    writer.guard?.();
    // Whether it took is checked afterwards: another tab may have made the same write first.
    await request(structuredClone(batch)).catch(console.warn);
  }

  await send(updates(), (batch) =>
    owner.update(
      batch.reduce((all, each) => ({ ...all, ...each })),
      options(),
    ),
  );
  await send(updates("Item"), (batch) => owner.updateEmbeddedDocuments("Item", batch, options()));
  await send(effects(false), (batch) =>
    owner.deleteEmbeddedDocuments(
      "ActiveEffect",
      batch.map(({ id }) => id),
      options(),
    ),
  );
  await send(effects(true), (batch) =>
    owner.createEmbeddedDocuments(
      "ActiveEffect",
      batch.map(({ after }) => after ?? {}),
      { ...options(), keepId: true },
    ),
  );
  await send(updates("ActiveEffect"), (batch) =>
    owner.updateEmbeddedDocuments("ActiveEffect", batch, options()),
  );
}

/**
 * Makes whatever part of these writes is still due, so it is safe to repeat.
 * Documents are written side by side: a hundred take as many round trips as one.
 */
export async function commit(writes: readonly Write[], writer: Writer = {}): Promise<void> {
  const byOwner = new Map<string, Write[]>();
  writer.guard?.();
  for (const write of writes) {
    if (write.kind === "time") continue;
    const own = byOwner.get(write.owner) ?? [];
    own.push(write);
    byOwner.set(write.owner, own);
  }
  const jobs: Promise<unknown>[] = [...byOwner].map(([uuid, own]) => writeTo(uuid, own, writer));
  const clock = writes.find((write) => write.kind === "time");
  if (clock && stillDue(clock))
    jobs.push(game.time.advance(clock.after - clock.before, signed(writer) as object));
  await Promise.all(jobs);

  // A module's hook can cancel a write, and Foundry says nothing.
  const failed = writes.find((write) => !write.soft && stillDue(write));
  const name = failed?.kind === "time" ? "" : failed && ownerOf(failed.owner)?.name;
  if (failed) throw new Refusal("writeFailed", { cause: { kind: "named", id: name ?? "" } });
}

/** The same writes, made where they can be and passed over where they cannot. */
export const softly = (writes: readonly Write[]): Write[] =>
  writes.map((write) => ({ ...write, soft: true }));
