import type { CharacterId } from "./ids";

export const SIDES = ["players", "enemies"] as const;
export type Side = (typeof SIDES)[number];

export const MANOEUVRES = [
  "attack",
  "move",
  "defend",
  "evaluate",
  "aim",
  "ready",
  "concentrate",
  "idle",
] as const;
export type Manoeuvre = (typeof MANOEUVRES)[number];

/** What lasts only for the fight, for one combatant. */
export interface MemberState {
  side: Side;
  /** Members with the same group are in melee with each other (F4). */
  group: string;
  spent: readonly Manoeuvre[];
  /** The turn has ended. */
  done: boolean;
  last: boolean;
  defend: number;
  /** After an All-out Attack (F8). */
  exposed: boolean;
  /** Turn ends that Evaluate and Aim still outlast; 0 is none. */
  evaluate: number;
  aim: number;
  aimTarget: CharacterId;
  /** Whose attack rolls on this member have succeeded this round (F7). */
  surroundedBy: readonly CharacterId[];
  /** The coming turn's Move has gone on a pursuit (F6). */
  pursuing: boolean;
  /** A two-manoeuvre task that is half done, and the turn ends that it still outlasts (F13, H10). */
  begun: string;
  begunTurns: number;
  /** Moves that it takes to reach this member, or for it to reach others (F5). */
  distance: number;
  heading: CharacterId;
  steps: number;
  escaped: boolean;
}

export interface Member extends MemberState {
  /** The combatant's id. */
  readonly id: string;
  readonly character: CharacterId;
}

export const FRESH_MEMBER: Readonly<Omit<MemberState, "side" | "group">> = {
  spent: [],
  done: false,
  last: false,
  defend: 0,
  exposed: false,
  evaluate: 0,
  aim: 0,
  aimTarget: "",
  surroundedBy: [],
  pursuing: false,
  begun: "",
  begunTurns: 0,
  distance: 1,
  heading: "",
  steps: 0,
  escaped: false,
};

export interface FightState {
  /** 0 until the fight starts. */
  round: number;
  first: Side;
  /** The side that is acting. */
  phase: Side;
  /** Phases opened so far. Durations in rounds count these, since another fight may move the clock. */
  tick: number;
  /** World time at which this round began. */
  clock: number;
}

export interface Fight extends FightState {
  readonly id: string;
  readonly members: ReadonlyMap<CharacterId, Readonly<Member>>;
}

export const otherSide = (side: Side): Side => (side === "players" ? "enemies" : "players");
