import { DURATION_UNITS } from "../model/effect";
import { ATTRIBUTES, CREATURE_TYPES, DAMAGE_TYPES, SKILL_IDS } from "../model/ids";
import { AMMUNITION, HOLD_STATES, ITEM_TYPES, KITS, POWER_MANOEUVRES, REACHES } from "../model/item";
import { CIRCUMSTANCES, STATS, TRAITS } from "../model/modifier";
import { STATUS_IDS } from "../model/status-ids";

/** One language's strings by their dotted key. A string may list several spellings, parted by `|`. */
export type Strings = Readonly<Record<string, string>>;

/** The keys, less `SOG.`, of the strings that name an id. The first is the one that is written. */
type Terms = Record<string, string[]>;

const terms = (ids: readonly string[], keys: (id: string) => string[], prefix = ""): Terms =>
  Object.fromEntries(ids.map((id) => [prefix + id, keys(id)]));
const own = (id: string) => [`StatBlock.Word.${id}`];
const words = (...ids: string[]) => terms(ids, own);
const named = (group: string, ids: readonly string[], prefix = "") =>
  terms(ids, (id) => [`${group}.${id}`, ...own(id)], prefix);

const attributes = terms(ATTRIBUTES, (id) => [`Attribute.${id}.short`, `Attribute.${id}.name`, ...own(id)]);
const statuses = terms(STATUS_IDS, (id) => [`Status.${id}.name`]);
const skills = named("Skill", SKILL_IDS);
const abilities = { ...attributes, ...skills, ...named("Skill", ["acrobatics"]) };

/** The words that can stand in each place of a stat block. */
export const TERMS = {
  /** What opens an entry. */
  entry: {
    ...attributes,
    ...skills,
    ...terms(["hp", "mp", "sanity"], (id) => [`Pool.${id}.short`, `Pool.${id}.name`, ...own(id)]),
    ...named("Stat", ["defence", "dr", "speed"]),
    ...words("name", "level", "size", "mythos", "psychoanalysis", "sanityLoss", "horror"),
    ...words("hpBonus", "mpBonus", "defenceBonus", "drBonus"),
  },
  nature: { ...words("character", "npc", "minion"), ...named("CreatureType", CREATURE_TYPES) },
  heading: terms([...ITEM_TYPES, "skills", "ownSkills", "attributes"], (id) => [`StatBlock.Heading.${id}`]),
  /** An item's field, or `field:value`. */
  property: {
    ...named("Skill", SKILL_IDS, "skill:"),
    ...named("DamageType", DAMAGE_TYPES, "damageType:"),
    ...named("HoldState", HOLD_STATES, "state:"),
    ...named("Trait", TRAITS, "traits:"),
    ...terms(POWER_MANOEUVRES, (id) => [...own(id), `Manoeuvre.${id}`], "manoeuvre:"),
    ...terms(REACHES, (id) => own(`${id}Reach`), "reach:"),
    ...terms(["ranged", "thrown", "natural", "magical", "static", "crushing"], own, "flag:"),
    ...terms(["ignoresDefence", "spell", "words", "gestures", "pickOne", "sustained", "worn"], own, "flag:"),
    ...terms(["static", "worn", "damage"], (id) => [`StatBlock.Without.${id}`], "no:"),
    ...terms(["dr", "defence"], (id) => [`Stat.${id}`]),
    ...words("weight", "quantity", "hands", "accuracy", "mpCost", "usesPerDay", "used"),
    ...words("damage", "healing", "mana", "sanityCost", "sanityLoss", "horror"),
    ...words("check", "ammunition", "serves", "cures", "riders", "modifiers"),
  },
  ability: abilities,
  supply: words(...KITS, ...AMMUNITION),
  status: statuses,
  unit: named("Unit", DURATION_UNITS),
  stat: terms(Object.keys(STATS), (id) => [`Stat.${id}`]),
  op: named("Op", [...new Set(Object.values(STATS).flat())]),
  circumstance: terms(CIRCUMSTANCES, (id) => [`Circumstance.${id}`]),
  /** What a modifier can be limited to. */
  subject: {
    ...statuses,
    ...abilities,
    ...named("DamageType", DAMAGE_TYPES),
    ...named("CreatureType", CREATURE_TYPES),
  },
  link: words("of", "when", "save", "modifiers", "untrained", "feet"),
} satisfies Record<string, Terms>;

export type Place = keyof typeof TERMS;

export const spellingsOf = (strings: Strings, key: string): string[] =>
  strings[`SOG.${key}`]?.split("|") ?? [];

/** How a language writes an id. */
export const termFor = (strings: Strings, place: Place, id: string): string | undefined =>
  Object.hasOwn(TERMS[place], id)
    ? TERMS[place][id]?.flatMap((key) => spellingsOf(strings, key))[0]
    : undefined;
