import { Refusal } from "../rules/model/refusal";
import { ownerOf, stillDue, type Write } from "./writes";

/** Tells our own hooks and models that a write comes from the rules, not from a hand. */
const byRules = () => ({ byRules: true });

export const isByRules = (options: object): boolean => "byRules" in options;

/** Writes to one actor or combat, one request after another: an unlinked token keeps them all in one record. */
async function writeTo(uuid: string, writes: Write[], guard: () => void): Promise<void> {
  const due = () => writes.flatMap((write) => stillDue(write) ?? []);
  const updates = (type?: string) =>
    due().flatMap((write) => (write.kind === "update" && write.within?.type === type ? write : []));
  const effects = (coming: boolean) =>
    due().flatMap((write) => (write.kind === "effect" && !!write.after === coming ? write : []));
  const embedded = (type: string) =>
    updates(type).map(({ within, after }) => ({ _id: within?.id, ...after }));
  const send = async <T>(
    batch: T[],
    request: (owner: NonNullable<ReturnType<typeof ownerOf>>, batch: T[]) => Promise<unknown>,
  ) => {
    const owner = ownerOf(uuid);
    if (!batch.length || !owner) return;
    guard();
    // Whether it took is checked afterwards: another tab may have made the same write first.
    await request(owner, structuredClone(batch)).catch(console.warn);
  };

  await send(
    updates().map(({ after }) => after),
    (owner, batch) => owner.update(Object.assign({}, ...batch) as Record<string, unknown>, byRules()),
  );
  await send(embedded("Item"), (owner, batch) => owner.updateEmbeddedDocuments("Item", batch, byRules()));
  await send(
    effects(false).map(({ id }) => id),
    (owner, ids) => owner.deleteEmbeddedDocuments("ActiveEffect", ids, byRules()),
  );
  await send(
    effects(true).map(({ after }) => after ?? {}),
    (owner, batch) => owner.createEmbeddedDocuments("ActiveEffect", batch, { ...byRules(), keepId: true }),
  );
  await send(embedded("ActiveEffect"), (owner, batch) =>
    owner.updateEmbeddedDocuments("ActiveEffect", batch, byRules()),
  );
}

/**
 * Makes whatever part of these writes is still due, so it is safe to repeat. Documents are written side by side:
 * a hundred take as many round trips as one. `guard` throws if this tab may no longer write.
 */
export async function commit(writes: readonly Write[], guard: () => void = () => undefined): Promise<void> {
  const byOwner = new Map<string, Write[]>();
  const jobs: Promise<unknown>[] = [];
  guard();
  for (const write of writes) {
    if (write.kind === "time") continue;
    const own = byOwner.get(write.owner) ?? [];
    own.push(write);
    byOwner.set(write.owner, own);
  }
  for (const [uuid, own] of byOwner) jobs.push(writeTo(uuid, own, guard));
  const clock = writes.find((write) => write.kind === "time");
  if (clock && stillDue(clock)) jobs.push(game.time.advance(clock.after - clock.before));
  await Promise.all(jobs);

  // A module's hook can cancel a write, and Foundry says nothing.
  const failed = writes.find((write) => !write.soft && stillDue(write));
  if (failed)
    throw new Refusal("writeFailed", {
      cause: { kind: "named", id: (failed.kind !== "time" && ownerOf(failed.owner)?.name) || "" },
    });
}
