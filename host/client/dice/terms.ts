// Types: client/dice/terms. Only sums of dice, numbers and keep-one pools are here.
import { asList, type Data } from "../../shared/objects";
import { CONFIG } from "../core/config";
import { Roll } from "./roll";

export interface Result {
  result: number;
  active: boolean;
  discarded?: boolean;
}
export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

export abstract class RollTerm {
  _evaluated = false;
  options: Data;
  constructor({ options = {} }: { options?: Data }) {
    this.options = options;
  }
  abstract get expression(): string;
  abstract get total(): number | string | undefined;
  protected abstract get stored(): Data;
  get dice(): Die[] {
    return [];
  }
  get isDeterministic() {
    return this.dice.length === 0;
  }
  get flavor() {
    return (this.options.flavor ?? "") as string;
  }
  get formula() {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }
  evaluate(_options: EvaluateOptions = {}): this {
    this._evaluated = true;
    return this;
  }
  toJSON() {
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...this.stored,
    };
  }
  static fromData(data: Data): RollTerm {
    const Term = { Die, NumericTerm, OperatorTerm, PoolTerm }[data.class as string] as
      (new (data: Data) => RollTerm) | undefined;
    if (!Term) throw new Error(`The stand-in host has no ${data.class as string} term`);
    const term = new Term({ ...data, rolls: asList(data.rolls).map((roll) => Roll.fromData(roll)) });
    term._evaluated = data.evaluated !== false;
    return term;
  }
}

export class NumericTerm extends RollTerm {
  number: number;
  constructor(data: { number: number; options?: Data }) {
    super(data);
    this.number = data.number;
  }
  get expression() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
  protected get stored() {
    return { number: this.number };
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;
  constructor(data: { operator: string; options?: Data }) {
    super(data);
    this.operator = data.operator;
    this._evaluated = true;
  }
  get expression() {
    return ` ${this.operator} `;
  }
  get total() {
    return this.operator;
  }
  protected get stored() {
    return { operator: this.operator };
  }
}

const sumActive = (results: Result[]) =>
  results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0);

function keep(results: Result[], modifiers: string[]): void {
  for (const modifier of modifiers) {
    const [, end, count] = /^k([hl]?)(\d*)$/.exec(modifier) ?? [];
    if (end === undefined) throw new Error(`The stand-in host has no "${modifier}" dice modifier`);
    const ranked = results.toSorted((a, b) => (end === "l" ? a.result - b.result : b.result - a.result));
    for (const result of ranked.slice(Number(count) || 1))
      Object.assign(result, { active: false, discarded: true });
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[];
  constructor(
    data: { number?: number; faces?: number; modifiers?: string[]; results?: Result[]; options?: Data } = {},
  ) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }
  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get denomination() {
    return `d${this.faces}`;
  }
  get total() {
    return this._evaluated ? sumActive(this.results) : undefined;
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  override get dice(): Die[] {
    return [this];
  }
  protected get stored() {
    return { number: this.number, faces: this.faces, modifiers: this.modifiers, results: this.results };
  }
  randomFace() {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }
  /** Inferred: results put in beforehand are kept, since that is how the RollResolver hands in physical dice. */
  override evaluate({ minimize, maximize }: EvaluateOptions = {}): this {
    if (this.number > 999)
      throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    while (this.results.length < this.number)
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
    keep(this.results, this.modifiers);
    return super.evaluate();
  }
}

export class PoolTerm extends RollTerm {
  terms: string[];
  modifiers: string[];
  rolls: Roll[];
  results: Result[];
  constructor(data: {
    terms: string[];
    modifiers?: string[];
    rolls?: Roll[];
    results?: Result[];
    options?: Data;
  }) {
    super(data);
    this.terms = data.terms;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this.rolls = data.rolls?.length ? data.rolls : data.terms.map((formula) => Roll.create(formula));
  }
  get expression() {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }
  get total() {
    return this._evaluated ? sumActive(this.results) : undefined;
  }
  override get dice() {
    return this.rolls.flatMap((roll) => roll.dice);
  }
  protected get stored() {
    return {
      terms: this.terms,
      modifiers: this.modifiers,
      rolls: this.rolls.map((roll) => roll.toJSON()),
      results: this.results,
    };
  }
  /** Only the pool's own result is discarded; the dice inside stay active. */
  override evaluate(options: EvaluateOptions = {}): this {
    this.results = this.rolls.map((roll) => ({
      result: roll._evaluated ? (roll.total ?? 0) : roll.resolve(options),
      active: true,
    }));
    keep(this.results, this.modifiers);
    return super.evaluate();
  }
}

export function parseTerms(formula: string): RollTerm[] {
  const pattern =
    /\s*(?:\{([^{}]+)\}([a-z]+\d*)?|(\d*)d(\d+)([a-z]+\d*)?|(\d+(?:\.\d+)?)|([-+*/]))(?:\[([^\]]*)\])?\s*/giy;
  const matches = [...formula.matchAll(pattern)];
  const terms = matches.map(
    ([, pool, poolModifier, count, faces, modifier, number, operator = "", flavor]) => {
      const options = flavor ? { flavor } : {};
      if (pool)
        return new PoolTerm({
          terms: pool.split(",").map((part) => part.trim()),
          modifiers: poolModifier ? [poolModifier] : [],
          options,
        });
      if (faces)
        return new Die({
          number: count ? Number(count) : 1,
          faces: Number(faces),
          modifiers: modifier ? [modifier] : [],
          options,
        });
      return number ? new NumericTerm({ number: Number(number), options }) : new OperatorTerm({ operator });
    },
  );
  const shape = terms.map((term) => (term instanceof OperatorTerm ? term.operator : "n")).join("");
  if (matches.map(([text]) => text).join("") !== formula || !/^([-+]*n([-+*/][-+]*n)*)?$/.test(shape))
    throw new Error(`Unable to parse the roll formula "${formula}"`);
  return terms;
}
