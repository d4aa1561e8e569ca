import { Refusal } from "../model/refusal";
import { echo, plainDashes } from "./number";

const FORMULA_LIMITS = { length: 100, dice: 100, sides: 100, bonus: 10_000 } as const;

/** Each die is its number of sides, negative when it is subtracted. */
export interface Formula {
  readonly dice: readonly number[];
  readonly bonus: number;
}

const TERM = /([+-])(?:(\d*)[dдкk](\d+)|(\d+))/gy;
const MEMO_SIZE = 500;
const memo = new Map<string, Formula>();

function read(input: string): Formula {
  const refusal = (reason: "notFormula" | "formulaTooBig") =>
    new Refusal(reason, { value: echo(input), limit: `${FORMULA_LIMITS.dice}d${FORMULA_LIMITS.sides}` });
  if (input.length > FORMULA_LIMITS.length) throw refusal("formulaTooBig");
  // Dropping this space would turn "1d6 2" into 1d62.
  if (/\d\s+\d/.test(input)) throw refusal("notFormula");
  const text = plainDashes(input)
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/^(?![+-])/, "+");
  const dice: number[] = [];
  let bonus = 0;
  let consumed = 0;
  for (const [term, sign, count, sides, flat] of text.matchAll(TERM)) {
    consumed += term.length;
    const direction = sign === "-" ? -1 : 1;
    if (flat) {
      bonus += direction * Number(flat);
      continue;
    }
    const number = count ? Number(count) : 1;
    const size = Number(sides);
    if (!number || !size) throw refusal("notFormula");
    if (dice.length + number > FORMULA_LIMITS.dice || size > FORMULA_LIMITS.sides)
      throw refusal("formulaTooBig");
    dice.push(...Array<number>(number).fill(direction * size));
  }
  if (consumed < text.length) throw refusal("notFormula");
  if (Math.abs(bonus) > FORMULA_LIMITS.bonus) throw refusal("formulaTooBig");
  return { dice, bonus };
}

/** Reads a sum of dice and whole numbers, as people type it: `2д6 + 1`, `к4`, `−2`. */
export function parseFormula(input: string): Formula {
  let formula = memo.get(input);
  if (!formula) {
    if (memo.size >= MEMO_SIZE) memo.clear();
    memo.set(input, (formula = read(input)));
  }
  return formula;
}

export function formatFormula({ dice, bonus }: Formula): string {
  let text = "";
  let count = 0;
  dice.forEach((die, index) => {
    count++;
    if (dice[index + 1] === die) return;
    text += `${die < 0 ? "-" : "+"}${count}d${Math.abs(die)}`;
    count = 0;
  });
  if (bonus || !text) text += bonus < 0 ? String(bonus) : `+${bonus}`;
  return text.replace(/^\+/, "");
}

export const cleanFormula = (input: string): string => formatFormula(parseFormula(input));

export const highestOf = ({ dice, bonus }: Formula): number =>
  dice.reduce((sum, die) => sum + (die > 0 ? die : -1), bonus);

/** Reads a sanity loss, written pass/fail (M5). */
export function parseLoss(input: string): [pass: Formula, fail: Formula] {
  const [pass, fail, extra] = input.split(/[/\\]/, 3);
  if (!pass?.trim() || !fail?.trim() || extra !== undefined)
    throw new Refusal("notLossPair", { value: echo(input) });
  const pair: [Formula, Formula] = [parseFormula(pass), parseFormula(fail)];
  if (pair.some((loss) => highestOf(loss) < 0)) throw new Refusal("notLossPair", { value: echo(input) });
  return pair;
}

export const cleanLoss = (input: string): string => parseLoss(input).map(formatFormula).join("/");
