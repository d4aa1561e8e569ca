import { act, type ActOptions } from "../../referee/act";
import type { Step } from "../../rules/model/action";
import { reporting } from "../shared/controls";

export async function openRollDialog({ actor, action }: Step, options?: ActOptions): Promise<void> {
  await reporting(act(actor, action, options));
}
