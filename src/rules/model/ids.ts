export const ATTRIBUTES = ["st", "dx", "iq", "ht", "will", "per"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const CREATURE_TYPES = [
  "constructs",
  "outsiders",
  "humanoidMonsters",
  "magicalBeasts",
  "magicalPlants",
  "demons",
  "undead",
  "aberrations",
] as const;
export type CreatureType = (typeof CREATURE_TYPES)[number];

/** Each skill with its attribute (C2, C3). */
export const SKILLS = {
  athletics: "dx",
  twoHanded: "dx",
  brawling: "dx",
  polearms: "dx",
  daggers: "dx",
  sleightOfHand: "dx",
  magicAttack: "dx",
  throwing: "dx",
  swords: "dx",
  stealth: "dx",
  shooting: "dx",
  axesMaces: "dx",
  artistry: "iq",
  medicine: "iq",
  naturalist: "iq",
  religion: "iq",
  craft: "iq",
  thaumatology: "iq",
  knowledgeConstructs: "iq",
  knowledgeOutsiders: "iq",
  knowledgeHumanoidMonsters: "iq",
  knowledgeMagicalBeasts: "iq",
  knowledgeMagicalPlants: "iq",
  knowledgeDemons: "iq",
  knowledgeUndead: "iq",
  knowledgeAberrations: "iq",
} as const satisfies Record<string, Attribute>;
export type SkillId = keyof typeof SKILLS;
export const SKILL_IDS = Object.keys(SKILLS) as SkillId[];

export const RANGED_SKILLS: readonly string[] = ["magicAttack", "shooting", "throwing"];

export const DAMAGE_TYPES = [
  "slashing",
  "piercing",
  "bludgeoning",
  "fire",
  "cold",
  "lightning",
  "poison",
  "psychic",
  "corruption",
  "arcane",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** A character's identity. In Foundry it is the actor's UUID. */
export type CharacterId = string;

export const isOneOf = <T extends string>(list: readonly T[], value: unknown): value is T =>
  (list as readonly unknown[]).includes(value);

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 28 * DAY;
