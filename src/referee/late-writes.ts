import { commit, softly } from "./commit";
import { pageOf, pages } from "./ledger";
import { refereeWriter } from "./seat";

/** A write's page, and the document that it hit; a blank one is the clock. */
export type LateWrite = [page: string, owner: string];

const unmended: LateWrite[] = [];

export const noteLateWrite = (write: LateWrite): number => unmended.push(write);

/**
 * A write from a tab that has since been replaced can arrive late, and put back what its page once wrote.
 * That is what the next page expected to find, so playing the ledger on from there mends it.
 */
export async function mendLateWrites(): Promise<void> {
  for (const [id, owner] of unmended.splice(0)) {
    const from = pageOf(id)?.document.sort ?? Infinity;
    for (const page of pages()) {
      if (page.document.sort < from || page.state === "failed" || page.state === "open") continue;
      for (const batch of page.entry.writes) {
        const own = batch.filter((write) => (write.kind === "time" ? "" : write.owner) === owner);
        await commit(softly(own), refereeWriter(id));
      }
    }
  }
}
