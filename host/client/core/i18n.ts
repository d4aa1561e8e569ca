import { asData, expandObject, getProperty, mergeObject, type Data } from "../../shared/objects";
import { getRoute, session } from "./session";

/** The few of core's keys that public systems show to exist (draw-steel, dnd5e). Core ships English only. */
const CORE = {
  COMBAT: {
    Begin: "Begin Combat",
    End: "End Combat",
    RoundNext: "Next Round",
    RoundPrev: "Previous Round",
    TurnEnd: "End Turn",
    Create: "Create Encounter",
  },
  CHAT: {
    RollPublic: "Public Roll",
    RollPrivate: "Private GM Roll",
    RollBlind: "Blind GM Roll",
    RollSelf: "Self Roll",
  },
  DOCUMENT: { Actor: "Actor", Item: "Item", ActiveEffect: "Active Effect" },
};
const looksLikeKey = (text: string) => /^[A-Z][A-Za-z]+(\.[\w-]+)+$/.test(text);

/** Types: client/helpers/localization. Where Foundry would show a bare key or fall back to English, this throws. */
export const i18n = {
  lang: "en",
  translations: {} as Data,
  has: (key: string): boolean => typeof getProperty(i18n.translations, key) === "string",
  localize(key: string): string {
    const text = getProperty(i18n.translations, key);
    if (typeof text === "string") return text;
    if (looksLikeKey(key)) throw new Error(`No "${i18n.lang}" translation is loaded for ${key}`);
    return key;
  },
  format: (key: string, data: Data = {}): string =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name])),
  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}) =>
    new Intl.ListFormat(i18n.lang, { style, type }),
};

export async function fetchTranslations(lang: string): Promise<Data> {
  const { id, languages } = session.manifest;
  const translations = structuredClone(CORE);
  for (const { path } of languages.filter((language) => language.lang === lang)) {
    const response = await fetch(getRoute(`systems/${id}/${path}`));
    mergeObject(translations, expandObject(asData(await response.json())));
  }
  return translations;
}

/** The demo table's own words. */
export const say = (english: string, russian: string): string => (i18n.lang === "ru" ? russian : english);
