import { expect, test } from "vitest";
import { DAY, HOUR, WEEK } from "../../src/rules/model/ids";
import {
  alone,
  check,
  damage,
  duel,
  firstAidKit,
  give,
  heal,
  horror,
  plan,
  slash,
  sword,
  use,
  wait,
  FORTRESS,
  OWED,
  SLEEP,
  TICK,
  UPKEEP,
} from "./cast";
import { item, seededDice } from "./kit";

const INVESTIGATOR = { woundModel: "investigator" } as const;
const TREAT = { type: "treat" } as const;
const MEDIC = { skills: { medicine: 2 }, items: [firstAidKit] };
const state = (game, id = "hero") => [
  game.hp(id),
  ["dead", "unconscious"].find((status) => game.has(id, status)) ?? "up",
];

test("W1 HP run from 12 down to −12 and no further either way", () => {
  const game = alone({ attributes: { st: 12 } });
  game.act("hero", heal(5));
  expect(game.hp("hero")).toBe(12);
  game.act("hero", damage(99));
  expect(game.hp("hero")).toBe(-12);
});

test("W2 each wound at 0 or less calls for one HT check, and failure lasts until the fight ends", () => {
  const game = duel({ attributes: { ht: 13 } }).fight();
  game.act("hero", damage(9));
  expect(game.owed("hero")).toEqual([]);
  game.act("hero", damage(1));
  game.act("hero", OWED, [13]);
  expect([state(game.round()), game.owed("hero")]).toEqual([[0, "up"], []]);
  game.act("hero", damage(1));
  game.act("hero", OWED, [14]);
  game.time += HOUR;
  expect(state(game.round())).toEqual([-1, "unconscious"]);
  game.fights.clear();
  game.act(null, UPKEEP);
  expect([state(game), game.owed("hero")]).toEqual([[-1, "up"], []]);
});

test.each([
  [{}, 10],
  [{ faintMinutes: 30 }, 30],
])("W2 outside a fight, with %o, a faint lasts %i minutes", (settings, minutes) => {
  const game = alone({}, settings);
  game.act("hero", damage(10));
  game.act("hero", OWED, [11]);
  game.act(null, wait((minutes - 1) / 60));
  expect(state(game)).toEqual([0, "unconscious"]);
  game.act(null, wait(1 / 60));
  expect(state(game)).toEqual([0, "up"]);
});

test.each([
  [9, "16", 4],
  [10, "14", 2],
  [15, "14", 2],
])("W3 D4 Bob, with %i HP lost of 10, attacks against %s", (hpLost, attack, defence) => {
  const game = duel({ attributes: { dx: 12, ht: 13 } }).edit("hero", { vitals: { hpLost } });
  expect([plan(game, "hero", slash()), plan(game, "hero", check("iq")), game.defence("hero")]).toEqual([
    attack,
    "10",
    defence,
  ]);
});

test("W4 the standard model from full health to death: by the check at the threshold, or by a wound there", () => {
  const failing = alone();
  failing.act("hero", damage(20));
  expect(failing.owed("hero")).toEqual(["threshold"]);
  failing.act("hero", OWED, [11]);
  failing.act("hero", heal(5));
  expect(state(failing)).toEqual([-10, "dead"]);
  const struck = alone();
  struck.act("hero", damage(20));
  struck.act("hero", OWED, [10]);
  struck.act("hero", damage(1));
  expect(state(struck)).toEqual([-10, "dead"]);
});

test("W4 the standard model to recovery: out until 1 HP is regained, then 2 HP a night", () => {
  const game = alone();
  game.act("hero", damage(20));
  game.act("hero", OWED, [10]);
  game.act(null, wait(5));
  expect(state(game)).toEqual([-10, "unconscious"]);
  game.act("hero", heal(1));
  expect([state(game), game.owed("hero")]).toEqual([[-9, "up"], []]);
  game.act(null, wait(9 * 24));
  expect(game.hp("hero")).toBe(9);
  game.act("hero", SLEEP);
  expect(game.hp("hero")).toBe(10);
});

test.each([
  [{}, 10],
  [{ size: 13 }, 12],
  [{ size: 9, attributes: { ht: 15, st: 3 } }, 12],
])("W6 %j has %i HP", (outline, hp) => {
  expect(alone(outline, INVESTIGATOR).hp("hero")).toBe(hp);
});

test("W6 from full health to death: out under 3, dying at 0 with no floor, dead after the next round", () => {
  const game = duel({}, {}, INVESTIGATOR).fight();
  game.act("hero", damage(7));
  expect(state(game)).toEqual([3, "up"]);
  game.act("hero", damage(1));
  expect([state(game), game.has("hero", "dying")]).toEqual([[2, "unconscious"], false]);
  game.act("hero", damage(40));
  game.round().phase();
  expect([state(game), game.has("hero", "dying"), game.has("hero", "wounded"), game.owed("hero")]).toEqual([
    [-38, "unconscious"],
    true,
    false,
    [],
  ]);
  game.phase();
  expect(state(game)).toEqual([-38, "dead"]);
});

