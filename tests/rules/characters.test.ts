import { expect, test } from "vitest";
import { RANGED } from "../../src/rules/character/defence";
import { loadOf } from "../../src/rules/character/equipment";
import { ATTRIBUTES, SKILL_IDS } from "../../src/rules/model/ids";
import { mod } from "../../src/rules/statuses/row";
import {
  alone,
  bow,
  check,
  damage,
  dagger,
  duel,
  give,
  leather,
  plan,
  punch,
  setAttribute,
  shoot,
  slash,
  speed,
  sword,
  APART,
} from "./cast";
import { Game, item } from "./kit";

const BOB = { attributes: { st: 12, dx: 12, iq: 11, ht: 13 }, skills: { swords: 4, brawling: 2 } };
const shield = item("shield", "shield", { defence: 2 });

test("C1 six attributes start at 10, with no budget", () => {
  expect(alone().profile("hero").attributes).toEqual({ st: 10, dx: 10, iq: 10, ht: 10, will: 10, per: 10 });
  const titan = alone({ attributes: Object.fromEntries(ATTRIBUTES.map((id) => [id, 30])) });
  for (const id of ATTRIBUTES) expect(plan(titan, "hero", check(id))).toBe("30");
});

test.each([
  [
    "athletics twoHanded polearms daggers sleightOfHand magicAttack throwing swords stealth shooting axesMaces",
    8,
    15,
  ],
  ["brawling", 11, 15],
  ["artistry medicine naturalist religion craft thaumatology knowledgeUndead", 6, 13],
])("C2 with DX 13 and IQ 11, %s roll against %i untrained and %i at +2", (ids, untrained, trained) => {
  const attributes = { dx: 13, iq: 11 };
  for (const id of ids.split(" ")) {
    expect(plan(alone({ attributes }), "hero", check(id))).toBe(String(untrained));
    expect(plan(alone({ attributes, skills: { [id]: 2 } }), "hero", check(id))).toBe(String(trained));
  }
});

test("C2 scenario 17: a table's own skill rolls and parries, by id or by name, and is untrained for others", () => {
  const whip = item("weapon", "sword", { skill: "плеть" });
  const game = duel({ items: [whip], skills: { brawling: 0 } });
  expect([plan(game, "hero", slash()), game.defence("hero")]).toEqual(["5", 1]);
  expect(game.refusal("hero", check("плеть"))).toBe("noSkill");
  const { sheet } = game.get("hero");
  const own = { attribute: "dx", modifier: 2, bonus: 0, label: "Плёть" } as const;
  game.edit("hero", { sheet: { ...sheet, skills: { ...sheet.skills, own } } });
  expect([check("own"), check(" ПЛЕТЬ"), slash()].map((action) => plan(game, "hero", action))).toEqual([
    "12",
    "12",
    "12",
  ]);
  expect(game.defence("hero")).toBe(2);
});

test("C3 Knowledge is eight skills, and one does not help another", () => {
  const game = alone({ skills: { knowledgeDemons: 3 } });
  const types =
    "Constructs Outsiders HumanoidMonsters MagicalBeasts MagicalPlants Demons Undead Aberrations".split(" ");
  expect(SKILL_IDS.filter((id) => id.startsWith("knowledge"))).toHaveLength(8);
  expect(types.map((type) => plan(game, "hero", check(`knowledge${type}`))).join()).toBe("5,5,5,5,5,13,5,5");
});

test.each([
  ["sleightOfHand", "lockpicks", "firstAid"],
  ["medicine", "firstAid", "craftKit"],
  ["craft", "craftKit", "lockpicks"],
] as const)("C4 a task of %s is at −3 without %s", (skill, kit, wrongKit) => {
  const target = (serves, quantity, switches) =>
    plan(
      alone({ skills: { [skill]: 2 }, items: [item("gear", "kit", { serves, quantity })] }),
      "hero",
      check(skill, { switches }),
    );
  expect([
    target(kit, 1, ["tools"]),
    target(wrongKit, 1, ["tools"]),
    target(kit, 0, ["tools"]),
    target("", 1, []),
  ]).toEqual(["12", "9", "9", "12"]);
});

