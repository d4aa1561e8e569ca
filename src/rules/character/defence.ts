import type { Character } from "../model/character";
import type { Member } from "../model/fight";
import type { CharacterId } from "../model/ids";
import { hasOp, rulePart, sumOf, type Breakdown, type Part } from "../model/modifier";
import { freeHands, isRanged, isReadyWeapon } from "./equipment";
import { partsFor } from "./influences";
import { breakdown, type Profile } from "./profile";
import { knownAbility, trainingIn } from "./skills";

/** The attack that a Defence is measured against. */
export interface Threat {
  ranged: boolean;
  /** It comes from the same melee. */
  near: boolean;
  crushing?: boolean;
  attacker?: CharacterId;
}

export const MELEE: Threat = { ranged: false, near: true };
export const RANGED: Threat = { ranged: true, near: false };

/** C7. */
const reflexOf = ({ attributes: { dx, ht } }: Profile): number =>
  Math.max(0, Math.min(4, Math.floor((dx + ht - 20) / 3)));

/** C8. */
function parryOf(character: Character, profile: Profile): number {
  let best = freeHands(character, profile) > 0 ? (trainingIn(character, profile, "brawling") ?? 0) : 0;
  for (const item of character.items) {
    if (!isReadyWeapon(item) || isRanged(item)) continue;
    best = Math.max(best, trainingIn(character, profile, knownAbility(character, item.skill) ?? "") ?? 0);
    if (item.natural) best = Math.max(best, trainingIn(character, profile, "brawling") ?? 0);
  }
  return Math.max(0, Math.floor(best / 2));
}

/** Adds one part of Defence and what changes it, none of which may take it below 0 (C6). */
function addFloored(parts: Part[], own: Part, changes: Part[]): void {
  let left = own.value;
  if (left) parts.push(own);
  const raisesFirst = (part: Part) => (part.op === "zero" ? -Infinity : part.value);
  for (const change of changes.sort((a, b) => raisesFirst(b) - raisesFirst(a))) {
    const value = change.op === "zero" ? -left : Math.max(-left, change.value);
    if (value) parts.push({ ...change, op: "add", value });
    left += value;
  }
}

/** Attackers who have worn this member's Defence down, apart from the one who is asking (F7). */
export const surroundCount = ({ surroundedBy }: Member, attacker?: CharacterId): number =>
  surroundedBy.length - (attacker && surroundedBy.includes(attacker) ? 1 : 0);

export function defenceOf(
  character: Character,
  profile: Profile,
  threat: Threat,
  member?: Member,
): Breakdown {
  const tags = [threat.ranged ? "ranged" : "melee", threat.near ? "near" : "far"];
  const parts = [rulePart("base", 1)];
  addFloored(parts, rulePart("reflex", reflexOf(profile)), partsFor(profile, "reflex", tags));
  if (!threat.ranged) {
    const changes = partsFor(profile, "parry", tags);
    if (threat.crushing) changes.push(rulePart("crushing", -profile.settings.crushingPenalty));
    addFloored(parts, rulePart("parry", parryOf(character, profile)), changes);
  }
  for (const item of character.items) {
    if (item.type === "shield" && item.state === "ready") {
      parts.push({ kind: "named", id: item.name, op: "add", value: item.defence });
    }
  }
  if (character.sheet.bonus.defence) parts.push(rulePart("bonus", character.sheet.bonus.defence));
  partsFor(profile, "defence", tags, parts);
  if (member) {
    const surround = surroundCount(member, threat.attacker);
    if (member.defend) parts.push(rulePart("defend", member.defend));
    if (surround) parts.push(rulePart("surround", -surround));
    if (member.exposed) parts.push(rulePart("allOut", 0, "zero"));
  }
  return { parts, value: hasOp(parts, "zero") ? 0 : Math.max(0, sumOf(parts)) };
}

/** Damage Resistance (C10). `tags` describe the damage, for DR that holds against some of it. */
export function drOf(character: Character, profile: Profile, tags: readonly string[] = []): Breakdown {
  const parts: Part[] = [];
  for (const item of character.items) {
    if (item.type === "armour" && item.worn)
      parts.push({ kind: "named", id: item.name, op: "add", value: item.dr });
  }
  if (character.sheet.bonus.dr) parts.push(rulePart("bonus", character.sheet.bonus.dr));
  return breakdown(partsFor(profile, "dr", tags, parts));
}
