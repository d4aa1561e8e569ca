import { cardOf } from "../data/action-model";
import { reversed } from "../rules/engine/changes";
import { Refusal } from "../rules/model/refusal";
import { pageOf, pages, type Entry, type Page } from "./ledger";
import { conflictIn } from "./writes";

export const opensPhase = ({ step }: Entry): boolean =>
  step?.action.type === "phase" || step?.action.type === "start";

/** An action and those that followed from it, newest first. A change of phase takes the fight's later actions along. */
function withConsequences(root: Page): [string, Entry][] {
  const first = root.entry;
  const taken = new Map([[root.id, first]]);
  for (const page of pages()) {
    if (page.state !== "done" || page.document.sort <= root.document.sort) continue;
    const { entry } = page;
    if (entry.causes.some((id) => taken.has(id)) || (opensPhase(first) && entry.fight === first.fight))
      taken.set(page.id, entry);
  }
  return [...taken].reverse();
}

/** The ledger entry that takes an action back. Refuses if any value has changed since. */
export function draftUndo(id: string): Partial<Entry> {
  const root = pageOf(id);
  const card = cardOf(game.messages.get(id));
  if ((root?.state ?? card?.status) === "undone") throw new Refusal("alreadyUndone");
  if (!root && card?.inert) return { undoes: [id] };
  if (root?.state !== "done" || !root.entry.step) throw new Refusal("notInLedger");
  const taken = withConsequences(root);
  const writes = taken.flatMap(([, entry]) => entry.writes.toReversed().map((batch) => reversed(batch)));
  const conflict = conflictIn(writes.flat());
  if (conflict) throw new Refusal(conflict.reason, conflict);
  return { undoes: taken.map(([each]) => each), writes };
}
