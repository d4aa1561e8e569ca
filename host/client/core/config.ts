import type { ApplicationV2 } from "../applications/application";
import type { DataModel } from "../data/model";
import type { Roll } from "../dice/roll";
import type { Document } from "../documents/document";
import { isV14 } from "./session";

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean | { actorTypes?: string[] };
  statuses?: string[];
}
export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: object) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
}
export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel | undefined>;
  typeLabels: Record<string, string>;
  hudClass?: typeof ApplicationV2;
}

/** Types: client/config. Each document type's entry is added when its class is registered. */
export const CONFIG = {
  debug: { hooks: false },
  Dice: { rolls: [] as (typeof Roll)[], randomUniform: Math.random },
  TextEditor: { enrichers: [] as Enricher[] },
  statusEffects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }] as StatusEffect[],
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
  time: { roundTime: 0, turnTime: 0 },
  ui: {} as Record<string, typeof ApplicationV2>,
};

export function configOf(type: string): DocumentConfig {
  const config = (CONFIG as unknown as Record<string, DocumentConfig | undefined>)[type];
  if (!config) throw new Error(`The stand-in host has no ${type} documents`);
  return config;
}
export const getDocumentClass = (type: string): typeof Document => configOf(type).documentClass;

/** The sidebar's applications, by their key in `CONFIG.ui`. */
export const ui: Record<string, ApplicationV2 | undefined> = {};

const numbered = (names: string, first = 0) =>
  Object.fromEntries(names.split(" ").map((name, index) => [name, index + first]));

/** Types: common/constants, without those that the generation deprecates. */
export const constants = () => ({
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  SORT_INTEGER_DENSITY: 100_000,
  CHAT_MESSAGE_STYLES: numbered("OTHER OOC IC EMOTE"),
  DOCUMENT_OWNERSHIP_LEVELS: numbered("INHERIT NONE LIMITED OBSERVER OWNER", -1),
  GRID_TYPES: numbered("GRIDLESS SQUARE HEXODDR HEXEVENR HEXODDQ HEXEVENQ"),
  JOURNAL_ENTRY_PAGE_FORMATS: numbered("HTML MARKDOWN", 1),
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  TOKEN_DISPOSITIONS: numbered("SECRET HOSTILE NEUTRAL FRIENDLY", -2),
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  USER_ROLES: numbered("NONE PLAYER TRUSTED ASSISTANT GAMEMASTER"),
  ...(isV14()
    ? { ACTIVE_EFFECT_SHOW_ICON: numbered("NEVER CONDITIONAL ALWAYS") }
    : {
        ACTIVE_EFFECT_MODES: numbered("CUSTOM MULTIPLY ADD DOWNGRADE UPGRADE OVERRIDE"),
        DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
      }),
});
