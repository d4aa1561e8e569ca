import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createItem } from "../../src/rules/character/create";
import { derivedOf } from "../../src/rules/stat-block/figures";
import { catalogueKey, MOST_ITEMS } from "../../src/rules/stat-block/items";
import { DOUBTS } from "../../src/rules/stat-block/marks";
import { MOST_BYTES, TooLong } from "../../src/rules/stat-block/read";
import { spellingsOf, termFor, TERMS } from "../../src/rules/stat-block/terms";
import { tokenise } from "../../src/rules/stat-block/tokens";
import { DEFAULT_SETTINGS } from "../../src/rules/model/settings";
import { read, strings, vocabulary, write } from "./kit";

const FORUM = "СЛ 12, ЛВ 12, ЗД 13; Мечи (ЛВ+4); СП 2; Копьё 1д6+1";

function brief({ sheet, items }) {
  const { st, dx, ht } = sheet.attributes;
  const weapons = items.map(({ type, damage, skill }) => `${type} ${damage} ${skill}`);
  return [st.base, dx.base, ht.base, sheet.skills.swords.modifier, sheet.bonus.dr, ...weapons];
}

describe("one character, as people write it", () => {
  test.each([
    ["on one line", FORUM],
    ["one value a line", "СЛ 12\nЛВ 12\nЗД 13\nМечи (ЛВ+4)\nСП 2\nКопьё 1д6+1"],
    [
      "with Windows line ends and blank lines",
      "\uFEFF\r\nСЛ 12\r\n\r\nЛВ 12\r\nЗД 13\r\nМечи +4\r\nСП 2\r\nКопьё 1д6+1\r\n",
    ],
    [
      "with full names",
      "Сила: 12\nЛовкость: 12\nЗдоровье: 13\nМечи: Ловкость + 4\nСопротивление повреждениям: 2\nКопье: 1к6 + 1",
    ],
    ["with dashes between", "Сила — 12; Ловкость – 12; ЗД-13; Мечи — ЛВ+4; СП - 2; Копьё — 1д6+1"],
    ["with no commas", "сл12 лв=12 ЗД 13 мечи лв+4 сп 2 КОПЬЁ 1Д6+1"],
    ["with Latin letters and a 3 for З", "CЛ 12, ЛB 12, 3Д 13; Meчи (ЛB+4); CП 2; Koпьё 1d6+1"],
    [
      "with odd spaces",
      "СЛ\u00a012 ,\tЛВ\u200b 12 , ЗД\u202f13 ; Ме\u00adчи ( ЛВ + 4 ) ; СП  2 ; Копье\u0308 1д6+1",
    ],
    ["as comma-separated rows", "```csv\nST,DX,HT,DR\n12,12,13,2\n```\nSwords +4; Spear 1d6+1"],
    ["in two columns", "| СЛ | 12 |\n| ЛВ | 12 |\nЗД\n13\n| Мечи | +4 |\nСП,2\nКопьё\t1д6+1"],
    ["in English", "ST 12, DX 12, HT 13; Swords (DX+4); DR 2; Spear 1d6+1"],
    ["in English, in full", "Strength 12. Dexterity 12. Health 13. Swords 16 (DX+4). Armor 2. Spear d6+1."],
    ["in both languages", "ST 12, ЛВ 12, Health 13; Мечи (DX+4); DR 2; Spear 1д6+1"],
    [
      "in BBCode",
      "[b]СЛ[/b] 12 | [b]ЛВ[/b] 12 | [color=red]ЗД[/color] 13\n[list]\n[*]Мечи (ЛВ+4)\n[*]СП 2\n[*]Копьё 1д6+1\n[/list]",
    ],
    ["in Markdown", "**ST** 12 · **DX** 12 · **HT** 13\n- Swords (DX+4)\n* DR 2\n1. Spear `1d6+1`"],
    [
      "as a table",
      "| СЛ | ЛВ | ЗД | СП |\n|---|---|---|---|\n| 12 | 12 | 13 | 2 |\nМечи (ЛВ+4)\nКопьё 1д6+1",
    ],
    [
      "under headings",
      "Характеристики: СЛ 12, ЛВ 12, ЗД 13\nНавыки:\nМечи (ЛВ+4) = 16\nБроня: 2\nОружие\nКопьё (1д6+1)",
    ],
  ])("scenario 18: %s", (_, text) => {
    const reading = read(text);
    expect(brief(reading)).toEqual([12, 12, 13, 4, 2, "weapon 1d6+1 polearms"]);
    expect(reading.name).toBe("");
    // The text does not say which skill the spear uses.
    expect(reading.marks).toMatchObject([{ doubt: "weaponSkill", id: "polearms" }]);
    expect(reading.missing).toEqual(["iq", "will", "per"]);
  });

  test.each([..."-‐‑‒–—―−"])("a minus written as %s", (dash) => {
    const { sheet, items, doubts } = read(`Мечи (ЛВ${dash}1), Драка ${dash}2; Нож 1д4${dash}1 (Кинжалы)`);
    expect([sheet.skills.swords.modifier, sheet.skills.brawling.modifier, items[0].damage]).toEqual([
      -1,
      -2,
      "1d4-1",
    ]);
    expect(doubts).toEqual([]);
  });

  test.each([
    ["Гоблин\n", "Гоблин"],
    ["\n\n[size=150][b]Гоблин-вожак[/b][/size]\n=====\n", "Гоблин-вожак"],
    ["## Goblin 2\n", "Goblin 2"],
    ["Гоблин: ", "Гоблин"],
    ["Гоблин, вожак стаи — ", "Гоблин, вожак стаи"],
    ["Имя: Сила леса\n", "Сила леса"],
    ["Сила леса\n", "Сила леса"],
    [`Д'Арк "Тень" <b>\n`, `Д'Арк "Тень" <b>`],
  ])("scenario 21: the title %j", (title, name) => {
    const reading = read(title + FORUM);
    expect(reading.name).toBe(name);
    expect(brief(reading)).toEqual(brief(read(FORUM)));
    expect(reading.doubts).toEqual(["weaponSkill: Копьё 1д6+1"]);
  });

  test("scenario 14: a weight of 6,25, among other properties", () => {
    const { items, doubts } = read(`Боб
      Снаряжение: Алебарда 2д6, Древковое оружие, рубящее, 2 руки, 6,25 кг; Кожаная броня СП 2 (вес 5.5 кг)
      Снаряжение: Стрелы ×20 (служит как: стрелы); Верёвка`);
    expect(items).toMatchObject([
      {
        type: "weapon",
        name: "Алебарда",
        damage: "2d6",
        skill: "polearms",
        damageType: "slashing",
        hands: 2,
        weight: 6.25,
      },
      { type: "armour", name: "Кожаная броня", dr: 2, weight: 5.5 },
      { type: "gear", name: "Стрелы", quantity: 20, serves: "arrows" },
      { type: "gear", name: "Верёвка" },
    ]);
    expect(doubts).toEqual([]);
  });

  test("C8: the printed example's Defence agrees with the rules", () => {
    expect(read("ЛВ 12, ЗД 13, КЗ 4/2; Мечи (ЛВ+4), Драка (ЛВ+2); Меч 1д6 (Мечи)").doubts).toEqual([]);
  });

  test("a creature's nature and what the sight of it costs", () => {
    const { name, type, sheet, doubts } = read(
      "Упырь, нежить, статист\nРассудок 0/1к6, Внушает ужас 1д4, Скорость 20 футов",
    );
    expect([name, type, doubts]).toEqual(["Упырь", "npc", []]);
    expect(sheet).toMatchObject({
      creatureType: "undead",
      minion: true,
      sanityLoss: "0/1d6",
      horror: "1d4",
      speed: 20,
    });
  });
});

