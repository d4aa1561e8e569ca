import { expect, test } from "vitest";
import { parseAction } from "../../src/rules/input/action";
import { alone, duel, give, rider, setAttribute, use, wait, FORTRESS, OWED } from "./cast";
import { item } from "./kit";

const MONTH = 28 * 24;
const spell = (mpCost, data = {}) =>
  item("talent", "spell", { manoeuvre: "ready", spell: true, mpCost, ...data });
const caster = (mpCost, data = {}, settings = {}) =>
  duel({ attributes: { will: 13 }, items: [spell(mpCost, data)] }, {}, settings);
const sanity = (loss) => ({ type: "sanity", loss }) as const;

test("M1 MP are Will and follow it, but a fall in Will leaves 1", () => {
  const game = caster(8);
  game.act("hero", use("spell"));
  const withWill = (bonus) => {
    setAttribute(game, "hero", "will", { bonus });
    return [game.mp("hero"), game.profile("hero").maxMp];
  };
  expect([withWill(0), withWill(2), withWill(-9), withWill(0)]).toEqual([
    [5, 13],
    [7, 15],
    [1, 4],
    [5, 13],
  ]);
});

test("M1 a spell is paid for even if it fails, and nobody spends more than they have", () => {
  const game = caster(7, { check: "iq" });
  game.act("hero", use("spell"), [16]);
  expect([game.mp("hero"), game.refusal("hero", use("spell"))]).toEqual([6, "noMana"]);
});

test("M1 shaking a spell off costs what it cost", () => {
  const game = caster(3, { reach: "ranged", riders: [rider("paralysed")] });
  game.act("hero", use("spell", { target: "ally" }));
  game.act("ally", { type: "shakeOff", effect: game.effect("ally", "paralysed").id });
  expect([game.mp("ally"), game.statuses("ally")]).toEqual([7, []]);
});

test.each([0, null, undefined])("M1 scenario 13: a cost of %s is nothing", (cost) => {
  const game = caster(cost);
  expect([game.act("hero", use("spell")).changes, game.mp("hero")]).toEqual([[], 13]);
});

test("M1 scenario 16: with 0 MP a 1-point spell is refused, and even forced it leaves the pool at 0", () => {
  const game = caster(1).edit("hero", { vitals: { mpLost: 13, mpDrained: true } });
  expect(game.preview("hero", use("spell")).objection).toEqual({ reason: "noMana", value: 1, limit: 0 });
  game.act("hero", use("spell"), [], { force: true });
  expect(game.mp("hero")).toBe(0);
});

test("M1 with magic points off a spell is free", () => {
  expect(caster(99, {}, { magicPoints: false }).act("hero", use("spell")).changes).toEqual([]);
});

test("M2 Will 13 regains 3, 6, 9 and then all 13", () => {
  const game = caster(13);
  game.act("hero", use("spell"));
  const seen = [5, 1, 6, 11, 1].map((hours) => {
    game.act(null, wait(hours));
    return game.mp("hero");
  });
  expect(seen).toEqual([0, 3, 6, 9, 13]);
});

test("M2 the 6 hours count from the first spending, and the 24 from the last", () => {
  const game = duel({ attributes: { will: 7 }, items: [spell(3)] });
  const after = (hours) => {
    game.act(null, wait(hours));
    return game.mp("hero");
  };
  after(3);
  game.act("hero", use("spell"));
  expect(after(5)).toBe(4);
  game.act("hero", use("spell"));
  expect([after(1), after(18), after(4), after(1)]).toEqual([2, 5, 5, 7]);
});

test("M1 M3 the spell that takes the last MP works, and its caster is out until 1 returns", () => {
  const game = caster(13, { reach: "ranged", damage: "1d6" });
  game.act("hero", use("spell", { target: "orc" }), [4]);
  game.act(null, wait(5));
  expect([game.hp("orc"), game.has("hero", "unconscious")]).toEqual([6, true]);
  game.act(null, wait(1));
  expect(game.has("hero", "unconscious")).toBe(false);
});

test.each([
  [13, 0, 65, 99],
  [13, 40, 59, 59],
  [20, 0, 99, 99],
])("M4 Will %i with %i in Mythos starts at %i and rises to %i", (will, mythos, start, most) => {
  const game = alone({ attributes: { will }, mythos });
  expect([game.profile("hero").startSanity, game.sanity("hero")]).toEqual([will * 5, start]);
  game.act("hero", { type: "award", amount: "200" });
  expect(game.sanity("hero")).toBe(most);
});

test.each([
  ["0/1d6", [50], 50],
  ["0/1d6", [51, 4], 46],
  ["1/1d6", [1], 49],
  [" 1 / 1к6 ", [100, 3], 47],
])("M5 scenario 18: at 50, a check for %s with dice %j leaves %i", (loss, dice, left) => {
  const game = alone();
  game.act("hero", parseAction({ type: "sanity", loss }, String), dice);
  expect(game.sanity("hero")).toBe(left);
});

