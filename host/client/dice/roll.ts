import { asData, asList, getProperty, type Data } from "../../shared/objects";
import { renderTemplate } from "../applications/handlebars";
import { CONFIG, getDocumentClass } from "../core/config";
import { isV14, requireGeneration, session } from "../core/session";
import type { ChatMessage } from "../documents/chat-message";
import { OperatorTerm, parseTerms, RollTerm, type EvaluateOptions } from "./terms";

/** Types: client/dice/roll. */
export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(
    formula = "",
    public data: Data = {},
    public options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.terms = parseTerms(
      formula.replace(/@([\w.]+)/g, (_, path: string) => String(Number(getProperty(data, path) ?? 0))),
    );
    this._formula = this.formula;
  }
  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }
  static create(formula: string, data?: Data, options?: Data) {
    return new this.defaultImplementation(formula, data, options);
  }
  static validate(formula: string) {
    try {
      return parseTerms(formula).length > 0;
    } catch {
      return false;
    }
  }
  static fromTerms(terms: RollTerm[], options: Data = {}) {
    const roll = new this(terms.map(({ formula }) => formula).join(""), {}, options);
    roll.terms = terms;
    if (terms.every((term) => term._evaluated)) roll.resolve({});
    return roll;
  }
  /** The class is found by name, and `data` is not stored (foundryvtt issue 8671). */
  static fromData(data: Data): Roll {
    const Class = data.class ? CONFIG.Dice.rolls.find(({ name }) => name === data.class) : this;
    if (!Class) throw new Error(`Unable to recreate ${data.class as string} instance from provided data`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(data.formula as string, undefined, asData(data.options));
    roll.terms = asList(data.terms).map((term) => RollTerm.fromData(term));
    if (data.evaluated !== false) Object.assign(roll, { _total: data.total, _evaluated: true });
    return roll;
  }
  static fromJSON(json: string) {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula() {
    return this.terms
      .map(({ formula }) => formula)
      .join("")
      .trim();
  }
  get dice() {
    return this.terms.flatMap((term) => term.dice);
  }
  get total() {
    return this._total;
  }
  get result() {
    return this.terms.map(({ total }) => total).join(" ");
  }
  get isDeterministic() {
    return this.dice.length === 0;
  }

  resolve(options: EvaluateOptions): number {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    const products: number[] = [];
    let [sign, scaling] = [1, ""];
    for (const term of this.terms) {
      if (!term._evaluated) term.evaluate(options);
      if (!(term instanceof OperatorTerm)) {
        const value = sign * Number(term.total);
        products.push(scaling ? (products.pop() ?? 0) * (scaling === "*" ? value : 1 / value) : value);
        [sign, scaling] = [1, ""];
      } else if (term.operator === "-") sign = -sign;
      else if (term.operator !== "+") scaling = term.operator;
    }
    return (this._total = products.reduce((sum, value) => sum + value, 0));
  }
  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    await Promise.resolve();
    this.resolve(options);
    return this;
  }
  evaluateSync(options: EvaluateOptions = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize)
      throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    this.resolve(options);
    return this;
  }
  roll(options?: EvaluateOptions) {
    return this.evaluate(options);
  }
  clone() {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }
  reroll(options?: EvaluateOptions) {
    return this.clone().evaluate(options);
  }
  toJSON() {
    return {
      class: this.constructor.name,
      options: this.options,
      dice: [],
      formula: this._formula,
      terms: this.terms.map((term) => term.toJSON()),
      total: this._total,
      evaluated: this._evaluated,
    };
  }

  getTooltip() {
    return renderTemplate((this.constructor as typeof Roll).TOOLTIP_TEMPLATE, { parts: this.dice });
  }
  async _prepareChatRenderContext({
    flavor,
    isPrivate = false,
  }: { flavor?: string; isPrivate?: boolean } = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: session.userId, tooltip: "", total: "?" };
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: session.userId,
      tooltip: await this.getTooltip(),
      total: this.total,
    };
  }
  async render({
    template = (this.constructor as typeof Roll).CHAT_TEMPLATE,
    ...options
  }: { template?: string; flavor?: string; isPrivate?: boolean } = {}) {
    if (!this._evaluated) await this.evaluate();
    return renderTemplate(template, await this._prepareChatRenderContext(options));
  }
  async toMessage(
    data: Data = {},
    {
      create = true,
      rollMode,
      messageMode,
    }: { create?: boolean; rollMode?: string; messageMode?: string } = {},
  ) {
    if (rollMode) requireGeneration(13, "The rollMode option");
    if (messageMode) requireGeneration(14, "The messageMode option");
    if (!this._evaluated) await this.evaluate();
    const Message = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const source = { content: String(this.total), ...data, rolls: [JSON.stringify(this)] };
    const addressed = isV14()
      ? Message.applyMode(source, messageMode)
      : Message.applyRollMode(source, rollMode ?? "roll");
    return create ? Message.create(addressed) : addressed;
  }
}
