import { expect, test } from "vitest";
import {
  bow,
  dagger,
  doubleTalent,
  duel,
  give,
  moveTo,
  plan,
  punch,
  shoot,
  slash,
  sword,
  APART,
  DEFEND,
  IDLE,
} from "./cast";
import { Game, item } from "./kit";

const EVALUATE = { type: "evaluate" } as const;
const AIM = { type: "aim", target: "orc" } as const;
const BREAK_FREE = { type: "breakFree" } as const;
const defences = ({ all }) => all("blow").map(({ defence }) => defence.value);
const targets = ({ checks }) => checks.map(({ target }) => target);
const sling = { ...bow, hands: 1 };

test.each([
  [3, [12], 0],
  [3, [11, 2], 2],
  [20, [4, 2], 2],
  [20, [5], 0],
  [0, [14, 2], 2],
  [0, [15], 0],
])("F3 Astrid's dagger at 14 against Defence %i with dice %j deals %i", (defence, dice, dealt) => {
  const game = duel({ items: [dagger] }, { bonus: { defence: defence - 1 } });
  expect(game.act("hero", punch({ weapon: "dagger" }), dice)).toMatchObject({
    hit: dealt > 0,
    damage: dealt,
  });
  expect(game.hp("orc")).toBe(10 - dealt);
});

test("F3 the rolls that an action causes come after all its blows", () => {
  const game = duel({ items: [sword, dagger] }, { attributes: { st: 4 } });
  const { all } = game.act("hero", slash({ form: "dual" }), [8, 4, 8, 1, 10, 10]);
  expect(all("check").map(({ purpose }) => purpose)).toEqual([
    "attack",
    "attack",
    "consciousness",
    "consciousness",
  ]);
});

test("F7 each attacker whose roll succeeds lowers Defence for the others, once, for this round", () => {
  const fighter = { skills: { brawling: 4 }, items: [] };
  const game = new Game({
    a: fighter,
    b: fighter,
    c: fighter,
    d: fighter,
    orc: { type: "npc", bonus: { defence: 4 } },
  }).fight();
  expect(defences(game.act("a", punch({ form: "dual" }), [10, 10]))).toEqual([5, 5]);
  expect(defences(game.act("b", punch(), [15]))).toEqual([4]);
  expect(defences(game.act("c", punch(), [10, 1]))).toEqual([4]);
  expect(defences(game.act("d", punch(), [15]))).toEqual([3]);
  expect(game.round().defence("orc")).toBe(5);
});

test.each([
  ["sword", "precise", 16, 3],
  ["sword", "strong", 14, 5],
  ["bow", "precise", 15, 3],
  ["bow", "strong", 14, 4],
] as const)("F8 a %s All-out %s rolls against %i and makes a 3 into %i", (weapon, allOut, target, damage) => {
  const game = duel({ items: [sword, sling] }).fight();
  expect(game.act("hero", punch({ weapon, allOut }), [10, 3])).toMatchObject({
    checks: [{ target }],
    damage,
  });
});

test("F8 Strong is closed to static damage, and Defence stays 0 until the next turn starts", () => {
  expect(duel({ items: [{ ...bow, static: true }] }).refusal("hero", shoot({ allOut: "strong" }))).toBe(
    "staticDamage",
  );
  const game = duel({ items: [sword, item("shield", "shield")] }).fight();
  game.act("hero", slash({ allOut: "precise" }), [17]);
  game.act("hero", DEFEND);
  game.phase();
  expect(game.defence("hero")).toBe(0);
  game.phase();
  expect(game.defence("hero")).toBe(4);
});

test("F9 E6 All-out Double needs its talent unless the setting waives it", () => {
  const reason = (hero, settings) => duel(hero, {}, settings).refusal("hero", slash({ allOut: "double" }));
  expect([
    reason({}, {}),
    reason({ items: [sword, doubleTalent] }, {}),
    reason({}, { doubleNeedsTalent: false }),
  ]).toEqual(["noDouble", undefined, undefined]);
});

test("F9 gives two attacks at F8's price, one of which may be a dual strike or a grapple", () => {
  const start = () => duel({ items: [sword, dagger, doubleTalent] }).fight();
  const plain = start();
  expect(plain.act("hero", slash({ allOut: "double", second: "ally" }), [10, 2, 10, 3]).damage).toBe(5);
  expect([plain.hp("orc"), plain.hp("ally"), plain.defence("hero")]).toEqual([8, 7, 0]);
  expect(targets(start().act("hero", slash({ allOut: "double", form: "dual" }), [16, 16, 16]))).toEqual([
    10, 10, 14,
  ]);
  const holding = start();
  holding.act("hero", slash({ allOut: "double", form: "grapple" }), [10, 10, 3]);
  expect([holding.statuses("orc"), holding.hp("orc")]).toEqual([["grappled"], 7]);
  expect(start().refusal("hero", slash({ allOut: "double", form: "ram" }))).toBe("badCombination");
});

test("F11 Evaluate is +1 to melee until the end of the next turn, and does not stack", () => {
  const game = duel({ items: [sword, sling] }).fight();
  game.act("hero", EVALUATE);
  game.round().act("hero", EVALUATE);
  expect([plan(game, "hero", slash()), plan(game, "hero", shoot())]).toEqual(["15", "14"]);
  expect(plan(game.round(), "hero", slash())).toBe("15");
  expect(plan(game.round(), "hero", slash())).toBe("14");
});

test("F11 any Attack ends it, and it needs a melee weapon or a fist", () => {
  const game = duel({ items: [sword, sling] }).fight();
  game.act("hero", EVALUATE);
  game.act("hero", shoot(), [16]);
  expect(plan(game.round(), "hero", slash())).toBe("14");
  expect([[bow], []].map((items) => duel({ items }).fight().refusal("hero", EVALUATE))).toEqual([
    "needsMelee",
    undefined,
  ]);
});

