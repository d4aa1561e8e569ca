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
  const attributes = {} as Record<Attribute, number>;
  for (const id of ATTRIBUTES) attributes[id] = Math.max(1, sumOf(attributeParts(character, influences, id)));

  const investigator = settings.woundModel === "investigator";
  const hpChanges = partsFor(influences, "maxHp", []);
  const raised = sumOf(hpChanges.filter(({ value }) => value > 0));
  const bodyHp = investigator ? Math.ceil((sheet.size + attributes.ht) / 2) : attributes.st;
  const fullHp = Math.max(1, bodyHp + sheet.bonus.hp + raised);
  const { traits } = influences;
  return {
    ...influences,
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

interface Cached extends Pick<Character, "sheet" | "items"> {
  whole: Profile;
  wounded?: Profile;
}

// Characters with no effects may share one empty list, so each list keeps several entries.
const cache = new WeakMap<readonly Effect[], WeakMap<Character["items"], Cached>>();

export function profileOf(character: Character, settings: Settings): Profile {
  const { sheet, items, effects } = character;
  let byItems = cache.get(effects);
  if (!byItems) cache.set(effects, (byItems = new WeakMap()));
  let cached = byItems.get(items);
  if (cached?.sheet !== sheet || cached.whole.settings !== settings) {
    byItems.set(items, (cached = { sheet, items, whole: build(character, settings, false) }));
  }
  // W3 follows from HP, so it needs no effect of its own.
  if (settings.woundModel === "investigator" || character.vitals.hpLost < cached.whole.fullHp)
    return cached.whole;
  return (cached.wounded ??= build(character, settings, true));
}

export const breakdown = (parts: Part[]): Breakdown => ({ parts, value: Math.max(0, sumOf(parts)) });
