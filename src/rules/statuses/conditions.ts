import type { CONDITIONS, MARKERS } from "../model/status-ids";
import { mod, sized, type Row } from "./row";

const exposed = mod("attacked", "advantage");
const defenceless = [mod("save", "fail", ["st", "dx"]), exposed];
const hitsAreCritical = mod("attacked", "critical", [], "near");
const shaken = mod("attack", "disadvantage");

export const CONDITION_ROWS: Record<(typeof CONDITIONS)[number], Row> = {
  burning: {
    blockedBy: "fire",
    triggers: [{ when: "turnStart", do: "damage", formula: "1d6", damageType: "fire", halfDr: true }],
  },
  grappled: {
    modifiers: [
      mod("roll", -2, ["dx"]),
      mod("parry", "zero"),
      mod("attack", -2, [], "longWeapon"),
      mod("roll", -4, [], "concentration"),
    ],
    traits: ["noMove", "attackOnlySource"],
  },
  prone: {
    modifiers: [
      mod("defence", -1, [], "near"),
      mod("attack", -2, [], "melee"),
      mod("attacked", -2, [], "far"),
    ],
    sleepRemoves: "all",
  },
  stunned: {
    modifiers: [mod("defence", -2)],
    traits: ["idleOnly"],
    triggers: [{ when: "turnEnd", do: "owe", obligation: { kind: "recovery" } }],
  },
  paralysed: { modifiers: [mod("defence", "zero")], traits: ["concentrateOnly", "noSpeech", "noGestures"] },
  fatigue: {
    modifiers: [mod("roll", -2, ["st", "dx", "iq", "per"])],
    stacks: 2,
    beyondLimit: "loseHp",
    sleepRemoves: "uncaused",
  },
  unconscious: {
    implies: ["incapacitated", "helpless", "prone"],
    modifiers: [...defenceless, hitsAreCritical, mod("check", "fail", ["per"])],
    traits: ["noMove", "noSpeech"],
    triggers: [
      { when: "gain", do: "dropAll" },
      { when: "gain", do: "gain", status: "prone" },
    ],
  },
  incapacitated: { modifiers: [mod("parry", "zero")], traits: ["noActions", "noReactions", "noEscape"] },
  frightened: {
    modifiers: [
      mod("check", "disadvantage", [], "sourceInSight"),
      mod("attack", "disadvantage", [], "sourceInSight"),
    ],
    traits: ["noApproachToSource"],
  },
  surprised: { traits: ["idleOnly"], ends: ["turnEnd"] },
  invisible: {
    modifiers: [mod("attacked", "disadvantage", [], "ordinarySight"), mod("attack", "advantage")],
    benign: true,
  },
  hidden: { implies: ["invisible"], triggers: [{ when: "reveal", do: "end" }], benign: true },
  deafened: { modifiers: [mod("check", "fail", [], "hearing")] },
  blinded: { modifiers: [mod("check", "fail", [], "sight"), shaken, exposed] },
  petrified: {
    implies: ["incapacitated", "helpless"],
    modifiers: [
      ...defenceless,
      mod("check", "fail", ["per"]),
      mod("damageTaken", "halve"),
      mod("damageTaken", "zero", ["poison"]),
      mod("status", "zero", ["poisoned"]),
    ],
    traits: ["noMove", "noSpeech", "tenfoldWeight"],
  },
  restrained: { modifiers: [mod("speed", "zero"), shaken, mod("save", "disadvantage", ["dx"]), exposed] },
  poisoned: { modifiers: [shaken, mod("check", "disadvantage")] },
  electrified: {
    modifiers: [mod("parry", "zero")],
    traits: ["noReactions"],
    triggers: [
      { when: "gain", do: "endStatus", status: "concentrating" },
      { when: "gain", do: "dropAll" },
    ],
    ends: ["turnStart"],
  },
  frozen: { modifiers: [mod("speed", "halve"), mod("roll", "disadvantage", ["dx"]), mod("reflex", "zero")] },
  exhaustion: {
    modifiers: [mod("roll", -2), mod("speed", -5)],
    stacks: 6,
    atLimit: "die",
    sleepRemoves: "one",
  },
  charmed: {
    modifiers: [{ ...mod("opposed", "advantage", [], "social"), only: "source" }],
    traits: ["noHarmToSource"],
  },
  dazed: { implies: ["incapacitated"], modifiers: defenceless, traits: ["noMove"] },
};

/** S24–S26, which a world setting puts in place of S3, S4 and S6. */
export const VARIANT_ROWS: Partial<typeof CONDITION_ROWS> = {
  prone: {
    modifiers: [
      sized(mod("speed", "cap"), 5),
      shaken,
      mod("attacked", "advantage", [], "near"),
      mod("attacked", "disadvantage", [], "far"),
    ],
    traits: ["quickStand"],
  },
  paralysed: {
    implies: ["incapacitated", "helpless"],
    modifiers: [...defenceless, hitsAreCritical],
    traits: ["noMove", "noSpeech"],
  },
  grappled: {
    modifiers: [mod("speed", "zero"), shaken, exposed],
    traits: ["noTwoHandedRanged", "noGestures", "noTechniques"],
  },
};

export const MARKER_ROWS: Record<(typeof MARKERS)[number], Row> = {
  dead: { implies: ["incapacitated", "helpless"], traits: ["noMove", "noSpeech"], lasting: true },
  dying: {
    implies: ["unconscious"],
    triggers: [{ when: "timeUp", do: "gain", status: "dead" }],
    // The rest of this round and all of the next (W6).
    ends: ["roundEnd", "aboveZero"],
    beats: 2,
  },
  defeated: { implies: ["unconscious"] },
  wounded: { modifiers: [mod("defence", -2), mod("roll", -2, ["dx"])] },
  helpless: { modifiers: [mod("defence", "zero")] },
  insane: { rolePlay: true, lasting: true },
  calm: {
    suspends: ["psychosis", "madness", "clawing"],
    traits: ["noHorrorSaves"],
    triggers: [{ when: "lose", do: "checkHorror" }],
    benign: true,
  },
  medicated: { suspends: ["insane"], benign: true },
  clawing: {
    triggers: [
      { when: "turnStart", do: "spendAttack" },
      { when: "turnStart", do: "damage", formula: "1d4", damageType: null },
    ],
  },
  holding: { benign: true },
  concentrating: { benign: true },
  boon: { benign: true },
  bane: {},
};
