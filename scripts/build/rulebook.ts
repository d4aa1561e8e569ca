import { marked } from "marked";
import {
  chapterMarkdown,
  chapterTitle,
  passageMarkdown,
  type Edition,
} from "../../content/rulebook/markdown";
import { readRulebook } from "../../content/rulebook/source";
import type { Language } from "./languages";

// Fixed and readable, so that the running system can link to a rule from its id alone.
const JOURNAL_ID = "sogRulebook00000";
const PREFACE_ID = "sogRulesPreface0";
const pageId = (letter: string) => `sogRulesChapter${letter}`;

const HTML_FORMAT = 1;
export const SORT_STEP = 100_000;

const pageLink = (language: Language, letter: string, anchor: string, label: string) =>
  `@UUID[Compendium.season-of-gates.rules-${language}.JournalEntry.${JOURNAL_ID}.JournalEntryPage.${pageId(letter)}#${anchor}]{${label}}`;

/** A link to a rule, such as `F7`, from any document. */
export const ruleLink = (id: string, language: Language): string =>
  pageLink(language, id.charAt(0), id.toLowerCase(), id);

/** The sources of a journal's HTML pages, in this order. */
export const textPages = (pages: { _id: string; name: string; content: string }[]) =>
  pages.map(({ content, ...page }, index) => ({
    ...page,
    type: "text",
    sort: (index + 1) * SORT_STEP,
    title: { show: true, level: 1 },
    text: { format: HTML_FORMAT, content },
  }));

/** The rulebook as the source of a JournalEntry, for the pack `rules-<language>`. */
export function rulebookJournal(language: Language) {
  const book = readRulebook();
  const edition: Edition = {
    book,
    language,
    // Foundry takes a heading's id as its anchor, in place of a slug of the text: foundryvtt/crucible#1333.
    heading: (anchor, title) => `<h2 id="${anchor}">${title}</h2>`,
    link: ({ letter }, anchor, label) => pageLink(language, letter, anchor, label),
  };
  const pages = [
    { _id: PREFACE_ID, name: book.preface.title[language], markdown: passageMarkdown(book.preface, edition) },
    ...book.chapters.map((chapter) => ({
      _id: pageId(chapter.letter),
      name: chapterTitle(chapter, language),
      markdown: chapterMarkdown(chapter, edition),
    })),
  ];
  return {
    _id: JOURNAL_ID,
    name: book.title[language],
    pages: textPages(
      pages.map(({ markdown, ...page }) => ({ ...page, content: marked.parse(markdown, { async: false }) })),
    ),
  };
}
