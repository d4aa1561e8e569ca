import { isHostile } from "../actions/powers";
import { handsFor, isInHand, isRanged, isReadyWeapon } from "../character/equipment";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import type { CharacterId } from "../model/ids";
import { isPower, type Power, type Weapon } from "../model/item";

/** One way to deal damage. Whether it is legal just now is for the rules to say. */
export interface Means {
  action: ActionOf<"attack" | "use">;
  /** Null for fists. */
  item: Weapon | Power | null;
  ranged: boolean;
}

/** A dual strike is the same whichever hand leads, so only the first weapon in hand does. */
function leadsDual({ items }: Character, weapon: Weapon | null, ranged: boolean): boolean {
  if (weapon && !isInHand(weapon)) return handsFor(weapon) < 2;
  const first = items.find((item) => isReadyWeapon(item) && isInHand(item) && isRanged(item) === ranged);
  return weapon ? weapon === first && handsFor(weapon) < 2 : !first;
}

function withWeapon(character: Character, weapon: Weapon | null, target: CharacterId): Means[] {
  const ranged = !!weapon && isRanged(weapon);
  const plain: ActionOf<"attack"> = { type: "attack", target, ...(weapon && { weapon: weapon.id }) };
  const means: Means[] = [{ action: plain, item: weapon, ranged }];
  if (leadsDual(character, weapon, ranged))
    means.push({ action: { ...plain, form: "dual" }, item: weapon, ranged });
  if (weapon?.thrown && !ranged)
    means.push({ action: { ...plain, thrown: true }, item: weapon, ranged: true });
  return means;
}

/** Every weapon, wherever it is, every power that deals damage, and fists. */
export function meansOf(character: Character, target: CharacterId): Means[] {
  const own = character.items.flatMap((item): Means[] => {
    if (item.type === "weapon") return item.damage ? withWeapon(character, item, target) : [];
    if (!isPower(item) || !item.damage || item.manoeuvre === "passive" || !isHostile(item)) return [];
    return [{ action: { type: "use", item: item.id, target }, item, ranged: item.reach === "ranged" }];
  });
  return [...own, ...withWeapon(character, null, target)];
}

/** The action, with a Move before it if it needs one to reach a target in another melee. */
export const reaching = ({ action, ranged }: Means, near: boolean): Means["action"] =>
  near || ranged ? action : { ...action, approach: true };
