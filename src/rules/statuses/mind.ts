import type { INSPIRATIONS, MADNESSES, PSYCHOSES } from "../model/status-ids";
import { chosen, mod, scaled, sized, type Row } from "./row";

export const PSYCHOSIS_ROWS: Record<(typeof PSYCHOSES)[number], Row> = {
  detachment: { modifiers: [mod("roll", "disadvantage", ["per"])] },
  obsession: {
    modifiers: [scaled(mod("attribute", -1, ["iq"]))],
    triggers: [{ when: "gain", do: "rollAmount", formula: "1d4" }],
  },
  tremor: { modifiers: [mod("attack", "disadvantage")] },
  babbling: { traits: ["stutter"] },
  insomnia: { traits: ["sleepless"] },
  trepidation: { modifiers: [mod("save", "disadvantage")] },
  masochism: { modifiers: [sized(mod("damageTaken", "die"), 10)] },
  amnesia: {
    traits: ["forgetful"],
    triggers: [
      { when: "gain", do: "choose", menu: "skill" },
      { when: "gain", do: "choose", menu: "talent" },
    ],
  },
  dread: { modifiers: [mod("roll", -2)] },
  hallucinations: { traits: ["phantomTargets"] },
};

export const INSPIRATION_ROWS: Record<(typeof INSPIRATIONS)[number], Row> = {
  unbroken: {
    triggers: [
      { when: "gain", do: "grantTempHp" },
      { when: "lose", do: "clearTempHp" },
    ],
  },
  clarity: {
    modifiers: [chosen(mod("roll", "advantage"))],
    triggers: [{ when: "gain", do: "choose", menu: "mind" }],
  },
  reflexes: { modifiers: [mod("roll", "advantage", [], "acrobatics"), mod("status", "zero", ["surprised"])] },
  hunter: {
    modifiers: [chosen(mod("attack", "advantage"))],
    triggers: [{ when: "gain", do: "choose", menu: "creatureType" }],
  },
  manaSurge: { triggers: [{ when: "gain", do: "grantMana" }] },
  deathSong: { modifiers: [sized(mod("damage", "die"), 10)] },
  painless: { modifiers: [mod("damageTaken", "halve", ["slashing", "piercing", "bludgeoning"], "mundane")] },
  transformation: {
    modifiers: [chosen(scaled(mod("attribute", 1)))],
    triggers: [
      { when: "gain", do: "rollAttribute" },
      { when: "gain", do: "rollAmount", formula: "1d4" },
    ],
  },
  fearless: { traits: ["noHorrorGain"] },
  experience: { modifiers: [mod("roll", 1)] },
};

export const MADNESS_ROWS: Record<(typeof MADNESSES)[number], Row> = {
  darkFear: { impliesWhileOn: ["paralysed"] },
  crawling: {
    triggers: [
      { when: "turnStart", do: "saveEachMinute" },
      { when: "lose", do: "endStatus", status: "clawing" },
    ],
  },
  paranoia: { rolePlay: true, secret: true },
  bloodlust: { rolePlay: true },
  empathy: { traits: ["noHarm"] },
  graveCall: { rolePlay: true },
  possession: {
    implies: ["unconscious"],
    triggers: [
      { when: "turnStart", do: "damage", formula: "1d4", damageType: "psychic" },
      { when: "lose", do: "gain", status: "exhaustion" },
    ],
  },
  infatuation: { rolePlay: true },
  apathy: { traits: ["oneManoeuvre"] },
  confusion: { traits: ["randomTarget"] },
};
