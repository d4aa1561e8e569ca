import { echo, fold } from "../input/number";
import type { Character } from "../model/character";
import { ATTRIBUTES, isOneOf, type Attribute } from "../model/ids";
import { rulePart, sumOf, type Part, type Source } from "../model/modifier";
import { Refusal } from "../model/refusal";
import { isForgotten } from "./influences";
import type { Profile } from "./profile";

/** An attribute or a skill, as a number to roll against. */
export interface Ability {
  source: Source;
  /** What modifiers can name to reach it: a skill is reached through its attribute too (D4). */
  tags: string[];
  parts: Part[];
  level: number;
}

/** The better of DX and Athletics (X3). It can be rolled like a skill. */
export const ACROBATICS = "acrobatics";

/** C2. */
export const untrainedIn = (id: string): Part => rulePart("untrained", id === "brawling" ? -2 : -5);

/** A skill's modifier; null when it is untrained or forgotten. */
export const trainingIn = (character: Character, profile: Profile, id: string): number | null =>
  isForgotten(profile, id) ? null : (character.sheet.skills[id]?.modifier ?? null);

function attributeAbility(profile: Profile, id: Attribute): Ability {
  const level = profile.attributes[id];
  return {
    source: { kind: "attribute", id },
    tags: [id],
    parts: [{ kind: "attribute", id, op: "add", value: level }],
    level,
  };
}

export function abilityOf(character: Character, profile: Profile, id: string): Ability {
  const { skills } = character.sheet;
  const skill = Object.hasOwn(skills, id) ? skills[id] : undefined;
  if (skill) {
    const source: Source = skill.label ? { kind: "named", id: skill.label } : { kind: "skill", id };
    const { parts } = attributeAbility(profile, skill.attribute);
    const training = trainingIn(character, profile, id);
    parts.push(
      training === null ? untrainedIn(id) : { kind: source.kind, id: source.id, op: "add", value: training },
    );
    if (skill.bonus) parts.push(rulePart("bonus", skill.bonus));
    return { source, tags: [id, skill.attribute], parts, level: sumOf(parts) };
  }
  if (isOneOf(ATTRIBUTES, id)) return attributeAbility(profile, id);
  if (id === ACROBATICS) {
    const best = abilityOf(character, profile, betterOf(character, profile, "dx", "athletics"));
    return { ...best, source: { kind: "skill", id }, tags: [...best.tags, id] };
  }
  return abilityOf(character, profile, findAbility(character, id));
}

/** The id meant by a typed id in any case, or by a skill's own name. */
export function knownAbility({ sheet: { skills } }: Character, typed: string): string | undefined {
  if (Object.hasOwn(skills, typed)) return typed;
  const wanted = fold(typed);
  return [...ATTRIBUTES, ACROBATICS, ...Object.keys(skills)].find(
    (candidate) => fold(candidate) === wanted || (wanted && fold(skills[candidate]?.label ?? "") === wanted),
  );
}

export function findAbility(character: Character, typed: string): string {
  const id = knownAbility(character, typed);
  if (!id) throw new Refusal("noSkill", { value: echo(typed) });
  return id;
}

export const betterOf = (character: Character, profile: Profile, first: string, second: string): string =>
  abilityOf(character, profile, second).level > abilityOf(character, profile, first).level ? second : first;

/** The level at which a skill succeeds nine times in ten (M8). */
const MASTERY_LEVEL = 14;

/** Whether training and the lasting attribute have brought a skill to mastery that is not yet rewarded. */
export function awaitsMastery({ sheet, vitals }: Character, id: string): boolean {
  const skill = sheet.skills[id];
  if (skill?.modifier == null || vitals.mastered.includes(id)) return false;
  return sheet.attributes[skill.attribute].base + skill.modifier >= MASTERY_LEVEL;
}
