import type { Objection } from "../model/refusal";

/** Why a piece of a stat block needs a second look, by what became of it. */
export const DOUBTS = {
  /** Left out. */
  unread: ["unknown", "noValue", "refused", "misplaced", "tooMany", "current"],
  /** It can be read in more than one way, or says too little. The mark says what was taken. */
  assumed: [
    "level",
    "modifier",
    "dash",
    "ownSkill",
    "ownAttribute",
    "weaponSkill",
    "usual",
    "passive",
    "itemType",
    "catalogue",
    "quantity",
    "protection",
    "stowed",
  ],
  /** It disagrees with the rules, or with another part of the text. */
  conflict: ["twice", "derived", "overruled", "skillLevel", "skillAttribute"],
} as const;

export type Severity = keyof typeof DOUBTS;
export type Doubt = (typeof DOUBTS)[Severity][number];

export const severityOf = (doubt: Doubt): Severity =>
  (Object.keys(DOUBTS) as Severity[]).find((key) => (DOUBTS[key] as readonly Doubt[]).includes(doubt)) ??
  "unread";

export interface Span {
  from: number;
  to: number;
}

export interface Details {
  /** What was taken, or what the rules give. */
  value?: number | string;
  /** The skill, attribute or item type that was taken. */
  id?: string;
  objection?: Objection;
}

export interface Mark extends Span, Details {
  doubt: Doubt;
}
