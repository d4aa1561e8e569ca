import type { CharacterId } from "../model/ids";
import { isPower, type Power } from "../model/item";
import { meanOf, shareOf, type Estimate } from "./estimate";
import type { Scenario } from "./scenario";
import type { Tally } from "./tally";

/** Chances run from 0 to 1, and are told from the players' side. */
export interface Forecast {
  fights: number;
  win: Estimate;
  loss: Estimate;
  stalemate: Estimate;
  /** Over the fights that ended; null if none did. The round under way counts as the first. */
  meanRounds: Estimate | null;
  /** The chance that the fight ends in each round, from the first to the last in which any did. */
  rounds: { round: number; ends: Estimate; won: number; lost: number }[];
  /** To fall is to be unconscious, petrified or dead at any time. One who is left dying counts as dead. */
  heroes: { id: CharacterId; falls: Estimate; dies: Estimate }[];
  /** Talents and consumables that played no part in any fight. */
  unused: { id: CharacterId; items: Pick<Power, "id" | "name" | "type">[] }[];
}

/** A passive talent works by itself, unless what it grants is an All-out Attack. */
const needsUsing = ({ manoeuvre, traits, quantity }: Power): boolean =>
  quantity > 0 && (manoeuvre !== "passive" || traits.includes("doubleAttack"));

const sum = (counts: readonly number[]) => counts.reduce((total, count) => total + count, 0);

export function reportOn({ fight, characters }: Scenario, tally: Tally): Forecast {
  const { fights, won, lost } = tally;
  const members = [...fight.members.values()];
  const ended = Array.from(
    { length: Math.max(won.length, lost.length) },
    (_, round) => (won[round] ?? 0) + (lost[round] ?? 0),
  );
  const unusedBy = (id: CharacterId) =>
    (characters.get(id)?.items ?? [])
      .filter(isPower)
      .filter((power) => needsUsing(power) && !tally.used.get(id)?.has(power.id))
      .map((power) => ({ id: power.id, name: power.name, type: power.type }));
  return {
    fights,
    win: shareOf(sum(won), fights),
    loss: shareOf(sum(lost), fights),
    stalemate: shareOf(fights - sum(ended), fights),
    meanRounds: meanOf(ended),
    rounds: ended
      .map((count, round) => ({
        round,
        ends: shareOf(count, fights),
        won: (won[round] ?? 0) / fights,
        lost: (lost[round] ?? 0) / fights,
      }))
      .slice(1),
    heroes: members
      .filter(({ side }) => side === "players")
      .map(({ character: id }, index) => ({
        id,
        falls: shareOf(tally.fell[index] ?? 0, fights),
        dies: shareOf(tally.died[index] ?? 0, fights),
      })),
    unused: members
      .map(({ character: id }) => ({ id, items: unusedBy(id) }))
      .filter(({ items }) => items.length),
  };
}
