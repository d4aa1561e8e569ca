import { createItem } from "../character/create";
import { handsFor, isInHand } from "../character/equipment";
import type { Sheet } from "../model/character";
import { isOneOf, RANGED_SKILLS, SKILL_IDS } from "../model/ids";
import { ITEM_DEFAULTS, type Item, type ItemType } from "../model/item";
import type { Cursor, Page } from "./cursor";
import type { Details, Doubt, Span } from "./marks";
import { readProperties, type Property } from "./properties";
import { skeleton, tokenise } from "./tokens";

/** An item whose properties are read once the skills that they may name are known. */
export interface ItemEntry extends Span {
  name: string;
  /** The heading that it stands under. */
  heading: ItemType | undefined;
  /** Each at the start of a run of properties. */
  runs: Cursor[];
}

/** Ready-made items by `catalogueKey`, for a name that comes with no figures. */
export type Catalogue = ReadonlyMap<string, Item>;

export const catalogueKey = (name: string): string => skeleton(name);

export const MOST_ITEMS = 500;
const HANDS = 2;

const BLOW_TYPES: Partial<Record<string, string>> = {
  polearms: "piercing",
  daggers: "piercing",
  shooting: "piercing",
  throwing: "piercing",
  brawling: "bludgeoning",
  magicAttack: "arcane",
};

const blowOf = (skill: string) =>
  (Object.hasOwn(BLOW_TYPES, skill) && BLOW_TYPES[skill]) || ITEM_DEFAULTS.weapon.damageType;

/** What an item is for, with the value that it gets when the text does not say. */
const ESSENCE: Partial<Record<ItemType, [field: string, value: string | number]>> = {
  weapon: ["damage", ITEM_DEFAULTS.weapon.damage],
  armour: ["dr", ITEM_DEFAULTS.armour.dr],
  shield: ["defence", ITEM_DEFAULTS.shield.defence],
};

/** What the name says that the item is: a weapon skill, `armour` or `shield`. The longest stem wins. */
function hintFor({ vocabulary }: Page, name: string): string | undefined {
  const words = tokenise(name).map(({ key }) => key);
  return vocabulary.stems
    .filter(([stem]) => words.some((word) => word.startsWith(stem)))
    .sort(([a], [b]) => b.length - a.length)[0]?.[1];
}

function typeOf(fields: readonly string[], hint: string | undefined, listed: boolean): ItemType | undefined {
  const has = (...some: string[]) => some.some((field) => fields.includes(field));
  if (has("manoeuvre", "mpCost", "usesPerDay", "spell")) return "talent";
  if (has("healing", "mana", "cures")) return "consumable";
  if (has("damage", "skill")) return "weapon";
  if (has("dr")) return "armour";
  if (has("defence")) return "shield";
  if (has("serves")) return "gear";
  const plain = fields.every((field) => field === "number");
  if ((hint === "armour" || hint === "shield") && (listed ? plain : fields.length)) return hint;
  return listed || has("weight", "quantity") ? "gear" : undefined;
}

class ItemBuilder {
  readonly #properties: Property[];
  readonly #hint: string | undefined;
  readonly #given: Record<string, unknown> = {};

  constructor(
    readonly page: Page,
    readonly entry: ItemEntry,
    ownSkills: ReadonlyMap<string, string>,
  ) {
    this.#properties = entry.runs.flatMap((run) => readProperties(run, ownSkills));
    this.#hint = hintFor(page, entry.name);
  }

  mark(doubt: Doubt, details?: Details, { from, to }: Span = this.entry): void {
    this.page.marks.push({ doubt, from, to, ...details });
  }

