import { createCharacter, createItem } from "../../src/rules/character/create";
import type { Character } from "../../src/rules/model/character";
import { findEntry, library, type ActorEntry } from "./source";

export const actorEntry = (slug: string): ActorEntry =>
  findEntry([...library().heroes, ...library().bestiary], slug);

/** A ready character or a creature as the rules see it. Its items' ids are their slugs. */
export function characterOf(slug: string, id = slug): Character {
  const { outline, items } = actorEntry(slug);
  return createCharacter(id, {
    ...outline,
    items: items.map((item) => createItem(item.type, item.slug, { ...item.system, name: item.name.en })),
  });
}
