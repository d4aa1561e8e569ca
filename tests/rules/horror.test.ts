import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/rules/model/settings";
import { mod } from "../../src/rules/statuses/row";
import {
  alone,
  answer,
  check,
  damage,
  duel,
  give,
  horror,
  moveTo,
  plan,
  punch,
  rider,
  save,
  slash,
  sword,
  use,
  wait,
  APART,
  CONCENTRATE,
  DEFEND,
  OWED,
  SLEEP,
  TICK,
} from "./cast";
import { item } from "./kit";

const at = (points, game = alone()) => game.edit("hero", { vitals: { horror: points } });
const spell = (data = {}) => item("talent", "spell", { manoeuvre: "ready", spell: true, mpCost: 1, ...data });
const plans = (game, ...actions) => actions.map((action) => plan(game, "hero", action));
const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const ones = ({ formula }) => formula.dice.map(() => 1);

/** Answers the first rolls from the list, and every later die with a 1. */
const starting =
  (...answers) =>
  (request) =>
    answers.shift() ?? ones(request);

test("H1 the track runs from 0 to 20, and removing points ends no madness", () => {
  const game = at(19).mark("hero", "tremor").mark("hero", "bloodlust");
  game.act("hero", horror(4));
  expect(game.horror("hero")).toBe(20);
  game.act("hero", horror(-DEFAULT_SETTINGS.horrorPerProgress));
  expect(game.horror("hero")).toBe(19);
  game.act("hero", horror(-30));
  expect([game.horror("hero"), game.statuses("hero")]).toEqual([0, ["tremor", "bloodlust"]]);
});

test.each([
  [{}, 4],
  [{ horrorPerSleep: 2 }, 7],
])("H1 with %o a sleep takes 9 to %i", (settings, left) => {
  const game = at(9, alone({}, settings));
  game.act("hero", SLEEP);
  expect(game.horror("hero")).toBe(left);
});

test.each([
  [8, 1, null, []],
  [9, 1, null, ["breaking"]],
  [12, 1, null, ["breaking"]],
  [12, -1, null, []],
  [12, 1, "tremor", []],
  [12, 1, "experience", []],
])("H2 at %i, a change of %i under %s calls for %j", (points, change, status, owed) => {
  const game = at(points);
  if (status) game.mark("hero", status);
  game.act("hero", horror(change));
  expect(game.owed("hero")).toEqual(owed);
});

test.each([
  [6, "tremor", 11],
  [5, "reflexes", 4],
])("H2 Will 10 at difficulty 20, rolling %i, gives %s and leaves %i", (roll, status, left) => {
  const game = at(9);
  game.act("hero", horror(2));
  game.act("hero", OWED, [roll, 3]);
  expect([game.statuses("hero"), game.horror("hero")]).toEqual([[status], left]);
});

test.each([
  [6, 6, []],
  [7, 0, ["consciousness"]],
])("H3 at 20, rolling %i against 6, leaves %i of 11 HP and 17 points", (roll, hp, owed) => {
  const game = at(19, alone({ attributes: { st: 11 }, bonus: { dr: 5 } })).mark("hero", "tremor");
  game.act("hero", horror(1));
  expect(game.act("hero", OWED, [roll]).all("damage")[0].damageType).toBe("psychic");
  expect([game.hp("hero"), game.horror("hero"), game.owed("hero")]).toEqual([hp, 17, owed]);
});

test.each([
  [6, ["terror"]],
  [5, []],
])("H3 follows H2, rolled as %i, only if the track is still at 20", (roll, owed) => {
  const game = at(19);
  game.act("hero", horror(1));
  game.act("hero", OWED, [roll, 3]);
  expect(game.owed("hero")).toEqual(owed);
});

test("H2, H3, T1 rolling everything owed follows one save to the next, and stops at a choice", () => {
  const game = at(19).set({ woundModel: "trauma" });
  const all = { type: "owed", all: true } as const;
  game.act("hero", horror(1));
  game.act("hero", all, [6, 3, 7]);
  expect([game.hp("hero"), game.horror("hero"), game.owed("hero")]).toEqual([0, 17, ["collapse"]]);
  expect(game.refusal("hero", all)).toBe("noChoice");
});

test("H2 the save lapses if the track falls below 10, or horror is turned off, before it is rolled", () => {
  for (const [settings, action] of [
    [{}, horror(-1)],
    [{ horror: false }, wait(0)],
  ] as const) {
    const game = at(9);
    game.act("hero", horror(1));
    game.set(settings).act("hero", action);
    expect(game.owed("hero")).toEqual([]);
  }
});

