import fc from "fast-check";
import { expect, test } from "vitest";
import { characterOf } from "../../content/library/characters";
import { library } from "../../content/library/source";
import { createCharacter, createItem } from "../../src/rules/character/create";
import { handsFor, isInHand } from "../../src/rules/character/equipment";
import { DURATION_UNITS } from "../../src/rules/model/effect";
import { ATTRIBUTES, CREATURE_TYPES, DAMAGE_TYPES, SKILL_IDS } from "../../src/rules/model/ids";
import * as items from "../../src/rules/model/item";
import { CIRCUMSTANCES, STATS, TRAITS } from "../../src/rules/model/modifier";
import { STATUS_IDS } from "../../src/rules/model/status-ids";
import { newEffect } from "../../src/rules/statuses/lifecycle";
import { read, write } from "./kit";

const pick = (list) => fc.constantFrom(...list);
const whole = (min, max) => fc.integer({ min, max });
const few = (each) => fc.array(each, { maxLength: 2 });
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const all = (fields) => fc.record(fields, { noNullPrototype: true });

const ODD = [
  `Д'Арк "Тень" <b>`,
  "Меч +1",
  "СЛ 12",
  "Щит",
  "Мечи",
  "Нежить",
  "a; b, c",
  "(",
  "«Жало»",
  '"',
  "[b]x",
  "- 1d6",
  "Оружие:",
  "20 стрел",
  "ё".repeat(130),
];
const name = fc
  .oneof(
    pick(ODD),
    pick(["Копьё", "Long rope"]),
    fc.string({ minLength: 1 }),
    fc.string({ unit: "grapheme", minLength: 1 }),
  )
  .map((text) => text.trim())
  .filter((text) => text && !/[\r\n]/.test(text));
const formula = pick(["1d6", "2d6+1", "1d4-1", "3", "1d6+1d4", "-1d4", "-2"]);
const ability = pick([...ATTRIBUTES, ...SKILL_IDS, "own1"]);

const modifier = pick(Object.keys(STATS)).chain((on) =>
  all({
    on: fc.constant(on),
    op: pick(STATS[on]),
    value: whole(-3, 6),
    of: few(fc.oneof(ability, pick([...DAMAGE_TYPES, ...CREATURE_TYPES, ...STATUS_IDS]))),
    when: few(pick(CIRCUMSTANCES)),
  }),
);
const rider = all({
  status: pick(STATUS_IDS),
  unit: pick(DURATION_UNITS),
  duration: pick(["", "2", "1d4"]),
  save: pick(["", ...ATTRIBUTES]),
  saveModifier: whole(-5, 5),
  modifiers: few(modifier),
}).map((each) => ({ ...each, saveModifier: each.save ? each.saveModifier : 0 }));

const FIELDS = {
  weight: whole(0, 20_000).map((grams) => grams / 1000),
  modifiers: few(modifier),
  traits: few(pick(TRAITS)),
  riders: few(rider),
  cures: few(pick(STATUS_IDS)),
  skill: pick([...SKILL_IDS, "own1"]),
  check: ability,
  damage: fc.oneof(formula, fc.constant("")),
  damageType: pick(DAMAGE_TYPES),
  hands: whole(0, 2),
  accuracy: whole(-3, 3),
  ammunition: pick(items.AMMUNITION),
  serves: pick([...items.KITS, ...items.AMMUNITION]),
  state: pick(items.HOLD_STATES),
  manoeuvre: pick(items.POWER_MANOEUVRES),
  reach: pick(items.REACHES),
  sanityLoss: pick(["0/1d6", "1/1d4+1"]),
};
const BY_TYPE = { boolean: fc.boolean(), number: whole(0, 20), string: formula };

// Every field of every type, so that a new field fails here until a stat block can carry it.
const item = pick(items.ITEM_TYPES).chain((type) => {
  const fields = Object.entries(items.ITEM_DEFAULTS[type]).map(([key, usual]) => [
    key,
    FIELDS[key] ?? BY_TYPE[typeof usual],
  ]);
  return fc
    .tuple(name, some(Object.fromEntries(fields)))
    .map(([name, data]) => ({ type, data: { ...data, name } }));
});

