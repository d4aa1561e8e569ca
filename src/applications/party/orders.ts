import { isChoice } from "../../rules/engine/debts";
import { ACTION_LIMITS } from "../../rules/input/action";
import { cleanFormula, cleanLoss, formatFormula, highestOf, parseFormula } from "../../rules/input/formula";
import { parseNumber } from "../../rules/input/number";
import type { Action, ActionOf } from "../../rules/model/action";
import type { Character } from "../../rules/model/character";
import { DAY, HOUR, MONTH, WEEK } from "../../rules/model/ids";
import { Refusal } from "../../rules/model/refusal";
import type { Settings } from "../../rules/model/settings";
import type { StatusId } from "../../rules/model/status-ids";
import type { Draft } from "./draft";

export const SPANS = { hour: HOUR, day: DAY, week: WEEK, month: MONTH };
export type Span = keyof typeof SPANS;

const NIGHT_HOURS = 8;

/** Makes one action, and so one card, of what the GM has typed. */
type Order = (draft: Draft, party: readonly Character[], settings: Settings) => Action;

const each = (party: readonly Character[], action: Action): Action => ({
  type: "group",
  steps: party.map(({ id }) => ({ actor: id, action })),
});

/** The players make these rolls themselves. */
const ask = (party: readonly Character[], action: Action) => each(party, { type: "request", action });

const pass = (
  party: readonly Character[],
  fields: Omit<ActionOf<"pass">, "type" | "characters">,
): Action => ({
  type: "pass",
  characters: party.map(({ id }) => id),
  ...fields,
});

const downtime = (draft: Draft, party: readonly Character[], seconds: number) =>
  pass(party, {
    hours: seconds / HOUR,
    care: draft.ticked("care"),
    therapist: draft.optional("therapist", String),
    medication: draft.ticked("medication"),
  });

const passOne =
  (span: Span): Order =>
  (draft, party) =>
    downtime(draft, party, SPANS[span]);

/** Removing `2` and removing `−2` both mean two points fewer. */
function negative(typed: string): string {
  const formula = parseFormula(typed);
  const { dice, bonus } = formula;
  return formatFormula(highestOf(formula) < 0 ? formula : { dice: dice.map((die) => -die), bonus: -bonus });
}

const small = (typed: string) =>
  parseNumber(typed, { min: -ACTION_LIMITS.modifier, max: ACTION_LIMITS.modifier });

function check(draft: Draft): ActionOf<"check"> {
  return {
    type: "check",
    of: draft.required("ability", String),
    modifier: draft.optional("modifier", small),
    difficulty: draft.optional("difficulty", small),
    edge: draft.choice("edge"),
  };
}

/** Choices are left to whoever has to make them. */
export const rollsOwedBy = ({ vitals }: Character): number =>
  vitals.owed.filter((debt) => !isChoice(debt)).length;

const ORDERS = {
  addHorror: (draft, party) =>
    each(party, { type: "horror", amount: draft.required("horror", cleanFormula) }),
  removeHorror: (draft, party) => each(party, { type: "horror", amount: draft.required("horror", negative) }),
  progress: (_, party, settings) =>
    each(party, { type: "horror", amount: String(-settings.horrorPerProgress) }),
  sanity: (draft, party) => ask(party, { type: "sanity", loss: draft.required("loss", cleanLoss) }),
  award: (draft, party) => ask(party, { type: "award", amount: draft.required("award", cleanFormula) }),
  behold: (draft, party) => each(party, { type: "behold", target: draft.required("creature", String) }),
  defeat: (draft, party) => each(party, { type: "award", target: draft.required("creature", String) }),

  check: (draft, party) => ask(party, check(draft)),
  save: (draft, party) => ask(party, { ...check(draft), save: true }),
  contest: (draft, party) => {
    const { of, modifier, edge } = check(draft);
    const target = draft.required("rival", String);
    const rivals = party.filter(({ id }) => id !== target);
    if (!rivals.length) throw new Refusal("selfTarget");
    return ask(rivals, { type: "contest", of, modifier, edge, target, against: draft.choice("against") });
  },
  rollOwed: (_, party) => {
    const debtors = party.filter(rollsOwedBy);
    if (!debtors.length) throw new Refusal("noDebt");
    return each(debtors, { type: "owed", all: true });
  },

  damage: (draft, party) =>
    each(party, {
      type: "damage",
      amount: draft.required("hp", cleanFormula),
      damageType: draft.choice("damageType"),
      ignoreDr: draft.ticked("ignoreDr"),
    }),
  heal: (draft, party) => each(party, { type: "heal", amount: draft.required("hp", cleanFormula) }),
  condition: (draft, party) =>
    each(party, {
      type: "condition",
      status: draft.required("status", (id) => id as StatusId),
      unit: draft.choice("unit"),
      duration: draft.optional("duration", cleanFormula),
      amount: draft.optional("amount", (typed) => parseNumber(typed, { min: 1 })),
      label: draft.optional("cause", String),
      source: draft.choice("source"),
    }),
  tick: (_, party) => each(party, { type: "tick" }),

  sleep: (_, party) => pass(party, { hours: NIGHT_HOURS, sleep: true }),
  fortress: (_, party) => each(party, { type: "rest", kind: "fortress" }),
  hour: passOne("hour"),
  day: passOne("day"),
  week: passOne("week"),
  month: passOne("month"),
  pass: (draft, party) => {
    const span = SPANS[draft.choice<Span>("span") ?? "hour"];
    const max = Math.floor((ACTION_LIMITS.hours * HOUR) / span);
    const count = draft.required("count", (typed) => parseNumber(typed, { min: 0, max, fraction: true }));
    return downtime(draft, party, count * span);
  },
} satisfies Record<string, Order>;

export type OrderId = keyof typeof ORDERS;

export const orderFor = (id: OrderId): Order => ORDERS[id];

const GROUPED: readonly Action["type"][] = [
  "horror",
  "request",
  "behold",
  "award",
  "owed",
  "damage",
  "heal",
  "condition",
  "tick",
  "rest",
];

/** Whether the panel could have given this action. */
export const isOrder = (action: Action): boolean =>
  action.type === "pass" ||
  (action.type === "group" && action.steps.every((step) => GROUPED.includes(step.action.type)));
