import { createRequire } from "node:module";
import type { ItemType } from "../src/rules/model/item";
import type { StatusId } from "../src/rules/model/status-ids";

const glyphs = (
  createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
    icons: Record<string, { body: string } | undefined>;
  }
).icons;

/** Each tint as its plate and its glyph. */
export const TINTS = {
  steel: ["#252b33", "#dde4ec"],
  leather: ["#32291f", "#ecdcc0"],
  amber: ["#3a2c14", "#f5dfa6"],
  blood: ["#3e1b1d", "#f5cfc8"],
  violet: ["#2e2040", "#e0d0f5"],
  moss: ["#1f3223", "#d2ebc6"],
  sea: ["#163236", "#c4ece9"],
  night: ["#1d2643", "#cfdcfa"],
  ash: ["#2a2a2c", "#e6e3de"],
} as const;
export type Tint = keyof typeof TINTS;

export interface Icon {
  glyph: string;
  tint: Tint;
  /** A creature's picture doubles as its token. */
  round?: boolean;
}

export const isGlyph = (name: string): boolean => name in glyphs;

/** A glyph's shapes, 512 units square. */
export function glyphBody(glyph: string, colour: string): string {
  const body = glyphs[glyph]?.body;
  if (!body) throw new Error(`game-icons has no icon "${glyph}"`);
  return body.replaceAll("currentColor", colour);
}

/** A light glyph on a plate of its own, so that it reads on any background. */
export function iconSvg({ glyph, tint, round }: Icon): string {
  const [plate, ink] = TINTS[tint];
  const [radius, rim, scale] = round ? [248, 0.6, 0.64] : [64, 0.22, 0.78];
  const inset = Math.round(256 * (1 - scale));
  // Foundry draws an SVG on the canvas at its declared size, and Firefox not at all without one.
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
    `<rect x="8" y="8" width="496" height="496" rx="${radius}" fill="${plate}" stroke="${plate}" stroke-width="16"/>` +
    `<rect x="16" y="16" width="480" height="480" rx="${radius - 8}" fill="none" stroke="${ink}" stroke-opacity="${rim}" stroke-width="12"/>` +
    `<g transform="translate(${inset} ${inset}) scale(${scale})">${glyphBody(glyph, ink)}</g></svg>`
  );
}

export const TYPE_ICONS: Record<ItemType | "character" | "npc", Icon> = {
  character: { glyph: "cowled", tint: "night", round: true },
  npc: { glyph: "daemon-skull", tint: "blood", round: true },
  weapon: { glyph: "crossed-swords", tint: "steel" },
  armour: { glyph: "breastplate", tint: "steel" },
  shield: { glyph: "round-shield", tint: "steel" },
  gear: { glyph: "knapsack", tint: "leather" },
  consumable: { glyph: "round-potion", tint: "moss" },
  talent: { glyph: "polar-star", tint: "violet" },
};

export const STATUS_GLYPHS: Record<StatusId, string> = {
  burning: "flame",
  grappled: "grab",
  prone: "falling",
  stunned: "knocked-out-stars",
  paralysed: "frozen-body",
  fatigue: "tired-eye",
  unconscious: "knockout",
  incapacitated: "interdiction",
  frightened: "screaming",
  surprised: "surprised",
  invisible: "invisible",
  hidden: "hidden",
  deafened: "hearing-disabled",
  blinded: "sight-disabled",
  petrified: "stone-bust",
  restrained: "manacles",
  poisoned: "poison-bottle",
  electrified: "electric",
  frozen: "snowflake-2",
  exhaustion: "despair",
  charmed: "charm",
  dazed: "star-swirl",

  hurtArm: "hand-bandage",
  hurtLeg: "knee-bandage",
  drained: "weight-crush",
  brokenRibs: "ribcage",
  brokenLeg: "broken-bone",
  brokenArm: "arm-sling",
  deepWound: "open-wound",
  concussion: "broken-skull",
  grievousWound: "ragged-wound",
  lostSense: "blindfold",
  withered: "dead-wood",
  criticalTrauma: "amputation",
  burn: "burning-embers",
  corruption: "infested-mass",
  bleeding: "bleeding-wound",
  passiveBleeding: "drop",

  detachment: "semi-closed-eye",
  obsession: "spiral-bloom",
  tremor: "evil-hand",
  babbling: "lips",
  insomnia: "night-sleep",
  trepidation: "worried-eyes",
  masochism: "crown-of-thorns",
  amnesia: "brain-leak",
  dread: "dread",
  hallucinations: "two-shadows",

  unbroken: "heart-shield",
  clarity: "third-eye",
  reflexes: "dodging",
  hunter: "eye-target",
  manaSurge: "magic-swirl",
  deathSong: "bloody-sword",
  painless: "muscular-torso",
  transformation: "embrassed-energy",
  fearless: "lion",
  experience: "laurels",

  darkFear: "candle-light",
  crawling: "maggot",
  paranoia: "backstab",
  bloodlust: "fangs",
  empathy: "dove",
  graveCall: "tombstone",
  possession: "puppet",
  infatuation: "chained-heart",
  apathy: "snail",
  confusion: "misdirection",

  dead: "death-skull",
  dying: "heart-beats",
  defeated: "flying-flag",
  wounded: "broken-heart",
  helpless: "broken-shield",
  insane: "brain-tentacle",
  calm: "meditation",
  medicated: "medicine-pills",
  clawing: "claw-slashes",
  holding: "fist",
  concentrating: "concentration-orb",
  boon: "upgrade",
  bane: "cursed-star",
};
