import type { Step } from "../rules/model/action";
import type { GameEvent } from "../rules/model/event";
import type { CharacterId } from "../rules/model/ids";
import type { Objection } from "../rules/model/refusal";

/** A character as a card shows it. The name is the token's, never the actor's behind it. */
export interface Role {
  id: CharacterId;
  name: string;
  img: string;
  npc: boolean;
  /** A hidden combatant or token, of which players are told nothing. */
  hidden: boolean;
}

/** Dice that have been rolled for an action, under the key by which its rule asks for them. */
export interface KeptDice {
  key: string;
  sides: readonly number[];
  faces: readonly number[];
  /** The GM typed these faces in. */
  entered?: true;
}

/** What an action's message asks of the referee. Its author can rewrite it, so the referee checks all of it. */
export interface ActionRequest extends Step {
  /** The fight as the author saw it. */
  fight: { id: string; round: number; tick: number } | null;
  dice: KeptDice[];
  /** The GM overrides any objection. */
  force?: boolean;
  /** It was posted with no GM there, so it waits for the GM's click. */
  away?: boolean;
  /** It waits behind the rest of its side's requests. */
  last?: boolean;
  /** The action that this one follows from. */
  cause?: string;
}

/** A GM's instruction to the referee about other messages. For `mend`, the ids are a late write's page and document. */
export interface Order {
  do: "undo" | "settle" | "reject" | "mend";
  ids: string[];
}

/**
 * - `waiting`: for the referee.
 * - `settled`: done by the referee, or needing none.
 * - `local`: written by its author with no GM there, and so beyond undo.
 */
export type CardStatus = "waiting" | "settled" | "local" | "refused" | "undone";

/** The `system` data of an `action` message. All but the request is a copy for display. */
export interface Card {
  status: CardStatus;
  /** Null on an order, which is never displayed. */
  request: ActionRequest | null;
  order: Order | null;
  /** It changed nothing, so the ledger has no page for it. */
  inert: boolean;
  events: GameEvent[];
  cast: Role[];
  /** Why it was refused. */
  objection: Objection | null;
  /** Some of its dice were typed in. */
  entered: boolean;
}