describe("nothing is guessed silently", () => {
  const skill = (id) => (reading) => reading.sheet.skills[id]?.modifier;
  const st = ({ sheet }) => sheet.attributes.st.base;
  const derived = (id) => (reading) => derivedOf(reading.character, DEFAULT_SETTINGS)[id];
  const item = (field) => (reading) => reading.items.at(-1)?.[field];

  const CASES = [
    ["Очень злой", ["unknown: Очень злой"], item("name"), undefined],
    ["ХЗ 5 СЛ 14", ["unknown: ХЗ 5"], st, 14],
    ["СЛ;ЗД\n;13", ["noValue: СЛ", "noValue: ЗД", "unknown: 13"], st, 10],
    ["СЛ +2", ["unknown: СЛ +2"], st, 10],
    ["СЛ", ["noValue: СЛ"], st, 10],
    ["Умения: Мечи", ["noValue: Мечи"], skill("swords"), null],
    ["СЛ 12,5", ["refused: 12,5"], st, 10],
    ["СЛ -3", ["refused: -3"], st, 10],
    ["СЛ 99999", ["refused: 99999"], st, 10],
    ["Снаряжение: Верёвка 1,250 кг", ["refused: 1,250"], item("weight"), 0],
    [
      "Оружие: Меч 999999д6 (Мечи)",
      ["usual: Меч 999999д6 (Мечи)", "refused: 999999д6"],
      item("damage"),
      "1d6",
    ],
    ["Оружие: Меч 2д6×2 (Мечи)", ["usual: Меч 2д6×2 (Мечи)", "refused: 2д6×2"], item("quantity"), 1],
    ["Меч 1д6 (Мечи, ржавый насквозь)", ["unknown: ржавый насквозь"], item("skill"), "swords"],
    ["Меч 1д6 (Мечи, СП 2)", ["misplaced: СП 2"], derived("dr"), 0],
    ["ЕЖ 7/10", ["current: ЕЖ 7/10"], derived("hp"), 10],
    ["Мечи 16", ["level: Мечи 16"], skill("swords"), 4],
    ["Swords-16", ["level: Swords-16"], skill("swords"), 4],
    ["Мечи 2", ["modifier: Мечи 2"], skill("swords"), 2],
    ["Мечи (ЛВ)", ["modifier: Мечи (ЛВ)"], skill("swords"), 0],
    ["Мечи — 2", ["dash: — 2"], skill("swords"), -2],
    ["Мечи-2", ["dash: -2"], skill("swords"), -2],
    ["Мечии (ЛВ+4)", ["ownSkill: Мечии (ЛВ+4)"], skill("own1"), 4],
    ["Свои умения: Руны +1", ["ownAttribute: Руны +1"], skill("own1"), 1],
    ["Укус 1д4", ["weaponSkill: Укус 1д4"], item("natural"), true],
    ["Шкура (СП 3)", ["itemType: Шкура (СП 3)"], derived("dr"), 3],
    ["Таланты: Сила медведя", ["passive: Сила медведя"], item("name"), "Сила медведя"],
    ["Снаряжение: Факел 3", ["quantity: 3"], item("quantity"), 3],
    ["Щит +2", ["protection: +2"], derived("defence"), 3],
    [
      "Пика 1д6 (Древковое, 2 руки); Нож 1д4 (Кинжалы)",
      ["stowed: Нож 1д4 (Кинжалы)"],
      item("state"),
      "stowed",
    ],
    ["СЛ 12, Сила 14, СЛ 12", ["twice: Сила 14"], st, 12],
    ["СЛ 12, ЕЖ 15", ["derived: ЕЖ 15"], derived("hp"), 15],
    ["КЗ 3", ["derived: КЗ 3"], derived("defence"), 3],
    ["СП 3; Кольчуга (СП 2)", ["derived: СП 3"], derived("dr"), 3],
    ["КЗ 1/4", ["overruled: КЗ 1/4"], derived("rangedDefence"), 1],
    ["Мечи (ЛВ+4) 15", ["skillLevel: Мечи (ЛВ+4) 15"], skill("swords"), 4],
    ["Мечи (ИН+4)", ["skillAttribute: Мечи (ИН+4)"], skill("swords"), 4],
  ];

  test.each(CASES)("%s", (text, doubts, pick, value) => {
    const reading = read(`Некто\nЛВ 12\n${text}`);
    expect(reading.doubts).toEqual(doubts);
    expect(pick(reading)).toBe(value);
  });

  test("W6: HP are checked against the world's wound model", () => {
    const settings = { ...DEFAULT_SETTINGS, woundModel: "investigator" };
    expect(read("СЛ 8, ЗД 13, ЕЖ 12", { settings }).doubts).toEqual([]);
    expect(read("СЛ 8, ЗД 13, ЕЖ 12").marks).toMatchObject([{ doubt: "derived", value: 8 }]);
  });

  test("scenario 19: a name with no figures takes them from the catalogue", () => {
    const spear = createItem("weapon", "x", { name: "Копьё", skill: "polearms", weight: 2, thrown: true });
    const catalogue = new Map([[catalogueKey(spear.name), spear]]);
    const { items, doubts } = read("СЛ 10; КОПЬЕ 1д8; копьё 1д6 (Мечи)", { catalogue });
    expect(items).toMatchObject([
      { damage: "1d8", weight: 2, thrown: true },
      { skill: "swords", weight: 0 },
    ]);
    expect(doubts).toEqual(["catalogue: КОПЬЕ 1д8"]);
  });

  test("every doubt is explained in both languages", () => {
    const keys = Object.values(DOUBTS)
      .flat()
      .filter((doubt) => doubt !== "refused");
    for (const language of Object.values(strings))
      expect(keys.filter((doubt) => !language[`SOG.StatBlock.Doubt.${doubt}`])).toEqual([]);
  });

  test("no spelling in either language means two things in one place", () => {
    const clashes = [];
    for (const [place, terms] of Object.entries(TERMS))
      for (const [id, keys] of Object.entries(terms))
        for (const language of Object.values(strings)) {
          expect(termFor(language, place, id), `${place} ${id}`).toBeTruthy();
          for (const spelling of keys.flatMap((key) => spellingsOf(language, key))) {
            const found = vocabulary[place].find(tokenise(spelling), 0)?.id;
            if (found !== id) clashes.push(`${place}: ${spelling} is ${found}, not ${id}`);
          }
        }
    expect(clashes).toEqual([]);
  });
});

