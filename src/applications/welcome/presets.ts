import { ruleSettings, saveSetting } from "../../data/settings";
import type { Settings } from "../../rules/model/settings";

export const OPTIONAL_RULES = ["horror", "sanity", "magicPoints"] as const;
const KEYS = ["woundModel", ...OPTIONAL_RULES] as const;

export type Preset = Pick<Settings, (typeof KEYS)[number]>;

export const PRESETS: Readonly<Record<string, Preset>> = {
  core: { woundModel: "standard", horror: false, sanity: false, magicPoints: false },
  dungeon: { woundModel: "trauma", horror: true, sanity: false, magicPoints: false },
  mythos: { woundModel: "investigator", horror: false, sanity: true, magicPoints: true },
};

export const isInForce = (preset: Preset): boolean =>
  KEYS.every((key) => ruleSettings()[key] === preset[key]);

export async function applyPreset(preset: Preset): Promise<void> {
  const changed = KEYS.filter((key) => ruleSettings()[key] !== preset[key]);
  await Promise.all(changed.map((key) => saveSetting(key, preset[key])));
}