test("W6 outside a fight the dying wait for the GM's click, and T7 leaves at least 3 HP", () => {
  const game = alone({}, INVESTIGATOR);
  game.act("hero", damage(10, { damageType: "corruption" }));
  game.act(null, wait(5));
  expect([state(game), game.profile("hero").maxHp]).toEqual([[0, "unconscious"], 3]);
  game.act("hero", TICK);
  expect(state(game)).toEqual([0, "dead"]);
});

test("W6 W7 to recovery: first aid is a whole turn and 1d3, once per wound; then 1d3 a week", () => {
  const game = duel(MEDIC, {}, INVESTIGATOR).fight();
  const aid = { type: "treat", target: "ally" } as const;
  game.act("ally", damage(10));
  expect(game.act("hero", aid, [12, 1]).all("roll")[0].formula).toBe("1d3");
  expect([game.member("hero")?.done, game.has("ally", "dying"), game.time]).toEqual([true, false, 0]);
  expect([state(game.round().round(), "ally"), game.refusal("hero", aid)]).toEqual([
    [1, "unconscious"],
    "noFreshWound",
  ]);
  game.fights.clear();
  game.act(null, wait(6 * 24, { characters: ["ally"] }));
  game.act(null, wait(24, { characters: ["ally"] }), [2]);
  expect(state(game, "ally")).toEqual([3, "up"]);
  game.act(null, wait(21 * 24, { characters: ["ally"] }), [3, 3, 3]);
  expect(game.hp("ally")).toBe(10);
});

test("W7 care heals 2d3 a week, both amounts are settings, and sleep does all but heal", () => {
  const formulas = (settings) => {
    const game = alone(MEDIC, { ...INVESTIGATOR, ...settings });
    game.act("hero", damage(7));
    return [game.act("hero", TREAT, [10, 1]), game.act(null, wait(168, { care: true }), [2])].map(
      ({ all }) => all("roll")[0].formula,
    );
  };
  expect([formulas({}), formulas({ firstAidHealing: "1d2", careHealing: "1d8" })]).toEqual([
    ["1d3", "2d3"],
    ["1d2", "1d8"],
  ]);
  const game = alone({}, INVESTIGATOR)
    .mark("hero", "exhaustion")
    .edit("hero", { vitals: { hpLost: 4, horror: 7 } });
  game.act("hero", SLEEP);
  expect([game.hp("hero"), game.horror("hero"), game.statuses("hero")]).toEqual([6, 2, []]);
});

test.each(["standard", "trauma", "investigator"] as const)(
  "W8 under %s a minion is out at 0 HP with no checks, until healed",
  (woundModel) => {
    const game = duel({}, { minion: true }, { woundModel }).fight();
    game.act("orc", damage(7));
    expect(game.statuses("orc")).toEqual([]);
    game.act("orc", damage(3), []);
    game.round().round().phase();
    expect([
      game.has("orc", "defeated"),
      game.has("orc", "dead"),
      game.refusal("orc", { type: "defend" }),
    ]).toEqual([true, false, "prevented"]);
    game.act("orc", heal(5));
    expect(state(game, "orc")).toEqual([5, "up"]);
  },
);

test("W8 one whom the GM marks as out of the fight stays out, whatever its HP", () => {
  expect(duel().fight().mark("orc", "defeated").round().statuses("orc")).toEqual(["defeated"]);
});

test("R1 the Fortress restores HP and MP, clears horror and passing ills, and leaves trauma, lost sanity and Insane", () => {
  const game = alone().edit("hero", { vitals: { hpLost: 15, mpLost: 6, horror: 12, sanityLost: 9 } });
  for (const status of [
    "poisoned",
    "bleeding",
    "exhaustion",
    "possession",
    "tremor",
    "hurtLeg",
    "insane",
    "boon",
  ] as const)
    game.mark("hero", status);
  game.act("hero", FORTRESS);
  expect([game.hp("hero"), game.mp("hero"), game.horror("hero"), game.sanity("hero")]).toEqual([
    10, 10, 0, 41,
  ]);
  expect(game.statuses("hero")).toEqual(["hurtLeg", "insane", "boon"]);
});

test.each([
  ["tremor", 5, 0],
  ["prone", 5, 0],
  ["insomnia", 4, 2],
] as const)(
  "R2 H5 H8 a sleep under %s leaves %i HP of 3 and %i of 3 uses spent, then ends it",
  (status, hp, used) => {
    const game = alone({ items: [item("talent", "gift", { usesPerDay: 3, used: 3 })] }).mark("hero", status);
    game.act("hero", damage(7));
    game.act("hero", SLEEP);
    expect([game.hp("hero"), game.item("hero", "gift").used, game.statuses("hero"), game.time]).toEqual([
      hp,
      used,
      [],
      0,
    ]);
  },
);

test("W4 the dead make no checks and are nobody's rival", () => {
  const game = duel().mark("hero", "dead");
  const contest = (target) => ({ type: "contest", of: "st", target });
  for (const action of [{ type: "check", of: "st" }, contest("ally"), { type: "sanity", loss: "0/1" }])
    expect(game.refusal("hero", action)).toBe("dead");
  expect(game.refusal("ally", contest("hero"))).toBe("targetDead");
});

