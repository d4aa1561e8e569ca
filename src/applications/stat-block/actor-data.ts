import { SYSTEM_ID } from "../../constants";
import { isOneOf, SKILL_IDS } from "../../rules/model/ids";
import type { Item as RuleItem } from "../../rules/model/item";
import { catalogueKey, type Catalogue } from "../../rules/stat-block/items";
import type { StatBlock } from "../../rules/stat-block/read";

/** The items of the system's own compendia, in every language, by `catalogueKey`. */
export type Library = ReadonlyMap<string, Item.Implementation>;

export async function loadLibrary(): Promise<Library> {
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Item" && pack.metadata.packageName === SYSTEM_ID && pack.visible,
  );
  const documents = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return new Map((documents.flat() as Item.Implementation[]).map((item) => [catalogueKey(item.name), item]));
}

export const catalogueOf = (library: Library): Catalogue =>
  new Map([...library].flatMap(([key, { snapshot }]) => (snapshot ? [[key, snapshot] as const] : [])));

/** An item with a namesake in the library gets its picture and description. */
function itemData(item: RuleItem, library: Library): object {
  const { name, type } = item;
  const system = Object.fromEntries(
    Object.entries(item).filter(([key]) => !["id", "name", "type"].includes(key)),
  );
  const namesake = library.get(catalogueKey(name));
  if (namesake?.type !== type) return { name, type, system };
  const { description } = namesake.system as unknown as { description: string };
  return { name, type, img: namesake.img, system: { ...system, description } };
}

/** What `Actor.create` takes. */
export function actorData({ name, character }: StatBlock, library: Library): Actor.CreateData {
  const { type, sheet, vitals, items } = character;
  const { attributes, bonus, level, size, speed, minion, creatureType, mythos, psychoanalysis } = sheet;
  const skills = Object.entries(sheet.skills);
  const system = {
    attributes,
    skills: Object.fromEntries(
      skills
        .filter(([id]) => isOneOf(SKILL_IDS, id))
        .map(([id, { modifier, label }]) => [id, { modifier, label }]),
    ),
    ownSkills: skills.filter(([id]) => !isOneOf(SKILL_IDS, id)).map(([id, skill]) => ({ id, ...skill })),
    ...Object.fromEntries(Object.entries(bonus).map(([id, value]) => [id, { bonus: value }])),
    sanity: { mythos, psychoanalysis },
    sight: { sanityLoss: sheet.sanityLoss, horror: sheet.horror },
    vitals: { sanityLost: vitals.sanityLost },
    level,
    size,
    speed,
    minion,
    creatureType,
  };
  // A copy, since Foundry cleans creation data in place and these lists are shared with the defaults.
  return structuredClone({
    name,
    type,
    system,
    items: items.map((item) => itemData(item, library)),
  }) as Actor.CreateData;
}
