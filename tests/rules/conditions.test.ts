import { expect, test } from "vitest";
import { RANGED } from "../../src/rules/character/defence";
import { loadOf } from "../../src/rules/character/equipment";
import { mod } from "../../src/rules/statuses/row";
import {
  alone,
  bow,
  check,
  dagger,
  damage,
  duel,
  give,
  heal,
  moveTo,
  plan,
  punch,
  rider,
  save,
  shoot,
  slash,
  speed,
  sword,
  use,
  wait,
  APART,
  DEFEND,
  ESCAPE,
  READY,
  SLEEP,
  TICK,
} from "./cast";
import { item } from "./kit";

const VARIANTS = { conditionVariants: true };
const STAND = { type: "stand" } as const;
const BREAK_FREE = { type: "breakFree" } as const;
const SPEAK = { type: "speak" } as const;
const sling = { ...bow, hands: 1 };
const spell = (id, data) => item("talent", id, { manoeuvre: "concentrate", check: "iq", ...data });
const SPELLS = [spell("thought", {}), spell("word", { words: true }), spell("sign", { gestures: true })];

/** What a status is like for the hero, who has Defence 3 and attacks at 14. The orc attacks at 8, the far ally at 12. */
function under(status, settings = {}, details = {}) {
  const game = duel({ items: [sword, sling, ...SPELLS] }, {}, settings).edit("ally", { items: [bow] });
  game.fight([["hero", "orc"], ["ally"]]).mark("hero", status, details);
  const own = (action) => plan(game, "hero", action);
  const shot = shoot({ target: "hero" });
  const blow = punch({ target: "hero" });
  const numbers = {
    slash: own(slash()),
    shoot: own(shoot()),
    move: own(moveTo()),
    defend: own(DEFEND),
    speak: own(SPEAK),
    checks: ["st", "dx", "iq", "ht", "will", "per"].map((id) => own(check(id))).join(),
    saves: ["st", "dx", "ht"].map((id) => own(save(id))).join(),
    spells: SPELLS.map(({ id }) => own(use(id))).join(),
    hearing: own(check("per", { switches: ["hearing"] })),
    sight: own(check("per", { switches: ["sight"] })),
    defence: game.defence("hero"),
    rangedDefence: game.defence("hero", RANGED),
    speed: speed(game),
    shotAt: plan(game, "ally", shot),
  };
  game.act("orc", { type: "arrange", side: "players" });
  const struck = game.preview("orc", blow).check;
  return {
    ...numbers,
    struck: plan(game, "orc", blow),
    critical: struck.parts.some(({ op }) => op === "critical"),
  };
}

const D = "10 disadvantage";
const NO = "prevented";
const INERT = {
  slash: NO,
  shoot: NO,
  move: NO,
  defend: NO,
  spells: `${NO},${NO},${NO}`,
  saves: "fails,fails,10",
  struck: "8 advantage",
};
const HELPLESS = { ...INERT, speak: NO, defence: 0, rangedDefence: 0 };
const SHAKEN = { slash: "14 disadvantage", shoot: "14 disadvantage" };
const EXPOSED = { struck: "8 advantage", shotAt: "12 advantage" };
const UNAWARE = { checks: "10,10,10,10,10,fails", hearing: "fails", sight: "fails" };
const UNSEEN = {
  slash: "14 advantage",
  shoot: "14 advantage",
  struck: "8 disadvantage",
  shotAt: "12 disadvantage",
};
const UNNERVED = {
  ...SHAKEN,
  move: D,
  checks: Array(6).fill(D).join(),
  spells: `${D},${D},${D}`,
  hearing: D,
  sight: D,
};
const IDLE_ONLY = { slash: NO, shoot: NO, move: NO, defend: NO, spells: `${NO},${NO},${NO}` };

