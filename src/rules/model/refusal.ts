import type { Source } from "./modifier";

export const REASONS = [
  // Input
  "malformed",
  "notNumber",
  "ambiguousNumber",
  "outOfRange",
  "notFormula",
  "formulaTooBig",
  "notLossPair",
  "badFace",
  // Things that are not there
  "noActor",
  "noTarget",
  "noItem",
  "noEffect",
  "noSkill",
  "noFight",
  "noDebt",
  "noChoice",
  // Who may
  "gmOnly",
  "notOwner",
  "stale",
  "cancelled",
  "turnedOff",
  // The turn
  "notYourPhase",
  "turnOver",
  "sameManoeuvre",
  "wholeTurn",
  "owesRoll",
  "olderDebt",
  "escaped",
  "lastTaken",
  "notInFight",
  "inFight",
  // Restrictions, each with its cause
  "prevented",
  "noSpeed",
  "tooSlow",
  "dead",
  "targetDead",
  // Attacks
  "selfTarget",
  "outOfReach",
  "notReady",
  "handsFull",
  "noAmmunition",
  "staticDamage",
  "noDouble",
  "badCombination",
  "noSecondHand",
  "notThrowable",
  "needsMelee",
  "tooStrong",
  "nothingToDisarm",
  // Other manoeuvres and powers
  "alreadyThere",
  "lacksStatus",
  "cannotPursue",
  "wrongState",
  "passive",
  "usedUp",
  "noUses",
  "noMana",
  "unhurt",
  "treatedEnough",
  "noFreshWound",
  "untreatable",
  "fixedEffect",
  "notMastered",
  "nothingToFear",
  // The referee
  "conflict",
  "notInLedger",
  "alreadyUndone",
  "rejected",
  "writeFailed",
  "newerWorld",
] as const;
export type Reason = (typeof REASONS)[number];

/** Why an action cannot be done, as data, so that each reader sees it in their own language. */
export interface Objection {
  reason: Reason;
  /** The status, item or skill that it is about. */
  cause?: Source;
  /** What was typed, or a number that matters. */
  value?: string | number;
  limit?: string | number;
}

export class Refusal extends Error {
  readonly objection: Objection;

  constructor(reason: Reason, details: Omit<Objection, "reason"> = {}) {
    super(reason);
    this.objection = { reason, ...details };
  }
}

/** The objection that `attempt` raises, if any. */
export function objectionTo(attempt: () => unknown): Objection | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.objection;
    throw error;
  }
}
