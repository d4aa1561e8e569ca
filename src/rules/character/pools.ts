import type { Character, Vitals } from "../model/character";
import { Refusal } from "../model/refusal";
import type { Profile } from "./profile";

export const MAX_HORROR = 20;
/** Where the track calls for the save of H2. */
export const BREAKING_POINT = 10;

const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

/** The death threshold (W1); the investigator model has none. */
export const lowestHp = ({ settings, fullHp }: Profile): number =>
  settings.woundModel === "investigator" ? -Infinity : -fullHp;

export const hpOf = ({ vitals }: Character, profile: Profile): number =>
  clamp(profile.fullHp - vitals.hpLost, lowestHp(profile) + (vitals.atThreshold ? 0 : 1), profile.maxHp);

export const mpOf = ({ vitals }: Character, { maxMp }: Profile): number =>
  clamp(maxMp - vitals.mpLost, vitals.mpDrained ? 0 : 1, maxMp);

export const sanityOf = ({ vitals }: Character, profile: Profile): number =>
  clamp(profile.startSanity - vitals.sanityLost, 0, profile.maxSanity);

/** What to store so that a pool reads as a given value. Rules and hand edits both go through these. */
export const STORE = {
  hp({ vitals }: Character, profile: Profile, value: number, time: number): Partial<Vitals> {
    const hp = clamp(value, lowestHp(profile), profile.maxHp);
    const whole = hp === profile.fullHp;
    const weekly = profile.settings.woundModel === "investigator";
    return {
      hpLost: profile.fullHp - hp,
      atThreshold: hp <= -profile.fullHp,
      healingSince: whole || !weekly ? null : (vitals.healingSince ?? time),
      freshWounds: whole ? 0 : vitals.freshWounds,
    };
  },

  mp(character: Character, profile: Profile, value: number, time: number): Partial<Vitals> {
    const mp = clamp(value, 0, profile.maxMp);
    const stored: Partial<Vitals> = { mpLost: profile.maxMp - mp, mpDrained: mp === 0 };
    if (mp < mpOf(character, profile)) {
      stored.mpSpentAt = time;
      if (!character.vitals.mpLost) stored.mpSince = time;
    }
    return stored;
  },

  sanity: (_: Character, profile: Profile, value: number): Partial<Vitals> => ({
    sanityLost: profile.startSanity - clamp(value, 0, profile.maxSanity),
  }),

  horror({ vitals }: Character, _: Profile, value: number): Partial<Vitals> {
    const horror = clamp(value, 0, MAX_HORROR);
    return { horror, terrors: horror ? vitals.terrors : 0 };
  },
};

export const READ = {
  hp: hpOf,
  mp: mpOf,
  sanity: sanityOf,
  horror: ({ vitals }: Character): number => vitals.horror,
};

export type StoredPool = keyof typeof STORE;

export function requireEnabled(enabled: boolean, pool: StoredPool): void {
  if (!enabled) throw new Refusal("turnedOff", { cause: { kind: "rule", id: pool } });
}

/** The lowest trauma rolls that give each result (T2, T3). */
export function traumaBands({ attributes, fullHp }: Profile): Record<"light" | "severe" | "death", number> {
  const light = attributes.ht + 1;
  const death = fullHp + 11;
  return { light, severe: Math.ceil((light + death) / 2), death };
}
