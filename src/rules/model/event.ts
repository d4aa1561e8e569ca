import type { Action } from "./action";
import type { Debt } from "./debt";
import type { Effect } from "./effect";
import type { Side } from "./fight";
import type { CharacterId, DamageType } from "./ids";
import type { Breakdown, Part, Source } from "./modifier";
import type { Objection } from "./refusal";

/** Why dice are rolled. With the roller, it keys them for reuse. */
export type Purpose =
  | "check"
  | "save"
  | "attack"
  | "contest"
  | "leave"
  | "hide"
  | "seek"
  | "treat"
  | "cast"
  | "pain"
  | "consciousness"
  | "threshold"
  | "recovery"
  | "breaking"
  | "terror"
  | "crawling"
  | "resist"
  | "damage"
  | "extraDamage"
  | "healing"
  | "mana"
  | "horror"
  | "sanity"
  | "sanityLoss"
  | "sanityGain"
  | "therapy"
  | "trauma"
  | "lightTrauma"
  | "severeTrauma"
  | "psychosis"
  | "inspiration"
  | "madness"
  | "duration"
  | "amount"
  | "attribute"
  | "speech"
  | "target";

/** 1 is advantage and −1 disadvantage. */
export type Edge = -1 | 0 | 1;

/** A 3d6 roll before the dice: the one list of modifiers behind the odds, the roll and the card. */
export interface CheckPlan {
  of: Source;
  parts: Part[];
  target: number;
  edge: Edge;
  /** An automatic failure, which is not rolled (D2). */
  fails: boolean;
}

export interface CheckResult {
  total: number;
  margin: number;
  success: boolean;
  critical: boolean;
}

export type Note =
  | "joined"
  | "withdrew"
  | "advanced"
  | "heldInMelee"
  | "escaped"
  | "caught"
  | "stillRunning"
  | "begun"
  | "manoeuvreLost"
  | "speechFailed"
  | "spoke"
  | "dropped"
  | "readied"
  | "stowed"
  | "immune"
  | "holdFailed"
  | "stands"
  | "noTrauma"
  | "treated"
  | "found"
  | "redirected"
  | "chose"
  | "waived"
  | "noTherapy"
  | "usesBack";

export type Pool = "hp" | "tempHp" | "mp" | "sanity" | "horror";

type CharacterEvent =
  /** Opens each character's part of a card. `item` is the name of what is used, `debt` what is paid. */
  | { type: "act"; action: Action; item: string; debt?: Debt }
  /** With an edge, `faces` holds both sets of three. */
  | ({ type: "check"; purpose: Purpose; faces: readonly number[] } & CheckPlan & CheckResult)
  /** Follows the attack's check. `critical` doubles the damage dice (X9). */
  | { type: "blow"; target: CharacterId; item: string; defence: Breakdown; hit: boolean; critical: boolean }
  | { type: "contest"; target: CharacterId; winner: CharacterId | null }
  | { type: "percentile"; purpose: Purpose; target: number; total: number; success: boolean }
  /** A trauma roll has `bands`: the lowest total for each result. */
  | {
      type: "roll";
      purpose: Purpose;
      formula: string;
      faces: readonly number[];
      total: number;
      bands?: Record<"light" | "severe" | "death", number>;
    }
  /** `who` takes it. `amount` is what passed DR and resistance, temporary HP included. */
  | { type: "damage"; damageType: DamageType | null; parts: Part[]; amount: number; cause: Source | null }
  | { type: "pool"; pool: Pool; change: number; value: number }
  | { type: "effect"; gained: boolean; effect: Effect }
  | { type: "owed"; debt: Debt }
  | { type: "note"; note: Note; target?: CharacterId; item?: string; count?: number };

/** What to tell. A `secret` event is for its character's owners and the GM alone. */
export type GameEvent =
  | (CharacterEvent & { who: CharacterId; secret?: true })
  /** A rule that the GM overrode, or the reason why one step of a group was left out. */
  | { type: "objection"; who: CharacterId | null; objection: Objection; overruled: boolean }
  | { type: "phase"; round: number; side: Side }
  | { type: "time"; seconds: number }
  /** The rule stopped at dice that only the GM's client can roll. */
  | { type: "open"; who: CharacterId; purpose: Purpose };

export type EventOf<T extends GameEvent["type"]> = Extract<GameEvent, { type: T }>;
