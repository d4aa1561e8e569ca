import type { CharacterId } from "../model/ids";

/** A fight that outlasts this many rounds is a stalemate. */
export const MAX_ROUNDS = 50;

/** Counts only, so that batches add up to the same whole in any order. */
export interface Tally {
  fights: number;
  /** Fights that the players' side won and lost, by the round in which they ended. */
  won: number[];
  lost: number[];
  /** For each of the players' side, in the order of the fight's members. */
  fell: number[];
  died: number[];
  /** The items that each character attacked with. */
  used: Map<CharacterId, Set<string>>;
}

export const emptyTally = (): Tally => ({
  fights: 0,
  won: [],
  lost: [],
  fell: [],
  died: [],
  used: new Map(),
});

export function bump(counts: number[], index: number, by = 1): void {
  while (counts.length <= index) counts.push(0);
  counts[index] = (counts[index] ?? 0) + by;
}

export function noteUse({ used }: Tally, character: CharacterId, item: string): void {
  used.set(character, (used.get(character) ?? new Set<string>()).add(item));
}

/** Adds a batch to a running total. */
export function addTally(total: Tally, batch: Tally): Tally {
  total.fights += batch.fights;
  for (const key of ["won", "lost", "fell", "died"] as const)
    for (const [index, count] of batch[key].entries()) bump(total[key], index, count);
  for (const [character, items] of batch.used) for (const item of items) noteUse(total, character, item);
  return total;
}