test("H4 each save at 20, passed or not, makes the next 2 harder until the track is empty", () => {
  const game = at(17, alone({ attributes: { will: 14, st: 40 } })).mark("hero", "tremor");
  const face = (roll) => {
    at(17, game)
      .edit("hero", { vitals: { hpLost: 0, owed: [] } })
      .act("hero", horror(3));
    return game.act("hero", OWED, [roll]).checks[0].target;
  };
  expect([face(5), face(16), face(5)]).toEqual([10, 9, 8]);
  game.act("hero", horror(-16));
  expect(face(5)).toBe(7);
  game.act("hero", horror(-17));
  expect(face(5)).toBe(10);
});

test("H5 Psychosis and Inspiration outlast the hours and end after a sleep", () => {
  const game = alone().mark("hero", "tremor").mark("hero", "experience");
  game.act(null, wait(23));
  expect(game.statuses("hero")).toHaveLength(2);
  game.act("hero", SLEEP);
  expect(game.statuses("hero")).toEqual([]);
});

test("H6 five points at once, or as set, bring a Brief Madness for 1d4 hours", () => {
  expect(
    [alone().act("hero", horror(4)), alone({}, { madnessHorror: 6 }).act("hero", horror(5))].flatMap(
      ({ all }) => all("effect"),
    ),
  ).toEqual([]);
  const game = alone();
  expect(
    game
      .act("hero", horror(5), [4, 3])
      .all("roll")
      .map(({ formula }) => formula),
  ).toEqual(["1d10", "1d4"]);
  game.act(null, wait(2.9));
  expect(game.statuses("hero")).toEqual(["bloodlust"]);
  game.act(null, wait(0.1));
  expect(game.statuses("hero")).toEqual([]);
});

test.each([
  [{}, 1],
  [{ calmMinutes: 180 }, 3],
])("H7 E6 with %o Calm suspends Psychosis, madness and the saves for %i hours", (settings, hours) => {
  const game = at(18, duel({ items: [sword, spell({ riders: [rider("calm")] })] }, {}, settings));
  game.mark("hero", "dread").mark("hero", "empathy").act("hero", use("spell"));
  game.act("hero", horror(1));
  game.act("hero", horror(1));
  game.act(null, wait(hours - 0.1));
  expect([plan(game, "hero", slash()), game.owed("hero")]).toEqual(["14", []]);
  game.act(null, wait(0.1));
  expect([plan(game, "hero", check("st")), game.has("hero", "empathy"), game.owed("hero")]).toEqual([
    "8",
    true,
    ["terror"],
  ]);
});

test.each([
  [0, ["breaking"]],
  [-3, []],
])("H7 when it wears off after a change of %i the track calls for %j", (change, owed) => {
  const game = at(9).mark("hero", "calm", { expires: 60 });
  game.act("hero", horror(3));
  game.act("hero", horror(change));
  game.act(null, wait(1));
  expect(game.owed("hero")).toEqual(owed);
});

test("H7 Calm leaves an Inspiration in force, and wakes the possessed for its while", () => {
  const game = alone().mark("hero", "experience").mark("hero", "possession").mark("hero", "calm");
  game.act("hero", TICK, []);
  expect([plan(game, "hero", check("st")), game.has("hero", "unconscious")]).toEqual(["11", false]);
});

test.each([
  [
    "H8",
    [6, 6, 6],
    "detachment obsession tremor babbling insomnia trepidation masochism amnesia dread hallucinations",
  ],
  [
    "H9",
    [1, 1, 1],
    "unbroken clarity reflexes hunter manaSurge deathSong painless transformation fearless experience",
  ],
  [
    "H10",
    null,
    "darkFear crawling paranoia bloodlust empathy graveCall possession infatuation apathy confusion",
  ],
])("%s each face of the 1d10 gives its entry", (_, faces, entries) => {
  const rolled = FACES.map((face) => {
    const game = at(faces ? 9 : 0, alone({ items: [spell()] }, { autoRoll: true }));
    game.act("hero", horror(faces ? 1 : 5), faces ? starting(faces, [face]) : starting([face]));
    return game.statuses("hero")[0];
  });
  expect(rolled.join(" ")).toBe(entries);
});

test.each([
  ["detachment", ["10 disadvantage", "10", "10", "14"]],
  ["tremor", ["10", "10", "10", "14 disadvantage"]],
  ["trepidation", ["10", "10", "10 disadvantage", "14"]],
  ["dread", ["8", "8", "8", "12"]],
  ["experience", ["11", "11", "11", "15"]],
] as const)("H8 H9 %s makes Per, IQ, a save and an attack %j", (status, expected) => {
  expect(plans(duel().mark("hero", status), check("per"), check("iq"), save("ht"), slash())).toEqual(
    expected,
  );
});

