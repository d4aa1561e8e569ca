import type { CharacterId } from "../rules/model/ids";
import type { Role } from "./card";

/** The character behind an Actor, Token or Combatant UUID. Compendium entries are not at the table. */
export function actorFrom(uuid: string | null | undefined): Actor.Implementation | undefined {
  if (!uuid || !/^(Actor|Scene|Combat)(\.\w+)+$/.test(uuid)) return undefined;
  let found: unknown;
  try {
    found = foundry.utils.fromUuidSync(uuid);
  } catch {
    // Foundry throws for a path through a collection that does not exist.
    return undefined;
  }
  const actor = found instanceof TokenDocument || found instanceof Combatant ? found.actor : found;
  const { isCharacter } = (actor ?? {}) as Partial<Actor.Implementation>;
  return isCharacter ? (actor as Actor.Implementation) : undefined;
}

/** Finds how characters are shown to players. Make one for many lookups: it reads the fights once. */
export function roleFinder(): (id: CharacterId) => Role {
  const combatants = new Map<string | undefined, Combatant.Implementation>();
  for (const combat of game.combats)
    for (const combatant of combat.combatants) combatants.set(combatant.actor?.uuid, combatant);
  return (id) => {
    const actor = actorFrom(id);
    if (!actor) return { id, name: "?", img: "", npc: true, hidden: false };
    const npc = actor.type !== "character";
    const combatant = combatants.get(id);
    const tokens = actor.token
      ? [actor.token]
      : combatant?.token
        ? [combatant.token]
        : actor.placedTokens.filter(({ actorLink }) => actorLink);
    const token = tokens.find(({ hidden }) => !hidden) ?? tokens[0];
    const mask = token ?? (npc ? actor.prototypeToken : undefined);
    return {
      id,
      npc,
      name: combatant?._source.name || mask?.name || actor.name,
      img: (npc ? mask?.texture.src : undefined) ?? actor.img ?? "",
      hidden: combatant ? combatant.hidden : npc && !!token?.hidden,
    };
  };
}
