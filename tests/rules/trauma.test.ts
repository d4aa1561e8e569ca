import { expect, test } from "vitest";
import { traumaBands } from "../../src/rules/character/pools";
import {
  alone,
  answer,
  bow,
  check,
  dagger,
  damage,
  duel,
  firstAidKit,
  give,
  heal,
  plan,
  punch,
  shoot,
  slash,
  speed,
  sword,
  wait,
  APART,
  DEFEND,
  ESCAPE,
  FORTRESS,
  IDLE,
  OWED,
  READY,
  TICK,
  UPKEEP,
  moveTo,
} from "./cast";

const TRAUMA = { woundModel: "trauma" } as const;
const MEDIC = { skills: { medicine: 2 }, items: [firstAidKit] };
const treat = (game, status) => ({ type: "treat", effect: game.effect("hero", status).id }) as const;

/** The wizard of the printed example, with bands 11, 17 and 23, takes a wound at 0 HP. */
function wounded(amount, dice, blow = {}, outline = {}) {
  const game = duel({ attributes: { st: 12 }, ...outline }, {}, TRAUMA).edit("hero", {
    vitals: { hpLost: 12 },
  });
  game.act("hero", damage(amount, blow));
  game.act("hero", OWED, dice);
  return game;
}

test("W5 the trauma model keeps W1 and W3, and has no HT checks", () => {
  const game = wounded(99, [1, 2]);
  expect([game.hp("hero"), game.defence("hero"), plan(game, "hero", slash())]).toEqual([-12, 1, "12"]);
  game.act("hero", damage(1));
  expect([game.owed("hero"), game.has("hero", "dead")]).toEqual([["trauma"], false]);
});

test("W5 T1 from full health to death, standing", () => {
  const game = alone({ attributes: { st: 12 } }, TRAUMA);
  game.act("hero", damage(15));
  expect(game.refusal("hero", OWED)).toBe("noChoice");
  expect(game.act("hero", answer("stand"), [7]).all("roll")[0].total).toBe(10);
  expect([game.hp("hero"), game.statuses("hero")]).toEqual([-3, []]);
  game.act("hero", damage(5));
  game.act("hero", OWED, [15]);
  expect(game.statuses("hero")).toEqual(["dead"]);
});

test("W5 T1 T10 to recovery, collapsing: HP go to 0, later wounds below, and 1 HP wakes", () => {
  const game = duel({ ...MEDIC, attributes: { st: 12 } }, {}, TRAUMA).fight();
  game.act("hero", damage(17));
  game.act("hero", answer("collapse"), [11, 2]);
  expect([game.hp("hero"), game.has("hero", "unconscious")]).toEqual([0, true]);
  game.act("hero", damage(2));
  game.act("hero", OWED, [8]);
  game.act("hero", heal(2));
  expect([game.hp("hero"), game.has("hero", "unconscious")]).toEqual([0, true]);
  game.act("hero", heal(1));
  game.fights.clear();
  game.act("hero", treat(game, "hurtLeg"), [10]);
  game.act(null, wait(7 * 24));
  expect([game.hp("hero"), game.statuses("hero")]).toEqual([12, []]);
});

test("T1 the collapsed also wake when the fight ends, and NPCs stand", () => {
  const game = duel({}, {}, TRAUMA).fight();
  game.act("hero", damage(10));
  game.act("hero", answer("collapse"), [1]);
  game.act("orc", damage(13), [1]);
  game.fights.clear();
  game.act(null, UPKEEP);
  expect([game.has("hero", "unconscious"), game.hp("orc"), game.statuses("orc")]).toEqual([false, -3, []]);
});

test.each([
  [[6], []],
  [[7, 1], ["hurtArm"]],
  [[12, 1], ["hurtArm"]],
  [[13, 1], ["brokenLeg"]],
  [[18, 1], ["brokenLeg"]],
  [[19], ["dead"]],
])("T2 at −4 HP, dice %j give %j", (dice, statuses) =>
  expect(wounded(4, dice).statuses("hero")).toEqual(statuses),
);

test("T2 the worst is tested first, when HT puts the light band above death", () => {
  expect(wounded(4, [19], {}, { attributes: { st: 12, ht: 30 } }).statuses("hero")).toEqual(["dead"]);
});

test.each([
  [10, 12, 11, 17, 23],
  [20, 74, 21, 53, 85],
  [10, 11, 11, 17, 22],
])("T3 HT %i with %i HP gives %i, %i, %i", (ht, st, light, severe, death) => {
  expect(traumaBands(alone({ attributes: { ht, st } }).profile("hero"))).toEqual({ light, severe, death });
});

