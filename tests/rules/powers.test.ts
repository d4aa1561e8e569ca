import { expect, test } from "vitest";
import { mod } from "../../src/rules/statuses/row";
import {
  alone,
  damage,
  duel,
  give,
  horror,
  plan,
  rider,
  slash,
  use,
  wait,
  APART,
  DEFEND,
  OWED,
  SLEEP,
} from "./cast";
import { item } from "./kit";

const power = (data) => item("talent", "power", { manoeuvre: "ready", ...data });
const cast = use("power", { target: "orc" });

test("E6 Mystic Bolt is a Magic Attack at range, with static damage", () => {
  const bolt = power({
    manoeuvre: "attack",
    reach: "ranged",
    check: "magicAttack",
    damage: "1d6",
    spell: true,
  });
  const game = duel({ attributes: { st: 15 }, items: [bolt] }, { skills: { brawling: 8 } }).fight(APART);
  expect(game.refusal("hero", use("power", { target: "orc", allOut: "strong" }))).toBe("staticDamage");
  expect(game.refusal("hero", use("power"))).toBe("noTarget");
  expect(game.act("hero", cast, [11, 4])).toMatchObject({ checks: [{ target: 12 }], damage: 4 });
  expect(game.member("hero")?.spent).toEqual(["attack"]);
});

test("E6 Growth takes Concentration, ignores Defence and grapples", () => {
  const growth = power({
    manoeuvre: "concentrate",
    reach: "ranged",
    check: "iq",
    ignoresDefence: true,
    riders: [rider("grappled")],
  });
  const game = duel({ items: [growth] }, { bonus: { defence: 9 } }).fight(APART);
  game.act("hero", cast, [10]);
  expect([game.statuses("orc"), game.member("hero")?.done]).toEqual([["grappled"], true]);
});

test.each([
  [0, "dx"],
  [1, "ht"],
])("E6 the aasimar's gift, option %i, raises %s and so Defence for a time, once a day", (option, raised) => {
  const riders = ["dx", "ht"].map((id) =>
    rider("boon", { unit: "hours", modifiers: [mod("attribute", 3, [id])] }),
  );
  const game = alone({ items: [power({ riders, pickOne: true, usesPerDay: 1 })] });
  expect(game.refusal("hero", use("power", { option: 2 }))).toBe("noChoice");
  game.act("hero", use("power", { option }));
  expect([game.profile("hero").attributes[raised], game.defence("hero")]).toEqual([13, 2]);
  game.act(null, wait(1));
  expect([game.defence("hero"), game.refusal("hero", use("power"))]).toEqual([1, "noUses"]);
  game.act("hero", SLEEP);
  expect(game.refusal("hero", use("power"))).toBeUndefined();
});

test("E6 fire resistance is a passive talent", () => {
  const game = alone({
    items: [power({ manoeuvre: "passive", modifiers: [mod("damageTaken", "halve", ["fire"])] })],
  });
  expect(
    (["fire", "cold"] as const).map((damageType) => game.act("hero", damage(5, { damageType })).damage),
  ).toEqual([2, 5]);
  expect(game.refusal("hero", use("power"))).toBe("passive");
});

test("E6 a power heals, costs MP and sanity, and may need words", () => {
  const game = alone({ items: [power({ healing: "1d6", mpCost: 2, sanityCost: "1d3", words: true })] });
  game.act("hero", damage(6));
  game.act("hero", use("power"), [4, 3]);
  expect([game.hp("hero"), game.mp("hero"), game.sanity("hero")]).toEqual([8, 8, 47]);
});

test.each([
  [10, []],
  [11, ["charmed"]],
])("E6 a sustained spell waits for its target's save of %i", (roll, statuses) => {
  const charm = power({ reach: "ranged", sustained: true, riders: [rider("charmed", { save: "will" })] });
  const game = duel({ items: [charm] });
  game.act("hero", use("power", { target: "ally" }));
  expect([game.statuses("hero"), game.owed("ally")]).toEqual([["concentrating"], ["resist"]]);
  game.act("ally", OWED, [roll]);
  expect([game.statuses("ally"), game.statuses("hero").length]).toEqual([statuses, statuses.length]);
});

test("E6 a weapon's rider follows a hit, after a save with its modifier", () => {
  const venom = rider("poisoned", { save: "ht", saveModifier: -2, unit: "minutes", duration: "1d4" });
  const game = duel({ items: [item("weapon", "sword", { riders: [venom] })] });
  expect(game.act("hero", slash(), [10, 1, 9, 3]).checks[1].target).toBe(8);
  expect(game.effect("orc", "poisoned")).toMatchObject({ source: "hero", expires: 180 });
});

test.each([
  [{ check: "necromancy" }, "noSkill"],
  [{ healing: "lots" }, "notFormula"],
  [{ sanityCost: "999999d6" }, "formulaTooBig"],
  [{ sanityLoss: "1d6" }, "notLossPair"],
  [{ riders: [rider("prone", { unit: "rounds", duration: "?" })] }, "notFormula"],
])("E6 a power with %j is refused before its dice", (data, reason) => {
  const game = duel({ items: [power({ reach: "ranged", check: "iq", ...data })] }).mark("hero", "brokenRibs");
  expect(game.refusal("hero", cast)).toBe(reason);
});

test("E6 a free power costs no manoeuvre, but the stunned cannot use it", () => {
  const game = duel({ items: [power({ manoeuvre: "free", riders: [rider("invisible")] })] }).fight();
  game.act("hero", use("power"));
  expect([game.member("hero")?.spent, game.refusal("hero", DEFEND)]).toEqual([[], undefined]);
  expect(plan(game.mark("hero", "stunned"), "hero", use("power"))).toBe("prevented");
});

test("E7 a potion, a remedy and a sedative do their work and are used up", () => {
  const game = alone({
    items: [
      item("consumable", "potion", { healing: "2d6", quantity: 2, cures: ["poisoned"] }),
      item("consumable", "remedy", { horror: "-1d4" }),
      item("consumable", "sedative", { riders: [rider("calm")] }),
    ],
  });
  for (const action of [damage(9), horror(4), give("poisoned")]) game.act("hero", action);
  game.act("hero", use("potion"), [7]);
  game.act("hero", use("remedy"), [3]);
  game.act("hero", use("sedative"));
  expect([game.hp("hero"), game.horror("hero"), game.statuses("hero")]).toEqual([8, 1, ["calm"]]);
  expect(game.get("hero").items.map(({ quantity }) => quantity)).toEqual([1, 0, 0]);
  expect(game.refusal("hero", use("remedy"))).toBe("usedUp");
});
