/** What a modifier applies to, with the operations that mean something there. */
export const STATS = {
  /** Any check, save or attack. */
  roll: ["add", "advantage", "disadvantage", "fail"],
  check: ["add", "advantage", "disadvantage", "fail"],
  save: ["add", "advantage", "disadvantage", "fail"],
  attack: ["add", "advantage", "disadvantage"],
  /** Attacks on the bearer. */
  attacked: ["add", "advantage", "disadvantage", "critical"],
  /** Other characters' checks against the bearer. */
  opposed: ["add", "advantage", "disadvantage"],
  damage: ["add", "die"],
  damageTaken: ["add", "die", "halve", "zero"],
  defence: ["add", "zero"],
  parry: ["add", "zero"],
  reflex: ["add", "zero"],
  dr: ["add"],
  attribute: ["add"],
  maxHp: ["add"],
  speed: ["add", "halve", "cap", "zero"],
  /** `zero` on a status is immunity to it. */
  status: ["zero"],
} as const;
export type Stat = keyof typeof STATS;
export type Op = (typeof STATS)[Stat][number];

/** What software cannot know, so the roller says it. */
export const SWITCHES = [
  "sight",
  "hearing",
  "otherSense",
  "hands",
  "social",
  "tools",
  "improvised",
  "outOfSight",
  "seesInvisible",
  "pointBlank",
] as const;
export type Switch = (typeof SWITCHES)[number];

/** What a modifier may wait for. `melee` and `ranged` describe the weapon; `near` and `far`, the groups. */
export const CIRCUMSTANCES = [
  "melee",
  "ranged",
  "near",
  "far",
  "magical",
  "mundane",
  "longWeapon",
  "concentration",
  "acrobatics",
  "sight",
  "hearing",
  "hands",
  "social",
  "sourceInSight",
  "ordinarySight",
] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

export interface Modifier {
  on: Stat;
  op: Op;
  /** The amount for `add` and `cap`, the sides for `die`. */
  value: number;
  /** Holds for any of these attributes, skills, damage types, creature types or statuses; empty is all. */
  of: readonly string[];
  /** Holds only under all of these. */
  when: readonly Circumstance[];
}

/** Restrictions and abilities that are not numbers. */
export const TRAITS = [
  "noActions",
  "noReactions",
  "idleOnly",
  "concentrateOnly",
  "noMove",
  "noEscape",
  "noRam",
  "noTechniques",
  "noSpeech",
  "noGestures",
  "noTwoHandedRanged",
  "noHarm",
  "noHarmToSource",
  "noApproachToSource",
  "attackOnlySource",
  "oneHand",
  "oneManoeuvre",
  "quickStand",
  "painfulActions",
  "stutter",
  "sleepless",
  "phantomTargets",
  "randomTarget",
  "noHorrorGain",
  "noHorrorSaves",
  "forgetful",
  "tenfoldWeight",
  "doubleAttack",
] as const;
export type Trait = (typeof TRAITS)[number];

/** Where a number comes from. For `named`, the id is a user's text: an item's or a skill's name. */
export interface Source {
  kind: "attribute" | "skill" | "status" | "rule" | "named";
  id: string;
}

/** One line of an explanation. */
export interface Part extends Source {
  op: Op;
  value: number;
}

export interface Breakdown {
  value: number;
  parts: Part[];
}

/** The lines that the rules themselves add to an explanation. */
export type RulePart =
  | "base"
  | "untrained"
  | "bonus"
  | "situation"
  | "difficulty"
  | "improvised"
  | "range"
  | "dual"
  | "precise"
  | "strong"
  | "evaluate"
  | "aim"
  | "charge"
  | "twoHands"
  | "oneHand"
  | "reflex"
  | "parry"
  | "crushing"
  | "defend"
  | "surround"
  | "allOut"
  | "dice"
  | "strength"
  | "minimum"
  | "dr"
  | "tempHp"
  | "overload";

export const rulePart = (id: RulePart, value: number, op: Op = "add"): Part => ({
  kind: "rule",
  id,
  op,
  value,
});

export function sumOf(parts: readonly Part[]): number {
  let sum = 0;
  for (const part of parts) if (part.op === "add") sum += part.value;
  return sum;
}

export const hasOp = (parts: readonly Part[], op: Op): boolean => parts.some((part) => part.op === op);
