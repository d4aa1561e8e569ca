import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fourAgainstSix } from "../../bench/forecast-case";
import { characterOf } from "../../content/library/characters";
import { library } from "../../content/library/source";
import { WOUND_MODELS } from "../../src/rules/model/settings";
import { STATUS_IDS } from "../../src/rules/model/status-ids";
import { newEffect } from "../../src/rules/statuses/lifecycle";
import { Bout } from "../../src/rules/tactics/bout";
import { shareOf } from "../../src/rules/tactics/estimate";
import { forecast, scenarioOf, stage } from "../../src/rules/tactics/forecast";
import { repertoireOf } from "../../src/rules/tactics/repertoire";
import { reportOn } from "../../src/rules/tactics/report";
import { worldOf } from "../../src/rules/tactics/scenario";
import { Simulation } from "../../src/rules/tactics/simulation";
import { takeTurn } from "../../src/rules/tactics/tactic";
import { addTally, emptyTally } from "../../src/rules/tactics/tally";
import { Game, item } from "../rules/kit";

const sword = item("weapon", "sword", { hands: 2 });
const bow = item("weapon", "bow", { skill: "shooting", hands: 2, ammunition: "arrows", damage: "2d6" });
const arrows = (quantity) => item("gear", "arrows", { serves: "arrows", quantity });
const talent = (id, data) => item("talent", id, { manoeuvre: "attack", reach: "ranged", ...data });
const fighter = (items, more = {}) => ({ skills: { swords: 4, shooting: 4 }, items, ...more });
const npc = (more = {}) => ({ type: "npc", ...more });
/** Never misses, since it needs no roll. */
const doom = (damage, more = {}) => talent("doom", { damage: String(damage), ...more });

describe("seeds and batches", () => {
  const scenario = fourAgainstSix();

  test("the same seed gives the same result, and another seed another", () => {
    expect(forecast(scenario, 60, 7)).toEqual(forecast(fourAgainstSix(), 60, 7));
    expect(forecast(scenario, 60, 8)).not.toEqual(forecast(scenario, 60, 7));
  });

  test("batches add up to the same whole in any order, from a copy such as a worker gets", () => {
    const batches = [
      [45, 15],
      [0, 1],
      [1, 44],
    ].map(([from, count]) => new Simulation(structuredClone(scenario), 7).run(from, count));
    expect(reportOn(scenario, batches.reduce(addTally, emptyTally()))).toEqual(forecast(scenario, 60, 7));
  });

  test("it changes nothing that it was given", () => {
    const before = structuredClone(scenario);
    forecast(scenario, 20);
    expect(scenario).toEqual(before);
  });

  test("Wilson's interval: 0 of 10 leaves room up to 27.8%, and 50 of 100 is 40.4% to 59.6%", () => {
    expect(shareOf(0, 10)).toMatchObject({ value: 0, low: 0, high: expect.closeTo(0.278, 3) });
    expect(shareOf(50, 100)).toMatchObject({ low: expect.closeTo(0.404, 3), high: expect.closeTo(0.596, 3) });
  });
});

