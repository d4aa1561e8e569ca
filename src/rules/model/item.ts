import type { Rider } from "./effect";
import type { DamageType } from "./ids";
import type { Modifier, Trait } from "./modifier";
import type { StatusId } from "./status-ids";

export const ITEM_TYPES = ["weapon", "armour", "shield", "gear", "consumable", "talent"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export const HOLD_STATES = ["ready", "stowed", "dropped"] as const;
export type HoldState = (typeof HOLD_STATES)[number];

export const KITS = ["lockpicks", "firstAid", "craftKit"] as const;
export const AMMUNITION = ["arrows", "bolts", "bullets", "darts"] as const;

export const POWER_MANOEUVRES = ["passive", "attack", "concentrate", "ready", "free"] as const;
export const REACHES = ["self", "melee", "ranged"] as const;

/** Beside `id`, `name` and `type`, each item has exactly the fields of its Foundry `system` data. */
interface Common {
  readonly id: string;
  readonly name: string;
  /** In kilograms, for one. */
  readonly weight: number;
  readonly quantity: number;
  /** In force while the item is ready, worn or, for other types, carried. A consumable's never are. */
  readonly modifiers: readonly Modifier[];
  readonly traits: readonly Trait[];
}

export interface Weapon extends Common {
  readonly type: "weapon";
  readonly skill: string;
  readonly damage: string;
  readonly damageType: DamageType;
  readonly hands: number;
  readonly accuracy: number;
  readonly ranged: boolean;
  readonly thrown: boolean;
  readonly natural: boolean;
  readonly magical: boolean;
  readonly static: boolean;
  readonly crushing: boolean;
  readonly ammunition: (typeof AMMUNITION)[number] | "";
  readonly state: HoldState;
  readonly riders: readonly Rider[];
}

export interface Armour extends Common {
  readonly type: "armour";
  readonly dr: number;
  readonly worn: boolean;
}

export interface Shield extends Common {
  readonly type: "shield";
  readonly defence: number;
  readonly state: HoldState;
}

export interface Gear extends Common {
  readonly type: "gear";
  readonly serves: (typeof KITS)[number] | (typeof AMMUNITION)[number] | "";
}

/** A talent, a spell or a consumable (E6, E7). Blank formulas and checks mean none. */
export interface Power extends Common {
  readonly type: "talent" | "consumable";
  readonly manoeuvre: (typeof POWER_MANOEUVRES)[number];
  readonly reach: (typeof REACHES)[number];
  readonly check: string;
  readonly ignoresDefence: boolean;
  readonly spell: boolean;
  readonly words: boolean;
  readonly gestures: boolean;
  readonly mpCost: number;
  readonly sanityCost: string;
  /** 0 is unlimited. */
  readonly usesPerDay: number;
  readonly used: number;
  readonly damage: string;
  readonly damageType: DamageType;
  readonly static: boolean;
  readonly healing: string;
  readonly mana: string;
  /** Horror that the target gains; a remedy's is negative. */
  readonly horror: string;
  /** A sanity check for the target, such as `0/1d6`. */
  readonly sanityLoss: string;
  readonly cures: readonly StatusId[];
  readonly riders: readonly Rider[];
  /** The user picks one of the riders. */
  readonly pickOne: boolean;
  /** Its effects end when the user's concentration does. */
  readonly sustained: boolean;
}

export type Item = Weapon | Armour | Shield | Gear | Power;

/** The fields of an item that a rule may change. */
export interface ItemState {
  state: HoldState;
  worn: boolean;
  quantity: number;
  used: number;
}

const COMMON = { weight: 0, quantity: 1, modifiers: [], traits: [] } as const;

const POWER = {
  ...COMMON,
  reach: "self",
  check: "",
  ignoresDefence: false,
  spell: false,
  words: false,
  gestures: false,
  mpCost: 0,
  sanityCost: "",
  usesPerDay: 0,
  used: 0,
  damage: "",
  damageType: "arcane",
  static: true,
  healing: "",
  mana: "",
  horror: "",
  sanityLoss: "",
  cures: [],
  riders: [],
  pickOne: false,
  sustained: false,
} as const;

export type ItemOf<T extends ItemType> = Item & { type: T };
export type ItemData<T extends ItemType> = Omit<ItemOf<T>, "id" | "name" | "type">;

/** What a new item of each type holds. */
export const ITEM_DEFAULTS: { readonly [T in ItemType]: ItemData<T> } = {
  weapon: {
    ...COMMON,
    skill: "swords",
    damage: "1d6",
    damageType: "slashing",
    hands: 1,
    accuracy: 0,
    ranged: false,
    thrown: false,
    natural: false,
    magical: false,
    static: false,
    crushing: false,
    ammunition: "",
    state: "ready",
    riders: [],
  },
  armour: { ...COMMON, dr: 1, worn: true },
  shield: { ...COMMON, defence: 1, state: "ready" },
  gear: { ...COMMON, serves: "" },
  consumable: { ...POWER, manoeuvre: "ready" },
  talent: { ...POWER, manoeuvre: "passive" },
};

export const isPower = (item: Item): item is Power => item.type === "talent" || item.type === "consumable";
export const isHoldable = (item: Item): item is Weapon | Shield =>
  item.type === "weapon" || item.type === "shield";
