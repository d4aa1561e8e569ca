import { fold, plainDashes } from "../input/number";

export interface Token {
  kind: "word" | "number" | "dice" | "quoted" | "symbol";
  /** What it is compared by: one spelling for all that look alike. */
  key: string;
  from: number;
  to: number;
}

const LATIN = "abcehkmoptxy";
const CYRILLIC = "авсенкмортху";

/** The same for `CЛ` with a Latin C as for `сл`. */
export const skeleton = (word: string): string =>
  fold(word.normalize("NFKC").replace(/\p{Cf}/gu, ""))
    .replace(/[a-z]/g, (letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter)
    .replaceAll("’", "'");

const BBCODE =
  /\[\/?(?:[bius*]|size|color|font|center|quote|spoiler|code|list|table|t[rdh])(?:=[^[\]\n]*)?\]/;
const MARKDOWN = /\*\*|__|```[a-z]*$|`|^[ \t]*(?:[#>]+|[-–—*+](?=\s*[\p{L}"«[*])|\d{1,2}[.)](?=\s+\p{L}))/u;

const PATTERN = new RegExp(
  [
    `(${BBCODE.source}|${MARKDOWN.source}|[^\\S\\r\\n]|\\p{Cf})`,
    /("(?:[^"\r\n]|"")*"|“[^“”\r\n]*”|«[^«»\r\n]*»)/.source,
    /(\d*[dдкk]\d+)/.source,
    /(\d+(?:[.,]\d+)?)/.source,
    /(\p{L}[\p{L}\p{M}\p{Cf}'’]*|×)/u.source,
    /(\r\n|[^])/.source,
  ].join("|"),
  "gimuy",
);

const KINDS = ["quoted", "dice", "number", "word", "symbol"] as const;
const SAME_SYMBOL: Partial<Record<string, string>> = {
  "[": "(",
  "]": ")",
  "|": ";",
  "•": ";",
  "·": ";",
  "=": ":",
  "\\": "/",
  "\r": "\n",
  "\r\n": "\n",
};

function keyOf(kind: Token["kind"], text: string): string {
  if (kind === "word") return text === "×" ? "х" : skeleton(text);
  return kind === "symbol" ? (SAME_SYMBOL[text] ?? plainDashes(text)) : text;
}

/** Spaces, a forum's markup and the bullets of a list are left out. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (const match of text.matchAll(PATTERN)) {
    const kind = KINDS.find((_, index) => match[index + 2]);
    if (kind)
      tokens.push({ kind, key: keyOf(kind, match[0]), from: match.index, to: match.index + match[0].length });
  }
  return tokens;
}

/** Cuts a list at each token that passes, and drops that token. */
export function split(
  tokens: readonly Token[],
  isBreak: (token: Token, index: number) => boolean,
): Token[][] {
  const pieces: Token[][] = [[]];
  tokens.forEach((token, index) => {
    if (isBreak(token, index)) pieces.push([]);
    else pieces.at(-1)?.push(token);
  });
  return pieces;
}

/** A line's entries. Inside brackets nothing separates, and a full stop after a word may be an abbreviation. */
export function entriesOf(line: readonly Token[]): Token[][] {
  let depth = 0;
  return split(line, ({ key }, index) => {
    if (key === "(") depth++;
    if (key === ")" && depth) depth--;
    return !depth && (key === ";" || key === "," || (key === "." && line[index - 1]?.kind !== "word"));
  }).filter((entry) => entry.some(({ kind }) => kind !== "symbol"));
}

export const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const unquote = ({ key }: Token): string =>
  (key.startsWith('"') ? key.slice(1, -1).replaceAll('""', '"') : key.slice(1, -1)).trim();