describe("the tactic", () => {
  /** What `a` does on each of its turns while everyone else stands by. Every die shows its middle. */
  function turns(game, count = 1) {
    const scenario = scenarioOf(game.world);
    const bout = new Bout(worldOf(scenario), () => 0.4);
    return Array.from({ length: count }, () => {
      bout.table.events.length = 0;
      takeTurn(
        bout,
        bout.fighters.find(({ character }) => character.id === "a"),
        repertoireOf(scenario),
      );
      const told = bout.table.events.flatMap((event) =>
        event.type === "blow"
          ? `${event.item || "fist"}>${event.target}`
          : event.type === "note"
            ? event.note
            : [],
      );
      const spent = bout.table.seat("a").spent.join("+");
      for (const phase of [{ type: "phase" }, { type: "phase" }]) bout.attempt(null, phase);
      return [spent, ...told].join(" ");
    });
  }
  const giant = npc({ attributes: { st: 100 } });
  const against = (a, melees?) => new Game({ a, b: giant }).fight(melees);

  test("strikes the weakest enemy in its own melee, and then Defends", () => {
    const cast = {
      a: fighter([sword]),
      b: npc(),
      c: npc({ attributes: { st: 9 } }),
      d: npc({ attributes: { st: 2 } }),
    };
    const game = new Game(cast).fight([["a", "b", "c"], ["d"]]);
    expect(turns(game)).toEqual(["attack+defend sword>c"]);
    expect(turns(game.mark("c", "unconscious"))).toEqual(["attack+defend sword>b"]);
  });

  test("F5: moves to a far enemy, over as many turns as it takes", () => {
    const game = against(fighter([sword]), [["a"], ["b"]]);
    game.act("b", { type: "arrange", distance: 2 });
    expect(turns(game, 2)).toEqual(["move+defend advanced", "move+attack joined sword>b"]);
  });

  test("E2: shoots until the arrows run out, then drops the bow and draws", () => {
    const game = against(fighter([bow, arrows(1), { ...sword, state: "stowed" }]));
    expect(turns(game, 3)).toEqual([
      "attack+defend bow>b",
      "ready+attack dropped readied sword>b",
      "attack+defend sword>b",
    ]);
  });

  test("M3: casts while it can without fainting", () => {
    const game = against(fighter([sword, doom(9, { mpCost: 5, check: "dx" })], { attributes: { dx: 14 } }));
    expect(turns(game, 2)).toEqual(["attack+defend doom>b", "attack+defend sword>b"]);
  });

  test("S2, S4, F13: puts out fire, stands up and picks up its weapon", () => {
    const game = against(fighter([{ ...sword, state: "dropped" }]))
      .mark("a", "burning")
      .mark("a", "prone");
    expect(turns(game, 4)).toEqual([
      "ready+idle",
      "move+idle",
      "ready+move readied",
      "attack+defend sword>b",
    ]);
  });

  test("S22: spares whoever has charmed it", () => {
    const game = new Game({ a: fighter([sword]), b: npc(), c: giant }).fight();
    expect(turns(game.mark("a", "charmed", { source: "b" }))).toEqual(["attack+defend sword>c"]);
  });

  test("keeps to the rules in a world that only warns", () => {
    const game = against(fighter([bow, arrows(0)])).set({ lenient: true });
    expect(turns(game)[0]).not.toContain("bow>b");
  });
});