const block = all({
  name,
  outline: some({
    type: pick(["character", "npc"]),
    attributes: some(Object.fromEntries(ATTRIBUTES.map((id) => [id, whole(1, 30)]))),
    skills: fc.dictionary(pick(SKILL_IDS), whole(-8, 12), { maxKeys: 5 }),
    bonus: some({ hp: whole(-5, 20), mp: whole(-5, 5), defence: whole(-5, 5), dr: whole(-2, 5) }),
    level: whole(1, 20),
    size: whole(1, 20),
    speed: whole(0, 60),
    minion: fc.boolean(),
    creatureType: pick(CREATURE_TYPES),
    mythos: whole(0, 40),
    psychoanalysis: whole(0, 100),
    sanityLoss: FIELDS.sanityLoss,
    horror: formula,
  }),
  own: fc.uniqueArray(all({ label: name, attribute: pick(ATTRIBUTES), modifier: fc.option(whole(-8, 12)) }), {
    minLength: 1,
    maxLength: 3,
    selector: ({ label }) => label,
  }),
  renamed: fc.oneof(fc.constant(""), name),
  carried: fc.array(item, { maxLength: 4 }),
}).map(({ name, outline, own, renamed, carried }) => {
  let hands = 2;
  const held = carried
    .map(({ type, data }, index) => createItem(type, `item${index + 1}`, data))
    .map((each) => (isInHand(each) && (hands -= handsFor(each)) < 0 ? { ...each, state: "stowed" } : each));
  const character = createCharacter("", { ...outline, items: held });
  own.forEach((skill, index) => (character.sheet.skills[`own${index + 1}`] = { ...skill, bonus: 0 }));
  character.sheet.skills.swords.label = renamed;
  return { name, character };
});

test.each(["en", "ru"])("scenario 21: any sheet reads back whole and unmarked, in %s", (language) => {
  fc.assert(
    fc.property(block, (original) => {
      const text = write(original, language);
      const { name, character, doubts } = read(text);
      expect({ text, name, character, doubts }).toEqual({ text, ...original, doubts: [] });
    }),
    { seed: 21, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  );
});

test.each(["en", "ru"])("every ready character and creature reads back whole, in %s", (language) => {
  const withoutIds = (items) => items.map((each) => ({ ...each, id: "" }));
  for (const { slug, name } of [...library().heroes, ...library().bestiary]) {
    const original = characterOf(slug);
    const reading = read(write({ name: name[language], character: original }, language));
    expect([reading.name, reading.doubts, reading.sheet]).toEqual([name[language], [], original.sheet]);
    expect(withoutIds(reading.items)).toEqual(withoutIds(original.items));
  }
});

test("a sheet is written as people write it, without its wounds and conditions", () => {
  const character = createCharacter("", {
    attributes: { st: 12, dx: 12, ht: 13 },
    skills: { swords: 4, brawling: 2 },
    items: [
      createItem("weapon", "Меч", { damage: "1d6+1", weight: 1.5 }),
      createItem("armour", "Кожаная броня", { dr: 2, weight: 6.25 }),
    ],
  });
  character.effects = [newEffect("a", "stunned")];
  Object.assign(character.vitals, { hpLost: 12, sanityLost: 7 });
  const text = write({ name: `Д'Арк "Тень" <b>`, character }, "ru");
  expect(text.split("\n")).toEqual([
    `Д'Арк "Тень" <b>`,
    "Персонаж игрока",
    "СЛ 12, ЛВ 12, ИН 10, ЗД 13, Воля 10, Восп 10",
    "ЕЖ 12, ОМ 10, КЗ 4/2, СП 2, Рассудок 43",
    "Умения: Драка (ЛВ+2); Мечи (ЛВ+4)",
    "Оружие: Меч 1д6+1 (Мечи, рубящий, 1,5 кг)",
    "Броня: Кожаная броня (СП 2, 6,25 кг)",
  ]);
  expect(read(text).vitals).toMatchObject({ hpLost: 0, sanityLost: 7 });
});
