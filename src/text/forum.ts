import { t } from "./labels";
import type { Section } from "./narrate";
import { headingText, lineText, type Markup } from "./prose";

/** One card's worth of a post. `remarks` say that it is provisional, or that its dice were typed in. */
export interface Entry {
  sections: readonly Section[];
  remarks: readonly string[];
}

interface Format extends Markup {
  italic(safe: string): string;
  bullet: string;
}

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

export const FORMATS = {
  bbcode: {
    // Forums share no escape, but none reads a tag that starts with a zero-width space.
    text: (text) => oneLine(text).replaceAll("[", "[\u200B"),
    bold: (safe) => `[b]${safe}[/b]`,
    italic: (safe) => `[i]${safe}[/i]`,
    struck: (safe) => `[s]${safe}[/s]`,
    bullet: "• ",
  },
  markdown: {
    text: (text) => oneLine(text).replace(/[\\`*_~[\]<>&#|@]|^[-+](?= |-|$)|(?<=^\d+)[.)](?= |$)/g, "\\$&"),
    bold: (safe) => `**${safe}**`,
    italic: (safe) => `*${safe}*`,
    struck: (safe) => `~~${safe}~~`,
    bullet: "- ",
  },
  text: {
    text: oneLine,
    bold: (safe) => safe,
    italic: (safe) => `(${safe})`,
    struck: (safe) => `${safe.slice(0, -1)}, ${t("Export.dropped")})`,
    bullet: "• ",
  },
} satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;

/** A section as paragraphs. The opening of a phase stands alone, as a heading. */
function paragraphsOf(section: Section, format: Format): string[] {
  const paragraphs = [[headingText(section, format)]];
  for (const line of section.lines) {
    if (line.type === "phase") paragraphs.push([format.bold(lineText(line, format))], []);
    else paragraphs.at(-1)?.push(format.bullet + lineText(line, format));
  }
  return paragraphs.map((rows) => rows.filter(Boolean).join("\n"));
}

export function forumPost(entries: readonly Entry[], id: FormatId): string {
  const format: Format = FORMATS[id];
  return entries
    .filter(({ sections }) => sections.length)
    .flatMap(({ sections, remarks }) => [
      ...sections.flatMap((section) => paragraphsOf(section, format)),
      ...remarks.map((remark) => format.italic(format.text(remark))),
    ])
    .filter(Boolean)
    .join("\n\n");
}
