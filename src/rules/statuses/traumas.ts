import type { TRAUMAS } from "../model/status-ids";
import { mod, scaled, type Row } from "./row";

const lowersMaxHp = [scaled(mod("maxHp", -1))];
const lameLeg: Row = { modifiers: [mod("speed", "halve")], traits: ["noEscape", "noRam"] };
const uselessArm: Row = { traits: ["oneHand"], triggers: [{ when: "gain", do: "dropExcess" }] };
const senses: Record<string, Row> = {
  sight: { implies: ["blinded"] },
  hearing: { implies: ["deafened"] },
  otherSense: { modifiers: [{ ...mod("check", "fail"), only: "choice" }] },
};

const light = (row: Row): Row => ({ ...row, mends: "light", lasting: true });
const severe = (row: Row): Row => ({ ...row, mends: "severe", lasting: true });

export const TRAUMA_ROWS: Record<(typeof TRAUMAS)[number], Row> = {
  hurtArm: light({ modifiers: [mod("attack", "disadvantage"), mod("check", "disadvantage", [], "hands")] }),
  hurtLeg: light({ modifiers: [mod("speed", "halve")] }),
  drained: { instant: true, triggers: [{ when: "gain", do: "gain", status: "exhaustion" }] },
  brokenRibs: light({ traits: ["painfulActions"] }),

  brokenLeg: severe(lameLeg),
  brokenArm: severe(uselessArm),
  deepWound: severe({ modifiers: [mod("attribute", -2, ["st", "dx", "ht"])], stacks: Infinity }),
  concussion: severe({ modifiers: [mod("attribute", -2, ["iq", "per", "will"])], stacks: Infinity }),
  grievousWound: severe({ modifiers: lowersMaxHp, triggers: [{ when: "gain", do: "levelAmount" }] }),
  lostSense: severe({ byChoice: senses, triggers: [{ when: "gain", do: "choose", menu: "sense" }] }),
  withered: { instant: true, triggers: [{ when: "gain", do: "gain", status: "exhaustion", times: 2 }] },

  criticalTrauma: {
    byChoice: { arm: uselessArm, leg: lameLeg, ...senses },
    triggers: [{ when: "gain", do: "choose", menu: "limb" }],
    lasting: true,
  },
  burn: severe({ modifiers: lowersMaxHp, stacks: Infinity }),
  corruption: severe({ modifiers: lowersMaxHp, stacks: Infinity }),
  bleeding: {
    triggers: [
      { when: "turnStart", do: "damage", formula: "1d6", damageType: null },
      { when: "healed", do: "endStatus", status: "bleeding" },
      { when: "healed", do: "gain", status: "passiveBleeding" },
    ],
  },
  passiveBleeding: {
    triggers: [{ when: "strain", do: "damage", formula: "1d6", damageType: null }],
    mends: "atOnce",
  },
};
