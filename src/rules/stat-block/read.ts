import { createCharacter, type Outline } from "../character/create";
import type { Character } from "../model/character";
import { ATTRIBUTES, type Attribute } from "../model/ids";
import { DEFAULT_SETTINGS, type Settings } from "../model/settings";
import { Cursor, type Page } from "./cursor";
import { Entries } from "./entries";
import { DERIVED, reconcile, type Figures } from "./figures";
import { buildItems, type Catalogue } from "./items";
import type { Mark, Span } from "./marks";
import { withSkills } from "./skills";
import { unfoldTables } from "./tables";
import { titleLength } from "./title";
import { split, tokenise, type Token } from "./tokens";
import type { Vocabulary } from "./vocabulary";

export const MOST_BYTES = 100_000;
/** A first line that is longer than this is prose, not a title. */
const LONGEST_TITLE = 120;

export interface StatBlock {
  /** Blank if the text gives none. */
  name: string;
  character: Character;
}

export interface Reading extends StatBlock {
  /** All that was left out, assumed or in conflict, in the order of the text. */
  marks: Mark[];
  /** Attributes that the text does not give, and that are as a new character has them. */
  missing: Attribute[];
  /** Whether the text gave anything besides a name. */
  understood: boolean;
}

export interface ReadOptions {
  settings?: Settings;
  catalogue?: Catalogue;
}

/** The text is over `MOST_BYTES`, and none of it was read. */
export class TooLong extends Error {}

function isTooLong(text: string): boolean {
  if (text.length > MOST_BYTES) return true;
  let bytes = 0;
  for (const letter of text) bytes += letter.length > 1 ? 4 : letter < "\x80" ? 1 : letter < "\u0800" ? 2 : 3;
  return bytes > MOST_BYTES;
}

/** Takes the name off the first line that has anything on it. */
function takeTitle(page: Page, lines: Token[][]): (Span & { value: string }) | undefined {
  const index = lines.findIndex((line) => line.some(({ kind }) => kind !== "symbol"));
  const line = lines[index] ?? [];
  const length = titleLength(page, line);
  const cursor = new Cursor(page, line);
  const title = cursor.name(length);
  if (!title || title.length > LONGEST_TITLE) return undefined;
  // The bracket of `Goblin (ST 9, DX 12)` went with the title, so its entries now stand free.
  lines[index] = line.slice(length);
  return { value: title, ...cursor.span(0) };
}

const PLAIN = ["type", "level", "size", "speed", "minion", "creatureType", "mythos", "psychoanalysis"];

function outlineOf(figures: Figures): Outline {
  const picked = (ids: readonly string[], suffix = "") =>
    Object.fromEntries(
      ids.flatMap((id) => {
        const figure = figures.get(id + suffix);
        return figure ? [[id, figure.value]] : [];
      }),
    );
  return {
    type: "npc",
    ...picked([...PLAIN, "sanityLoss", "horror"]),
    attributes: picked(ATTRIBUTES),
    bonus: picked(DERIVED, "Bonus"),
  };
}

/** Reads a character from text as people write it. Whatever is not certain is marked. */
export function readStatBlock(text: string, vocabulary: Vocabulary, options: ReadOptions = {}): Reading {
  if (isTooLong(text)) throw new TooLong();
  const { settings = DEFAULT_SETTINGS, catalogue = new Map() } = options;
  const page: Page = { text, vocabulary, marks: [] };
  const lines = split(tokenise(text), ({ key }) => key === "\n");
  const title = takeTitle(page, lines);
  unfoldTables(page, lines);
  const entries = new Entries(page);
  entries.readLines(lines);

  const { figures } = entries;
  const name = figures.get("name") ?? title;
  if (title && name !== title) page.marks.push({ doubt: "unknown", from: title.from, to: title.to });
  const blank = createCharacter("", outlineOf(figures));
  const sheet = { ...blank.sheet, skills: withSkills(blank.sheet, entries.skills, page.marks) };
  const items = buildItems(page, entries.items, sheet, catalogue);
  const character = reconcile({ ...blank, sheet, items }, figures, settings, page.marks);
  return {
    name: String(name?.value ?? ""),
    character,
    marks: page.marks.sort((a, b) => a.from - b.from),
    missing: ATTRIBUTES.filter((id) => !figures.has(id)),
    understood: figures.size - Number(figures.has("name")) + entries.skills.length + items.length > 0,
  };
}