// Each row lists all that the status changes: whatever it leaves out must stay as it was.
test.each([
  [
    "S3",
    "grappled",
    {},
    {
      slash: "10",
      shoot: "10",
      move: NO,
      checks: "10,8,10,10,10,10",
      saves: "10,8,10",
      spells: "6,6,6",
      defence: 1,
    },
  ],
  ["S4", "prone", {}, { slash: "12", defence: 2, shotAt: "10" }],
  ["S5", "stunned", {}, { ...IDLE_ONLY, defence: 1, rangedDefence: 0 }],
  [
    "S6",
    "paralysed",
    {},
    { ...IDLE_ONLY, spells: `10,${NO},${NO}`, speak: NO, defence: 0, rangedDefence: 0 },
  ],
  [
    "S7",
    "fatigue",
    {},
    {
      slash: "12",
      shoot: "12",
      move: "8",
      checks: "8,8,8,10,10,8",
      saves: "8,8,10",
      spells: "8,8,8",
      hearing: "8",
      sight: "8",
    },
  ],
  ["S8", "unconscious", {}, { ...HELPLESS, ...UNAWARE, shotAt: "10 advantage", critical: true }],
  ["S9", "incapacitated", {}, { ...IDLE_ONLY, move: "10", defence: 1 }],
  ["S10", "frightened", {}, UNNERVED],
  ["S11", "surprised", {}, IDLE_ONLY],
  ["S12", "invisible", {}, UNSEEN],
  ["S13", "hidden", {}, UNSEEN],
  ["S14", "deafened", {}, { hearing: "fails" }],
  ["S15", "blinded", {}, { ...SHAKEN, ...EXPOSED, sight: "fails" }],
  ["S16", "petrified", {}, { ...HELPLESS, ...EXPOSED, ...UNAWARE }],
  ["S17", "restrained", {}, { ...SHAKEN, ...EXPOSED, move: "noSpeed", speed: 0, saves: `10,${D},10` }],
  ["S18", "poisoned", {}, UNNERVED],
  ["S19", "electrified", {}, { defence: 1 }],
  [
    "S20",
    "frozen",
    {},
    { ...SHAKEN, move: D, speed: 15, checks: `10,${D},10,10,10,10`, saves: `10,${D},10` },
  ],
  [
    "S21",
    "exhaustion",
    {},
    {
      slash: "12",
      shoot: "12",
      move: "8",
      checks: "8,8,8,8,8,8",
      saves: "8,8,8",
      spells: "8,8,8",
      hearing: "8",
      sight: "8",
      speed: 25,
    },
  ],
  ["S23", "dazed", {}, { ...INERT, ...EXPOSED, defence: 1 }],
  ["S24", "prone", VARIANTS, { ...SHAKEN, speed: 5, struck: "8 advantage", shotAt: "12 disadvantage" }],
  ["S25", "paralysed", VARIANTS, { ...HELPLESS, ...EXPOSED, critical: true }],
  ["S26", "grappled", VARIANTS, { ...SHAKEN, ...EXPOSED, move: "noSpeed", speed: 0, spells: `10,10,${NO}` }],
])("%s what %s changes, even with no source or duration (%o)", (_, status, settings, changed) => {
  expect(under(status, settings)).toEqual({ ...under("boon", settings), ...changed });
});

test("promise 3: an action that reuses an id cannot overwrite an earlier effect", () => {
  const game = duel();
  for (const status of ["poisoned", "blinded"])
    game.act("hero", give(status), [], { id: "theSameIdAgain00" });
  expect(new Set(game.get("hero").effects.map(({ id }) => id)).size).toBe(2);
});

test("S1 a condition twice is no stronger, and lasts while any instance does", () => {
  const game = duel();
  game.act("hero", give("prone", { unit: "hours", duration: "1", source: "orc" }));
  game.act("hero", give("prone", { unit: "hours", duration: "2", source: "ally" }));
  expect(plan(game, "hero", slash())).toBe("12");
  game.act(null, wait(1));
  expect([plan(game, "hero", slash()), game.get("hero").effects.map(({ source }) => source)]).toEqual([
    "12",
    ["ally"],
  ]);
  game.act(null, wait(1));
  expect(plan(game, "hero", slash())).toBe("14");
});

test("S2 burning is 1d6 as each turn starts, against half DR rounded up, and once however often applied", () => {
  const game = duel({}, { bonus: { dr: 3 } })
    .fight()
    .mark("orc", "burning")
    .mark("orc", "burning");
  expect(game.phase(6).all("damage")).toMatchObject([{ damageType: "fire", amount: 4 }]);
  game.phase();
  expect(game.hp("orc")).toBe(6);
});

