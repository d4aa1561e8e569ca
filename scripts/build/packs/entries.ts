import { stableId } from "../../../content/ids";
import { characterOf } from "../../../content/library/characters";
import type { ActorEntry, ItemEntry } from "../../../content/library/source";
import { storedRatings } from "../../../content/ratings";
import { DATA_VERSION } from "../../../src/constants";
import type { Language } from "../languages";
import { SORT_STEP } from "../rulebook";
import { description, iconPath, label, STATS, type Source } from "./common";

/** An entry has the same id in both languages and wherever it is embedded. */
export const entryId = (slug: string): string => stableId("entry", slug);

export const itemSource = (entry: ItemEntry, language: Language): Source => ({
  _id: entryId(entry.slug),
  name: entry.name[language],
  type: entry.type,
  img: iconPath(entry.slug),
  system: { version: DATA_VERSION, ...entry.system, description: description(entry, language) },
  effects: [],
  _stats: STATS,
});

// CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES.
const [FRIENDLY, HOSTILE] = [1, -1];
const [OWNER_HOVER, HOVER, OWNER] = [20, 30, 40];
/** The Size from which a creature's token takes two squares by two. */
const LARGE = 20;

export function tokenLook({ slug, name, outline }: ActorEntry, language: Language) {
  const hero = outline.type === "character";
  const squares = (outline.size ?? 0) >= LARGE ? 2 : 1;
  return {
    name: name[language],
    texture: { src: iconPath(slug) },
    width: squares,
    height: squares,
    actorLink: hero,
    disposition: hero ? FRIENDLY : HOSTILE,
    displayName: HOVER,
    displayBars: hero ? OWNER : OWNER_HOVER,
    sight: { enabled: hero },
  };
}

/** A hero has no rating, and a new creature has none until `npm run rate`. */
function threat({ slug }: ActorEntry, language: Language): string[] {
  const rating = storedRatings().creatures[slug];
  return rating ? [label("rating", language, rating)] : [];
}

export function actorSource(entry: ActorEntry, language: Language): Source {
  const { type, sheet } = characterOf(entry.slug);
  const { attributes, bonus, level, size, speed, minion, creatureType, mythos, psychoanalysis } = sheet;
  const skills = Object.entries(entry.outline.skills ?? {}).map(
    ([id, modifier]) => [id, { modifier }] as const,
  );
  return {
    _id: entryId(entry.slug),
    name: entry.name[language],
    type,
    img: iconPath(entry.slug),
    system: {
      version: DATA_VERSION,
      attributes,
      skills: Object.fromEntries(skills),
      ...Object.fromEntries(Object.entries(bonus).map(([key, value]) => [key, { bonus: value }])),
      sanity: { mythos, psychoanalysis },
      sight: { sanityLoss: sheet.sanityLoss, horror: sheet.horror },
      level,
      size,
      speed,
      minion,
      creatureType,
      biography: description(entry, language, ...threat(entry, language)),
    },
    prototypeToken: { ...tokenLook(entry, language), appendNumber: type === "npc" },
    items: entry.items.map((item, index) => ({
      ...itemSource(item, language),
      sort: (index + 1) * SORT_STEP,
    })),
    effects: [],
    _stats: STATS,
  };
}
