import { FRESH_VITALS, type Character, type Sheet, type Skill } from "../model/character";
import { ATTRIBUTES, SKILLS, type Attribute, type CharacterId } from "../model/ids";
import { ITEM_DEFAULTS, type Item, type ItemData, type ItemOf, type ItemType } from "../model/item";

/** A new character's values that are single numbers or words (C1, X6, X7, W6). */
export const SHEET_DEFAULTS = {
  level: 1,
  size: 10,
  speed: 30,
  minion: false,
  creatureType: "",
  mythos: 0,
  psychoanalysis: 0,
  sanityLoss: "",
  horror: "",
} as const satisfies Partial<Sheet>;

export const STARTING_ATTRIBUTE = 10;

/** A character in brief: whatever is left out is as a new character has it. */
export interface Outline extends Partial<Omit<Sheet, "attributes" | "skills" | "bonus">> {
  type?: Character["type"];
  attributes?: Partial<Record<Attribute, number>>;
  skills?: Partial<Record<string, number>>;
  bonus?: Partial<Sheet["bonus"]>;
  items?: Item[];
}

export function createItem<T extends ItemType>(
  type: T,
  id: string,
  data: Partial<ItemData<T>> & { name?: string } = {},
): ItemOf<T> {
  return { ...ITEM_DEFAULTS[type], name: id, ...data, id, type } as unknown as ItemOf<T>;
}

export function createCharacter(id: CharacterId, outline: Outline = {}): Character {
  const { type = "character", attributes = {}, skills = {}, bonus, items = [], ...rest } = outline;
  const skill = ([skillId, attribute]: [string, Attribute]): [string, Skill] => [
    skillId,
    { attribute, modifier: skills[skillId] ?? null, bonus: 0, label: "" },
  ];
  const sheet: Sheet = {
    ...SHEET_DEFAULTS,
    ...rest,
    attributes: Object.fromEntries(
      ATTRIBUTES.map((attribute) => [
        attribute,
        { base: attributes[attribute] ?? STARTING_ATTRIBUTE, bonus: 0 },
      ]),
    ) as Sheet["attributes"],
    skills: Object.fromEntries(Object.entries(SKILLS).map(skill)),
    bonus: { hp: 0, mp: 0, defence: 0, dr: 0, ...bonus },
  };
  return { id, type, sheet, vitals: { ...FRESH_VITALS }, items, effects: [] };
}
