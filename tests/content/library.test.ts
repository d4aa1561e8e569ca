import { describe, expect, test } from "vitest";
import { encounters } from "../../content/adventure/source";
import { characterOf } from "../../content/library/characters";
import { itemFile } from "../../content/library/schema";
import { findEntry, library } from "../../content/library/source";
import { rateFights, storedRatings } from "../../content/ratings";
import { RANGED } from "../../src/rules/character/defence";
import { freeHands, loadOf } from "../../src/rules/character/equipment";
import { abilityOf } from "../../src/rules/character/skills";
import { Game } from "../rules/kit";

const { heroes, bestiary, equipment, talents } = library();

function gameOf(...slugs) {
  const game = new Game({}, { autoRoll: true });
  for (const slug of slugs) game.characters.set(slug, characterOf(slug));
  return game;
}

describe("the printed figures", () => {
  test("C8, C9, C10: Bob has Defence 4, or 2 against arrows, and a spawn's 3 damage costs him 1 HP", () => {
    const game = gameOf("bob", "spawn-of-the-deep");
    expect([game.defence("bob"), game.defence("bob", RANGED)]).toEqual([4, 2]);
    game.act("spawn-of-the-deep", { type: "attack", weapon: "spear", target: "bob" }, [5, 1]);
    expect(game.hp("bob")).toBe(11);
  });

  test("F3: Astrid's dagger misses the fire slime's Defence 3 on 12 and hits on 11", () => {
    const game = gameOf("astrid", "fire-slime");
    const stab = (...dice) =>
      game.act("astrid", { type: "attack", weapon: "dagger", target: "fire-slime" }, dice);
    expect([stab(12).hit, stab(11, 1).hit]).toEqual([false, true]);
    expect(game.defence("fire-slime", RANGED)).toBe(3);
  });

  test("C2: Astrid picks locks at 15, and Bob knows mushrooms at 6", () => {
    const game = gameOf("astrid", "bob");
    const level = (id, skill) => abilityOf(game.get(id), game.profile(id), skill).level;
    expect([level("astrid", "sleightOfHand"), level("bob", "naturalist")]).toEqual([15, 6]);
  });

  test("M5: a byakhee costs up to 1d6 sanity", () => {
    expect(characterOf("byakhee").sheet.sanityLoss).toMatch(/\/1d6$/);
  });

  test("E6: Growth takes the whole turn and grapples whatever the Defence", () => {
    const game = gameOf("vesna", "vampire").fight([["vesna"], ["vampire"]]);
    game.act("vesna", { type: "use", item: "growth", target: "vampire" }, [15]);
    expect([game.has("vampire", "grappled"), game.member("vesna").done]).toEqual([true, true]);
  });

  test.each([0, 1])("D4, E6: option %i of the aasimar's gift raises Ilian's Defence", (option) => {
    const game = gameOf("ilian");
    const before = game.defence("ilian");
    game.act("ilian", { type: "use", item: "aasimar-gift", option });
    expect(game.defence("ilian")).toBe(before + 1);
  });

  test("all that the sources name is there", () => {
    const named = `mystic-bolt calm all-out-double fire-resistance sedative morphine healing-potion crossbow
      goblin troll earth-elemental skeleton-archer predatory-vines evil-spirit stone-golem clockwork-sentry
      thorn-fairy hellhound giant-spider treant predatory-mushroom imp succubus vampire`.split(/\s+/);
    for (const slug of named) expect(findEntry([...equipment, ...talents, ...bestiary], slug)).toBeDefined();
  });
});

describe.each([...heroes, ...bestiary].map(({ slug }) => slug))("%s", (slug) => {
  test("E2, E5: has hands for what it holds, strength for what it carries and MP for its spells", () => {
    const game = gameOf(slug);
    const [character, profile] = [game.get(slug), game.profile(slug)];
    expect(freeHands(character, profile)).toBeGreaterThanOrEqual(0);
    expect(loadOf(character, profile).over).toBe(false);
    expect(character.items.filter(({ mpCost }) => mpCost >= game.mp(slug))).toEqual([]);
  });

  test("F3: is trained in each weapon that it holds, and can wound an unarmoured stranger with it", () => {
    const { items, sheet } = characterOf(slug);
    const weapons = items.filter(({ type, state }) => type === "weapon" && state === "ready");
    expect(weapons.length).toBeGreaterThan(0);
    for (const { id, skill } of weapons) {
      const game = new Game({ stranger: {} });
      game.characters.set(slug, characterOf(slug));
      const odds = game.preview(slug, { type: "attack", weapon: id, target: "stranger" });
      expect(sheet.skills[skill].modifier).not.toBeNull();
      expect(odds.expectedDamage).toBeGreaterThan(0.5);
    }
  });
});

test.each([
  { damage: "1d" },
  { damage: "1д6" },
  { skill: "sword" },
  { dammage: "1d6" },
  { riders: [{ status: "sleepy" }] },
  { modifiers: [{ on: "dr", op: "advantage" }] },
])("a source with %j is refused", (system) => {
  const words = { en: "a", ru: "а" };
  const file = (fields) => ({
    folder: words,
    tint: "steel",
    type: "weapon",
    entries: { stick: { name: words, text: words, icon: "bo", system: fields } },
  });
  expect([itemFile.safeParse(file({})).success, itemFile.safeParse(file(system)).success]).toEqual([
    true,
    false,
  ]);
});

describe("ratings", () => {
  test("cover the bestiary", () => {
    expect(Object.keys(storedRatings().creatures)).toEqual(bestiary.map(({ slug }) => slug));
  });

  test.each([
    [6, "six"],
    [4, "four"],
  ])("the adventure's fights stay in their bands for %i heroes, near what its pages say", (size, key) => {
    const ratings = rateFights(size, 150);
    for (const { slug, wins } of encounters(size)) {
      expect(ratings[slug].wins, slug).toBeGreaterThanOrEqual(wins[0]);
      expect(ratings[slug].wins, slug).toBeLessThanOrEqual(wins[1]);
      expect(
        Math.abs(ratings[slug].wins - storedRatings()[key][slug].wins),
        "npm run rate",
      ).toBeLessThanOrEqual(7);
    }
  });
});
