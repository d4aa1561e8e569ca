import type { CharacterId } from "./ids";
import type { Modifier } from "./modifier";
import type { StatusId } from "./status-ids";

/** The moments that an effect can count down to. */
export type Beat = "turnStart" | "turnEnd" | "roundEnd";

/** What ends an effect, besides the clock. The first to happen wins. */
export const ENDINGS = [
  "turnStart",
  "turnEnd",
  "roundEnd",
  "fight",
  "sleep",
  "aboveThreshold",
  "aboveZero",
  "aboveTwo",
  "mana",
] as const;
export type Ending = (typeof ENDINGS)[number];

/** One instance of a status. Every field is always present, so that storage never has to delete a key. */
export interface Effect {
  readonly id: string;
  readonly status: StatusId;
  /** Who caused it; for `holding` and `concentrating`, who is held or affected. */
  readonly source: CharacterId | null;
  /** The name of the item that caused it; for fatigue, the cause that keeps it in place (S7). */
  readonly label: string;
  readonly since: number;
  /** World time at which it ends. */
  readonly expires: number | null;
  readonly ends: readonly Ending[];
  /** How many more of its beat it lasts. */
  readonly beats: number;
  /** The fight that it was gained in, and that fight's `tick` at which it ends. */
  readonly fight: string | null;
  readonly tick: number | null;
  /** The status's own number: a rolled penalty, a Stealth margin, HP that fatigue holds back. */
  readonly amount: number;
  /** The attribute, skill, sense, limb or creature type that it is about. */
  readonly choice: string;
  /** The talent that amnesia suppresses. */
  readonly item: string;
  /** Shared by the two ends of a hold or a sustained spell, which end together. */
  readonly bond: string | null;
  /** MP that shaking it off costs (M1); 0 when that is not possible. */
  readonly mana: number;
  readonly modifiers: readonly Modifier[];
  /** It belongs to an item or shares a record with other statuses, so rules cannot end or change it. */
  readonly fixed: boolean;
}

export const BLANK_EFFECT: Omit<Effect, "id" | "status"> = {
  source: null,
  label: "",
  since: 0,
  expires: null,
  ends: [],
  beats: 1,
  fight: null,
  tick: null,
  amount: 0,
  choice: "",
  item: "",
  bond: null,
  mana: 0,
  modifiers: [],
  fixed: false,
};

export const DURATION_UNITS = [
  "default",
  "turnStart",
  "turnEnd",
  "rounds",
  "minutes",
  "hours",
  "days",
  "fight",
  "sleep",
] as const;
export type DurationUnit = (typeof DURATION_UNITS)[number];

/** A status that a hit, a talent or the GM applies. */
export interface Rider {
  status: StatusId;
  /** `default` leaves the end to the status's own rule. */
  unit: DurationUnit;
  /** A formula, counted in `unit`; blank is 1. */
  duration: string;
  /** The attribute of a save that avoids it; blank for none. */
  save: string;
  saveModifier: number;
  /** For `boon` and `bane`. */
  modifiers: readonly Modifier[];
}

/** A character's effects are kept in this order, so that every client resolves them alike. */
export const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);
