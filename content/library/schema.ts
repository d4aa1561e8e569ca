import { z } from "zod";
import { cleanFormula, cleanLoss } from "../../src/rules/input/formula";
import { DURATION_UNITS } from "../../src/rules/model/effect";
import { ATTRIBUTES, CREATURE_TYPES, DAMAGE_TYPES, SKILL_IDS } from "../../src/rules/model/ids";
import { AMMUNITION, HOLD_STATES, KITS, POWER_MANOEUVRES, REACHES } from "../../src/rules/model/item";
import { CIRCUMSTANCES, STATS, TRAITS, type Stat } from "../../src/rules/model/modifier";
import { objectionTo } from "../../src/rules/model/refusal";
import { STATUS_IDS } from "../../src/rules/model/status-ids";
import { isGlyph, TINTS, type Tint } from "../icons";
import { translated } from "../yaml";

export const slug = z.string().regex(/^[a-z]+(-[a-z]+)*$/);
export const glyph = z.string().refine(isGlyph, "game-icons has no such icon");
const count = z.int().min(0);

/** Text that the rules' own parser reads, written as the data models would store it. */
const cleanBy = (clean: (text: string) => string, message: string) =>
  z.string().refine((text) => !objectionTo(() => clean(text)) && clean(text) === text, message);
const formula = cleanBy(cleanFormula, "Not a formula such as 1d6+1");
const loss = cleanBy(cleanLoss, "Not a sanity loss such as 0/1d6");

const modifier = z
  .strictObject({
    on: z.enum(Object.keys(STATS) as Stat[]),
    op: z.enum(Object.values(STATS).flat()).default("add"),
    value: z.int().default(0),
    of: z
      .array(z.enum([...ATTRIBUTES, ...SKILL_IDS, ...DAMAGE_TYPES, ...CREATURE_TYPES, ...STATUS_IDS]))
      .default([]),
    when: z.array(z.enum(CIRCUMSTANCES)).default([]),
  })
  .refine(({ on, op }) => (STATS[on] as readonly string[]).includes(op), "This op means nothing there");

const rider = z.strictObject({
  status: z.enum(STATUS_IDS),
  unit: z.enum(DURATION_UNITS).default("default"),
  duration: formula.default(""),
  save: z.union([z.enum(ATTRIBUTES), z.literal("")]).default(""),
  saveModifier: z.int().default(0),
  modifiers: z.array(modifier).default([]),
});

const flags = <Key extends string>(...keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, z.boolean()])) as Record<Key, z.ZodBoolean>;

const common = {
  weight: z.number().min(0),
  quantity: count,
  modifiers: z.array(modifier),
  traits: z.array(z.enum(TRAITS)),
};
const harm = { damage: formula, damageType: z.enum(DAMAGE_TYPES), riders: z.array(rider) };
const power = {
  ...harm,
  ...flags("ignoresDefence", "spell", "words", "gestures", "static", "pickOne", "sustained"),
  manoeuvre: z.enum(POWER_MANOEUVRES),
  reach: z.enum(REACHES),
  check: z.enum([...ATTRIBUTES, ...SKILL_IDS]),
  mpCost: count,
  sanityCost: formula,
  usesPerDay: count,
  healing: formula,
  mana: formula,
  horror: formula,
  sanityLoss: loss,
  cures: z.array(z.enum(STATUS_IDS)),
};

/** An entry gives only the fields in which it differs from a new item. */
const system = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject({ ...common, ...shape }).partial();

const SYSTEMS = {
  weapon: system({
    ...harm,
    ...flags("ranged", "thrown", "magical", "static", "crushing"),
    skill: z.enum(SKILL_IDS),
    hands: z.literal([1, 2]),
    accuracy: count,
    ammunition: z.enum(AMMUNITION),
  }),
  armour: system({ dr: count }),
  shield: system({ defence: count }),
  gear: system({ serves: z.enum([...KITS, ...AMMUNITION]) }),
  consumable: system(power),
  talent: system(power),
};

const named = { name: translated, icon: glyph };
/** `text` is Markdown. `printed` says what the original rules give; every other figure is ours. */
const described = { ...named, text: translated, printed: translated.optional() };
const folder = { folder: translated, tint: z.enum(Object.keys(TINTS) as Tint[]) };

const itemsOf = <Type extends keyof typeof SYSTEMS>(type: Type) =>
  z.strictObject({
    ...folder,
    type: z.literal(type),
    entries: z.record(slug, z.strictObject({ ...described, system: SYSTEMS[type] })),
  });

export const itemFile = z.discriminatedUnion("type", [
  itemsOf("weapon"),
  itemsOf("armour"),
  itemsOf("shield"),
  itemsOf("gear"),
  itemsOf("consumable"),
  itemsOf("talent"),
]);

const carried = z.union([
  slug.transform((item) => ({ item })),
  z.strictObject({ item: slug, quantity: count.optional(), state: z.enum(HOLD_STATES).optional() }),
]);

const actor = z.strictObject({
  ...described,
  attributes: z.record(z.enum(ATTRIBUTES), z.int().min(1)),
  skills: z.partialRecord(z.enum(SKILL_IDS), z.int()),
  bonus: z.partialRecord(z.enum(["hp", "mp", "defence", "dr"]), z.int()).optional(),
  size: count.optional(),
  speed: count.optional(),
  minion: z.boolean().optional(),
  mythos: count.optional(),
  psychoanalysis: count.optional(),
  sanityLoss: loss.optional(),
  horror: formula.optional(),
  carries: z.array(carried).default([]),
  naturalWeapons: z.record(slug, z.strictObject({ ...named, system: SYSTEMS.weapon })).default({}),
  powers: z.record(slug, z.strictObject({ ...named, system: SYSTEMS.talent })).default({}),
});

export const actorFile = z.strictObject({
  ...folder,
  creatureType: z.enum(CREATURE_TYPES).optional(),
  entries: z.record(slug, actor),
});
