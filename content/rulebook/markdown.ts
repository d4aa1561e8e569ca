import type { Language } from "../../scripts/build/languages";
import type { Chapter, Passage, Rulebook } from "./source";

/** The language of one rendering of the book, and how it writes a rule's heading and a link to a rule. */
export interface Edition {
  book: Rulebook;
  language: Language;
  heading: (anchor: string, title: string) => string;
  link: (chapter: Chapter, anchor: string, label: string) => string;
}

const RULE_ID = /\b[A-Z]\d{1,2}\b/g;

export const ruleAnchor = (id: string): string => id.toLowerCase();

function linkRules(text: string, { book, link }: Edition): string {
  return text.replace(RULE_ID, (id) => {
    const chapter = book.chapters.find(({ rules }) => rules.some((rule) => rule.id === id));
    if (!chapter) throw new Error(`The rulebook refers to ${id}, which is not a rule`);
    return link(chapter, ruleAnchor(id), id);
  });
}

/** A passage without its title. Every rule id in it becomes a link. */
export function passageMarkdown(passage: Passage, edition: Edition): string {
  const { book, language } = edition;
  const note = (kind: keyof Rulebook["labels"], text: Passage["text"]) =>
    `**${book.labels[kind][language]}.** ${text[language]}`;
  const blocks = [
    passage.text[language],
    ...passage.rulings.map((ruling) => note("ruling", ruling)),
    ...passage.defaults.map((ours) => note("default", ours)),
    ...(passage.example ? [`> ${note("example", passage.example)}`] : []),
  ];
  return linkRules(blocks.join("\n\n"), edition);
}

/** A chapter without its title, which a journal page and a docs page show in their own ways. */
export function chapterMarkdown(chapter: Chapter, edition: Edition): string {
  const rules = chapter.rules.flatMap((rule) => [
    edition.heading(ruleAnchor(rule.id), `${rule.id}. ${rule.title[edition.language]}`),
    passageMarkdown(rule, edition),
  ]);
  return [passageMarkdown(chapter, edition), ...rules].join("\n\n");
}

export const chapterTitle = (chapter: Chapter, language: Language): string =>
  `${chapter.letter}. ${chapter.title[language]}`;
