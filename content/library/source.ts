import { readdirSync } from "node:fs";
import type { z } from "zod";
import type { Outline } from "../../src/rules/character/create";
import { ITEM_DEFAULTS, type ItemData, type ItemType } from "../../src/rules/model/item";
import type { Icon } from "../icons";
import { readYaml, type Translated } from "../yaml";
import { actorFile, itemFile } from "./schema";

export interface Entry {
  /** Unique in the whole library. It gives the entry its id and the name of its icon. */
  slug: string;
  name: Translated;
  icon: Icon;
  folder: Translated;
  text?: Translated;
  printed?: Translated;
}

export interface ItemEntry extends Entry {
  type: ItemType;
  system: ItemData<ItemType>;
}

export interface ActorEntry extends Entry {
  outline: Omit<Outline, "items">;
  /** Its natural weapons and powers, which no item pack holds. */
  own: ItemEntry[];
  /** Those and all that it carries. */
  items: ItemEntry[];
}

export interface Library {
  equipment: ItemEntry[];
  talents: ItemEntry[];
  heroes: ActorEntry[];
  bestiary: ActorEntry[];
}

const readFolder = <Data>(folder: string, schema: z.ZodType<Data>): Data[] =>
  readdirSync(new URL(`../${folder}`, import.meta.url))
    .sort()
    .map((file) => readYaml(`${folder}/${file}`, schema));

export function findEntry<Found extends Entry>(entries: readonly Found[], slug: string): Found {
  const entry = entries.find((each) => each.slug === slug);
  if (!entry) throw new Error(`The library has no entry "${slug}"`);
  return entry;
}

const readItems = (kind: string): ItemEntry[] =>
  readFolder(kind, itemFile).flatMap(({ folder, tint, type, entries }) =>
    Object.entries<(typeof entries)[string]>(entries).map(([slug, { icon, system, ...entry }]) => ({
      ...entry,
      slug,
      folder,
      type,
      icon: { glyph: icon, tint },
      system: { ...ITEM_DEFAULTS[type], ...system },
    })),
  );

const NATURAL_WEAPON = { ...ITEM_DEFAULTS.weapon, skill: "brawling", natural: true };

function readActors(kind: string, type: "character" | "npc", stock: ItemEntry[]): ActorEntry[] {
  return readFolder(kind, actorFile).flatMap(({ folder, tint, creatureType, entries }) =>
    Object.entries(entries).map(([slug, entry]): ActorEntry => {
      const { name, icon, text, printed, carries, naturalWeapons, powers, ...outline } = entry;
      const ownItems = (itemType: ItemType, base: ItemData<ItemType>, parts: typeof naturalWeapons) =>
        Object.entries(parts).map(([key, part]) => ({
          slug: `${slug}-${key}`,
          name: part.name,
          folder,
          type: itemType,
          icon: { glyph: part.icon, tint },
          system: { ...base, ...part.system },
        }));
      const own = [
        ...ownItems("weapon", NATURAL_WEAPON, naturalWeapons),
        ...ownItems("talent", ITEM_DEFAULTS.talent, powers),
      ];
      const carried = carries.map(({ item, ...changes }) => {
        const found = findEntry(stock, item);
        return { ...found, system: { ...found.system, ...changes } };
      });
      return {
        slug,
        name,
        folder,
        text,
        printed,
        icon: { glyph: icon, tint, round: true },
        outline: { ...outline, type, creatureType: creatureType ?? "" },
        own,
        items: [...carried, ...own],
      };
    }),
  );
}

function readLibrary(): Library {
  const equipment = readItems("equipment");
  const talents = readItems("talents");
  const stock = [...equipment, ...talents];
  const heroes = readActors("heroes", "character", stock);
  const bestiary = readActors("bestiary", "npc", stock);
  const actors = [...heroes, ...bestiary];
  const slugs = [...stock, ...actors, ...actors.flatMap(({ own }) => own)].map(({ slug }) => slug);
  const repeated = slugs.find((slug, index) => slugs.indexOf(slug) !== index);
  if (repeated) throw new Error(`Two entries of the library are called "${repeated}"`);
  return { equipment, talents, heroes, bestiary };
}

let read: Library | undefined;

/** Every item, hero and creature, checked against the rules. */
export const library = (): Library => (read ??= readLibrary());