test("S2 a whole-turn Ready by anyone in the melee puts it out, and the fire-resistant do not catch", () => {
  const douse = { type: "ready", task: "extinguish", target: "hero" } as const;
  for (const actor of ["hero", "ally"]) {
    const game = duel().fight().mark("hero", "burning");
    game.act(actor, douse);
    expect([game.statuses("hero"), game.member(actor)?.done]).toEqual([[], true]);
  }
  expect(duel().fight(APART).mark("hero", "burning").refusal("ally", douse)).toBe("outOfReach");
  const salamander = alone({
    items: [item("talent", "scales", { modifiers: [mod("damageTaken", "halve", ["fire"])] })],
  });
  expect([salamander.act("hero", give("burning")).notes, salamander.statuses("hero")]).toEqual([
    ["immune"],
    [],
  ]);
});

test("S2 S5 outside a fight the clock ticks nothing, and the GM's click ticks one turn", () => {
  const game = alone().mark("hero", "burning").mark("hero", "stunned");
  game.act(null, wait(1));
  expect([game.hp("hero"), game.owed("hero")]).toEqual([10, []]);
  game.act("hero", TICK, [3]);
  expect([game.hp("hero"), game.owed("hero")]).toEqual([7, ["recovery"]]);
});

test("S3 the held attack only the holder, with daggers and fists at just −2", () => {
  const game = duel({ items: [dagger] }).fight();
  game.act("hero", give("grappled", { source: "orc" }));
  expect(
    [punch({ weapon: "dagger" }), punch(), punch({ target: "ally" })].map((action) =>
      plan(game, "hero", action),
    ),
  ).toEqual(["12", "12", NO]);
});

test.each([
  ["orc", [9, 10], false],
  ["orc", [10, 10], true],
  [undefined, [10], false],
  [undefined, [11], true],
])("S3 breaking free of %s costs the Attack, and dice %j leave the hold: %s", (source, dice, held) => {
  const game = duel().fight();
  game.act("hero", give("grappled", { source }));
  game.act("hero", BREAK_FREE, dice);
  expect([game.has("hero", "grappled"), game.member("hero")?.spent]).toEqual([held, ["attack"]]);
});

test.each([
  ["S4", {}, ["move", "idle"]],
  ["S24 X6", VARIANTS, ["move"]],
])("%s standing up with %o spends %j", (_, settings, spent) => {
  const game = duel({}, {}, settings).fight().mark("hero", "prone").mark("hero", "prone");
  game.act("hero", STAND);
  expect([game.statuses("hero"), game.member("hero")?.spent]).toEqual([[], spent]);
});

test.each([
  [{ ht: 13 }, 13, false],
  [{ will: 13 }, 13, false],
  [{ will: 13 }, 14, true],
])("S5 with %o a roll of %i at the turn's end leaves the stun: %s", (attributes, roll, stunned) => {
  const game = duel({}, { attributes }).fight().mark("orc", "stunned");
  game.phase();
  game.phase(roll);
  expect(game.has("orc", "stunned")).toBe(stunned);
});

test("S7 heavy fatigue is −4, a further level costs 1d6 HP, and rest removes it", () => {
  const game = alone();
  game.act("hero", give("fatigue"));
  game.act("hero", give("fatigue"));
  game.act("hero", give("fatigue"), [5]);
  expect([plan(game, "hero", check("st")), plan(game, "hero", check("will")), game.hp("hero")]).toEqual([
    "6",
    "10",
    5,
  ]);
  game.act("hero", SLEEP);
  expect([game.statuses("hero"), game.hp("hero")]).toEqual([[], 7]);
});

test("S7 fatigue with a cause outlasts rest and holds its HP back until the cause is removed", () => {
  const game = alone();
  const hunger = give("fatigue", { label: "hunger" });
  for (const dice of [[], [], [5]]) game.act("hero", hunger, dice);
  for (const action of [damage(1), SLEEP, heal(9)]) game.act("hero", action);
  expect([game.statuses("hero").length, game.hp("hero")]).toEqual([2, 5]);
  for (const { id } of game.get("hero").effects) game.act("hero", { type: "cure", effect: id });
  game.act("hero", heal(9));
  expect(game.hp("hero")).toBe(10);
});

