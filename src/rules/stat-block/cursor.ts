import { cleanFormula, cleanLoss } from "../input/formula";
import { parseNumber, type NumberRange } from "../input/number";
import { Refusal } from "../model/refusal";
import type { Details, Doubt, Mark, Span } from "./marks";
import type { Place } from "./terms";
import { unquote, type Token } from "./tokens";
import type { Phrasebook, Vocabulary } from "./vocabulary";

/** What all the readers of one text share. */
export interface Page {
  text: string;
  vocabulary: Vocabulary;
  marks: Mark[];
}

/** Undefined when there is no value here; null when there is a bad one, which has been marked. */
export type Read<T> = T | null | undefined;

const EDGES = [":", "-", ".", ",", ";", "("];

/** A place in one entry. A reader that finds nothing leaves it where it was. */
export class Cursor {
  constructor(
    readonly page: Page,
    readonly tokens: readonly Token[],
    public at = 0,
  ) {}

  get done(): boolean {
    return this.at >= this.tokens.length;
  }

  /** A cursor to look ahead with, whose marks go nowhere. */
  ahead(at = this.at): Cursor {
    return new Cursor({ ...this.page, marks: [] }, this.tokens, at);
  }

  peek(offset = 0): Token | undefined {
    return this.tokens[this.at + offset];
  }

  sees(...keys: string[]): boolean {
    return keys.includes(this.peek()?.key ?? "");
  }

  take(...keys: string[]): boolean {
    return this.sees(...keys) && !!++this.at;
  }

  skip(...keys: string[]): this {
    while (this.take(...keys));
    return this;
  }

  /** The id of the longest term here, if `wanted` accepts it. */
  term(place: Place | Phrasebook, wanted: (id: string) => boolean = () => true): string | undefined {
    const found = (typeof place === "string" ? this.page.vocabulary[place] : place).find(
      this.tokens,
      this.at,
    );
    if (!found || !wanted(found.id)) return undefined;
    this.at = found.end;
    return found.id;
  }

  quoted(): string | undefined {
    const token = this.peek();
    if (token?.kind !== "quoted") return undefined;
    this.at++;
    return unquote(token);
  }

  span(start: number, end = this.at): Span {
    const from = this.tokens[start]?.from ?? this.tokens.at(-1)?.to ?? 0;
    return { from, to: Math.max(from, this.tokens[end - 1]?.to ?? from) };
  }

  mark(doubt: Doubt, where: number | Span, details?: Details): void {
    const { from, to } = typeof where === "number" ? this.span(where) : where;
    this.page.marks.push({ doubt, from, to, ...details });
  }

  /** Passes over one token that nothing could read. Neighbours share a mark. */
  giveUp(): void {
    const last = this.page.marks.at(-1);
    const joined = last?.doubt === "unknown" && last.to === this.peek(-1)?.to;
    this.at++;
    if (joined) last.to = this.span(this.at - 1).to;
    else this.mark("unknown", this.at - 1);
  }

  /** A user's own text, exactly as typed, up to a token. */
  name(end: number): string {
    const start = this.at;
    let last = (this.at = end);
    while (last > start && EDGES.includes(this.tokens[last - 1]?.key ?? "")) last--;
    const first = this.tokens[start];
    if (first?.kind === "quoted" && last === start + 1) return unquote(first);
    const { from, to } = this.span(start, last);
    return this.page.text.slice(from, to);
  }

  /** Whether a number or dice come next, after any colon or sign. */
  get seesValue(): boolean {
    const at = [0, 1, 2, 3].find((offset) => ![":", ".", "-", "+"].includes(this.peek(offset)?.key ?? ""));
    return at !== undefined && ["number", "dice"].includes(this.peek(at)?.kind ?? "");
  }

  /** A dash with a space after it, or none before, may be only punctuation: `СЛ — 12`, `СЛ-12`. */
  get seesLooseDash(): boolean {
    const [before, dash, after] = [this.peek(-1), this.peek(), this.peek(1)];
    return dash?.key === "-" && (dash.to !== after?.from || before?.to === dash.from);
  }

  #parse<T>(start: number, parse: (text: string) => T): T | null {
    const text = this.tokens.slice(start, this.at).map(({ key }) => key);
    try {
      return parse(text.join(""));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.mark("refused", start, { objection: error.objection });
      return null;
    }
  }

  /** Moves to a value's sign. Where the value can be negative, a loose dash is taken for a minus. */
  #approach(signed: boolean): void {
    this.skip(":", ".");
    if (!this.seesLooseDash) return;
    if (!signed || this.peek(1)?.kind === "symbol") this.at++;
    else this.mark("dash", this.span(this.at, this.at + 2));
  }

  number(range: NumberRange): Read<number> {
    if (!this.seesValue) return undefined;
    this.#approach((range.min ?? -1) < 0);
    const start = this.at;
    this.skip("+", "-", ":", ".").at++;
    const number = this.#parse(start, (text) => parseNumber(text, range));
    this.take("%");
    return number;
  }

  /** The `+4` of `DX+4`, where any dash is a minus. */
  change(limit: number): Read<number> {
    if (!this.sees("+", "-") || !this.seesValue) return undefined;
    const sign = this.take("-") ? -1 : 1;
    const size = this.number({ min: 0, max: limit });
    return size && sign * size;
  }

  #passFormula(): void {
    const isTerm = (offset: number) => ["number", "dice"].includes(this.peek(offset)?.kind ?? "");
    this.skip("+", "-", ":", ".").at++;
    while (this.sees("+", "-") && isTerm(1)) this.at += 2;
    // Multiplied dice are refused whole, not read as a quantity.
    if (this.sees("х", "*") && isTerm(1)) this.at += 2;
  }

  formula(signed = false): Read<string> {
    if (!this.seesValue) return undefined;
    this.#approach(signed);
    const start = this.at;
    this.#passFormula();
    return this.#parse(start, cleanFormula);
  }

  loss(): Read<string> {
    if (!this.seesValue) return undefined;
    this.#approach(false);
    const start = this.at;
    this.#passFormula();
    if (this.take("/") && !this.done) this.#passFormula();
    return this.#parse(start, cleanLoss);
  }

  /** Reads a list in brackets, marking whatever `read` does not take. Says whether there was one. */
  group(read: () => unknown): boolean {
    this.skip(":");
    if (!this.take("(")) return false;
    while (!this.skip(",", ";", ":").done) {
      if (this.take(")")) break;
      const start = this.at;
      read();
      if (this.at === start) this.giveUp();
    }
    return true;
  }
}
