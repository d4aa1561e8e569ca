import { defenceOf, drOf, MELEE, RANGED } from "../character/defence";
import { sanityOf, STORE } from "../character/pools";
import { profileOf } from "../character/profile";
import { LIMITS, type NumberRange } from "../input/number";
import type { Character } from "../model/character";
import { ATTRIBUTES } from "../model/ids";
import { sumOf } from "../model/modifier";
import type { Settings } from "../model/settings";
import type { Cursor } from "./cursor";
import type { Mark, Span } from "./marks";

/** The figures that the rules work out, each of which a sheet's bonus can move. */
export const DERIVED = ["hp", "mp", "defence", "dr"] as const;

const SCORE = { min: 1, max: LIMITS.score };
const FROM_ZERO = { min: 0, max: LIMITS.score };

const RANGES: Readonly<Partial<Record<string, NumberRange>>> = {
  ...Object.fromEntries(ATTRIBUTES.map((id) => [id, SCORE])),
  ...Object.fromEntries(DERIVED.map((id) => [`${id}Bonus`, { min: -LIMITS.score, max: LIMITS.score }])),
  hp: { min: 1 },
  mp: { min: 0 },
  defence: { min: 0 },
  dr: { min: 0 },
  level: { min: 1, max: LIMITS.modifier },
  size: SCORE,
  speed: FROM_ZERO,
  sanity: { min: 0, max: 99 },
  mythos: { min: 0, max: 99 },
  psychoanalysis: { min: 0, max: 100 },
};

export type Figures = Map<string, Span & { value: number | string | boolean }>;

export const isFigure = (id: string): boolean => id in RANGES || id === "sanityLoss" || id === "horror";

/** The first of two values stands. */
export function record(
  cursor: Cursor,
  figures: Figures,
  id: string,
  value: number | string | boolean,
  start: number,
) {
  const known = figures.get(id);
  if (!known) figures.set(id, { value, ...cursor.span(start) });
  else if (known.value !== value) cursor.mark("twice", start);
}

/** Reads the value of the figure whose name began at `start`. */
export function readFigure(cursor: Cursor, figures: Figures, named: string, start: number): void {
  const probe = cursor.ahead();
  probe.formula();
  const paired = probe.take("/") && probe.seesValue;
  // `Sanity 0/1d6` is what the sight of it costs.
  const id = named === "sanity" && paired && probe.peek()?.kind === "dice" ? "sanityLoss" : named;
  const range = RANGES[id];
  if (range?.min === 1 && cursor.ahead().skip(":").sees("+")) {
    // `ST +2` is a change to something, not a score.
    cursor.at = cursor.ahead().skip(":", "+").at + 1;
    cursor.mark("unknown", start);
    return;
  }
  const pool = paired && (id === "hp" || id === "mp");
  const before = pool ? cursor.number({}) : undefined;
  if (pool) cursor.take("/");
  const value = range ? cursor.number(range) : id === "horror" ? cursor.formula(true) : cursor.loss();
  if (value != null) record(cursor, figures, id, value, start);
  if (pool && before !== value) cursor.mark("current", start);
  if (paired && (id === "defence" || id === "sanity") && cursor.take("/")) {
    const second = cursor.number({ min: 0 });
    if (second != null && id === "defence") record(cursor, figures, "rangedDefence", second, start);
  }
  if (id === "speed") cursor.term("link", (link) => link === "feet");
}

/** The derived figures of a character who is unhurt and in no fight. */
export function derivedOf(character: Character, settings: Settings) {
  const profile = profileOf(character, settings);
  const melee = defenceOf(character, profile, MELEE);
  const dr = drOf(character, profile);
  return {
    hp: profile.maxHp,
    mp: profile.maxMp,
    defence: melee.value,
    dr: dr.value,
    rangedDefence: defenceOf(character, profile, RANGED).value,
    sanity: sanityOf(character, profile),
    /** How far below 0 the parts of these two add up, which a bonus has to make good first. */
    debt: { hp: 0, mp: 0, defence: Math.min(0, sumOf(melee.parts)), dr: Math.min(0, sumOf(dr.parts)) },
  };
}

/** Makes the derived figures what the text says, by a bonus, and marks each that the rules give otherwise. */
export function reconcile(drawn: Character, figures: Figures, settings: Settings, marks: Mark[]): Character {
  const derived = derivedOf(drawn, settings);
  const bonus = { ...drawn.sheet.bonus };
  const mark = (id: string, doubt: Mark["doubt"], value: number) => {
    const { from = 0, to = 0 } = figures.get(id) ?? {};
    marks.push({ doubt, from, to, value });
  };
  for (const id of DERIVED) {
    const stated = figures.get(id)?.value;
    if (typeof stated !== "number" || stated === derived[id]) continue;
    const wanted = bonus[id] + stated - derived[id] - derived.debt[id];
    bonus[id] = Math.max(-LIMITS.score, Math.min(LIMITS.score, wanted));
    // With no armour listed, DR is simply the creature's hide.
    if (id !== "dr" || derived.dr || wanted !== bonus.dr) mark(id, "derived", derived[id]);
  }
  const character = { ...drawn, sheet: { ...drawn.sheet, bonus } };
  const sanity = figures.get("sanity")?.value;
  if (typeof sanity === "number" && sanity !== derived.sanity)
    character.vitals = {
      ...drawn.vitals,
      ...STORE.sanity(character, profileOf(character, settings), sanity),
    };
  const final = derivedOf(character, settings);
  for (const id of ["rangedDefence", "sanity"] as const)
    if ((figures.get(id)?.value ?? final[id]) !== final[id]) mark(id, "overruled", final[id]);
  return character;
}
