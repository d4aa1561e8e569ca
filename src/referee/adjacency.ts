import type { CharacterId } from "../rules/model/ids";

/** Combatants whose tokens touch on the map. Each group starts the fight in melee. */
export function adjacentGroups(combat: Combat.Implementation): CharacterId[][] {
  const placed = combat.combatants.contents.flatMap(({ token, actor }) => {
    const size = token?.parent?.grid.size;
    if (!token || !size || !actor?.isCharacter) return [];
    const { x, y, width, height, parent: scene } = token;
    return {
      id: actor.uuid,
      scene,
      left: x / size,
      top: y / size,
      right: x / size + width,
      bottom: y / size + height,
    };
  });
  const groups: (typeof placed)[] = [];
  for (const one of placed) {
    const touches = (other: (typeof placed)[number]) =>
      one.scene === other.scene &&
      Math.max(
        one.left - other.right,
        other.left - one.right,
        one.top - other.bottom,
        other.top - one.bottom,
      ) < 0.5;
    const neighbours = groups.filter((group) => group.some(touches));
    for (const group of neighbours) groups.splice(groups.indexOf(group), 1);
    groups.push([one, ...neighbours.flat()]);
  }
  return groups.filter((group) => group.length > 1).map((group) => group.map(({ id }) => id));
}
