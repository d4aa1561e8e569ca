export const CONDITIONS = [
  "burning",
  "grappled",
  "prone",
  "stunned",
  "paralysed",
  "fatigue",
  "unconscious",
  "incapacitated",
  "frightened",
  "surprised",
  "invisible",
  "hidden",
  "deafened",
  "blinded",
  "petrified",
  "restrained",
  "poisoned",
  "electrified",
  "frozen",
  "exhaustion",
  "charmed",
  "dazed",
] as const;

// The five tables are in the order of their die.
export const LIGHT_TRAUMAS = ["hurtArm", "hurtLeg", "drained", "brokenRibs"] as const;
export const SEVERE_TRAUMAS = [
  "brokenLeg",
  "brokenArm",
  "deepWound",
  "concussion",
  "grievousWound",
  "lostSense",
  "withered",
] as const;
export const PSYCHOSES = [
  "detachment",
  "obsession",
  "tremor",
  "babbling",
  "insomnia",
  "trepidation",
  "masochism",
  "amnesia",
  "dread",
  "hallucinations",
] as const;
export const INSPIRATIONS = [
  "unbroken",
  "clarity",
  "reflexes",
  "hunter",
  "manaSurge",
  "deathSong",
  "painless",
  "transformation",
  "fearless",
  "experience",
] as const;
export const MADNESSES = [
  "darkFear",
  "crawling",
  "paranoia",
  "bloodlust",
  "empathy",
  "graveCall",
  "possession",
  "infatuation",
  "apathy",
  "confusion",
] as const;

const OTHER_TRAUMAS = ["criticalTrauma", "burn", "corruption", "bleeding", "passiveBleeding"] as const;
export const TRAUMAS = [...LIGHT_TRAUMAS, ...SEVERE_TRAUMAS, ...OTHER_TRAUMAS] as const;

/** Statuses that the rules need besides the printed lists. `boon` and `bane` carry a talent's own modifiers. */
export const MARKERS = [
  "dead",
  "dying",
  "defeated",
  "wounded",
  "helpless",
  "insane",
  "calm",
  "medicated",
  "clawing",
  "holding",
  "concentrating",
  "boon",
  "bane",
] as const;

export const STATUS_IDS = [
  ...CONDITIONS,
  ...TRAUMAS,
  ...PSYCHOSES,
  ...INSPIRATIONS,
  ...MADNESSES,
  ...MARKERS,
] as const;
export type StatusId = (typeof STATUS_IDS)[number];