test("S8 the unconscious drop what they hold, and are still Prone on waking", () => {
  const game = duel({ items: [sword, item("shield", "shield"), { ...dagger, state: "stowed" }] });
  game.act("hero", give("unconscious", { unit: "hours" }));
  game.act(null, wait(1));
  expect([game.get("hero").items.map(({ state }) => state), game.statuses("hero")]).toEqual([
    ["dropped", "dropped", "stowed"],
    ["prone"],
  ]);
});

test("S10 fear needs its source in sight, and bars only a Move toward it", () => {
  const game = duel().fight(APART).mark("hero", "frightened", { source: "orc" });
  expect(plan(game, "hero", check("iq", { switches: ["outOfSight"] }))).toBe("10");
  expect(
    [moveTo("orc"), slash({ approach: true }), moveTo("ally")].map((action) => game.refusal("hero", action)),
  ).toEqual([NO, NO, undefined]);
});

test("S11 the surprised lose their first turn; going second surprises nobody", () => {
  const game = duel().mark("hero", "surprised").fight(undefined, "enemies");
  game.phase();
  expect([game.refusal("hero", DEFEND), game.refusal("ally", DEFEND)]).toEqual([NO, undefined]);
  expect(game.round().refusal("hero", DEFEND)).toBeUndefined();
});

test("S12 magic or a special sense sees the invisible", () => {
  expect(plan(duel().mark("orc", "invisible"), "hero", slash({ switches: ["seesInvisible"] }))).toBe("14");
});

test("S13 hiding is a Ready and a Stealth check at difficulty 15, whose margin a seeker must reach", () => {
  const game = duel({ skills: { stealth: 4 } }).fight(APART);
  game.act("ally", { type: "ready", task: "hide" }, [5]);
  expect(game.act("hero", { type: "ready", task: "hide" }, [10]).checks[0].target).toBe(12);
  expect([game.statuses("ally"), game.member("hero")?.spent]).toEqual([[], ["ready"]]);
  const seek = { type: "seek", target: "hero" } as const;
  expect(game.preview("orc", seek).chance).toBeCloseTo(20 / 216, 12);
  game.act("orc", seek, [7]);
  expect(game.has("hero", "invisible")).toBe(true);
  game.act("orc", seek, [6]);
  expect(game.has("hero", "invisible")).toBe(false);
});

test.each([
  [SPEAK, [], false],
  [slash(), [16], false],
  [use("word"), [10], false],
  [use("sign"), [10], true],
  [READY, [], true],
])("S13 after %j with dice %j the hider stays hidden: %s", (action, dice, hidden) => {
  const game = duel({ items: [sword, ...SPELLS] }).mark("hero", "hidden");
  game.act("hero", action, dice);
  expect(game.has("hero", "hidden")).toBe(hidden);
});

test("S16 stone resists all damage, suspends poison and makes non-magical gear ten times as heavy", () => {
  const game = alone({
    items: [
      { ...sword, weight: 1 },
      { ...dagger, weight: 2, magical: true },
    ],
  }).mark("hero", "poisoned");
  game.act("hero", give("petrified", { unit: "hours" }));
  expect(loadOf(game.get("hero"), game.profile("hero")).value).toBe(12);
  expect(
    (["arcane", "poison"] as const).map((damageType) => game.act("hero", damage(7, { damageType })).damage),
  ).toEqual([3, 0]);
  expect([game.has("hero", "poisoned"), game.act("hero", give("poisoned")).notes]).toEqual([
    false,
    ["immune"],
  ]);
  game.act(null, wait(1));
  expect(game.has("hero", "poisoned")).toBe(true);
});

test("S19 a shock ends concentration, empties the hands, bars pursuit and ends as the turn starts", () => {
  const hex = spell("hex", {
    reach: "ranged",
    ignoresDefence: true,
    sustained: true,
    riders: [rider("blinded")],
  });
  const game = duel({}, { items: [sword, hex] }).fight(APART, "enemies");
  game.act("orc", use("hex", { target: "hero" }), [10]);
  game.phase();
  expect(game.statuses("hero")).toEqual(["blinded"]);
  game.act("orc", give("electrified"));
  expect([game.statuses("hero"), game.item("orc", "sword").state, game.act("hero", ESCAPE).notes]).toEqual([
    [],
    "dropped",
    ["escaped"],
  ]);
  game.phase();
  expect(game.statuses("orc")).toEqual([]);
});

