import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stableId } from "../../content/ids";
import { DOCS_FOLDER, docsPages } from "../../content/rulebook/docs-pages";
import { passageMarkdown } from "../../content/rulebook/markdown";
import { chapterSchema, readRulebook } from "../../content/rulebook/source";
import { LANGUAGES } from "../../scripts/build/languages";
import { rulebookJournal } from "../../scripts/build/rulebook";

const RULE_COUNTS = { D: 4, C: 10, E: 7, F: 18, W: 8, R: 3, X: 9, S: 26, T: 10, H: 10, M: 11 };

const book = readRulebook();
const rules = book.chapters.flatMap((chapter) => chapter.rules);
const texts = [book.preface, ...book.chapters, ...rules].flatMap((passage) =>
  [passage.title, passage.text, ...passage.rulings, ...passage.defaults, passage.example].filter(Boolean),
);
const idsWith = (notes) => rules.filter((rule) => rule[notes].length > 0).map((rule) => rule.id);

describe("the rulebook's source", () => {
  test("every chapter's ids run from 1 without gaps", () => {
    expect(book.chapters.map((chapter) => chapter.rules.map((rule) => rule.id))).toEqual(
      Object.entries(RULE_COUNTS).map(([letter, length]) =>
        Array.from({ length }, (_, index) => `${letter}${index + 1}`),
      ),
    );
    expect(book.chapters.map((chapter) => chapter.letter)).toEqual(Object.keys(RULE_COUNTS));
  });

  test("each text is in its own language", () => {
    expect(texts.filter(({ en }) => /[а-яё]/i.test(en))).toEqual([]);
    expect(texts.filter(({ ru }) => !/[а-яё]/i.test(ru) || /[a-z]/.test(ru))).toEqual([]);
  });

  test("both languages give the same figures, dice and rule ids", () => {
    const figures = (text) =>
      [...new Set(text.replace(/д(?=\d)/g, "d").match(/[A-Z]?\d+(d\d+)?/g))].sort().join(" ");
    expect(texts.filter(({ en, ru }) => figures(en) !== figures(ru))).toEqual([]);
  });

  test("rulings and our defaults are marked", () => {
    const ruled = `D2 D3 C5 C8 C9 C10 F1 F3 F5 F6 F7 F11 F12 F13 F16 W4 W6 R1 R2 R3 S2 S11 S13 S20 S26
      T1 T3 T4 T5 T7 T8 T9 H1 H2 H3 H4 H7 H8 H9 H10 M1 M2 M7 M8`;
    const ours = "E1 E3 E4 E5 F1 F9 F18 W2 W6 W7 W8 T10 H1 H6 H7 M1 M5 M11";
    expect(idsWith("rulings")).toEqual(expect.arrayContaining(ruled.split(/\s+/)));
    expect(idsWith("defaults")).toEqual(ours.split(" "));
  });

  test("a missing translation or a misspelt field is refused", () => {
    const title = { en: "Dice", ru: "Кубики" };
    const accepts = (rule) =>
      chapterSchema.safeParse({ letter: "D", title, text: title, rules: [{ id: "D1", title, ...rule }] })
        .success;
    expect(accepts({ text: title })).toBe(true);
    expect(accepts({ text: { en: "Dice" } })).toBe(false);
    expect(accepts({ text: title, ruling: [title] })).toBe(false);
  });

  test("a reference to a rule that does not exist is refused", () => {
    const passage = { ...book.preface, text: { en: "See F19.", ru: "См. F19." } };
    expect(() => passageMarkdown(passage, { book, language: "en" })).toThrow("F19");
  });
});

describe.each(LANGUAGES)("the journal in %s", (language) => {
  const journal = rulebookJournal(language);
  const content = (id) => journal.pages.find((page) => page._id === id)?.text.content;

  test("a rule's page and anchor follow from its id", () => {
    expect(journal._id).toBe("sogRulebook00000");
    for (const page of journal.pages) expect(page._id).toMatch(/^[A-Za-z0-9]{16}$/);
    for (const { id, title } of rules) {
      expect(content(`sogRulesChapter${id[0]}`)).toContain(
        `<h2 id="${id.toLowerCase()}">${id}. ${title[language]}</h2>`,
      );
    }
  });

  test("a mention of a rule links to it in the same language", () => {
    const pack = `Compendium.season-of-gates.rules-${language}`;
    expect(content("sogRulesChapterC")).toContain(
      `@UUID[${pack}.JournalEntry.sogRulebook00000.JournalEntryPage.sogRulesChapterF#f3]{F3}`,
    );
  });

  test("notes are labelled, and no Markdown is left over", () => {
    const labels = {
      en: ["Ruling", "Our default", "Example"],
      ru: ["Толкование", "Наш вариант по умолчанию", "Пример"],
    };
    for (const label of labels[language]) {
      expect(content("sogRulesChapterF")).toContain(`<strong>${label}.</strong>`);
    }
    for (const page of journal.pages) expect(page.text.content).not.toMatch(/[*|`]/);
  });
});

test("docs/rules is what `npm run docs` writes", async () => {
  const committed = readdirSync(DOCS_FOLDER, { recursive: true })
    .filter((file) => file.endsWith(".md"))
    .map((file) => [
      `${DOCS_FOLDER}/${file.replaceAll("\\", "/")}`,
      readFileSync(join(DOCS_FOLDER, file), "utf8"),
    ]);
  expect(Object.fromEntries(committed)).toEqual(Object.fromEntries(await docsPages()));
});

test("a stable id is a Foundry id that depends on its parts and never changes", () => {
  // The first 16 digits of `printf '["weapon","sword"]' | sha256sum`.
  expect(stableId("weapon", "sword")).toBe("b8771517cf0804e4");
  expect(stableId("ab", "c")).not.toBe(stableId("a", "bc"));
});