test("T4 T5 each face of the 1d4 and the 1d7 gives its trauma", () => {
  const table = (total, faces) =>
    Array.from({ length: faces }, (_, index) =>
      wounded(1, [total - 1, index + 1])
        .statuses("hero")
        .join("+"),
    );
  expect(table(11, 4)).toEqual(["hurtArm", "hurtLeg", "exhaustion", "brokenRibs"]);
  expect(table(17, 7)).toEqual([
    "brokenLeg",
    "brokenArm",
    "deepWound",
    "concussion",
    "grievousWound",
    "lostSense",
    "exhaustion+exhaustion",
  ]);
});

test("T4 a hurt arm hinders attacks and handiwork, and a hurt leg halves speed", () => {
  const game = duel().mark("hero", "hurtArm").mark("hero", "hurtLeg");
  const actions = [slash(), check("craft"), check("st", { switches: ["hands"] }), check("st")];
  expect([...actions.map((action) => plan(game, "hero", action)), speed(game)]).toEqual([
    "14 disadvantage",
    "5 disadvantage",
    "10 disadvantage",
    "10",
    15,
  ]);
});

test("T4 broken ribs call for an HT save at difficulty 10 + level before each action", () => {
  const game = duel({ level: 4 }).fight(APART).mark("hero", "brokenRibs");
  expect(game.act("hero", DEFEND, [9])).toMatchObject({ checks: [{ target: 8 }], notes: ["manoeuvreLost"] });
  game.act("hero", DEFEND, [8]);
  expect(game.member("hero")).toMatchObject({ defend: 1, done: true });
  game.round();
  for (const action of [moveTo("orc"), IDLE]) expect(game.act("hero", action).checks).toEqual([]);
});

test("T5 a broken leg halves speed and bars Escape and ram; a broken arm leaves one hand", () => {
  const lame = duel().fight().mark("hero", "brokenLeg");
  expect([speed(lame), lame.refusal("hero", ESCAPE), lame.refusal("hero", punch({ form: "ram" }))]).toEqual([
    15,
    "prevented",
    "prevented",
  ]);
  const game = duel({ items: [sword, dagger] });
  game.act("hero", give("brokenArm"));
  expect([
    game.item("hero", "dagger").state,
    game.refusal("hero", slash()),
    game.refusal("hero", slash({ form: "dual" })),
  ]).toEqual(["dropped", undefined, "noSecondHand"]);
  expect(
    duel({ items: [bow] })
      .mark("hero", "brokenArm")
      .refusal("hero", shoot()),
  ).toBe("prevented");
});

test("T5 deep wounds and concussions stack, and all that derives from the attributes follows", () => {
  const game = alone({ attributes: { dx: 14, ht: 14 } });
  for (const status of ["deepWound", "deepWound", "concussion", "concussion"] as const)
    game.act("hero", give(status));
  expect(game.profile("hero").attributes).toEqual({ st: 6, dx: 10, ht: 10, iq: 6, per: 6, will: 6 });
  expect([game.hp("hero"), game.mp("hero"), game.defence("hero"), game.sanity("hero")]).toEqual([
    6, 6, 1, 50,
  ]);
  expect(traumaBands(game.profile("hero"))).toEqual({ light: 11, severe: 14, death: 17 });
});

test.each([["sight"], ["hearing"], ["otherSense"]] as const)(
  "T5 a lost sense, %s, is the GM's pick and fails its checks",
  (sense) => {
    const game = alone();
    game.act("hero", give("lostSense"));
    expect(game.refusal("hero", answer(sense), { gm: false })).toBe("gmOnly");
    game.act("hero", answer(sense));
    expect([
      plan(game, "hero", check("per", { switches: [sense] })),
      plan(game, "hero", check("per")),
    ]).toEqual(["fails", "10"]);
  },
);

test("T6 a severe trauma from over half of maximum HP is critical, and the GM says what is lost", () => {
  expect(wounded(6, [11, 4]).statuses("hero")).toEqual(["concussion"]);
  expect(wounded(7, [4, 1]).statuses("hero")).toEqual(["hurtArm"]);
  for (const [limb, statuses, feet] of [
    ["leg", ["concussion", "criticalTrauma"], 15],
    ["none", ["concussion"], 30],
  ] as const) {
    const game = wounded(7, [10, 4]);
    game.act("hero", answer(limb));
    expect([game.statuses("hero"), speed(game)]).toEqual([statuses, feet]);
  }
});

