import { describe, expect, test } from "vitest";
import { characterOf } from "../../content/library/characters";
import { library } from "../../content/library/source";
import { bestOrder, rankPlans } from "../../src/rules/tactics/advice";
import { EXACT_UP_TO } from "../../src/rules/tactics/order";
import { Game, item } from "../rules/kit";

const SIX = [1, 2, 3, 4, 5, 6];
const TOTALS = SIX.flatMap((a) => SIX.flatMap((b) => SIX.map((c) => a + b + c)));
const rolls = (target) =>
  TOTALS.filter((total) => total <= 4 || (total < 17 && total <= target)).length / 216;

const sword = item("weapon", "sword");
const bow = item("weapon", "bow", { skill: "shooting", hands: 2, accuracy: 3 });
/** Swords 14, Shooting 12; Defence 3 with the sword, and 1 against a shot. */
const hero = (...items) => ({ skills: { swords: 4, shooting: 2 }, items });
/** Defence 3. */
const foe = { type: "npc", attributes: { st: 50 }, bonus: { defence: 2 } };

const label = ({ actions }) =>
  actions
    .map(({ type, weapon, item, allOut, form, approach }) =>
      [
        approach && "move",
        weapon ?? (type === "use" ? item : type === "attack" ? "fist" : type),
        form,
        allOut,
      ]
        .filter(Boolean)
        .join(" "),
    )
    .join(", ");
const plansIn = (game) =>
  Object.fromEntries(rankPlans(game.world, "a", "b").map((plan) => [label(plan), plan]));
const plan = (chance, damage, melee, ranged) => ({
  chance: expect.closeTo(chance, 9),
  expectedDamage: expect.closeTo(chance * damage, 9),
  defence: { melee, ranged },
});

describe("rankPlans", () => {
  test("F8, F10, F11: the pairs in melee, best first, with the Defence that each leaves", () => {
    const plans = plansIn(new Game({ a: hero(sword), b: foe }).fight());
    expect(plans).toMatchObject({
      "evaluate, sword strong": plan(rolls(12), 5.5, 0, 0),
      "evaluate, sword precise": plan(rolls(14), 3.5, 0, 0),
      "evaluate, sword": plan(rolls(12), 3.5, 3, 1),
      "sword, defend": plan(rolls(11), 3.5, 4, 2),
      "defend, defend": plan(0, 0, 5, 3),
    });
    const damages = Object.values(plans).map(({ expectedDamage }) => expectedDamage);
    expect(damages).toEqual(damages.toSorted((a, b) => b - a));
    expect(
      Object.values(plans)
        .filter(({ outclassed }) => !outclassed)
        .map(label),
    ).toEqual(["evaluate, sword strong", "evaluate, sword", "sword, defend", "defend, defend"]);
  });

  test("F15, F9: a dual strike, and All-out Double only with its talent", () => {
    const twin = { ...sword, id: "twin" };
    const whirl = item("talent", "whirl", { traits: ["doubleAttack"] });
    const plans = plansIn(new Game({ a: hero(sword, twin), b: foe }).fight());
    expect(plans["sword dual, defend"].expectedDamage).toBeCloseTo(2 * rolls(7) * 3.5, 9);
    expect(Object.keys(plans).filter((key) => /double|twin dual/.test(key))).toEqual([]);
    const doubled = plansIn(new Game({ a: hero(sword, whirl), b: foe }).fight());
    expect(doubled["sword double"].expectedDamage).toBeCloseTo(2 * rolls(11) * 3.5, 9);
  });

  test("F4, F5, F12, F13: from afar it is Aim, a Move or a draw before the blow", () => {
    const apart = (a) => plansIn(new Game({ a, b: foe }).fight([["a"], ["b"]]));
    expect(apart(hero(bow))).toMatchObject({
      "aim, bow": plan(rolls(10), 3.5, 1, 1),
      "bow, defend": plan(rolls(7), 3.5, 2, 2),
    });
    expect(apart(hero(sword, { ...bow, state: "stowed" }))).toMatchObject({
      "move sword": plan(rolls(11), 3.5, 3, 1),
      "drop, ready, bow": plan(rolls(7), 3.5, 1, 1),
    });
  });

  test("E5, F5: what is only carried still weighs, once, and an overloaded hero cannot charge", () => {
    const charges = (weight) => {
      const a = hero(sword, item("gear", "anvil", { weight }), { ...bow, state: "stowed", weight });
      const game = new Game({ a, b: foe }, { loadPerStrength: 2 }).fight([["a"], ["b"]]);
      return "move sword" in plansIn(game);
    };
    expect([charges(10), charges(10.5)]).toEqual([true, false]);
  });

  test("F13: of many stowed weapons, the three that hit hardest are offered", () => {
    const spares = [2, 5, 1, 4, 3].map((bonus) =>
      item("weapon", `plus${bonus}`, { damage: `1d6+${bonus}`, state: "stowed" }),
    );
    const labels = Object.keys(plansIn(new Game({ a: hero(...spares), b: foe }).fight()));
    expect(labels.filter((each) => /plus\d$/.test(each))).toEqual([
      "ready, plus5",
      "ready, plus4",
      "ready, plus3",
    ]);
  });

  test("F5: leaving a melee first may fail", () => {
    const game = new Game({ a: hero(sword), b: foe, c: foe }).fight([["a", "c"], ["b"]]);
    expect(plansIn(game)["move sword"]).toMatchObject(plan(0.5 * rolls(11), 3.5, 3, 1));
  });

  test("T4: pain may cost either manoeuvre", () => {
    const game = new Game({ a: hero(sword), b: foe }).fight().mark("a", "brokenRibs");
    const chance = 0.5 * (0.5 * rolls(12) + 0.5 * rolls(11));
    expect(plansIn(game)["evaluate, sword"]).toMatchObject(plan(chance, 3.5, 3, 1));
  });

  test("E6: an attack talent is offered while it can be paid for", () => {
    const bolt = item("talent", "bolt", {
      manoeuvre: "attack",
      reach: "ranged",
      check: "dx",
      damage: "2d6",
      mpCost: 6,
    });
    const game = new Game({ a: hero(bolt), b: foe }).fight();
    expect(plansIn(game)["bolt, defend"]).toMatchObject(plan(rolls(7), 7, 2, 2));
    expect(plansIn(game.edit("a", { vitals: { mpLost: 5 } }))["bolt, defend"]).toBeUndefined();
  });

  test("F2: only the slots that are left are planned, even in a world that only warns", () => {
    const game = new Game({ a: hero(sword), b: foe }, { lenient: true }).fight();
    game.act("a", { type: "evaluate" });
    expect(plansIn(game).sword).toMatchObject(plan(rolls(12), 3.5, 3, 1));
    expect(Object.values(plansIn(game)).filter(({ actions }) => actions.length > 1)).toEqual([]);
    game.act("a", { type: "defend" });
    expect(plansIn(game)).toEqual({});
  });

  test("outside a fight there are only attacks", () => {
    expect(plansIn(new Game({ a: hero(sword), b: foe })).sword).toMatchObject(plan(rolls(11), 3.5, 3, 1));
  });

  test.each(library().heroes.map(({ slug }) => slug))(
    "every plan of %s can be played, and leaves the Defence shown",
    (slug) => {
      const start = () => new Game({ a: {}, b: foe }).edit("a", characterOf(slug, "a")).fight();
      const plans = rankPlans(start().world, "a", "b");
      expect(plans.length).toBeGreaterThan(3);
      for (const { actions, defence } of plans) {
        const game = start();
        for (const action of actions) game.act("a", action, ({ formula }) => formula.dice.map(() => 2));
        expect(game.defence("a"), label({ actions })).toBe(defence.melee);
      }
    },
  );
});