describe("limits", () => {
  test("more than 100 kB is refused, counted in bytes", () => {
    expect(read("ST 12".padEnd(MOST_BYTES)).understood).toBe(true);
    expect(() => read("ST 12".padEnd(MOST_BYTES + 1))).toThrow(TooLong);
    expect(() => read("я".repeat(MOST_BYTES / 2 + 1))).toThrow(TooLong);
  });

  test("items beyond the limit are marked", () => {
    const { items, marks } = read(`Gear: ${"rope, ".repeat(MOST_ITEMS + 5)}`);
    expect([items.length, marks.map(({ doubt }) => doubt)]).toEqual([MOST_ITEMS, ["tooMany"]]);
  });

  test.each([
    "(",
    '"',
    "«",
    "[b=",
    "1",
    "1 ",
    "-",
    "ST ",
    "ST 1 ",
    "a ",
    "a(DX+1) ",
    "1d6+",
    "Swords ",
    "x ST 1 ",
    "modifier [",
    "Undead ",
  ])("100 kB of %j is read to the end", (piece) => {
    const filler = piece.repeat((MOST_BYTES / 2 - 20) / Buffer.byteLength(piece));
    expect(read(`${filler}\nGear: a ${filler}\n\nIQ 14`).sheet.attributes.iq.base).toBe(14);
  });

  test("fuzz: any text gives a character that can be written, with marks inside the text", () => {
    const words = Object.entries(strings.ru)
      .concat(Object.entries(strings.en))
      .filter(([key]) => /\.(Attribute|Skill|Stat|Op|Word|Heading|Without)\./.test(key))
      .flatMap(([, text]) => text.split("|"));
    const piece = fc.oneof(
      fc.constantFrom(...words),
      fc.constantFrom(
        ...'()[]:;,.+-—/\n\n"«»×%',
        "1d6",
        "2к4",
        "6,25",
        "0",
        "12",
        "1e9",
        "constructor",
        "__proto__",
      ),
      fc.integer({ min: -5, max: 2000 }).map(String),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const texts = fc.array(fc.tuple(piece, fc.constantFrom("", " ", " ")), { maxLength: 60, size: "max" });
    fc.assert(
      fc.property(texts, (pieces) => {
        const text = pieces.flat().join("");
        const reading = read(text);
        expect(
          reading.marks.filter(({ from, to }) => !(0 <= from && from < to && to <= text.length)),
        ).toEqual([]);
        const again = read(write(reading));
        expect(again.doubts).toEqual([]);
        expect(again.character).toEqual(reading.character);
      }),
      { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
    );
  });
});