test("H8 obsession lowers IQ by 1d4; babbling spoils speech and spells with words on 1–2", () => {
  const game = alone({
    items: [spell({ words: true, healing: "1" }), { ...spell({ gestures: true }), id: "sign" }],
  });
  game.act("hero", give("obsession"), [3]);
  expect(plan(game, "hero", check("medicine"))).toBe("2");
  game.mark("hero", "babbling").act("hero", damage(5));
  expect([2, 3].map((face) => game.act("hero", { type: "speak" }, [face]).notes[0])).toEqual([
    "speechFailed",
    "spoke",
  ]);
  game.act("hero", use("spell"), [2]);
  game.act("hero", use("spell"), [3]);
  game.act("hero", use("sign"), []);
  expect([game.hp("hero"), game.mp("hero")]).toEqual([6, 7]);
});

test("H8 masochism adds 1d10 of the same type, once, in the same wound", () => {
  const game = duel().mark("hero", "masochism").mark("hero", "masochism");
  expect(game.act("hero", damage(3, { damageType: "cold" }), [9]).all("damage")).toMatchObject([
    { damageType: "cold", amount: 12 },
  ]);
  expect(game.owed("hero")).toEqual(["consciousness"]);
});

test("H8 amnesia suppresses the skill and the talent that the GM picks, until it ends", () => {
  const game = duel({ items: [sword, spell({ modifiers: [mod("defence", 1)] })], skills: { brawling: 0 } });
  for (const action of [give("amnesia"), answer("swords"), answer("spell")]) game.act("hero", action);
  expect([...plans(game, slash(), use("spell")), game.defence("hero")]).toEqual(["5", "prevented", 1]);
  game.act("hero", SLEEP);
  expect([...plans(game, slash(), use("spell")), game.defence("hero")]).toEqual(["14", "no roll", 4]);
});

test.each([
  [1, "orc"],
  [2, "ally"],
  [4, "ally"],
])(
  "H8 under hallucinations the GM names three targets, and a %i sends the Move + Attack at %s",
  (face, target) => {
    const game = duel().fight(APART).mark("hero", "hallucinations");
    expect(game.preview("hero", slash({ approach: true })).chance).toBeCloseTo(181 / 216, 12);
    game.act("hero", slash({ approach: true }));
    expect([game.owed("hero"), game.member("hero")?.spent]).toEqual([["redirect"], []]);
    game.act("hero", { type: "owed", targets: ["ally", "orc", "ally"] }, [face, 10, 3]);
    expect([game.hp(target), game.member("hero")]).toMatchObject([
      7,
      { group: game.member(target)?.group, spent: ["move", "attack"] },
    ]);
  },
);

test("H8 a phantom out of reach wastes the Attack, and a power for oneself has no target to lose", () => {
  const game = duel({ items: [sword, spell()] })
    .fight([["hero", "orc"], ["ally"]])
    .mark("hero", "hallucinations");
  game.act("hero", slash());
  game.act("hero", { type: "owed", targets: ["ally", "ally", "ally"] }, [2]);
  game.act("hero", use("spell", { target: "orc" }));
  expect([game.owed("hero"), game.member("hero")?.spent]).toEqual([[], ["attack", "ready"]]);
});

test("H9 1, 2, 3, 8 and 9: temporary HP, a chosen advantage, reflexes, a raised attribute, no more horror", () => {
  const game = alone({ attributes: { ht: 12 } });
  for (const action of [
    give("unbroken"),
    damage(5),
    give("clarity"),
    answer("will"),
    give("reflexes"),
    give("surprised"),
    give("fearless"),
    horror(9),
  ])
    game.act("hero", action);
  expect([
    game.get("hero").vitals.tempHp,
    game.hp("hero"),
    game.has("hero", "surprised"),
    game.horror("hero"),
  ]).toEqual([7, 10, false, 0]);
  expect(plans(game, save("will"), check("iq"), check("acrobatics"), check("dx"))).toEqual([
    "10 advantage",
    "10",
    "10 advantage",
    "10",
  ]);
  game.act("hero", SLEEP);
  expect(game.get("hero").vitals.tempHp).toBe(0);
  ["st", "dx", "ht", "iq", "per", "will"].forEach((attribute, index) => {
    const changed = alone();
    changed.act("hero", give("transformation"), [index + 1, 3]);
    expect(changed.profile("hero").attributes[attribute]).toBe(13);
  });
});