  #says(field: string): boolean {
    return field in this.#given;
  }

  #enter(type: ItemType, property: Property): void {
    const defaults: Readonly<Record<string, unknown>> = ITEM_DEFAULTS[type];
    const given = this.#given;
    const { value } = property;
    let { field } = property;
    if (field === "number") {
      const protects = (type === "armour" || type === "shield") && (value as number) <= 100;
      field = protects ? (type === "armour" ? "dr" : "defence") : "quantity";
      // After a weapon's name it may be a bonus or flat damage.
      if (type === "weapon" || type === "talent") field = "";
      else this.mark(protects ? "protection" : "quantity", { value: value as number }, property);
    }
    if (field === "skill" && "check" in defaults) field = "check";
    if (!(field in defaults)) this.mark(field ? "misplaced" : "unknown", { id: type }, property);
    else if (Array.isArray(defaults[field])) ((given[field] ??= []) as unknown[]).push(value);
    else if (!this.#says(field)) given[field] = value;
    else if (given[field] !== value) this.mark("twice", {}, property);
  }

  #completeWeapon(): void {
    const given = this.#given;
    if (this.#says("skill")) {
      given.damageType ??= blowOf(given.skill as string);
      return;
    }
    const natural = this.#hint === "natural";
    const skill = isOneOf(SKILL_IDS, this.#hint) ? this.#hint : "brawling";
    const usual = {
      skill,
      natural,
      ranged: RANGED_SKILLS.includes(skill),
      hands: skill === "twoHanded" || skill === "shooting" ? 2 : 1,
      damageType: blowOf(skill),
    };
    for (const [field, value] of Object.entries(usual)) given[field] ??= value;
    this.mark("weaponSkill", { id: skill });
  }

  build(id: string, catalogue: Catalogue): Item | undefined {
    const { name, heading } = this.entry;
    const fields = this.#properties.map(({ field }) => field);
    const bare = fields.every((field) => ["damage", "quantity", "number"].includes(field));
    const found = bare ? catalogue.get(catalogueKey(name)) : undefined;
    const fixed = heading === "gear" ? undefined : heading;
    const known = found && (fixed ?? found.type) === found.type ? found : undefined;
    const type = known?.type ?? fixed ?? typeOf(fields, this.#hint, !!heading);
    if (!type) {
      this.mark("unknown");
      return undefined;
    }
    for (const property of this.#properties) this.#enter(type, property);
    if (known) {
      this.mark("catalogue");
      return { ...known, ...this.#given, id, name };
    }
    const evident = type === heading || type === "weapon" || type === this.#hint;
    if (!evident) this.mark("itemType", { id: type });
    const [essence, value] = ESSENCE[type] ?? [];
    if (essence && !this.#says(essence)) this.mark("usual", { value });
    if (type === "talent" && !this.#says("manoeuvre")) this.mark("passive");
    if (type === "weapon") this.#completeWeapon();
    return createItem(type, id, { ...this.#given, name });
  }
}

/** Items get the ids `item1`, `item2` and so on. What the hands cannot hold is stowed (E2). */
export function buildItems(
  page: Page,
  entries: readonly ItemEntry[],
  sheet: Sheet,
  catalogue: Catalogue,
): Item[] {
  const ownSkills = new Map(
    Object.entries(sheet.skills).flatMap(([id, { label }]) =>
      isOneOf(SKILL_IDS, id) ? [] : [[label, id] as const],
    ),
  );
  const items: Item[] = [];
  let hands = HANDS;
  for (const entry of entries) {
    if (items.length === MOST_ITEMS) {
      page.marks.push({ doubt: "tooMany", from: entry.from, to: entries.at(-1)?.to ?? 0, value: MOST_ITEMS });
      break;
    }
    const builder = new ItemBuilder(page, entry, ownSkills);
    const item = builder.build(`item${items.length + 1}`, catalogue);
    if (!item) continue;
    const stowed = isInHand(item) && handsFor(item) > hands;
    if (stowed) builder.mark("stowed");
    else if (isInHand(item)) hands -= handsFor(item);
    items.push(stowed ? ({ ...item, state: "stowed" } as Item) : item);
  }
  return items;
}
