import { deepStrictEqual, ok } from "node:assert";
import { expect, test } from "vitest";
import { RANGED } from "../../src/rules/character/defence";
import { reversed, withChanges } from "../../src/rules/engine/changes";
import { Refusal } from "../../src/rules/model/refusal";
import { STATUS_IDS } from "../../src/rules/model/status-ids";
import { fightOf, seededDice, type Game } from "./kit";
import { randomTable } from "./random-table";

const FIGHTS = 2000;
const STEPS = 24;

/** A write to anything frozen throws, which proves that no rule touches the world that it is given. */
function freeze(value) {
  if (typeof value !== "object" || !value || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const part of value instanceof Map ? value.values() : Object.values(value)) freeze(part);
}

const within = (value, min, max) => Number.isInteger(value) && value >= min && value <= max;

function checkBounds(game: Game, id: string) {
  const { fullHp, maxHp, maxMp, maxSanity } = game.profile(id);
  ok(within(game.hp(id), game.settings.woundModel === "investigator" ? -Infinity : -fullHp, maxHp), "HP");
  ok(within(game.mp(id), 0, maxMp), "MP");
  ok(within(game.sanity(id), 0, maxSanity), "sanity");
  ok(within(game.horror(id), 0, 20), "horror");
  ok(within(game.get(id).vitals.tempHp, 0, 99), "temporary HP");
  ok(within(game.defence(id), 0, 99) && within(game.defence(id, RANGED), 0, 99), "Defence");
  ok(
    game.get(id).items.every(({ quantity }) => quantity >= 0),
    "quantities",
  );
}

/** JSON turns these into null. */
const finite = (_, value) => {
  ok(typeof value !== "number" || Number.isFinite(value), "a number that JSON loses");
  return value;
};

function playOut(seed: number, seen: Set<string>) {
  const { game, ids, types, odds, pick, settings, melees, nextStep } = randomTable(seed);
  const roll = seededDice(seed);
  for (const type of types) seen.add(`listed ${type}`);

  /** Runs one step and returns its changes as they come back from storage. */
  const run = ({ actor, action }, call = {}) => {
    for (const part of [...game.characters.values(), ...game.fights.values(), game.settings, action])
      freeze(part);
    let rolls = 0;
    try {
      const { changes, all } = game.act(
        actor,
        action,
        (request) => {
          ok(++rolls < 2000, "endless dice");
          return roll(request);
        },
        call,
      );
      seen.add(action.type);
      for (const { effect } of all("effect")) seen.add(effect.status);
      for (const id of ids) checkBounds(game, id);
      return JSON.parse(JSON.stringify(changes, finite));
    } catch (error) {
      if (error instanceof Refusal && !rolls && action.type !== "phase") return [];
      if (error instanceof Refusal && !game.world.fight?.round) return [];
      throw new Error(`Seed ${seed}: ${actor} ${JSON.stringify(action)} after ${rolls} rolls`, {
        cause: error,
      });
    }
  };

  const state = (world) => ({
    time: world.time,
    fight: world.fight,
    cast: ids.map((id) => world.character(id)),
  });
  const stored = (world) =>
    JSON.stringify(state(world), (_, value) => (value instanceof Map ? [...value] : value));

  /** Plays some steps, then shows that their stored changes replay them and, reversed, undo them. */
  const stretch = (steps: number, opening = []) => {
    const start = game.world;
    const history = opening.flatMap((step) => run(step));
    for (let step = 0; step < steps; step++)
      history.push(...run(nextStep(), { force: odds(0.15), provisional: odds(0.03) }));
    ok(stored(withChanges(start, history)) === stored(game.world), `Seed ${seed}: replay`);
    deepStrictEqual(stored(withChanges(game.world, reversed(history))), stored(start), `Seed ${seed}: undo`);
  };

  game.fights.set("fight", fightOf([...game.characters.values()], melees()));
  stretch(STEPS * 0.75, [{ actor: null, action: { type: "start", first: pick(["players", "enemies"]) } }]);

  // No stuck turn: the GM can always close a phase, and each debt can be settled or waived.
  const { round } = game.world.fight;
  for (let phase = 0; phase < 2; phase++) run({ actor: null, action: { type: "phase", rollOwed: true } });
  ok(game.world.fight.round === round + 1, `Seed ${seed}: stuck phase`);
  for (const id of ids) {
    for (let debts = 0; game.owed(id).length; debts++) {
      ok(debts < 50, `Seed ${seed}: stuck debt`);
      run({ actor: id, action: { type: "owed", waive: true } });
    }
    const { side, done, escaped } = game.member(id);
    const waits = side === game.world.fight.phase && !done && !escaped && !game.has(id, "dead");
    ok(!waits || !game.refusal(id, { type: "idle" }), `Seed ${seed}: stuck turn`);
  }

  game.fights.clear();
  game.time += pick([0, 0, -3600, 3600, 40_000_000]);
  if (odds(0.3)) game.set(settings());
  stretch(STEPS * 0.25);
}

test(`${FIGHTS} random fights and their aftermath keep every invariant, and undo to their start`, () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < FIGHTS; seed++) playOut(seed, seen);
  const types = [...seen].flatMap((entry) => entry.split("listed ").slice(1));
  expect([...types, ...STATUS_IDS].filter((each) => !seen.has(each))).toEqual([]);
});