test("M5 sanity goes on learning and casting a dread spell, and on the sight of a creature", () => {
  const game = duel(
    { items: [spell(1, { sanityCost: "1d4", check: "iq" })] },
    { sanityLoss: "1/1d6", horror: "2" },
  );
  game.act("hero", { type: "learn", item: "spell" }, [2]);
  game.act("hero", use("spell"), [16, 3]);
  game.act("hero", { type: "behold", target: "orc" });
  game.act("hero", OWED, [46, 4]);
  expect([game.sanity("hero"), game.horror("hero")]).toEqual([41, 2]);
});

test.each([
  [{ amount: "1d10" }, [9], 59],
  [{ target: "orc" }, [5], 55],
  [{ target: "orc", amount: "1d10" }, [9], 56],
])("M6 an award of %o with dice %j gives %i", (fields, dice, value) => {
  const game = duel({}, { sanityLoss: "1/1d6" });
  game.act("hero", { type: "award", ...fields }, dice);
  expect(game.sanity("hero")).toBe(value);
});

test("M7 a lasting rise in Will adds 5 a point to both numbers, and a passing change to neither", () => {
  const game = alone().edit("hero", { vitals: { sanityLost: 8 } });
  setAttribute(game, "hero", "will", { base: 12, bonus: 3 });
  game.act("hero", give("concussion"));
  expect([game.profile("hero").startSanity, game.sanity("hero")]).toEqual([60, 52]);
});

test("M8 a skill at 14 gives 2d6, once, on the GM's word", () => {
  const game = alone({ skills: { swords: 4, stealth: 3 } });
  const mastery = (of) => ({ type: "mastery", of }) as const;
  expect([
    game.sanity("hero"),
    game.refusal("hero", mastery("swords"), { gm: false }),
    game.refusal("hero", mastery("stealth")),
  ]).toEqual([50, "gmOnly", "notMastered"]);
  game.act("hero", mastery("swords"), [[6, 5]]);
  expect([game.sanity("hero"), game.refusal("hero", mastery("swords"))]).toEqual([61, "notMastered"]);
});

test.each([
  [60, [60, 3], 53],
  [60, [61], 50],
  [60, [95], 50],
  [60, [96, 4], 46],
  [99, [96, 4], 46],
])("M9 a month with Psychoanalysis %i and dice %j leaves %i", (psychoanalysis, dice, value) => {
  const game = duel({}, { psychoanalysis });
  game.act(null, wait(MONTH - 1, { therapist: "orc" }), []);
  game.act(null, wait(MONTH, { therapist: "orc" }), dice);
  expect(game.sanity("hero")).toBe(value);
});

test("M9 does nothing for the Insane, even on medication", () => {
  const game = duel({}, { psychoanalysis: 90 }).mark("hero", "insane").mark("hero", "medicated");
  expect([game.act(null, wait(13 * MONTH, { therapist: "orc" }), []).notes, game.sanity("hero")]).toEqual([
    ["noTherapy"],
    50,
  ]);
});

test("M10 each month of medication gives 1d3 and suspends Insane until the course stops", () => {
  const game = alone().mark("hero", "insane");
  game.act(null, wait(2 * MONTH, { medication: true }), [3, 1]);
  expect([game.sanity("hero"), game.has("hero", "insane")]).toEqual([54, false]);
  game.act(null, wait(48));
  expect(game.has("hero", "insane")).toBe(true);
});

test.each([
  [{}, true],
  [{ insaneAtZero: false }, false],
])("M11 with %o, 0 sanity makes Insane (%s), which only the GM lifts", (settings, insane) => {
  const game = alone({}, settings).edit("hero", { vitals: { sanityLost: 47 } });
  game.act("hero", sanity("4/4"), [1]);
  expect(game.sanity("hero")).toBe(0);
  game.act("hero", { type: "award", amount: "30" });
  game.act("hero", FORTRESS);
  game.act(null, wait(12 * MONTH));
  expect(game.has("hero", "insane")).toBe(insane);
});

test.each([
  [4, {}, []],
  [5, {}, [4, 2]],
  [5, { horror: false }, [4, 2]],
  [5, { madnessSanity: 6 }, []],
])("M11 losing %i with %o rolls a Brief Madness with %j", (loss, settings, dice) => {
  const game = alone({}, settings);
  game.act("hero", sanity(`0/${loss}`), [99, ...dice]);
  expect(game.get("hero").effects.map(({ expires }) => expires)).toEqual(dice.length ? [7200] : []);
  expect(game.has("hero", "bloodlust")).toBe(dice.length > 0);
});