test("C5 HP follow ST by as much, with no check, and never down to the threshold", () => {
  const game = alone(BOB);
  game.act("hero", damage(9));
  setAttribute(game, "hero", "st", { base: 14 });
  expect([game.hp("hero"), game.profile("hero").maxHp]).toEqual([5, 14]);
  for (const hp of [3, 1, -1, -3, -3, -1, 0, 0]) {
    game.act("hero", give("deepWound"));
    expect(game.hp("hero")).toBe(hp);
  }
  expect([game.profile("hero").attributes.st, game.owed("hero"), game.has("hero", "dead")]).toEqual([
    1,
    [],
    false,
  ]);
  expect(alone({ attributes: { st: 18 } }, { woundModel: "investigator" }).hp("hero")).toBe(10);
});

test("C6 Defence is 1 + reflex + parry + shield + effects, with no part or total under 0", () => {
  const under = (...modifiers) =>
    alone({ ...BOB, items: [sword, shield] })
      .mark("hero", "boon", { modifiers })
      .defence("hero");
  expect([
    under(),
    under(mod("defence", 3)),
    under(mod("parry", -9)),
    under(mod("reflex", -9)),
    under(mod("defence", -9)),
  ]).toEqual([6, 9, 4, 5, 0]);
});

test.each([
  [12, 0],
  [22, 0],
  [23, 1],
  [25, 1],
  [26, 2],
  [28, 2],
  [29, 3],
  [31, 3],
  [32, 4],
  [50, 4],
])("C7 DX + HT of %i gives reflex %i", (sum, reflex) => {
  expect(alone({ attributes: { dx: sum - 10 } }).defence("hero")).toBe(1 + reflex);
});

test.each([
  ["his sword", [sword], {}, 4],
  ["bare hands", [], {}, 3],
  ["his sword stowed", [{ ...sword, state: "stowed" }], {}, 3],
  ["Swords +5", [sword], { swords: 5 }, 4],
  ["sword and dagger, of which only the better counts", [sword, dagger], { daggers: 6 }, 5],
  ["a bow in both hands", [bow], { shooting: 8 }, 2],
  ["two javelins", ["a", "b"].map((id) => item("weapon", id, { skill: "throwing" })), { throwing: 8 }, 2],
  ["two wands", ["a", "b"].map((id) => item("weapon", id, { skill: "magicAttack" })), { magicAttack: 8 }, 2],
  ["a bow and horns", [bow, item("weapon", "horns", { skill: "brawling", natural: true })], {}, 3],
])("C8 Bob with %s", (_, items, skills, defence) => {
  expect(alone({ ...BOB, items, skills: { ...BOB.skills, ...skills } }).defence("hero")).toBe(defence);
});

test("C9 Bob has 2 against the skeleton archer, near or far", () => {
  for (const melees of [[["bob"], ["orc"]], [["bob", "orc"]]]) {
    const game = new Game({ bob: { ...BOB, items: [sword] }, orc: { type: "npc", items: [bow] } }).fight(
      melees,
      "enemies",
    );
    expect(game.preview("orc", shoot({ target: "bob" })).defence?.value).toBe(2);
  }
});

test("C10 leather makes a spear's 3 into 1, and DR from all sources adds up", () => {
  expect(alone({ items: [leather] }).act("hero", damage(3)).damage).toBe(1);
  const hide = item("talent", "hide", { modifiers: [mod("dr", 1)] });
  const game = alone({ items: [leather, item("armour", "helm"), hide], bonus: { dr: 1 } });
  expect([9, 5, 2].map((amount) => game.act("hero", damage(amount)).damage)).toEqual([4, 0, 0]);
});

test("C10 what DR or temporary HP take is no wound", () => {
  const game = alone({ items: [leather] }).edit("hero", { vitals: { hpLost: 12, tempHp: 3 } });
  game.act("hero", damage(5));
  expect([game.hp("hero"), game.owed("hero")]).toEqual([-2, []]);
  game.act("hero", damage(3));
  expect([game.hp("hero"), game.owed("hero")]).toEqual([-3, ["consciousness"]]);
});

