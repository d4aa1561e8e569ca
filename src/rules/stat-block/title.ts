import { isOneOf, SKILL_IDS } from "../model/ids";
import { Cursor, type Page } from "./cursor";
import { isFigure } from "./figures";
import { readTraining } from "./skills";
import { entriesOf, type Token } from "./tokens";

export const PUNCTUATION = [",", ";", ":", ".", "(", ")", "-"];

/** Whether a figure, a skill with its training, a heading or the word for a name begins here. */
export function opensValue(cursor: Cursor): boolean {
  const ahead = cursor.ahead();
  const id = ahead.term("entry");
  if (id === "name") return ahead.sees(":");
  if (isOneOf(SKILL_IDS, id)) {
    ahead.quoted();
    return Object.keys(readTraining(ahead)).length > 0;
  }
  return !!id && isFigure(id) && ahead.seesValue;
}

function opensCells(cursor: Cursor): boolean {
  const ahead = cursor.ahead();
  return !!ahead.term("entry") && ahead.take(",", ";") && ahead.seesValue;
}

function opensList(cursor: Cursor): boolean {
  const ahead = cursor.ahead();
  return !!ahead.term("heading") && ahead.sees(":");
}

/** Whether the rest is nothing but terms of this kind, like a table's row of names. */
export function holdsOnly(
  cursor: Cursor,
  place: "entry" | "nature",
  wanted?: (id: string) => boolean,
): boolean {
  const ahead = cursor.ahead();
  let count = 0;
  while (ahead.skip(...PUNCTUATION).term(place, wanted)) count++;
  return ahead.done && count > 0;
}

/** How many tokens of the first line are the creature's name: all that comes before the first value. */
export function titleLength(page: Page, line: readonly Token[]): number {
  const cursor = new Cursor(page, line);
  if (holdsOnly(cursor, "entry", isFigure) || holdsOnly(cursor, "nature")) return 0;
  const starts = new Set(entriesOf(line).map(([first]) => first));
  let start = 0;
  for (const [index, token] of line.entries()) {
    if (starts.has(token)) start = index;
    cursor.at = index;
    if (token.kind === "dice") return start;
    if (opensValue(cursor) || opensList(cursor)) return index;
    if (index === start && opensCells(cursor)) return index;
    if (index && index === start && cursor.ahead().term("nature")) return index;
  }
  return line.length;
}
