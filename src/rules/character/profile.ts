import type { Character } from "../model/character";
import type { Effect } from "../model/effect";
import { ATTRIBUTES, type Attribute } from "../model/ids";
import { rulePart, sumOf, type Breakdown, type Part } from "../model/modifier";
import type { Settings } from "../model/settings";
import { influencesOn, partsFor, type Influences } from "./influences";

/** Everything that follows from a character's sheet, items and effects. */
export interface Profile extends Influences {
  readonly settings: Settings;
  readonly attributes: Readonly<Record<Attribute, number>>;
  /** Maximum HP before traumas lower it. The death threshold and the trauma bands use this (T7). */
  readonly fullHp: number;
  readonly maxHp: number;
  readonly maxMp: number;
  readonly startSanity: number;
  readonly maxSanity: number;
  /** Whether the character is "able to act" (X5). */
  readonly able: boolean;
}

export function attributeParts(character: Character, influences: Influences, id: Attribute): Part[] {
  const { base, bonus } = character.sheet.attributes[id];
  const parts = [rulePart("base", base)];
  if (bonus) parts.push(rulePart("bonus", bonus));
  return partsFor(influences, "attribute", [id], parts);
}

function build(character: Character, settings: Settings, wounded: boolean): Profile {
  const { sheet } = character;
  const influences = influencesOn(character, settings, wounded);
  const { statuses, modifiers, traits, triggers, suspended } = influences;
  const attributes = { st: 0, dx: 0, iq: 0, ht: 0, will: 0, per: 0 };
  for (const id of ATTRIBUTES) attributes[id] = Math.max(1, sumOf(attributeParts(character, influences, id)));

  const investigator = settings.woundModel === "investigator";
  const hpChanges = partsFor(influences, "maxHp", []);
  const raised = sumOf(hpChanges.filter(({ value }) => value > 0));
  const bodyHp = investigator ? Math.ceil((sheet.size + attributes.ht) / 2) : attributes.st;
  const fullHp = Math.max(1, bodyHp + sheet.bonus.hp + raised);
  // Listed, not spread: adding to a spread object is many times slower, and the forecast builds millions.
  return {
    statuses,
    modifiers,
    traits,
    triggers,
    suspended,
    settings,
    attributes,
    fullHp,
    maxHp: Math.max(Math.min(fullHp, investigator ? 3 : 1), fullHp + sumOf(hpChanges) - raised),
    maxMp: Math.max(1, attributes.will + sheet.bonus.mp),
    startSanity: sheet.attributes.will.base * 5,
    maxSanity: Math.max(0, 99 - sheet.mythos),
    able: !traits.noActions && !traits.idleOnly && !traits.concentrateOnly,
  };
}

/** The profiles of one sheet with one list of items and one of effects: above 0 HP, and at or below it. */
export class Profiles {
  readonly #sheet: Character["sheet"];
  readonly #items: Character["items"];
  readonly #effects: Character["effects"];
  readonly #settings: Settings;
  #whole?: Profile;
  #wounded?: Profile;

  constructor({ sheet, items, effects }: Character, settings: Settings) {
    this.#sheet = sheet;
    this.#items = items;
    this.#effects = effects;
    this.#settings = settings;
  }

  fit({ sheet, items, effects }: Character, settings: Settings): boolean {
    return (
      effects === this.#effects &&
      items === this.#items &&
      sheet === this.#sheet &&
      settings === this.#settings
    );
  }

  /** W3 follows from HP, so it needs no effect of its own. */
  of(character: Character): Profile {
    // Both have the same `fullHp`. Plain ST is a good first guess at it.
    const { fullHp } =
      this.#whole ?? this.#wounded ?? this.#pick(character, character.sheet.attributes.st.base);
    return this.#pick(character, fullHp);
  }

  #pick(character: Character, fullHp: number): Profile {
    const settings = this.#settings;
    return settings.woundModel === "investigator" || character.vitals.hpLost < fullHp
      ? (this.#whole ??= build(character, settings, false))
      : (this.#wounded ??= build(character, settings, true));
  }
}

// Characters with no effects may share one empty list, so each list keeps several entries.
const cache = new WeakMap<readonly Effect[], WeakMap<Character["items"], Profiles>>();

/** Kept for as long as the character's lists are. */
export function profilesOf(character: Character, settings: Settings): Profiles {
  const { items, effects } = character;
  let byItems = cache.get(effects);
  if (!byItems) cache.set(effects, (byItems = new WeakMap()));
  let profiles = byItems.get(items);
  if (!profiles?.fit(character, settings)) byItems.set(items, (profiles = new Profiles(character, settings)));
  return profiles;
}

export const profileOf = (character: Character, settings: Settings): Profile =>
  profilesOf(character, settings).of(character);

export const breakdown = (parts: Part[]): Breakdown => ({ parts, value: Math.max(0, sumOf(parts)) });