test("T7 fire that causes a trauma lowers maximum HP by half its damage", () => {
  const maxHp = (dice, damageType) => wounded(5, dice, { damageType }).profile("hero").maxHp;
  expect([maxHp([6, 1], "fire"), maxHp([5], "fire"), maxHp([6, 1], "cold")]).toEqual([10, 12, 12]);
});

test("T7 corruption always lowers the maximum, which stays at least 1 and moves neither threshold nor bands", () => {
  const game = alone({ attributes: { st: 12 } });
  game.act("hero", damage(4, { damageType: "corruption" }));
  game.act("hero", heal(9));
  expect(game.hp("hero")).toBe(8);
  game.act("hero", damage(99, { damageType: "corruption" }));
  expect([game.hp("hero"), game.profile("hero").maxHp, traumaBands(game.profile("hero")).death]).toEqual([
    -12, 1, 23,
  ]);
});

test("T5 T7 a grievous wound takes the level off the maximum and only caps current HP", () => {
  for (const [hpLost, hp] of [
    [0, 7],
    [5, 5],
  ]) {
    const game = alone({ level: 3 }).edit("hero", { vitals: { hpLost } });
    game.act("hero", give("grievousWound"));
    expect([game.profile("hero").maxHp, game.hp("hero"), game.owed("hero")]).toEqual([7, hp, []]);
  }
});

test.each([{ type: "ready", task: "bandage" }, heal(1)])(
  "T8 active bleeding costs 1d6 each round until %j turns it passive",
  (action) => {
    const game = duel().fight(undefined, "enemies").mark("hero", "bleeding");
    game.phase(4);
    expect([game.hp("hero"), game.refusal("hero", treat(game, "bleeding"))]).toEqual([6, "untreatable"]);
    game.act("hero", action);
    expect(game.round().statuses("hero")).toEqual(["passiveBleeding"]);
  },
);

test.each([
  [slash(), [16, 3], 7],
  [ESCAPE, [16, 3], 7],
  [check("athletics"), [10, 3], 7],
  [{ type: "contest", of: "athletics", target: "orc" }, [10, 10, 3], 7],
  [check("stealth"), [10], 10],
  [READY, [], 10],
])("T9 with passive bleeding, %j and dice %j leave %i HP", (action, dice, hp) => {
  const game = duel().fight().mark("hero", "passiveBleeding");
  game.act("hero", action, dice);
  expect(game.hp("hero")).toBe(hp);
});

test("T9 one successful Medicine check ends it", () => {
  const game = alone(MEDIC).mark("hero", "passiveBleeding").mark("hero", "passiveBleeding");
  game.act("hero", TICK);
  game.act("hero", treat(game, "passiveBleeding"), [13]);
  expect(game.has("hero", "passiveBleeding")).toBe(true);
  game.act("hero", treat(game, "passiveBleeding"), [12]);
  expect(game.statuses("hero")).toEqual([]);
});

test.each([
  ["hurtArm", {}, 7],
  ["brokenLeg", {}, 28],
  ["burn", {}, 28],
  ["hurtArm", { lightTraumaDays: 2 }, 2],
  ["brokenLeg", { severeTraumaDays: 40 }, 40],
] as const)(
  "T10 %s with %o outlasts healing and time, and mends %i days after treatment",
  (status, settings, days) => {
    const game = alone(MEDIC, settings)
      .mark("hero", status)
      .edit("hero", { vitals: { hpLost: 4 } });
    game.act("hero", FORTRESS);
    game.act("hero", treat(game, status), [13]);
    game.act(null, wait(99 * 24));
    game.act("hero", treat(game, status), [12]);
    game.act(null, wait(days * 24 - 1));
    expect(game.statuses("hero")).toEqual([status]);
    game.act(null, wait(1));
    expect(game.statuses("hero")).toEqual([]);
  },
);

test("T10 a critical trauma yields only to the GM, and a long rest heals what a mended one capped", () => {
  const game = alone(MEDIC).mark("hero", "criticalTrauma");
  expect(game.refusal("hero", treat(game, "criticalTrauma"))).toBe("untreatable");
  game.act("hero", { type: "cure", effect: game.effect("hero", "criticalTrauma").id });
  game.act("hero", damage(6, { damageType: "corruption" }));
  game.act("hero", treat(game, "corruption"), [10]);
  game.act(null, wait(60 * 24));
  expect([game.statuses("hero"), game.hp("hero")]).toEqual([[], 10]);
});
