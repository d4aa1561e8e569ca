import { createItem } from "../character/create";
import { isReadyWeapon, loadOf } from "../character/equipment";
import { isInUse } from "../character/influences";
import { profileOf } from "../character/profile";
import type { Character } from "../model/character";
import type { Item } from "../model/item";
import { withCharacter, type World } from "../model/world";

/** Whether an item does nothing but weigh until somebody reaches for it. */
const isLuggage = (item: Item): boolean =>
  item.type === "gear" || item.type === "talent"
    ? !("serves" in item && item.serves) && !item.modifiers.length && !item.traits.length
    : !isInUse(item) && !isReadyWeapon(item);

/**
 * Gives worlds in which a character's luggage is one bundle of the same weight, less the item that is wanted.
 * Rules walk the whole inventory, so trying each weapon of a long one would cost its length squared.
 */
export function packing(world: World, character: Character): (wanted: Item | null) => World {
  const profile = profileOf(character, world.settings);
  const weightOf = (items: readonly Item[]) => loadOf({ ...character, items }, profile).value;
  const load = weightOf(character.items);
  const atHand = character.items.filter((item) => !isLuggage(item));
  const having = (items: Item[]) => {
    const bundle = createItem("gear", "luggage", { weight: load - weightOf(items) });
    return withCharacter(world, { ...character, items: [...items, bundle] });
  };
  const packed = having(atHand);
  return (wanted) => (wanted && isLuggage(wanted) ? having([...atHand, wanted]) : packed);
}
