import { Refusal } from "../model/refusal";

/** No number that a person types into this game needs to be larger. */
export const NUMBER_LIMIT = 1_000_000;

/** Generous bounds. A value beyond them is refused with a message, not clamped. */
export const LIMITS = { score: 1000, modifier: 100, amount: NUMBER_LIMIT } as const;

const ECHO_LENGTH = 40;

/** Enough of a bad input to recognise it in a message. */
export const echo = (text: string): string =>
  text.length > ECHO_LENGTH ? `${text.slice(0, ECHO_LENGTH)}…` : text;

export const plainDashes = (text: string): string => text.replace(/[\u2010-\u2015\u2212]/g, "-");

/** For comparing what people type: any case, ё for е, stray spaces. */
export const fold = (text: string): string =>
  text.toLowerCase().replaceAll("ё", "е").replace(/\s+/g, " ").trim();

export interface NumberRange {
  min?: number;
  max?: number;
  /** Allows a fraction, written with a point or a comma. */
  fraction?: boolean;
}

export function parseNumber(input: string | number, range: NumberRange = {}): number {
  const { min = -NUMBER_LIMIT, max = NUMBER_LIMIT, fraction = false } = range;
  const value = echo(String(input).trim());
  const text = plainDashes(value)
    .replace(/^([+-])\s+/, "$1")
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "");
  if (!/^[+-]?(\d+|\d*[.,]\d+)$/.test(text)) throw new Refusal("notNumber", { value });
  // A thousand in English, one in Russian.
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) throw new Refusal("ambiguousNumber", { value });
  const number = Number(text.replace(",", ".")) + 0;
  if (!fraction && !Number.isInteger(number)) throw new Refusal("notNumber", { value });
  if (number < min || number > max) throw new Refusal("outOfRange", { value, limit: `${min}…${max}` });
  return number;
}
