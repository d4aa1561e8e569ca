import { Cursor, type Page } from "./cursor";
import { isFigure } from "./figures";
import { holdsOnly, PUNCTUATION } from "./title";
import type { Token } from "./tokens";

/** `| ST | 12 |`: a name and its value in cells side by side are one entry. */
export function joinCells(page: Page, entries: readonly Token[][]): Token[][] {
  const joined: Token[][] = [];
  for (const entry of entries) {
    const last = joined.at(-1);
    const isValue = last && new Cursor(page, entry).seesValue && holdsOnly(new Cursor(page, last), "entry");
    if (isValue) joined[joined.length - 1] = last.concat(entry);
    else joined.push(entry);
  }
  return joined;
}

/** No figure is a fraction, so in a row `12,11` is two of them. */
function withoutDecimalCommas(token: Token): Token[] {
  const comma = token.kind === "number" ? token.key.indexOf(",") : -1;
  if (comma < 0) return [token];
  return [
    { ...token, key: token.key.slice(0, comma), to: token.from + comma },
    { ...token, key: token.key.slice(comma + 1), from: token.from + comma + 1 },
  ];
}

/** The cells that `take` finds in a row; none if anything else is there. */
function cellsOf(cursor: Cursor, gaps: string[], take: () => unknown): Token[][] {
  const cells: Token[][] = [];
  while (!cursor.skip(...gaps).done) {
    const start = cursor.at;
    if (take() === undefined) return [];
    cells.push(cursor.tokens.slice(start, cursor.at));
  }
  return cells;
}

function valuesIn(page: Page, row: readonly Token[]): Token[][] {
  const cursor = new Cursor(page, row).ahead();
  return cellsOf(cursor, [",", ";"], () => {
    const value = cursor.formula();
    return cursor.take("/") ? cursor.formula() : value;
  });
}

/**
 * Turns a row of names over a row of values into one line of entries. A row with a cell too few or
 * too many is left as it is, to be marked: there is no telling which value belongs to which name.
 */
export function unfoldTables(page: Page, lines: Token[][]): void {
  let names: Token[][] = [];
  let header = 0;
  for (const [index, line] of lines.entries()) {
    if (line.every(({ kind }) => kind === "symbol")) continue;
    const row = names.length > 1 ? line.flatMap(withoutDecimalCommas) : line;
    const values = names.length ? valuesIn(page, row) : [];
    if (names.length && values.length === names.length) {
      lines[header] = names.flatMap((name, column) => name.concat(values[column] ?? []));
      lines[index] = [];
    }
    const cursor = new Cursor(page, line);
    names = cellsOf(cursor, PUNCTUATION, () => cursor.term("entry", isFigure));
    header = index;
  }
}