test("S20 the frozen lose their reflex bonus", () => {
  const game = alone({ attributes: { dx: 16 } });
  expect([game.defence("hero"), game.mark("hero", "frozen").defence("hero")]).toEqual([3, 1]);
});

test("S21 Exhaustion adds up apart from fatigue, a sleep removes one level, and the sixth kills", () => {
  const game = alone().mark("hero", "fatigue");
  for (let level = 0; level < 5; level++) game.act("hero", give("exhaustion"));
  expect([plan(game, "hero", check("st")), speed(game)]).toEqual(["-2", 5]);
  game.act("hero", SLEEP);
  expect(plan(game, "hero", check("st"))).toBe("2");
  game.act("hero", give("exhaustion"));
  expect(game.has("hero", "dead")).toBe(false);
  game.act("hero", give("exhaustion"));
  expect(game.has("hero", "dead")).toBe(true);
});

test("S22 the charmed cannot harm any charmer, who alone has advantage on social checks against them", () => {
  const bolt = spell("bolt", { reach: "ranged", damage: "1d6" });
  const game = duel({ items: [sword, bolt] }).mark("hero", "charmed", { source: "orc" });
  expect(
    [slash(), use("bolt", { target: "orc" }), slash({ target: "ally" })].map((action) =>
      game.refusal("hero", action),
    ),
  ).toEqual([NO, NO, undefined]);
  const plead = check("artistry", { target: "hero" });
  expect([
    plan(game, "orc", plead),
    plan(game, "ally", plead),
    plan(game, "orc", check("iq", { target: "hero" })),
  ]).toEqual(["5 advantage", "5", "10"]);
  game.mark("hero", "charmed", { source: "ally" });
  expect([game.refusal("hero", slash({ target: "ally" })), plan(game, "ally", plead)]).toEqual([
    NO,
    "5 advantage",
  ]);
});

test.each([
  [true, 0, 8, true],
  [false, -1, 8, true],
  [true, 0, 10, false],
])(
  "S26 X3 a hold (two hands: %s, edge %i) needs a won contest: a roll of %i holds %s",
  (twoHands, edge, roll, held) => {
    const game = duel({ items: [] }, { skills: { athletics: 3 } }, VARIANTS).fight();
    const { all } = game.act("hero", punch({ form: "grapple", twoHands }), [10, roll, 13]);
    expect(all("check").slice(1)).toMatchObject([
      { target: 10, edge },
      { target: 13, edge: 0 },
    ]);
    expect(game.has("orc", "grappled")).toBe(held);
  },
);

test("S26 the held lose techniques and two-handed bows, and spend the Attack to repeat the contest", () => {
  const game = duel({ items: [bow], attributes: { dx: 12 } }, { items: [sword] }, VARIANTS).fight();
  game.act("hero", give("grappled", { source: "orc" }));
  const strikes = [
    { weapon: "bow" },
    { allOut: "precise" },
    ...["dual", "grapple", "ram", "disarm"].map((form) => ({ form })),
  ];
  for (const strike of strikes) expect(game.refusal("hero", punch(strike))).toMatch(/prevented|noSecondHand/);
  expect(game.refusal("hero", punch({ target: "ally" }))).toBeUndefined();
  expect(game.act("hero", BREAK_FREE, [11, 10]).checks.map(({ target }) => target)).toEqual([12, 10]);
  expect([game.statuses("hero"), game.member("hero")?.spent]).toEqual([[], ["attack"]]);
});

test("S26 the holder drags the held along, spending the Attack", () => {
  const game = duel({}, {}, VARIANTS).fight([["hero", "orc"], ["ally"]]);
  game.act("orc", give("grappled", { source: "hero" }));
  game.act("hero", { type: "move", target: "ally", drag: true });
  expect([game.member("orc")?.group, game.statuses("orc"), game.member("hero")?.spent]).toEqual([
    game.member("ally")?.group,
    ["grappled"],
    ["move", "attack"],
  ]);
});