test("R2 the party's sleep takes eight hours once, and there is none in a fight", () => {
  const game = duel()
    .edit("hero", { vitals: { hpLost: 5 } })
    .edit("ally", { vitals: { hpLost: 1 } });
  game.act(null, wait(8, { characters: ["hero", "ally", "hero"], sleep: true }));
  expect([game.hp("hero"), game.hp("ally"), game.time]).toEqual([7, 10, 8 * HOUR]);
  expect(game.fight().refusal("hero", SLEEP)).toBe("inFight");
});

test.each([SLEEP, wait(24)])(
  "R3 Medicine takes half an hour for 1d6, twice, failures aside, until %j",
  (reset) => {
    const game = alone({ ...MEDIC, attributes: { st: 20 } });
    game.act("hero", damage(19));
    for (const dice of [[13], [12, 6], [13], [12, 1]]) game.act("hero", TREAT, dice);
    expect([game.hp("hero"), game.time, game.refusal("hero", TREAT)]).toEqual([8, 2 * HOUR, "treatedEnough"]);
    if (reset === SLEEP) game.act("hero", reset);
    else game.time += DAY;
    expect(plan(game, "hero", TREAT)).toBe("12");
  },
);

test("R3 C4 treating is at −3 with no kit, and has no place in a fight", () => {
  const game = duel({ skills: { medicine: 2 } }).edit("hero", { vitals: { hpLost: 1 } });
  expect([plan(game, "hero", TREAT), plan(game.fight(), "hero", TREAT)]).toEqual(["9", "inFight"]);
});

test("the clock: a year asks for no more dice than the wounds need", () => {
  for (const action of [wait(365 * 24), UPKEEP]) {
    const game = alone({}, INVESTIGATOR);
    game.act("hero", damage(5));
    if (action === UPKEEP) game.time = 365 * DAY;
    expect(game.act(null, action, [2, 3]).events.length).toBeLessThan(6);
    expect(game.hp("hero")).toBe(10);
  }
  const game = alone().edit("hero", { vitals: { hpLost: 9, mpLost: 9, horror: 9 } });
  expect(game.act(null, wait(365 * 24), []).events.length).toBeLessThan(6);
  expect([game.hp("hero"), game.mp("hero"), game.horror("hero")]).toEqual([10, 10, 0]);
});

test("the clock: back and forward gives nothing twice", () => {
  const game = alone({ items: [item("talent", "spell", { manoeuvre: "ready", mpCost: 8 })] }, INVESTIGATOR);
  game.act("hero", damage(7));
  game.act("hero", use("spell"));
  const at = (time, ...dice) => {
    game.time = time;
    game.act(null, UPKEEP, dice);
    return [game.hp("hero"), game.mp("hero")];
  };
  expect([at(6 * HOUR), at(0), at(6 * HOUR), at(WEEK, 1), at(-WEEK), at(WEEK)]).toEqual([
    [3, 4],
    [3, 4],
    [3, 4],
    [4, 10],
    [4, 10],
    [4, 10],
  ]);
});

test("the clock: two fights share it, and each counts its own rounds", () => {
  const game = duel().fight([["hero", "orc"]]);
  game.act("hero", give("poisoned", { unit: "rounds", duration: "2" }));
  game.current = "other";
  game
    .fight([["ally"]])
    .round()
    .round()
    .round();
  game.act(null, UPKEEP);
  expect([game.time, game.has("hero", "poisoned")]).toEqual([18, true]);
  game.current = "fight";
  expect([game.round().time, game.has("hero", "poisoned")]).toEqual([18, true]);
  expect(game.round().has("hero", "poisoned")).toBe(false);
});

test("changing any setting in mid-campaign, and back, loses nothing", () => {
  const game = duel(
    { items: [sword, item("talent", "spell", { manoeuvre: "ready", mpCost: 10 })], attributes: { st: 14 } },
    {},
    { autoRoll: true },
  );
  for (const action of [
    use("spell"),
    damage(26),
    horror(4),
    give("tremor"),
    give("insane"),
    give("hurtLeg"),
    { type: "sanity", loss: "3/3" },
  ])
    game.act("hero", action, seededDice(1));
  const seen = () => [
    game.get("hero"),
    game.hp("hero"),
    game.mp("hero"),
    game.sanity("hero"),
    [...game.profile("hero").statuses],
  ];
  const before = seen();
  const { settings } = game;
  const changes = [
    { woundModel: "trauma" },
    INVESTIGATOR,
    { horror: false },
    { sanity: false },
    { magicPoints: false },
    { conditionVariants: true },
  ];
  for (const change of changes) {
    game.set(change).act(null, UPKEEP);
    game.set(settings).act(null, UPKEEP);
    // The investigator model notes when its first week began.
    game.edit("hero", { vitals: { healingSince: null } });
    expect(seen()).toEqual(before);
  }
  game.set({ horror: false, sanity: false });
  expect([game.has("hero", "tremor"), game.has("hero", "insane"), game.refusal("hero", horror(1))]).toEqual([
    false,
    false,
    "turnedOff",
  ]);
});
