import type { Debt } from "./debt";
import type { Effect } from "./effect";
import type { Attribute, CharacterId, CreatureType } from "./ids";
import type { Item } from "./item";

export interface Skill {
  readonly attribute: Attribute;
  /** Null is untrained. */
  readonly modifier: number | null;
  readonly bonus: number;
  /** A table's own name for it; blank uses the book's. */
  readonly label: string;
}

/** What only a person changes. `bonus` values come from ordinary Foundry effects or a hand edit. */
export interface Sheet {
  readonly attributes: Readonly<Record<Attribute, { readonly base: number; readonly bonus: number }>>;
  readonly skills: Readonly<Record<string, Skill>>;
  readonly bonus: Readonly<Record<"hp" | "mp" | "defence" | "dr", number>>;
  readonly level: number;
  readonly size: number;
  readonly speed: number;
  readonly minion: boolean;
  readonly creatureType: CreatureType | "";
  readonly mythos: number;
  readonly psychoanalysis: number;
  /** What the sight of this creature costs: a loss pair and a horror formula. */
  readonly sanityLoss: string;
  readonly horror: string;
}

/** What the rules change. Pools store what is lost, so that they follow their attribute (C5, M1, M7). */
export interface Vitals {
  hpLost: number;
  /** Only a wound reaches the death threshold; a loss of ST stops above it (C5). */
  atThreshold: boolean;
  tempHp: number;
  /** Successful treatments since `treatedAt` (R3). */
  treatments: number;
  treatedAt: number;
  /** Wounds still open to first aid, and when the current week of healing began (W7). */
  freshWounds: number;
  healingSince: number | null;
  mpLost: number;
  /** Only spending empties MP; a fall in Will stops at 1 (M1). */
  mpDrained: boolean;
  /** When the current six hours began, and the last spending (M2). */
  mpSince: number;
  mpSpentAt: number;
  /** Negative when sanity is above its starting value (M4). */
  sanityLost: number;
  horror: number;
  /** Saves made at 20 horror since the track was last empty (H4). */
  terrors: number;
  /** Skills that have given their sanity (M8). */
  mastered: readonly string[];
  owed: readonly Debt[];
}

export const FRESH_VITALS: Readonly<Vitals> = {
  hpLost: 0,
  atThreshold: false,
  tempHp: 0,
  treatments: 0,
  treatedAt: 0,
  freshWounds: 0,
  healingSince: null,
  mpLost: 0,
  mpDrained: false,
  mpSince: 0,
  mpSpentAt: 0,
  sanityLost: 0,
  horror: 0,
  terrors: 0,
  mastered: [],
  owed: [],
};

/** Lists are replaced, never edited, so that what is derived from them can be cached by identity. */
export interface Character {
  readonly id: CharacterId;
  readonly type: "character" | "npc";
  readonly sheet: Sheet;
  readonly vitals: Vitals;
  items: readonly Item[];
  effects: readonly Effect[];
}