describe("F7: bestOrder", () => {
  /** Each has a two-handed weapon of flat damage, and Evaluates first. */
  function party(members, defence = 4) {
    const cast = members.map(([skill, damage]) => ({
      skills: { swords: skill - 11 },
      items: [item("weapon", "sword", { hands: 2, damage: String(damage) })],
    }));
    return new Game({ ...cast, b: { ...foe, bonus: { defence: defence - 1 } } }).fight();
  }
  const totalOf = ([first, ...rest], defence) =>
    first
      ? rolls(first[0] - defence) * first[1] +
        rolls(first[0]) * totalOf(rest, Math.max(0, defence - 1)) +
        (1 - rolls(first[0])) * totalOf(rest, defence)
      : 0;
  const orders = (list) =>
    list.length
      ? list.flatMap((each, index) => orders(list.toSpliced(index, 1)).map((rest) => [each, ...rest]))
      : [[]];
  const orderOf = (game, members) => bestOrder(game.world, Object.keys(members), "b");

  test("is the best of all 120 orders of five, and says what it gains", () => {
    const members = [
      [12, 12],
      [17, 3],
      [13, 6],
      [15, 9],
      [11, 4],
    ];
    const { order, expectedDamage, gain } = orderOf(party(members), members);
    const best = Math.max(...orders(members).map((each) => totalOf(each, 4)));
    expect(expectedDamage).toBeCloseTo(best, 9);
    expect(
      totalOf(
        order.map(({ actor }) => members[actor]),
        4,
      ),
    ).toBeCloseTo(best, 9);
    expect(gain).toBeCloseTo(best - totalOf(members, 4), 9);
  });

  test("counts those who have struck already, and leaves them out", () => {
    const members = [
      [14, 3],
      [12, 8],
      [16, 3],
    ];
    const game = party(members);
    game.act("0", { type: "attack", weapon: "sword", target: "b" }, [12]);
    const { order, expectedDamage } = orderOf(game, members);
    expect(order.map(({ actor }) => actor)).toEqual(["2", "1"]);
    expect(expectedDamage).toBeCloseTo(totalOf([members[2], members[1]], 3), 9);
  });

  test("keeps the given order when no other is better", () => {
    const members = [
      [12, 8],
      [16, 3],
    ];
    expect(orderOf(party(members, 0), members)).toMatchObject({
      order: [{ actor: "0" }, { actor: "1" }],
      gain: 0,
    });
  });

  test("in a crowd, sends sure light blows before heavy ones", () => {
    const members = Array.from({ length: EXACT_UP_TO + 4 }, (_, index) => (index < 7 ? [12, 12] : [17, 3]));
    const { order, expectedDamage } = orderOf(party(members), members);
    const chosen = order.map(({ actor }) => members[actor]);
    expect(chosen.slice(0, 4)).toEqual(Array(4).fill([17, 3]));
    expect(expectedDamage).toBeCloseTo(totalOf(chosen, 4), 9);
  });
});
