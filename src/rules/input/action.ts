import {
  ALL_OUT,
  ATTACK_FORMS,
  EDGES,
  READY_TASKS,
  TABLE_ACTIONS,
  type Action,
  type ActionFields,
  type ActionType,
  type Step,
} from "../model/action";
import { DURATION_UNITS } from "../model/effect";
import { SIDES } from "../model/fight";
import { DAMAGE_TYPES, isOneOf, type CharacterId } from "../model/ids";
import { SWITCHES } from "../model/modifier";
import { Refusal } from "../model/refusal";
import { STATUS_IDS } from "../model/status-ids";
import { cleanFormula, cleanLoss } from "./formula";
import { echo, fold, parseNumber, type NumberRange } from "./number";

export const ACTION_LIMITS = { text: 200, list: 2000, modifier: 100, hours: 1_000_000 } as const;

/** Turns a reference to a character into its id, or refuses. */
export type Identify = (reference: string) => CharacterId;
type Reader = (value: unknown, identify: Identify, field: string) => unknown;

const malformed = (field: string) => new Refusal("malformed", { value: echo(field) });

function asText(value: unknown, field: string): string {
  if (typeof value !== "string" && typeof value !== "number") throw malformed(field);
  return String(value);
}

function asRecord(value: unknown, field: string): Record<string, unknown> {
  if (typeof value !== "object" || !value) throw malformed(field);
  return value as Record<string, unknown>;
}

const text = (value: unknown, _: Identify, field: string) => {
  const typed = asText(value, field);
  if (typed.length > ACTION_LIMITS.text) throw malformed(field);
  return typed.trim();
};
const character: Reader = (value, identify, field) => identify(text(value, identify, field));
const formula: Reader = (value, _, field) => cleanFormula(asText(value, field));
const loss: Reader = (value, _, field) => cleanLoss(asText(value, field));
const number =
  (range: NumberRange): Reader =>
  (value, _, field) =>
    parseNumber(asText(value, field), range);
const flag: Reader = (value, _, field) => {
  if (typeof value !== "boolean") throw malformed(field);
  return value;
};
const oneOf =
  <T extends string>(ids: readonly T[]) =>
  (value: unknown, identify: Identify, field: string): T => {
    const typed = text(value, identify, field);
    const id = isOneOf(ids, typed) ? typed : ids.find((candidate) => fold(candidate) === fold(typed));
    if (!id) throw malformed(`${field}: ${typed}`);
    return id;
  };
const listOf =
  (entry: Reader): Reader =>
  (value, identify, field) => {
    if (!Array.isArray(value) || value.length > ACTION_LIMITS.list) throw malformed(field);
    return value.map((each) => entry(each, identify, field));
  };

const REQUESTABLE = ["check", "contest", "sanity", "award"] as const;
const GROUPABLE = (): ActionType[] => TYPES.filter((type) => !isOneOf(TABLE_ACTIONS, type));

const requested: Reader = (value, identify) => parseAction(value, identify, REQUESTABLE);
const step: Reader = (value, identify, field): Step => {
  const { actor, action } = asRecord(value, field);
  return {
    actor: identify(text(actor, identify, "actor")),
    action: parseAction(action, identify, GROUPABLE()),
  };
};

const small = number({ min: -ACTION_LIMITS.modifier, max: ACTION_LIMITS.modifier });
const roll = { modifier: small, edge: oneOf(EDGES), switches: listOf(oneOf(SWITCHES)) };
const strike = { ...roll, allOut: oneOf(ALL_OUT), approach: flag };

/** A reader in brackets marks a field that must be given. */
type Readers<F> = { [K in keyof F]-?: undefined extends F[K] ? Reader : [Reader] };

const FIELDS: { [T in ActionType]: Readers<ActionFields[T]> } = {
  check: { ...roll, of: [text], save: flag, difficulty: small, target: character },
  contest: { ...roll, of: [text], target: [character], against: text },
  seek: { ...roll, target: [character] },
  speak: {},
  attack: {
    ...strike,
    target: [character],
    weapon: text,
    form: oneOf(ATTACK_FORMS),
    offhand: text,
    second: character,
    twoHands: flag,
    thrown: flag,
  },
  breakFree: { ...roll, target: character },
  move: { ...roll, target: character, drag: flag },
  stand: {},
  escape: roll,
  pursue: { ...roll, target: [character] },
  defend: {},
  evaluate: {},
  aim: { target: [character] },
  ready: { ...roll, task: oneOf(READY_TASKS), item: text, target: character },
  concentrate: {},
  idle: {},
  drop: { item: [text] },
  release: {},
  last: { on: [flag] },
  use: { ...strike, item: [text], target: character, option: number({ min: 0 }) },
  learn: { item: [text] },
  shakeOff: { effect: [text] },
  treat: { ...roll, target: character, effect: text },
  damage: { amount: [formula], damageType: oneOf(DAMAGE_TYPES), ignoreDr: flag, magical: flag },
  heal: { amount: [formula] },
  horror: { amount: [formula] },
  sanity: { loss: [loss] },
  behold: { target: [character] },
  award: { amount: formula, target: character },
  mastery: { of: [text] },
  rest: { kind: [oneOf(["sleep", "fortress"])] },
  condition: {
    status: [oneOf(STATUS_IDS)],
    unit: oneOf(DURATION_UNITS),
    duration: formula,
    amount: number({ min: 0 }),
    label: text,
    source: character,
  },
  cure: { effect: [text] },
  toggle: { effect: [text], on: [flag] },
  tick: {},
  owed: { ...roll, debt: text, choice: text, targets: listOf(character), waive: flag, all: flag },
  request: { action: [requested] },
  start: { first: oneOf(SIDES), groups: listOf(listOf(character)) },
  phase: { rollOwed: flag },
  arrange: {
    side: oneOf(SIDES),
    target: character,
    alone: flag,
    distance: number({ min: 1, max: 100 }),
    escaped: flag,
  },
  group: { steps: [listOf(step)] },
  pass: {
    characters: [listOf(character)],
    hours: [number({ min: 0, max: ACTION_LIMITS.hours, fraction: true })],
    sleep: flag,
    care: flag,
    therapist: character,
    medication: flag,
  },
  upkeep: { characters: [listOf(character)] },
};

const TYPES = Object.keys(FIELDS) as ActionType[];

/** Makes a clean action of whatever a macro or a message holds. Unknown fields are refused, as likely typos. */
export function parseAction(
  input: unknown,
  identify: Identify,
  types: readonly ActionType[] = TYPES,
): Action {
  const given = asRecord(input, "action");
  const type = oneOf(types)(given.type, identify, "type");
  const readers = FIELDS[type] as Record<string, Reader | [Reader]>;
  const action: Record<string, unknown> = { type };
  for (const [field, value] of Object.entries(given)) {
    if (field !== "type" && value != null && !Object.hasOwn(readers, field)) throw malformed(field);
  }
  for (const [field, reader] of Object.entries(readers)) {
    const value = given[field];
    const absent = value == null || (typeof value === "string" && !value.trim());
    if (!absent) action[field] = (Array.isArray(reader) ? reader[0] : reader)(value, identify, field);
    else if (Array.isArray(reader)) throw field === "target" ? new Refusal("noTarget") : malformed(field);
  }
  return action as Action;
}
