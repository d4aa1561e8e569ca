import type { Menu, Obligation } from "../model/debt";
import type { Beat, Ending } from "../model/effect";
import type { DamageType } from "../model/ids";
import type { Circumstance, Modifier, Op, Stat, Trait } from "../model/modifier";
import type { StatusId } from "../model/status-ids";

export type Group = "condition" | "trauma" | "psychosis" | "inspiration" | "madness" | "marker";

/** `timeUp` is the last beat running out; `strain` is a strenuous action (T9); `reveal` gives a hider away (S13). */
export type Moment = Beat | "gain" | "lose" | "timeUp" | "healed" | "strain" | "reveal";

export type Deed =
  | { do: "damage"; formula: string; damageType: DamageType | null; halfDr?: true }
  | { do: "gain"; status: StatusId; times?: number }
  | { do: "endStatus"; status: StatusId }
  | { do: "owe"; obligation: Obligation }
  | { do: "choose"; menu: Menu }
  | { do: "rollAmount"; formula: string }
  | {
      do:
        | "end"
        | "dropAll"
        | "dropExcess"
        | "rollAttribute"
        | "levelAmount"
        | "grantTempHp"
        | "clearTempHp"
        | "grantMana"
        | "checkHorror"
        | "saveEachMinute"
        | "spendAttack";
    };

export type Trigger = Deed & { when: Moment };

export interface RowModifier extends Modifier {
  /** The value is multiplied by the effect's amount. */
  scaled?: true;
  /** Holds only for what the effect's choice names, or only against its source. */
  only?: "choice" | "source";
}

/** Everything that a status does. No rule names a status to find its effect; it reads these rows. */
export interface Row {
  modifiers?: RowModifier[];
  traits?: Trait[];
  triggers?: Trigger[];
  implies?: StatusId[];
  /** Implied only while the effect is switched on. */
  impliesWhileOn?: StatusId[];
  /** Further rows, by the effect's choice. */
  byChoice?: Record<string, Row>;
  suspends?: (StatusId | Group)[];
  /** Resistance to this damage keeps the status off. */
  blockedBy?: DamageType;
  /** Instances add up, to at most this many (against S1). */
  stacks?: number;
  /** What happens at the last level, and in place of a level beyond it. */
  atLimit?: "die";
  beyondLimit?: "loseHp";
  /** Its own end, when whatever applies it names none. */
  ends?: Ending[];
  beats?: number;
  /** What a sleep removes: every instance, those without a cause, or one. */
  sleepRemoves?: "all" | "uncaused" | "one";
  /** It acts once and leaves nothing behind. */
  instant?: true;
  /** How a trauma mends once treated (T9, T10). */
  mends?: "atOnce" | "light" | "severe";
  /** A reminder with no mechanics. */
  rolePlay?: true;
  secret?: true;
  /** It helps its bearer, so applying it is no attack. */
  benign?: true;
  /** The Fortress leaves it (R1). */
  lasting?: true;
}

export const mod = (
  on: Stat,
  op: Op | number,
  of: readonly string[] = [],
  ...when: Circumstance[]
): RowModifier =>
  typeof op === "number" ? { on, op: "add", value: op, of, when } : { on, op, value: 0, of, when };

export const sized = (modifier: RowModifier, value: number): RowModifier => ({ ...modifier, value });
export const scaled = (modifier: RowModifier): RowModifier => ({ ...modifier, scaled: true });
export const chosen = (modifier: RowModifier): RowModifier => ({ ...modifier, only: "choice" });
