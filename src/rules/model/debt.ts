import type { Action } from "./action";
import type { Effect, Rider } from "./effect";
import type { Manoeuvre } from "./fight";

/** What a choice is between. */
export type Menu = "mind" | "creatureType" | "sense" | "limb" | "skill" | "talent";

export interface Wound {
  /** HP below zero after it. */
  below: number;
  amount: number;
  fire: boolean;
}

export type Obligation =
  | { kind: "consciousness" | "threshold" | "breaking" | "terror" | "crawling" | "recovery" | "pursuit" }
  | ({ kind: "collapse" | "trauma" } & Wound)
  | { kind: "resist"; rider: Rider; origin: Partial<Effect> }
  | { kind: "request"; action: Action }
  /** `manoeuvres` are lost if the dice pick a target that the action cannot have. */
  | { kind: "redirect"; action: Action; targets: 1 | 3; manoeuvres?: readonly Manoeuvre[] }
  | { kind: "choice"; effect: string; menu: Menu };

/** A roll or a choice that a character owes. `cause` is the id of the action that called for it. */
export type Debt = Obligation & { id: string; cause: string };

/** One answer to a choice. `name` is set when the answer is a user's text. */
export interface Option {
  id: string;
  kind: "attribute" | "skill" | "creatureType" | "character" | "answer" | "named";
  name?: string;
}
