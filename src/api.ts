import { openParty } from "./applications/party/open";
import { openForecast } from "./applications/forecast/open";
import { copyStatBlock, openStatBlockImport } from "./applications/stat-block/open";
import { act, type ActionInput, type ActOptions, type Performer } from "./referee/act";
import { oddsOf } from "./referee/odds";
import { rejectWaiting, settleWaiting, undo } from "./referee/orders";
import type { Action, RollOptions } from "./rules/model/action";

/** `game.system.api`: what macros and modules may rely on. */
export const api = {
  act: (performer: Performer, action: ActionInput, options?: ActOptions) => act(performer, action, options),
  preview: (performer: Performer, action: ActionInput, options?: ActOptions) =>
    Promise.resolve(oddsOf(performer, action, options)),
  undo,
  amend: async (id: string, options: RollOptions) => (await import("./referee/amend")).amend(id, options),
  settleWaiting,
  rejectWaiting,
  openForecast,
  openStatBlockImport,
  copyStatBlock,
  openParty,
  press: async (actor: string, action: Action, event?: Event) =>
    (await import("./applications/chat/macros")).press(actor, action, event),
};
