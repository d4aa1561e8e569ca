import { expect, test } from "vitest";
import { forecast, scenarioOf } from "../../src/rules/tactics/forecast";
import { Game, item } from "../rules/kit";

// The duel below is solved from the rulebook alone: nothing in `solve` calls the rules' code.
const HERO = { hp: 6, ht: 11, skill: 14, defence: 3, die: 4, dr: 1 };
const OGRE = { hp: 8, ht: 10, skill: 12, defence: 2, die: 6, dr: 0 };

const SIX = [1, 2, 3, 4, 5, 6];
const TOTALS = SIX.flatMap((a) => SIX.flatMap((b) => SIX.map((c) => a + b + c)));
const rolls = (target) =>
  TOTALS.filter((total) => total <= 4 || (total < 17 && total <= target)).length / 216;

/** Each way that one blow can go: the victim's HP, or "out" or "dead", with its chance. */
function blow(attacker, ownHp, victim, hp, defends) {
  const defence = Math.max(0, victim.defence + Number(defends) - (hp <= 0 ? 2 : 0));
  const hit = rolls(attacker.skill - (ownHp <= 0 ? 2 : 0) - defence);
  const ways = [[hp, 1 - hit]];
  for (let face = 1; face <= attacker.die; face++) {
    const left = hp - Math.max(0, face - victim.dr);
    const [chance, save] = [hit / attacker.die, rolls(victim.ht)];
    if (left === hp || left > 0) ways.push([left, chance]);
    else if (left > -victim.hp) ways.push([left, chance * save], ["out", chance * (1 - save)]);
    else ways.push(["out", chance * save], ["dead", chance * (1 - save)]);
  }
  return ways;
}

/** The hero strikes first; each attacks and then Defends. */
function solve() {
  const exact = { win: 0, dies: 0, ends: [] };
  let states = new Map([[`${HERO.hp},${OGRE.hp}`, 1]]);
  for (let round = 1; round <= 50; round++) {
    const next = new Map();
    let ends = 0;
    for (const [state, reached] of states) {
      const [hero, ogre] = state.split(",").map(Number);
      for (const [ogreLeft, first] of blow(HERO, hero, OGRE, ogre, round > 1)) {
        if (typeof ogreLeft === "string") {
          exact.win += reached * first;
          ends += reached * first;
          continue;
        }
        for (const [heroLeft, second] of blow(OGRE, ogreLeft, HERO, hero, true)) {
          const [key, chance] = [`${heroLeft},${ogreLeft}`, reached * first * second];
          if (heroLeft === "dead") exact.dies += chance;
          if (typeof heroLeft === "string") ends += chance;
          else next.set(key, (next.get(key) ?? 0) + chance);
        }
      }
    }
    exact.ends.push(ends);
    states = next;
  }
  return { ...exact, mean: exact.ends.reduce((sum, chance, index) => sum + chance * (index + 1), 0) };
}

const arm = (damage) => item("weapon", "arm", { damage, static: true, hands: 2 });
const duel = scenarioOf(
  new Game({
    hero: {
      attributes: { st: 6, dx: 12, ht: 11 },
      skills: { swords: 2 },
      items: [arm("1d4"), item("armour", "hide")],
    },
    ogre: { type: "npc", attributes: { st: 8 }, skills: { swords: 2 }, items: [arm("1d6")] },
  }).fight().world,
);
const exact = solve();
const holds = ({ low, high }, value) => low <= value && value <= high;

test("F3, F10, W2, W3, W4: the forecast of a duel agrees with the exact answer within its margin", () => {
  const { win, meanRounds, rounds, heroes } = forecast(duel, 20_000, 1);
  expect(exact.ends.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 6);
  expect(win.margin).toBeLessThan(0.01);
  expect(Math.abs(win.value - exact.win)).toBeLessThanOrEqual(win.margin);
  expect(Math.abs(meanRounds.value - exact.mean)).toBeLessThanOrEqual(meanRounds.margin);
  expect(Math.abs(heroes[0].falls.value - (1 - exact.win))).toBeLessThanOrEqual(heroes[0].falls.margin);
  expect(Math.abs(heroes[0].dies.value - exact.dies)).toBeLessThanOrEqual(heroes[0].dies.margin);
  // One margin in twenty is meant to miss, and there are about twenty rounds.
  expect(rounds.filter(({ round, ends }) => !holds(ends, exact.ends[round - 1])).length).toBeLessThanOrEqual(
    3,
  );
});

test("the margin holds the exact chance about 19 times in 20", () => {
  const held = Array.from({ length: 200 }, (_, seed) => holds(forecast(duel, 50, seed).win, exact.win));
  expect(held.filter(Boolean).length).toBeGreaterThanOrEqual(181);
  expect(held.filter(Boolean).length).toBeLessThanOrEqual(198);
});
