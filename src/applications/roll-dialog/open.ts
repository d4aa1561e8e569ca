import type { ActOptions } from "../../referee/act";
import type { Step } from "../../rules/model/action";
import { RollDialog } from "./roll-dialog";

/** Lets the user adjust an action before doing it. Import it on demand. */
export async function openRollDialog(step: Step, options: ActOptions = {}): Promise<void> {
  await new RollDialog(step, options).render({ force: true });
}
