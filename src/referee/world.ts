import { fightOf } from "../data/fight-model";
import { actorFrom } from "../data/roles";
import { ruleSettings } from "../data/settings";
import type { Character } from "../rules/model/character";
import type { CharacterId } from "../rules/model/ids";
import type { World } from "../rules/model/world";

/** The fights that have each character in them, started ones first. */
function combatsByCharacter(): Map<CharacterId, Combat.Implementation[]> {
  const found = new Map<CharacterId, Combat.Implementation[]>();
  for (const combat of game.combats.contents.toSorted(
    (a, b) => Number(isStarted(b)) - Number(isStarted(a)),
  )) {
    for (const { actor } of combat.combatants)
      if (actor) found.set(actor.uuid, [...(found.get(actor.uuid) ?? []), combat]);
  }
  return found;
}

export const isStarted = (combat: Combat.Implementation | undefined): boolean => !!fightOf(combat)?.round;

export const combatsOf = (id: CharacterId | null | undefined): Combat.Implementation[] =>
  (id && combatsByCharacter().get(id)) || [];

/** The world as it is stored. It never looks at the canvas or at the fight that this user is viewing. */
export function storedWorld(combat?: Combat.Implementation): World {
  const characters = new Map<CharacterId, Character | undefined>();
  let combats: Map<CharacterId, Combat.Implementation[]> | undefined;
  return {
    settings: ruleSettings(),
    time: game.time.worldTime,
    fight: fightOf(combat)?.snapshot ?? null,
    // Each is read once, so a document that changes while dice are in the air cannot skew the outcome.
    character(id) {
      if (!characters.has(id)) characters.set(id, actorFrom(id)?.system.snapshot);
      return characters.get(id);
    },
    fightsOf: (id) =>
      ((combats ??= combatsByCharacter()).get(id) ?? []).filter(isStarted).map((each) => each.id ?? ""),
  };
}
