import type { DurationUnit } from "./effect";
import type { Side } from "./fight";
import type { CharacterId, DamageType } from "./ids";
import type { Switch } from "./modifier";
import type { StatusId } from "./status-ids";

export const ALL_OUT = ["precise", "strong", "double"] as const;
export const ATTACK_FORMS = ["dual", "grapple", "ram", "disarm"] as const;
export const READY_TASKS = ["draw", "stow", "pickUp", "extinguish", "bandage", "wake", "hide"] as const;
export const EDGES = ["advantage", "disadvantage"] as const;

/** What the roll dialog adds to an action's own roll. */
export interface RollOptions {
  modifier?: number;
  edge?: (typeof EDGES)[number];
  switches?: Switch[];
}

export interface Strike extends RollOptions {
  allOut?: (typeof ALL_OUT)[number];
  /** Move first, if the target is in another melee. */
  approach?: boolean;
}

/** The fields of each action type. Amounts are formulas: `3` or `2d6+1`. */
export interface ActionFields {
  check: RollOptions & { of: string; save?: boolean; difficulty?: number; target?: CharacterId };
  contest: RollOptions & { of: string; target: CharacterId; against?: string };
  seek: RollOptions & { target: CharacterId };
  speak: object;

  attack: Strike & {
    target: CharacterId;
    weapon?: string;
    form?: (typeof ATTACK_FORMS)[number];
    /** The other weapon of a dual strike. */
    offhand?: string;
    /** The target of All-out Double's second attack. */
    second?: CharacterId;
    twoHands?: boolean;
    /** Throw a melee weapon. */
    thrown?: boolean;
  };
  breakFree: RollOptions & { target?: CharacterId };
  /** With no target, steps out of melee. */
  move: RollOptions & { target?: CharacterId; drag?: boolean };
  stand: object;
  escape: RollOptions;
  pursue: RollOptions & { target: CharacterId };
  defend: object;
  evaluate: object;
  aim: { target: CharacterId };
  /** With an item and no task, draws it or picks it up; with neither, a simple task. */
  ready: RollOptions & { task?: (typeof READY_TASKS)[number]; item?: string; target?: CharacterId };
  concentrate: object;
  idle: object;
  drop: { item: string };
  release: object;
  last: { on: boolean };

  use: Strike & { item: string; target?: CharacterId; option?: number };
  learn: { item: string };
  shakeOff: { effect: string };
  /** With no effect, treats wounds. */
  treat: RollOptions & { target?: CharacterId; effect?: string };

  damage: { amount: string; damageType?: DamageType; ignoreDr?: boolean; magical?: boolean };
  heal: { amount: string };
  horror: { amount: string };
  sanity: { loss: string };
  /** What the sight of `target` costs in sanity and horror. */
  behold: { target: CharacterId };
  /** With a `target`, the award is for defeating it and is capped by its loss (M6). */
  award: { amount?: string; target?: CharacterId };
  mastery: { of: string };
  rest: { kind: "sleep" | "fortress" };
  condition: {
    status: StatusId;
    unit?: DurationUnit;
    duration?: string;
    amount?: number;
    /** For fatigue, what keeps it in place. */
    label?: string;
    source?: CharacterId;
  };
  cure: { effect: string };
  /** Says whether the character with a fear of the dark is in it. */
  toggle: { effect: string; on: boolean };
  /** One turn's worth of burning, bleeding and the like, outside a fight. */
  tick: object;

  /** `all` makes every owed roll, with those that they lead to, and leaves the choices. */
  owed: RollOptions & {
    debt?: string;
    choice?: string;
    targets?: CharacterId[];
    waive?: boolean;
    all?: boolean;
  };
  request: { action: Action };

  start: { first?: Side; groups?: CharacterId[][] };
  phase: { rollOwed?: boolean };
  /** `target` is whose melee to join; `alone` leaves any. */
  arrange: { side?: Side; target?: CharacterId; alone?: boolean; distance?: number; escaped?: boolean };
  group: { steps: Step[] };
  pass: {
    characters: CharacterId[];
    hours: number;
    /** Counts a night's sleep even in under a day. */
    sleep?: boolean;
    care?: boolean;
    therapist?: CharacterId;
    medication?: boolean;
  };
  upkeep: { characters: CharacterId[] };
}

export type ActionType = keyof ActionFields;
export type ActionOf<T extends ActionType> = { [K in T]: { type: K } & ActionFields[K] }[T];
export type Action = ActionOf<ActionType>;

/** Actions of the table as a whole, which no character performs. */
export const TABLE_ACTIONS = ["start", "phase", "group", "pass", "upkeep"] as const;
export type TableActionType = (typeof TABLE_ACTIONS)[number];

export interface Step {
  actor: CharacterId | null;
  action: Action;
}
