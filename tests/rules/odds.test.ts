import { expect, test } from "vitest";
import { resolve, runWith } from "../../src/rules/engine/resolve";
import { summarise } from "../../src/rules/engine/summary";
import { chanceOf } from "../../src/rules/rolls/odds";
import { alone, check, dagger, doubleTalent, duel, leather, punch, slash, sword, use, APART } from "./cast";
import { Game, item, scriptedDice } from "./kit";

/** The sum of every way in which these dice can fall. */
const everySum = (dice: readonly number[]): number[] =>
  dice.reduce(
    (sums, die) => sums.flatMap((sum) => Array.from({ length: die }, (_, face) => sum + face + 1)),
    [0],
  );

function shares(sums: number[]): [sum: number, share: number][] {
  const counts = new Map<number, number>();
  for (const sum of sums) counts.set(sum, (counts.get(sum) ?? 0) + 1);
  return [...counts].map(([sum, count]) => [sum, count / sums.length]);
}

const THROWS = everySum([6, 6, 6]);
const KEPT = {
  0: shares(THROWS),
  1: shares(THROWS.flatMap((one) => THROWS.map((other) => Math.min(one, other)))),
  [-1]: shares(THROWS.flatMap((one) => THROWS.map((other) => Math.max(one, other)))),
};

test.each([
  [0, undefined],
  [1, "advantage"],
  [-1, "disadvantage"],
] as const)(
  "D2 F3 X1 with edge %i the odds equal a count over all dice, for targets −5 to 25",
  (edge, name) => {
    for (const defence of [0, 1, 3, 7, 30]) {
      const game = duel({}, { bonus: { defence: defence - 1 } });
      for (let target = -5; target <= 25; target++) {
        const hits = KEPT[edge].filter(([total]) => total <= 4 || (total < 17 && target - total >= defence));
        const counted = hits.reduce((sum, [, share]) => sum + share, 0);
        expect(chanceOf({ target, edge, fails: false }, defence)).toBeCloseTo(counted, 12);
        expect(game.preview("hero", slash({ modifier: target - 14, edge: name })).chance).toBeCloseTo(
          counted,
          12,
        );
        if (!defence)
          expect(game.preview("hero", check("st", { modifier: target - 10, edge: name })).chance).toBeCloseTo(
            counted,
            12,
          );
      }
    }
  },
);

/** Plays an action out for every sum of every roll. The rolls that it causes are left open. */
function enumerate({ world }: Game, action, achieved) {
  const found = { chance: 0, followThrough: 0, expectedDamage: 0 };
  const walk = (script: number[], share: number) => {
    const left = [...script];
    let open;
    const { events } = runWith(
      resolve(world, { actor: "hero", action }, { id: "count", gm: true }),
      (request) => {
        if (left.length) return scriptedDice(left)(request);
        open ??= request;
        return null;
      },
    );
    if (open && !["consciousness", "threshold", "madness"].includes(open.purpose)) {
      for (const [sum, part] of open.check ? KEPT[open.check.edge] : shares(everySum(open.formula.dice)))
        walk([...script, sum], share * part);
      return;
    }
    const summary = summarise(events);
    const won = events.some((event) => event.type === "contest" && event.winner === "hero");
    found.chance += achieved({ ...summary, won }) ? share : 0;
    found.followThrough += won ? share : 0;
    found.expectedDamage += summary.damage * share;
  };
  walk([], 1);
  return found;
}

const hit = (outcome) => outcome.hit;
const passed = ({ checks }) => checks[0].success;
const armed = { items: [leather, sword], skills: { swords: 4 } };
const twoBlades = { items: [{ ...sword, damage: "1d3" }, { ...dagger, damage: "1d2" }, doubleTalent] };
const bolt = item("talent", "bolt", {
  manoeuvre: "attack",
  reach: "ranged",
  check: "magicAttack",
  damage: "2d4-3",
  words: true,
});
const guarded = () =>
  new Game({
    hero: { items: [sword], skills: { swords: 3 } },
    guard: { type: "npc" },
    orc: { type: "npc" },
  }).fight([["hero", "guard"], ["orc"]]);

test.each([
  ["a single blow through armour", duel({}, armed), slash(), hit],
  ["a dual strike", duel(twoBlades, armed).fight(), slash({ form: "dual" }), hit],
  [
    "a dual strike whose first blow may fell its target",
    duel(twoBlades, { size: 1, attributes: { ht: 7 } }, { woundModel: "investigator" }),
    slash({ form: "dual" }),
    hit,
  ],
  [
    "a double whose first blow may kill",
    duel(twoBlades).edit("orc", { vitals: { hpLost: 20, atThreshold: true } }),
    slash({ allOut: "double" }),
    hit,
  ],
  ["a double at two targets", duel(twoBlades, armed), slash({ allOut: "double", second: "ally" }), hit],
  ["a double that grapples first", duel(twoBlades, armed), slash({ allOut: "double", form: "grapple" }), hit],
  ["a ram after a Move", duel({}, armed).fight(APART), punch({ form: "ram", approach: true }), hit],
  ["a disarm", duel({ attributes: { st: 18 } }, armed), slash({ form: "disarm" }), hit],
  [
    "a one-handed hold under S26",
    duel({}, armed, { conditionVariants: true }),
    punch({ form: "grapple" }),
    hit,
  ],
  ["a Move + Attack out of a melee", guarded(), slash({ approach: true }), hit],
  ["a blow with broken ribs", duel().mark("hero", "brokenRibs"), slash(), hit],
  [
    "a spell while babbling",
    duel({ items: [bolt] }).mark("hero", "babbling"),
    use("bolt", { target: "orc" }),
    hit,
  ],
  ["masochism", duel({}, armed).mark("orc", "masochism"), slash(), hit],
  ["a critical hit", duel({}, armed).mark("orc", "unconscious").mark("orc", "painless"), slash(), hit],
  [
    "a contest",
    duel({ attributes: { st: 3 } }).mark("orc", "poisoned"),
    { type: "contest", of: "st", target: "orc" },
    ({ won }) => won,
  ],
  ["a sanity check", alone({ attributes: { will: 13 } }), { type: "sanity", loss: "1/1d6" }, passed],
])("the preview of %s equals the rule played out over all dice", (_, game, action, achieved) => {
  const counted = enumerate(game, action, achieved);
  const previewed = game.preview("hero", action);
  expect(counted.chance).toBeGreaterThan(0);
  for (const [key, value] of Object.entries(counted)) expect(previewed[key], key).toBeCloseTo(value, 10);
});

test("F7 a group's preview counts the surround that one attacker gives the next", () => {
  const steps = ["hero", "ally"].map((actor) => ({ actor, action: slash() }));
  // Rolls of 12 to 14 miss but lower Defence; 15 and over do not.
  const chance = 135 / 216 + (61 / 216) * (160 / 216) + (20 / 216) * (135 / 216);
  expect(duel({}, armed).fight().preview(null, { type: "group", steps }).chance).toBeCloseTo(chance, 12);
});

test("a preview worked out by hand: 14 against Defence 3, then 1d6 less DR 2", () => {
  const { chance, expectedDamage } = duel({}, armed).preview("hero", slash());
  expect(chance).toBeCloseTo(135 / 216, 12);
  expect(expectedDamage).toBeCloseTo(((135 / 216) * (1 + 2 + 3 + 4)) / 6, 12);
});
