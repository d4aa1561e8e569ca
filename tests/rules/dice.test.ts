import { expect, test } from "vitest";
import { mod } from "../../src/rules/statuses/row";
import {
  alone,
  check,
  damage,
  duel,
  give,
  leather,
  moveTo,
  plan,
  punch,
  save,
  slash,
  speed,
  APART,
  IDLE,
  DEFEND,
  ESCAPE,
  OWED,
  TICK,
  READY,
  CONCENTRATE,
  bow,
  shoot,
} from "./cast";
import { Game, item } from "./kit";

test.each([
  [11, 2, true],
  [13, 0, true],
  [14, -1, false],
])("D1 Bob's ST 12 with +1 for a rotten door, rolling %i, has margin %i", (total, margin, success) => {
  const { checks } = alone({ attributes: { st: 12 } }).act("hero", check("st", { modifier: 1 }), [total]);
  expect(checks).toEqual([{ target: 13, total, margin, success, critical: false }]);
});

test("D1 Astrid's Artistry of 12, rolling 11, is one success", () => {
  const game = alone({ attributes: { iq: 11 }, skills: { artistry: 1 } });
  expect(game.act("hero", check("artistry"), [11]).checks[0]).toMatchObject({ target: 12, margin: 1 });
});

test.each([
  [13, 3, 10, true, true],
  [13, 4, 9, true, true],
  [13, 5, 8, true, false],
  [13, 16, -3, false, false],
  [13, 17, -4, false, true],
  [13, 18, -5, false, true],
  [-2, 4, 0, true, true],
  [22, 17, -1, false, true],
])("D2 against %i a roll of %i has margin %i", (target, total, margin, success, critical) => {
  const { checks } = alone().act("hero", check("st", { modifier: target - 10 }), [total]);
  expect(checks).toEqual([{ target, total, margin, success, critical }]);
});

test("D2 an automatic failure asks for no dice", () => {
  const { checks } = alone()
    .mark("hero", "deafened")
    .act("hero", check("per", { switches: ["hearing"] }), []);
  expect(checks[0].success).toBe(false);
});

test.each([
  [15, 10, "astrid"],
  [11, 8, "bob"],
  [12, 8, null],
  [13, 8, "astrid"],
])("D3 Bob's ST 12 rolling %i against Astrid's 8 rolling %i is won by %s", (bob, astrid, winner) => {
  const game = new Game({ bob: { attributes: { st: 12 } }, astrid: { attributes: { st: 8 } } });
  const result = game.act("bob", { type: "contest", of: "st", target: "astrid" }, [bob, astrid]);
  expect(result.all("contest")[0].winner).toBe(winner);
  expect(result.changes).toEqual([]);
});

test("D4 a modifier to checks reaches skills and attacks; one to the attribute recalculates everything", () => {
  const numbers = (on) => {
    const game = duel().mark("hero", "boon", { modifiers: [mod(on, 3, ["dx", "st"])] });
    return [
      plan(game, "hero", check("stealth")),
      plan(game, "hero", slash()),
      game.defence("hero"),
      game.hp("hero"),
    ];
  };
  expect(numbers("roll")).toEqual(["8", "17", 3, 10]);
  expect(numbers("attribute")).toEqual(["8", "17", 4, 13]);
});

test.each([
  ["advantage", 6],
  ["disadvantage", 15],
] as const)("X1 %s keeps %i of 15 and 6", (edge, total) => {
  expect(alone().act("hero", check("st", { edge }), [[5, 5, 5, 1, 2, 3]]).checks[0].total).toBe(total);
});

test("X1 edges do not stack, and one cancels all of the other", () => {
  const game = alone().mark("hero", "poisoned").mark("hero", "frightened");
  expect(game.act("hero", check("st"), [[1, 2, 3, 5, 5, 5]]).checks[0].total).toBe(15);
  expect(plan(game, "hero", check("st", { edge: "advantage" }))).toBe("10");
});

test.each([
  [10, 10, 50],
  [11, 10, 50],
  [15, 8, 26],
  [18, 6, 9],
  [20, 5, 5],
])("X2 difficulty %i makes 10 into %i, which passes %i times in 100", (difficulty, target, percent) => {
  const { check: roll, chance } = alone().preview("hero", check("will", { difficulty }));
  expect([roll?.target, Math.round(chance * 100)]).toEqual([target, percent]);
});

test.each([
  [undefined, "12"],
  [-1, "12"],
  [3, "15"],
])("X3 Acrobatics is the better of DX 12 and Athletics %s", (athletics, target) => {
  expect(plan(alone({ attributes: { dx: 12 }, skills: { athletics } }), "hero", check("acrobatics"))).toBe(
    target,
  );
});