test.each([
  [13, {}, {}, 7],
  [7, {}, {}, 1],
  [13, { static: true }, {}, 4],
  [13, {}, { halveStrengthBonus: true }, 5],
  [7, {}, { halveStrengthBonus: true }, 3],
  [3, {}, {}, 1],
  [3, {}, { minimumDamage: 0 }, 0],
  [3, {}, { minimumDamage: 2 }, 2],
])("E1 ST %i, a weapon %o and settings %o make a 4 into %i", (st, weapon, settings, dealt) => {
  const game = duel({ attributes: { st }, items: [{ ...sword, ...weapon }] }, {}, settings);
  expect(game.act("hero", slash(), [10, 4]).damage).toBe(dealt);
});

test("E1 the least damage comes before DR, and a fist deals 1d3 unless set", () => {
  expect(duel({ attributes: { st: 3 } }, { items: [leather] }).act("hero", slash(), [10, 4]).damage).toBe(0);
  const fist = (settings) => duel({}, {}, settings).act("hero", punch(), [10, 2]).all("roll")[0].formula;
  expect([fist({}), fist({ fistDamage: "1d4+1" })]).toEqual(["1d3", "1d4+1"]);
});

test("E2 only a ready weapon strikes, and two hands hold two hands' worth, shield included", () => {
  const game = duel({
    items: [
      { ...sword, state: "stowed" },
      { ...bow, state: "stowed" },
      { ...dagger, state: "dropped" },
      shield,
    ],
  });
  expect([slash(), punch({ weapon: "dagger" })].map((action) => game.refusal("hero", action))).toEqual([
    "notReady",
    "notReady",
  ]);
  expect(game.refusal("hero", { type: "ready", item: "bow" })).toBe("handsFull");
  game.act("hero", { type: "ready", item: "sword" });
  expect(game.refusal("hero", { type: "ready", item: "dagger" })).toBe("handsFull");
  expect(game.act("hero", slash(), [10, 1]).all("damage")[0].damageType).toBe("slashing");
  game.act("hero", { type: "drop", item: "shield" });
  expect(game.refusal("hero", { type: "ready", item: "dagger" })).toBeUndefined();
});

test("E2 a shot spends its ammunition, hit or miss, and a thrown weapon is rolled with Throwing and dropped", () => {
  const archer = duel({
    items: [{ ...bow, ammunition: "arrows" }, item("gear", "arrows", { serves: "arrows" })],
  });
  archer.act("hero", shoot(), [16]);
  expect([archer.item("hero", "arrows")?.quantity, archer.refusal("hero", shoot())]).toEqual([
    0,
    "noAmmunition",
  ]);
  const game = duel({ items: [sword, { ...dagger, thrown: true }], skills: { throwing: 1 } }).fight(APART);
  expect(game.refusal("hero", slash({ thrown: true }))).toBe("notThrowable");
  expect(game.act("hero", punch({ weapon: "dagger", thrown: true }), [16]).checks[0].target).toBe(9);
  expect(game.item("hero", "dagger")).toMatchObject({ state: "dropped" });
});

test.each([
  [6, {}, 2],
  [2, {}, 1],
  [6, { crushingPenalty: 1 }, 3],
])("E3 crushing against Brawling +%i with %o meets Defence %i", (brawling, settings, defence) => {
  const game = duel({ items: [{ ...sword, crushing: true }] }, { skills: { brawling } }, settings);
  expect(game.preview("hero", slash()).defence?.value).toBe(defence);
});

test("E4 a held shield counts against melee and ranged attacks, and only worn armour gives DR", () => {
  const held = alone({ items: [shield, leather] });
  const packed = alone({
    items: [
      { ...shield, state: "stowed" },
      { ...leather, worn: false },
    ],
  });
  const numbers = (game) => [
    game.defence("hero"),
    game.defence("hero", RANGED),
    game.act("hero", damage(5)).damage,
  ];
  expect([numbers(held), numbers(packed)]).toEqual([
    [3, 3, 3],
    [1, 1, 5],
  ]);
});

test.each([
  [10, 7.5, {}, 30],
  [10, 7.51, {}, 15],
  [11, 8.25, {}, 30],
  [10, 7.5, { loadPerStrength: 2 }, 15],
])("E5 ST %i with four of %f kg and %o has speed %i", (st, weight, settings, feet) => {
  const items = [item("gear", "sacks", { weight, quantity: 4 }), { ...sword, weight: 99, state: "dropped" }];
  const game = alone({ attributes: { st }, items }, settings);
  expect([loadOf(game.get("hero"), game.profile("hero")).value, speed(game)]).toEqual([weight * 4, feet]);
});
