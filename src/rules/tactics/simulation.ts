import type { Action } from "../model/action";
import type { FightState, Side } from "../model/fight";
import type { World } from "../model/world";
import { has } from "../statuses/lifecycle";
import { Bout } from "./bout";
import { randomStream } from "./random";
import { repertoireOf, type Repertoire } from "./repertoire";
import { worldOf, type Scenario } from "./scenario";
import { takeTurn } from "./tactic";
import { bump, emptyTally, MAX_ROUNDS, noteUse, type Tally } from "./tally";

const NEXT_PHASE: Action = { type: "phase" };

/** Settles what is owed, notes who is down, and names the side that has won. */
function winnerOf(bout: Bout): Side | undefined {
  let players = false;
  let enemies = false;
  for (const fighter of bout.fighters) if (fighter.character.vitals.owed.length) bout.settle(fighter);
  for (const fighter of bout.sides.players) {
    if (bout.isDown(fighter)) fighter.fell = true;
    else players ||= !fighter.member.escaped;
  }
  for (const fighter of bout.sides.enemies) enemies ||= bout.isFighting(fighter);
  if (!players) return "enemies";
  return enemies ? undefined : "players";
}

function playPhase(bout: Bout, side: Side, repertoire: Repertoire, tally: Tally): Side | undefined {
  let winner = winnerOf(bout);
  for (const fighter of bout.sides[side]) {
    if (winner) break;
    if (fighter.member.done || !bout.isFighting(fighter)) continue;
    const item = takeTurn(bout, fighter, repertoire)?.item;
    if (item?.type === "talent") noteUse(tally, fighter.character.id, item.id);
    winner = winnerOf(bout);
  }
  return winner;
}

function playFight(bout: Bout, repertoire: Repertoire, tally: Tally): void {
  const { table } = bout;
  const fight = table.fight as FightState;
  if (!fight.round) bout.attempt(null, { type: "start", first: fight.first });
  const before = fight.round - 1;
  while (fight.round - before <= MAX_ROUNDS) {
    const winner = playPhase(bout, fight.phase, repertoire, tally);
    if (winner) {
      bump(winner === "players" ? tally.won : tally.lost, fight.round - before);
      break;
    }
    // Nobody reads them.
    table.events.length = 0;
    const refusal = bout.attempt(null, NEXT_PHASE);
    if (refusal) throw new Error(`The phase could not be closed: ${refusal}`);
  }
  tally.fights++;
  bout.sides.players.forEach(({ character, fell }, index) => {
    bump(tally.fell, index, Number(fell));
    bump(tally.died, index, Number(has(table, character, "dead") || has(table, character, "dying")));
  });
}

/** Plays a scenario's fights. Fight number n goes the same way whenever and wherever it is played. */
export class Simulation {
  readonly #world: World;
  readonly #repertoire: Repertoire;

  constructor(
    scenario: Scenario,
    readonly seed: number,
  ) {
    this.#world = worldOf(scenario);
    this.#repertoire = repertoireOf(scenario);
  }

  /** Plays `count` fights from number `from` on, and adds them to a tally. */
  run(from: number, count: number, tally = emptyTally()): Tally {
    for (let index = from; index < from + count; index++)
      playFight(new Bout(this.#world, randomStream(this.seed, index)), this.#repertoire, tally);
    return tally;
  }
}
