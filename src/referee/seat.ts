import { saveSetting, setting } from "../data/settings";
import type { Writer } from "./commit";
import { createLedger, ledgerJournal } from "./ledger";

/** One user can be connected twice, so the referee is a tab, not a user. */
export const tab = foundry.utils.randomID();

/** A tab that has been cut off may have missed changes, so it cannot judge until it reloads. */
let outOfDate = false;

export function noteDisconnection(): void {
  outOfDate = true;
}

export const isReferee = (): boolean => !outOfDate && game.user.isActiveGM && setting("referee").tab === tab;

/** This tab was the referee when it was cut off, so it cannot know what is waiting. */
export const lostSeat = (): boolean => outOfDate && setting("referee").tab === tab;

/** Thrown to stop work when another tab has taken over. */
export class Unseated extends Error {}

export function requireSeat(): void {
  if (!isReferee()) throw new Unseated();
}

export const refereeWriter = (page?: string): Writer => ({ page, tab, guard: requireSeat });

export async function claimSeat(): Promise<void> {
  if (!game.user.isActiveGM || !game.socket.connected) return;
  if (outOfDate) {
    location.reload();
    return;
  }
  await saveSetting("referee", { tab, ledger: ledgerJournal()?.id ?? (await createLedger()) });
}
