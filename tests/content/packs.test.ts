import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { readPack } from "../../host/server/packs";
import { writeIcons } from "../../scripts/build/icons";
import { LANGUAGES, readLanguage } from "../../scripts/build/languages";
import { writePacks } from "../../scripts/build/packs";
import { createItem } from "../../src/rules/character/create";
import { CREATURE_TYPES } from "../../src/rules/model/ids";
import { AMMUNITION, ITEM_TYPES, KITS } from "../../src/rules/model/item";
import { STATUS_IDS } from "../../src/rules/model/status-ids";
import manifest from "../../system.json";
import { Game } from "../rules/kit";

const system = await mkdtemp(join(tmpdir(), "system-"));
afterAll(() => rm(system, { recursive: true }));
await Promise.all([writePacks(system), writeIcons(join(system, "icons"))]);

const packs = {};
const folders = {};
for (const { name, path, type } of manifest.packs) {
  packs[name] = await readPack(join(system, path), type);
  folders[name] = await readPack(join(system, path), "Folder");
}

const KINDS = ["rules", "equipment", "talents", "bestiary", "heroes", "tables", "adventure"];
const INSIDE = [
  "items",
  "pages",
  "results",
  "actors",
  "journal",
  "scenes",
  "combats",
  "combatants",
  "folders",
];
const withInner = (source) => [source, ...INSIDE.flatMap((key) => (source[key] ?? []).flatMap(withInner))];
const matches = (data, pattern) => [...JSON.stringify(data).matchAll(pattern)].map((match) => match[1]);

describe("the compiled packs", () => {
  test("hold 50 pieces of equipment, 24 talents, three creatures of each type and six heroes", () => {
    expect(packs["equipment-en"].length).toBeGreaterThanOrEqual(50);
    expect(packs["talents-en"].length).toBeGreaterThanOrEqual(24);
    expect(packs["heroes-en"]).toHaveLength(6);
    const ofType = (type) => packs["bestiary-en"].filter((actor) => actor.system.creatureType === type);
    expect(CREATURE_TYPES.filter((type) => ofType(type).length < 3)).toEqual([]);
  });

  test("have a weapon for every weapon skill, and every kit and kind of ammunition", () => {
    const values = (key) => new Set(packs["equipment-en"].flatMap((item) => item.system[key] || []));
    const skills = "twoHanded brawling polearms daggers magicAttack throwing swords shooting axesMaces";
    expect(values("skill")).toEqual(new Set(skills.split(" ")));
    expect(values("serves")).toEqual(new Set([...KITS, ...AMMUNITION]));
  });

  test.each(KINDS)("promise 8: %s differs between the languages in words alone", (kind) => {
    const WORDS = ["name", "description", "biography", "content"];
    const figures = (pack) => JSON.stringify(pack, (key, value) => (WORDS.includes(key) ? undefined : value));
    expect(figures(packs[`${kind}-ru`])).toBe(figures(packs[`${kind}-en`]));
    const names = packs[`${kind}-ru`].flatMap(withInner).flatMap(({ name }) => name ?? []);
    expect(names.filter((name) => !/[а-яё]/i.test(name))).toEqual([]);
  });

  test.each(Object.keys(packs))("%s has valid ids, a core version, its folders and its pictures", (name) => {
    for (const { _id, _stats } of [...packs[name], ...folders[name]].flatMap(withInner)) {
      expect(_id).toMatch(/^[a-z0-9]{16}$/i);
      expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
    }
    const used = new Set(packs[name].flatMap(({ folder }) => folder ?? []));
    expect(used).toEqual(new Set(folders[name].map(({ _id }) => _id)));
    const pictures = matches(packs[name], /"systems\/season-of-gates\/([^"]+)"/g);
    expect(pictures.filter((path) => !existsSync(join(system, path)))).toEqual([]);
  });

  test("keep the ids that worlds already link to", () => {
    expect(packs["equipment-ru"].find(({ name }) => name === "Меч")._id).toBe("0eef9513e421552e");
  });

  test("come with an icon for every status and type", () => {
    const names = [
      ...STATUS_IDS.map((id) => `status/${id}`),
      ...[...ITEM_TYPES, "character", "npc"].map((id) => `type/${id}`),
    ];
    expect(names.filter((name) => !existsSync(join(system, `icons/${name}.svg`)))).toEqual([]);
  });

  test("say of every entry that its figures are ours", () => {
    const entries = ["equipment", "talents", "bestiary", "heroes"].flatMap((kind) => packs[`${kind}-en`]);
    for (const { system } of entries)
      expect(system.description ?? system.biography).toMatch(/figures are ours/);
  });

  test("promise 6: hide the bestiary and the adventure from players", () => {
    const hidden = manifest.packs
      .filter(({ ownership }) => ownership.PLAYER === "NONE")
      .map(({ name }) => name);
    expect(hidden.sort()).toEqual(["adventure-en", "adventure-ru", "bestiary-en", "bestiary-ru"]);
  });
});