test("X3 Discipline and Power are Will, Endurance and Adaptability are HT, Learning is IQ", () => {
  const game = alone({ attributes: { will: 14, ht: 13 } }).edit("hero", { vitals: { horror: 9 } });
  expect([game.mp("hero"), game.sanity("hero")]).toEqual([14, 70]);
  game.act("hero", give("brokenRibs"));
  expect(game.act("hero", READY, [10]).all("check")[0].of.id).toBe("ht");
  game.act("hero", give("obsession"), [2]);
  expect(game.profile("hero").attributes.iq).toBe(8);
  const other = alone({ attributes: { will: 14 } }).edit("hero", { vitals: { horror: 9 } });
  other.act("hero", { type: "horror", amount: "1" });
  expect(plan(other, "hero", OWED)).toBe("9");
});

test("X4 a save is a forced check, told apart from chosen checks and attacks", () => {
  const game = duel().mark("hero", "trepidation");
  expect([save("ht"), check("ht"), slash()].map((action) => plan(game, "hero", action))).toEqual([
    "10 disadvantage",
    "10",
    "14",
  ]);
  game.act("hero", damage(10));
  expect(plan(game, "hero", OWED)).toBe("10 disadvantage");
});

test("X5 S9 an Incapacitated character may only Move or Idle, and neither parries, pursues nor hinders", () => {
  const game = duel()
    .fight([["hero"], ["ally", "orc"]])
    .mark("hero", "incapacitated");
  for (const action of [
    slash({ approach: true }),
    DEFEND,
    READY,
    CONCENTRATE,
    ESCAPE,
    { type: "evaluate" } as const,
  ])
    expect(game.refusal("hero", action)).toBe("prevented");
  expect([game.refusal("hero", moveTo("orc")), game.refusal("hero", IDLE)]).toEqual([undefined, undefined]);
  expect(game.defence("hero")).toBe(1);
  game.mark("orc", "incapacitated");
  expect(game.act("ally", ESCAPE).notes).toEqual(["escaped"]);
});

test("X6 speed is 30 unless set; at 0 there is no Move or Escape; at half a Move takes the turn", () => {
  expect([speed(alone()), speed(alone({ speed: 40 }))]).toEqual([30, 40]);
  const still = duel({ speed: 0 }).fight(APART);
  expect([still.refusal("hero", moveTo("orc")), still.refusal("hero", ESCAPE)]).toEqual([
    "noSpeed",
    "noSpeed",
  ]);
  for (const [levels, done] of [
    [2, false],
    [3, true],
  ] as const) {
    const game = duel().fight(APART);
    for (let level = 0; level < levels; level++) game.mark("hero", "exhaustion");
    expect(game.refusal("hero", slash({ approach: true }))).toBe(done ? "tooSlow" : undefined);
    game.act("hero", moveTo("orc"));
    expect(game.member("hero")?.done).toBe(done);
  }
});

test("X7 level is 1 unless set, and the hit die is 1d6", () => {
  expect([alone(), alone({ level: 4 })].map((game) => game.get("hero").sheet.level)).toEqual([1, 4]);
  expect(alone().mark("hero", "bleeding").act("hero", TICK, [6]).all("roll")[0].formula).toBe("1d6");
});

test("X8 damage gains its bonuses, loses DR, is halved, then spends temporary HP before HP", () => {
  const game = duel({ attributes: { st: 14 } }, { items: [leather] }).mark("orc", "painless");
  game.edit("orc", { vitals: { tempHp: 1 } });
  // 3 + 4 + 2 − 2 = 7, halved to 3.
  expect(game.act("hero", slash({ allOut: "strong" }), [10, 3]).damage).toBe(3);
  expect([game.get("orc").vitals.tempHp, game.hp("orc")]).toEqual([0, 8]);
});

test.each([
  ["bleeding", TICK],
  ["possession", TICK],
  ["clawing", TICK],
  ["fatigue", give("fatigue")],
] as const)("X8 loss from %s ignores DR and takes no bonus", (status, action) => {
  const game = alone({ items: [leather] })
    .mark("hero", "masochism")
    .mark("hero", status)
    .mark("hero", status);
  game.act("hero", action, [3]);
  expect(game.hp("hero")).toBe(7);
});

test("X9 the helpless have Defence 0, and a hit that is critical rolls its dice twice but adds its bonus once", () => {
  const axe = item("weapon", "sword", { damage: "1d6+1" });
  const game = duel({ items: [axe] }, { attributes: { st: 20, dx: 20 } })
    .fight()
    .mark("orc", "helpless");
  expect(game.defence("orc")).toBe(0);
  game.mark("orc", "unconscious");
  expect(game.act("hero", slash(), [14, [2, 5]]).damage).toBe(8);
});

test("X5 X9 within 5 feet is the same melee: a shot from outside it is not critical", () => {
  const game = duel({ items: [bow] })
    .fight(APART)
    .mark("orc", "unconscious");
  expect(game.act("hero", shoot(), [8, [4]]).all("blow")[0]).toMatchObject({ hit: true, critical: false });
  expect(game.refusal("ally", punch())).toBe("outOfReach");
});
