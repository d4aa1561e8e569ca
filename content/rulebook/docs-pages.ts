import { format, resolveConfig } from "prettier";
import { LANGUAGES, type Language } from "../../scripts/build/languages";
import { chapterMarkdown, chapterTitle, passageMarkdown, ruleAnchor, type Edition } from "./markdown";
import { readRulebook, type Rulebook } from "./source";

export const DOCS_FOLDER = "docs/rules";

const NOTICE = "<!-- Written by `npm run docs` from content/rulebook. Edit the source, not this page. -->";

function indexPage(edition: Edition): string[] {
  const { book, language, link } = edition;
  const contents = book.chapters.flatMap((chapter) => [
    `### [${chapterTitle(chapter, language)}](${chapter.slug}.md)`,
    chapter.rules
      .map(({ id, title }) => link(chapter, ruleAnchor(id), `${id}. ${title[language]}`))
      .join(" · "),
  ]);
  return [
    `# ${book.title[language]}`,
    passageMarkdown(book.preface, edition),
    `## ${book.labels.contents[language]}`,
    ...contents,
  ];
}

function languagePages(book: Rulebook, language: Language): [file: string, blocks: string[]][] {
  const edition: Edition = {
    book,
    language,
    heading: (anchor, title) => `<a id="${anchor}"></a>\n\n## ${title}`,
    link: ({ slug }, anchor, label) => `[${label}](${slug}.md#${anchor})`,
  };
  return [
    [`${language}/README.md`, indexPage(edition)],
    ...book.chapters.map((chapter): [string, string[]] => [
      `${language}/${chapter.slug}.md`,
      [
        `# ${chapterTitle(chapter, language)}`,
        `[${book.labels.contents[language]}](README.md)`,
        chapterMarkdown(chapter, edition),
      ],
    ]),
  ];
}

/** The text of every page under `docs/rules`, by its path, as Prettier would leave it. */
export async function docsPages(): Promise<Map<string, string>> {
  const book = readRulebook();
  const editions = LANGUAGES.map((language) => `- [${book.title[language]}](${language}/README.md)`);
  const drafts: [string, string[]][] = [
    ["README.md", ["# Rules", editions.join("\n")]],
    ...LANGUAGES.flatMap((language) => languagePages(book, language)),
  ];
  const pages = new Map<string, string>();
  for (const [file, blocks] of drafts) {
    const filepath = `${DOCS_FOLDER}/${file}`;
    const options = { ...(await resolveConfig(filepath)), filepath };
    pages.set(filepath, await format([NOTICE, ...blocks].join("\n\n"), options));
  }
  return pages;
}