test("H9 4, 6 and 7: advantage against a type, +1d10 damage, resistance to plain weapons", () => {
  const game = duel({}, { creatureType: "undead", attributes: { st: 30 } })
    .mark("hero", "deathSong")
    .mark("hero", "painless");
  for (const action of [give("hunter"), answer("undead")]) game.act("hero", action);
  expect(plans(game, slash(), slash({ target: "ally" }))).toEqual(["14 advantage", "14"]);
  expect(game.act("hero", slash(), [10, [2, 10]]).damage).toBe(12);
  const blows = [
    { damageType: "piercing" },
    { damageType: "piercing", magical: true },
    { damageType: "fire" },
  ] as const;
  expect(blows.map((blow) => game.act("hero", damage(3, blow)).damage)).toEqual([1, 3, 3]);
});

test("H9 5 gives back half the level in MP, at least 1, and is rolled again with no spells", () => {
  for (const [level, mp] of [
    [1, 3],
    [7, 5],
  ]) {
    const game = alone({ level }).edit("hero", { vitals: { mpLost: 8 } });
    game.act("hero", give("manaSurge"));
    expect(game.mp("hero")).toBe(mp);
  }
  const game = at(9);
  game.act("hero", horror(1));
  game.act("hero", OWED, [5, 5, 5, 10]);
  expect(game.statuses("hero")).toEqual(["experience"]);
});

test("H10 1 paralyses in the dark, 5 harms nobody, 3 is secret, and a new madness replaces the old", () => {
  const game = duel();
  game.act("hero", give("darkFear"), [1]);
  const dark = (on) => {
    game.act("hero", { type: "toggle", effect: game.effect("hero", "darkFear").id, on });
    return game.has("hero", "paralysed");
  };
  expect([game.has("hero", "paralysed"), dark(true), dark(false)]).toEqual([false, true, false]);
  game.act("hero", give("empathy"), [1]);
  expect([game.statuses("hero"), ...plans(game, slash(), punch({ form: "grapple" }))]).toEqual([
    ["empathy"],
    "prevented",
    "prevented",
  ]);
  const { all } = alone().act("hero", horror(5), [3, 1]);
  expect([...all("roll"), ...all("effect")].map(({ secret }) => secret)).toEqual([true, true, true]);
});

test("H10 2 is a Will save at difficulty 15 each minute, or 1d4 rounds of 1d4 in place of the Attack", () => {
  const game = duel().fight(undefined, "enemies").mark("hero", "crawling");
  game.phase();
  expect(game.act("hero", OWED, [9, 2]).checks[0].target).toBe(8);
  for (const hp of [7, 4]) {
    game.phase();
    game.phase(3);
    expect([game.hp("hero"), game.refusal("hero", slash())]).toEqual([hp, "sameManoeuvre"]);
  }
  while (game.time < 54) game.round();
  expect([game.owed("hero"), game.refusal("hero", slash())]).toEqual([[], undefined]);
  expect(game.round().owed("hero")).toEqual(["crawling"]);
});

test("H10 7 sleeps, losing 1d4 a turn, until a Ready or time wakes it with a level of Exhaustion", () => {
  const game = duel().fight(undefined, "enemies");
  game.act("hero", give("possession"), [1]);
  expect(game.phase(4).all("damage")).toMatchObject([{ damageType: "psychic", amount: 4 }]);
  expect(game.has("hero", "unconscious")).toBe(true);
  game.act("ally", { type: "ready", task: "wake", target: "hero" });
  const left = alone();
  left.act("hero", give("possession"), [2]);
  left.act(null, wait(2));
  for (const each of [game, left]) expect(each.statuses("hero")).toEqual(["prone", "exhaustion"]);
});

test("H10 9 has one manoeuvre a turn, and a whole-turn one takes two turns in a row", () => {
  const game = duel({ items: [spell({ manoeuvre: "concentrate" })] })
    .fight(APART)
    .mark("hero", "apathy");
  expect(game.refusal("hero", punch({ approach: true }))).toBe("wholeTurn");
  game.act("hero", DEFEND);
  expect(game.refusal("hero", DEFEND)).toBe("turnOver");
  const spent = [use("spell"), moveTo("orc"), use("spell"), use("spell"), CONCENTRATE].map((action) => {
    game.round().act("hero", action);
    return 10 - game.mp("hero");
  });
  expect(spent).toEqual([0, 0, 0, 1, 1]);
});

test("H10 10 hands the target to the GM on a 1 of 1d2, rolled once for a Move + Attack", () => {
  const start = () => duel().fight(APART).mark("hero", "confusion");
  expect(start().act("hero", slash({ approach: true }), [2, 10, 3]).damage).toBe(3);
  const game = start();
  game.act("hero", slash({ approach: true }), [1]);
  game.act("hero", { type: "owed", targets: ["ally"] }, [10, 3]);
  expect([game.hp("ally"), game.hp("orc")]).toEqual([7, 10]);
});