test("F11 does not help a power that is no Attack", () => {
  const touch = item("talent", "touch", {
    manoeuvre: "ready",
    reach: "melee",
    check: "brawling",
    damage: "1",
  });
  const game = duel({ items: [touch] }).fight();
  game.act("hero", EVALUATE);
  expect(plan(game, "hero", { type: "use", item: "touch", target: "orc" })).toBe("14");
});

test("F12 Aim adds Accuracy against one target until the end of the next turn, and does not stack", () => {
  const game = duel({ items: [sword, sling] }).fight();
  game.act("hero", AIM);
  game.round().act("hero", AIM);
  expect([shoot(), shoot({ target: "ally" }), slash()].map((action) => plan(game, "hero", action))).toEqual([
    "16",
    "14",
    "14",
  ]);
  expect(plan(game.round(), "hero", shoot())).toBe("16");
  expect(plan(game.round(), "hero", shoot())).toBe("14");
});

test.each([
  [slash(), [16], "14"],
  [moveTo(), [16], "14"],
  [IDLE, [], "16"],
])("F12 after Aim and %j the shot is against %s", (action, dice, target) => {
  const game = duel({ items: [sword, sling] }).fight();
  game.act("hero", AIM);
  game.act("hero", action, dice);
  expect(plan(game.round(), "hero", shoot())).toBe(target);
});

test("F15 a dual strike is one roll per hand, each with its own skill at −4", () => {
  const game = duel({ items: [sword, dagger], skills: { daggers: 2 } }).fight();
  const result = game.act("hero", slash({ form: "dual" }), [9, 5, 7, 2]);
  expect([targets(result), game.hp("orc")]).toEqual([[10, 8], 3]);
  expect(targets(duel({ items: [] }).act("hero", punch({ form: "dual" }), [16, 16]))).toEqual([10, 10]);
  expect(duel().refusal("hero", slash({ form: "dual", second: "ally" }))).toBe("badCombination");
  for (const items of [[{ ...sword, hands: 2 }], [sword, item("shield", "shield")]])
    expect(duel({ items }).refusal("hero", slash({ form: "dual" }))).toBe("noSecondHand");
});

test.each([
  [false, 10],
  [true, 12],
])("F16 a grapple is a Brawling attack with no damage; two hands (%s) hold with %i", (twoHands, grip) => {
  const game = duel({ items: [], skills: { brawling: 1 } }).fight();
  expect(targets(game.act("hero", punch({ form: "grapple", twoHands }), [10]))).toEqual([11]);
  expect([game.hp("orc"), game.effect("orc", "grappled").source]).toEqual([10, "hero"]);
  game.phase();
  expect(targets(game.act("orc", BREAK_FREE, [12, 12]))).toEqual([10, grip]);
});

test("F16 twice the attacker's ST is immune, and two hands must be free", () => {
  expect(
    [19, 20].map((st) => duel({}, { attributes: { st } }).refusal("hero", punch({ form: "grapple" }))),
  ).toEqual([undefined, "tooStrong"]);
  expect(duel().refusal("hero", punch({ form: "grapple", twoHands: true }))).toBe("handsFull");
});

test.each([
  [{ type: "release" }, [], ["attack"], []],
  [moveTo(), [10], ["attack", "move"], []],
  [moveTo(), [11], ["attack", "move"], ["grappled"]],
  [give("stunned"), [], ["attack"], []],
  [give("incapacitated"), [], ["attack"], []],
])("F16 the hold after %j with dice %j", (action, dice, spent, left) => {
  const game = duel().fight();
  game.act("hero", punch({ form: "grapple" }), [10]);
  game.act("hero", action, dice);
  expect([game.statuses("orc"), game.has("hero", "holding"), game.member("hero")?.spent]).toEqual([
    left,
    left.length > 0,
    spent,
  ]);
});

test("F16 a second grip by the same holder replaces the first", () => {
  const game = duel();
  game.act("hero", punch({ form: "grapple" }), [10]);
  game.act("hero", punch({ form: "grapple" }), [10]);
  game.act("orc", BREAK_FREE, [9, 10]);
  expect([game.statuses("orc"), game.statuses("hero")]).toEqual([[], []]);
});

test.each([
  [false, 9, true],
  [false, 10, false],
  [false, 11, false],
  [true, 11, true],
  [true, 12, false],
])("F17 a ram (after a Move: %s) whose ST roll is %i against 10 fells: %s", (approach, roll, prone) => {
  const game = duel({}, { skills: { brawling: 6 } }).fight(approach ? APART : undefined);
  expect(defences(game.act("hero", punch({ form: "ram", approach }), [12, roll, 10]))).toEqual([2]);
  expect([game.has("orc", "prone"), game.hp("orc"), game.has("hero", "prone")]).toEqual([prone, 10, false]);
});

test.each([
  [{}, [10, 9, 10], "dropped"],
  [{}, [10, 10, 10], "ready"],
  [{}, [14], "ready"],
  [{ disarmNeedsContest: false }, [10], "dropped"],
])("F18 a disarm with %o and dice %j leaves the weapon %s", (settings, dice, state) => {
  const game = duel({}, { items: [sword] }, settings);
  game.act("hero", slash({ form: "disarm" }), dice);
  expect([game.item("orc", "sword").state, game.hp("orc")]).toEqual([state, 10]);
});

test("F18 needs a melee weapon, and a weapon to take", () => {
  expect(duel({ items: [bow] }, { items: [sword] }).refusal("hero", shoot({ form: "disarm" }))).toBe(
    "needsMelee",
  );
  expect(duel().refusal("hero", slash({ form: "disarm" }))).toBe("nothingToDisarm");
});
