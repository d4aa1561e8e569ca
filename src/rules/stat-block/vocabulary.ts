import { spellingsOf, TERMS, type Place, type Strings } from "./terms";
import { skeleton, tokenise, type Token } from "./tokens";

/** Punctuation that may stand between the words of one term, as in `Knowledge (undead)` and `Axes/Maces`. */
const JOINERS = ["(", "/", "-", ":", "."];

/** Finds the longest of its terms at a place in a list of tokens. */
export class Phrasebook {
  /** Each term, and each beginning of one, which has no id. */
  readonly #ids = new Map<string, string | undefined>();

  add(spelling: string, id: string): void {
    let key = "";
    for (const token of tokenise(spelling)) {
      if (token.kind === "symbol") continue;
      key += ` ${token.key}`;
      if (!this.#ids.has(key)) this.#ids.set(key, undefined);
    }
    if (key) this.#ids.set(key, this.#ids.get(key) ?? id);
  }

  find(tokens: readonly Token[], start: number): { id: string; end: number } | undefined {
    let found;
    let key = "";
    let bracketed = false;
    for (let at = start; ; at++) {
      if (key && JOINERS.includes(tokens[at]?.key ?? "")) bracketed ||= tokens[at]?.key === "(";
      if (key && JOINERS.includes(tokens[at]?.key ?? "")) at++;
      key += ` ${tokens[at]?.key ?? ""}`;
      if (!this.#ids.has(key)) return found;
      const id = this.#ids.get(key);
      if (id) found = { id, end: at + 1 + Number(bracketed && tokens[at + 1]?.key === ")") };
    }
  }
}

export interface Vocabulary extends Record<Place, Phrasebook> {
  /** The beginnings of words that tell what an item is, each with a weapon skill, `armour` or `shield`. */
  stems: [stem: string, kind: string][];
}

const HINT = "SOG.StatBlock.Hint.";

/** Every term of every language given, so that a text may use any of them, or mix them. */
export function vocabularyOf(languages: readonly Strings[]): Vocabulary {
  const books = Object.entries(TERMS).map(([place, terms]) => {
    const book = new Phrasebook();
    for (const [id, keys] of Object.entries<string[]>(terms))
      for (const strings of languages)
        for (const spelling of keys.flatMap((key) => spellingsOf(strings, key))) book.add(spelling, id);
    return [place, book];
  });
  const stems = languages
    .flatMap((strings) => Object.entries(strings))
    .filter(([key]) => key.startsWith(HINT))
    .flatMap(([key, list]) => list.split("|").map((stem) => [skeleton(stem), key.slice(HINT.length)]));
  return { ...Object.fromEntries(books), stems } as Vocabulary;
}
