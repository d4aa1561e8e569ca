import { systemPath } from "../constants";
import type { Strings } from "./labels";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

const loaded = new Map<Language, Strings>();

/** Our strings in a language that need not be the user's. */
export async function loadStrings(language: Language): Promise<Strings> {
  let strings = loaded.get(language);
  if (!strings) {
    const response = await fetch(foundry.utils.getRoute(systemPath(`lang/${language}.json`)));
    loaded.set(language, (strings = (await response.json()) as Strings));
  }
  return strings;
}