describe("what a forecast reports", () => {
  const of = (game, fights = 20) => forecast(scenarioOf(game.world), fights);

  test("a fight that nobody can win is a stalemate", () => {
    const game = new Game({ a: { bonus: { dr: 50 } }, b: npc({ bonus: { dr: 50 } }) }).fight();
    expect(of(game, 3)).toMatchObject({
      stalemate: { value: 1 },
      win: { value: 0 },
      meanRounds: null,
      rounds: [],
    });
  });

  test("F1: chosen characters start apart, in any number, with the side that is named first", () => {
    const game = new Game({ a: { minion: true, items: [doom(10)] } });
    const cast = (count) => [
      { character: game.get("a"), side: "players", count },
      { character: { ...game.get("a"), id: "b" }, side: "enemies", count: 1 },
    ];
    expect(forecast(stage(game.world, cast(1), "players"), 5).win.value).toBe(1);
    expect(forecast(stage(game.world, cast(1), "enemies"), 5).win.value).toBe(0);
    const { win, heroes } = forecast(stage(game.world, cast(2), "enemies"), 50);
    expect(win.value).toBe(1);
    expect(heroes[0].falls.value + heroes[1].falls.value).toBeCloseTo(1);
  });

  test("a fight in progress keeps its wounds and spent turns, and counts rounds from now", () => {
    const game = new Game({ a: { items: [doom(3)] }, b: npc({ minion: true, items: [doom(1)] }) })
      .fight()
      .round()
      .round();
    game.act("a", { type: "use", item: "doom", target: "b" });
    // 7 HP are left, and this round's Attack is spent: three more rounds.
    expect(of(game).rounds.map(({ won }) => won)).toEqual([0, 0, 0, 1]);
  });

  test("W2: a roll that is already owed is made first", () => {
    const game = new Game({ a: { items: [doom(10)] }, b: npc({ minion: true }) }).fight();
    game.act("a", { type: "damage", amount: "10" });
    const { win } = of(game, 2000);
    expect(game.owed("a")).toEqual(["consciousness"]);
    expect(Math.abs(win.value - 0.5)).toBeLessThan(win.margin);
  });

  test.each([
    // W4: at the threshold, HT 10 fails half the time.
    ["standard", 20, 1, 0.5],
    // W6: left dying, or only unconscious.
    ["investigator", 10, 1, 1],
    ["investigator", 8, 1, 0],
    // T1, T2: the hero stands, and 1d20 + 5 reaches 21 one time in four. No trauma of theirs knocks anyone out.
    ["trauma", 15, 0.25, 0.25],
  ])("%s: one wound of %i fells %f of heroes and kills %f", (woundModel, damage, falls, dies) => {
    const cast = {
      a: { attributes: { st: 10 } },
      ally: { items: [doom(10)] },
      b: npc({ minion: true, items: [doom(damage)] }),
    };
    const game = new Game(cast, { woundModel }).fight([["a", "b"], ["ally"]], "enemies");
    const [hero] = of(game, 2000).heroes;
    expect(Math.abs(hero.falls.value - falls)).toBeLessThanOrEqual(hero.falls.margin);
    expect(Math.abs(hero.dies.value - dies)).toBeLessThanOrEqual(hero.dies.margin);
  });

  test("names each talent and consumable that played no part", () => {
    const items = [
      doom(5),
      talent("weaker", { damage: "1" }),
      talent("dread", { damage: "20", sanityCost: "1" }),
      talent("mend", { healing: "1d6" }),
      item("talent", "whirl", { traits: ["doubleAttack"] }),
      item("talent", "tough", { modifiers: [{ on: "dr", op: "add", value: 1, of: [], when: [] }] }),
      item("consumable", "bomb", { reach: "ranged", damage: "20" }),
    ];
    const [{ id, items: unused }, ...others] = of(new Game({ a: { items }, b: npc() }).fight()).unused;
    expect([id, unused.map(({ name }) => name), others]).toEqual([
      "a",
      ["weaker", "dread", "mend", "whirl", "bomb"],
      [],
    ]);
  });
});

test("any cast, under any status and wound model, fights to an end", () => {
  const slugs = [...library().heroes, ...library().bestiary].map(({ slug }) => slug);
  const side = fc.array(
    fc.tuple(fc.constantFrom(...slugs), fc.array(fc.constantFrom(...STATUS_IDS), { maxLength: 3 })),
    { minLength: 1, maxLength: 3 },
  );
  fc.assert(
    fc.property(
      side,
      side,
      fc.constantFrom(...WOUND_MODELS),
      fc.boolean(),
      (players, enemies, woundModel, conditionVariants) => {
        const cast = Object.entries({ players, enemies }).flatMap(([side, list]) =>
          list.map(([slug, statuses], index) => {
            const effects = statuses.map((status, place) =>
              newEffect(`e${place}`, status, { source: "enemies0" }),
            );
            return { character: { ...characterOf(slug, side + index), effects }, side, count: 1 };
          }),
        );
        const { world } = new Game({}, { woundModel, conditionVariants });
        const { win, loss, stalemate, heroes } = forecast(stage(world, cast), 4);
        expect(win.value + loss.value + stalemate.value).toBe(1);
        for (const { falls, dies } of heroes)
          expect(falls.value).toBeGreaterThanOrEqual(Math.max(dies.value, loss.value));
      },
    ),
    { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 120) },
  );
});