describe.each(LANGUAGES)("in %s", (language) => {
  test("H8, H9, H10, T4, T5: each table has one result for each face of its die", async () => {
    const strings = await readLanguage(language);
    const tables = packs[`tables-${language}`];
    expect(tables.map(({ formula }) => formula).sort()).toEqual(["1d10", "1d10", "1d10", "1d4", "1d7"]);
    for (const { formula, results } of tables) {
      const faces = Array.from({ length: Number(formula.slice(2)) }, (_, index) => [index + 1, index + 1]);
      expect(results.map(({ range }) => range)).toEqual(faces);
    }
    const psychosis = tables.find(({ name }) => name === strings["SOG.Group.psychosis"]);
    expect(psychosis.results[4].name).toBe(strings["SOG.Status.insomnia.name"]);
  });

  test("the adventure's tokens have actors, and its first fight is the visible tokens, not started", () => {
    const [{ actors, scenes, combats }] = packs[`adventure-${language}`];
    const [{ tokens, width, height }] = scenes;
    for (const token of tokens) {
      expect(token.actorLink).toBe(actors.find(({ _id }) => _id === token.actorId).type === "character");
      expect(token.x < width && token.y < height).toBe(true);
    }
    expect(new Set(tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(tokens.length);
    const visible = tokens.filter(({ hidden }) => !hidden).map(({ _id }) => _id);
    expect(combats[0].combatants.map(({ tokenId }) => tokenId)).toEqual(visible);
    expect(combats[0].round).toBe(0);
  });

  test("the adventure has the same inline links as in English, of every kind", () => {
    const links = (name) => matches(packs[name][0].journal, /\[\[\/(.+?)]]/g).sort();
    expect(links(`adventure-${language}`)).toEqual(links("adventure-en"));
    expect(new Set(links(`adventure-${language}`).map((link) => link.split(" ")[0]))).toEqual(
      new Set(["check", "save", "damage", "heal", "horror", "sanity", "condition"]),
    );
  });
});

describe("every compiled item is used", () => {
  const itemOf = ({ _id, type, name, system }) => createItem(type, _id, { ...system, name });
  const stock = [...packs["equipment-en"], ...packs["talents-en"]].map(itemOf);
  const carried = [...packs["bestiary-en"], ...packs["heroes-en"]].flatMap(({ items }) => items.map(itemOf));
  const all = [...new Map([...carried, ...stock].map((item) => [item.id, item])).values()];
  const cases = (wanted) => all.filter(wanted).map((item) => [`${item.name} (${item.id.slice(0, 4)})`, item]);
  const ammunition = stock.filter(({ serves }) => AMMUNITION.includes(serves));

  // The user rolls 3 on every check and the other 18; all other dice show their best.
  const dice = ({ roller, check, formula }) =>
    formula.dice.map((die) => (check && roller === "user" ? 1 : Math.abs(die)));
  const table = (...items) =>
    new Game({ user: { items }, other: { type: "npc", bonus: { hp: 30 } } }, { autoRoll: true });

  test.each(cases(({ type }) => type === "weapon"))(
    "E2: %s wounds, and applies what it carries",
    (_, weapon) => {
      const game = table(weapon, ...ammunition).fight();
      const { hit } = game.act("user", { type: "attack", weapon: weapon.id, target: "other" }, dice);
      expect(hit).toBe(true);
      expect(game.hp("other")).toBeLessThan(40);
      expect(game.statuses("other")).toEqual(
        expect.arrayContaining(weapon.riders.map(({ status }) => status)),
      );
    },
  );

  test.each(cases(({ manoeuvre }) => manoeuvre && manoeuvre !== "passive"))(
    "E6, E7: %s does all that it says",
    (_, power) => {
      const target = power.reach === "self" ? "user" : "other";
      const game = table(power).fight();
      game.edit(target, { vitals: { hpLost: 5, mpLost: 3, horror: 4 } });
      for (const status of power.cures) game.mark(target, status);
      const pools = () => ({ hp: game.hp(target), mp: game.mp(target), horror: game.horror(target) });
      const before = pools();
      game.act("user", { type: "use", item: power.id, target }, dice);

      const after = pools();
      if (!power.riders.length && !power.cures.length) expect(after).not.toEqual(before);
      if (power.damage) expect(after.hp).toBeLessThan(before.hp);
      if (power.healing) expect(after.hp).toBeGreaterThan(before.hp);
      if (power.mana) expect(after.mp).toBeGreaterThan(before.mp);
      if (power.horror) expect(after.horror).not.toBe(before.horror);
      for (const { status } of power.riders) expect(game.statuses(target)).toContain(status);
      for (const status of power.cures) expect(game.statuses(target)).not.toContain(status);
    },
  );

  test.each(cases(({ manoeuvre }) => manoeuvre === "passive"))(
    "E6: %s is in force on its bearer",
    (_, talent) => {
      const { modifiers, traits } = table(talent).profile("user");
      const inForce = [...Object.values(modifiers), ...Object.values(traits)].flat();
      expect(inForce.length).toBeGreaterThan(0);
      expect(inForce).toHaveLength(talent.modifiers.length + talent.traits.length);
    },
  );

  test.each(cases(({ type }) => type === "armour"))("E4: %s stops its DR", (_, armour) => {
    const game = table(armour);
    game.act("user", { type: "damage", amount: "8", damageType: "slashing" });
    expect(game.hp("user")).toBe(2 + armour.dr);
  });

  test.each(cases(({ type }) => type === "shield"))("E4: %s raises Defence", (_, shield) => {
    expect(table(shield).defence("user")).toBe(1 + shield.defence);
  });
});
