import { preview } from "../engine/preview";
import { FRESH_VITALS, type Character } from "../model/character";
import { FRESH_MEMBER, type Member, type Side } from "../model/fight";
import type { CharacterId } from "../model/ids";
import type { Item } from "../model/item";
import { worldOf, type Scenario } from "./scenario";
import { meansOf, reaching, type Means } from "./strikes";

/** The tactic spends no consumable and no sanity, and does not throw away a weapon that it can fight with. */
const isPlain = ({ action, item }: Means): boolean =>
  !("thrown" in action) && item?.type !== "consumable" && !(item?.type === "talent" && item.sanityCost);

const rested = (character: Character): Character => ({ ...character, vitals: FRESH_VITALS, effects: [] });

/** The character with this weapon in hand, and no other if it had to be drawn. */
function armed(character: Character, { item: weapon }: Means): Character {
  if (weapon?.type !== "weapon" || weapon.state === "ready") return character;
  const items = character.items.map((item): Item =>
    item.type === "weapon" ? { ...item, state: item === weapon ? "ready" : "stowed" } : item,
  );
  return { ...character, items };
}

function rank(scenario: Scenario, attacker: Character, target: Character, near: boolean): Means[] {
  const seat = ({ id }: Character, side: Side): [CharacterId, Member] => [
    id,
    { ...FRESH_MEMBER, id, character: id, side, group: near ? "" : id },
  ];
  const members = new Map([seat(attacker, "players"), seat(target, "enemies")]);
  const fight = { ...scenario.fight, round: 1, phase: "players" as const, members };
  return meansOf(attacker, target.id)
    .filter(isPlain)
    .map((means) => {
      const characters = new Map([armed(attacker, means), target].map((each) => [each.id, each]));
      const action = reaching(means, near);
      const odds = preview(worldOf({ ...scenario, fight, characters }), { actor: attacker.id, action });
      return { ...means, action, odds };
    })
    .filter(({ odds }) => !odds.objection)
    .sort((a, b) => b.odds.expectedDamage - a.odds.expectedDamage)
    .map(({ action, item, ranged }) => ({ action, item, ranged }));
}

/** A character's attacks on a target, best first. */
export type Repertoire = (attacker: CharacterId, target: CharacterId, near: boolean) => readonly Means[];

/** From afar, and from the same melee. */
type ByTarget = Map<CharacterId, (Means[] | undefined)[]>;

function remembered<K, V>(memo: Map<K, V>, key: K, make: () => V): V {
  if (!memo.has(key)) memo.set(key, make());
  return memo.get(key) as V;
}

/** Ranks each pair once, with both unhurt and free of conditions, so that no fight depends on an earlier one. */
export function repertoireOf(scenario: Scenario): Repertoire {
  // Ten goblins are one kind, and need one ranking between them.
  const kinds = new Map<string, Character>();
  const kindOf = (id: CharacterId) => {
    const character = scenario.characters.get(id) as Character;
    const { type, sheet, items } = character;
    return remembered(kinds, JSON.stringify([type, sheet, items]), () => rested(character));
  };
  const rankings = new Map<string, Means[]>();
  const aimed = (attacker: CharacterId, target: CharacterId, near: boolean): Means[] => {
    const [own, other] = [kindOf(attacker), kindOf(target)];
    const ranked = remembered(rankings, JSON.stringify([own.id, other.id, near]), () =>
      rank(scenario, { ...own, id: "attacker" }, { ...other, id: "target" }, near),
    );
    return ranked.map((means) => ({ ...means, action: { ...means.action, target } }));
  };
  const known = new Map<CharacterId, ByTarget>();
  return (attacker, target, near) => {
    const byTarget = known.get(attacker) ?? remembered(known, attacker, (): ByTarget => new Map());
    const byReach = byTarget.get(target) ?? remembered(byTarget, target, () => []);
    return (byReach[Number(near)] ??= aimed(attacker, target, near));
  };
}
