import { vi } from "vitest";
import { readLanguage } from "../../scripts/build/languages";

export const STRINGS = { en: await readLanguage("en"), ru: await readLanguage("ru") };

/** Makes this the reader's language. A missing string throws. */
export function speak(language: "en" | "ru") {
  const localize = (key) => {
    if (!(key in STRINGS[language])) throw new Error(`No string for ${key}`);
    return STRINGS[language][key];
  };
  vi.stubGlobal("game", { i18n: { localize } });
}
