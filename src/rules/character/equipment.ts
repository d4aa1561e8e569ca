import type { Character } from "../model/character";
import { RANGED_SKILLS } from "../model/ids";
import { isHoldable, type Gear, type Item, type Weapon } from "../model/item";
import { hasOp, rulePart, sumOf, type Breakdown, type Part } from "../model/modifier";
import { partsFor } from "./influences";
import type { Profile } from "./profile";

export const isRanged = (weapon: Pick<Weapon, "ranged" | "skill">): boolean =>
  weapon.ranged || RANGED_SKILLS.includes(weapon.skill);

/** Hands that an item takes when it is ready (E2). */
export function handsFor(item: Item): number {
  if (item.type === "weapon") return item.natural ? 0 : item.hands;
  return item.type === "shield" ? 1 : 0;
}

export const isInHand = (item: Item): boolean =>
  isHoldable(item) && item.state === "ready" && handsFor(item) > 0;

export const isReadyWeapon = (item: Item): item is Weapon =>
  item.type === "weapon" && (item.natural || item.state === "ready");

export const workingHands = (profile: Profile): number => (profile.traits.oneHand ? 1 : 2);

export function freeHands(character: Character, profile: Profile): number {
  let free = workingHands(profile);
  for (const item of character.items) if (isInHand(item)) free -= handsFor(item);
  return free;
}

/** The kit or ammunition of this kind that the character has left. */
export const supplyOf = (character: Character, serves: Gear["serves"]): Gear | undefined =>
  character.items.find(
    (item): item is Gear => item.type === "gear" && item.serves === serves && item.quantity > 0,
  );

export interface Load extends Breakdown {
  limit: number;
  over: boolean;
}

const toGrams = (kilograms: number) => Math.round(kilograms * 1000) / 1000;

/** What the character carries, against what ST allows (E5). */
export function loadOf(character: Character, profile: Profile): Load {
  const parts: Part[] = [];
  for (const item of character.items) {
    if (!item.weight || !item.quantity || (isHoldable(item) && item.state === "dropped")) continue;
    const turnedToStone = profile.traits.tenfoldWeight && !(item.type === "weapon" && item.magical);
    const value = toGrams(item.weight * item.quantity * (turnedToStone ? 10 : 1));
    parts.push({ kind: "named", id: item.name, op: "add", value });
  }
  const value = toGrams(sumOf(parts));
  const limit = toGrams(profile.attributes.st * profile.settings.loadPerStrength);
  return { value, parts, limit, over: value > limit };
}

/** Speed in feet (X6). */
export function speedOf(character: Character, profile: Profile): Breakdown {
  const parts = partsFor(profile, "speed", [], [rulePart("base", character.sheet.speed)]);
  if (loadOf(character, profile).over) parts.push(rulePart("overload", 0, "halve"));
  let value = hasOp(parts, "zero") ? 0 : Math.max(0, sumOf(parts));
  for (const part of parts) if (part.op === "halve") value = Math.floor(value / 2);
  for (const part of parts) if (part.op === "cap") value = Math.min(value, part.value);
  return { value, parts };
}
