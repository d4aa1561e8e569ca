// All that a system can reach. Whatever is not listed here throws when it is read.
import Handlebars from "handlebars";
import { changesBetween } from "../shared/documents";
import * as objects from "../shared/objects";
import { BUILDS } from "../shared/protocol";
import { ApplicationV2, instances } from "./applications/application";
import { DialogV2 } from "./applications/dialog";
import { ActiveEffectConfig } from "./applications/effect-config";
import { FilePicker } from "./applications/file-picker";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/handlebars";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin";
import { Reader } from "./applications/reader";
import { DocumentSheetConfig } from "./applications/sheet-registry";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/sheets";
import { TextEditor } from "./applications/text-editor";
import { tooltip } from "./applications/tooltip";
import { DragDrop, FormDataExtended } from "./applications/ux";
import { Collection } from "./core/collection";
import { CONFIG, configOf, constants, getDocumentClass, ui } from "./core/config";
import { Hooks } from "./core/hooks";
import { i18n } from "./core/i18n";
import { notifications } from "./core/notifications";
import { getRoute, isV14, session, strict } from "./core/session";
import { settings, time } from "./core/settings";
import { socket } from "./core/socket";
import { DataField, DataModelValidationError } from "./data/field";
import * as fields from "./data/fields";
import { DataModel, localizeDataModel, TypeDataModel } from "./data/model";
import { ForcedDeletion, ForcedReplacement } from "./data/operators";
import { Roll } from "./dice/roll";
import { Die, NumericTerm, OperatorTerm, PoolTerm, RollTerm } from "./dice/terms";
import { ActiveEffect } from "./documents/active-effect";
import { Actor, Item } from "./documents/actor";
import { ChatMessage } from "./documents/chat-message";
import { Combat, Combatant } from "./documents/combat";
import { Document } from "./documents/document";
import { currentUser, fromUuid, fromUuidSync, packs, world } from "./documents/registry";
import { Scene, TokenDocument } from "./documents/scene";
import { subtypesOf } from "./documents/schema";
import * as simple from "./documents/simple";
import { User } from "./documents/user";
import { canvas } from "./hud/table";
import { Token } from "./hud/token";
import { TokenHUD } from "./hud/token-hud";
import { CHAT_COMMANDS } from "./sidebar/chat/commands";
import { ChatLog, ChatPopout } from "./sidebar/chat/log";
import { CombatTracker } from "./sidebar/combat/tracker";
import { AbstractSidebarTab } from "./sidebar/tab";

const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  Scene,
  TokenDocument,
  User,
  ...simple,
};
const {
  deepClone,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  objectsEqual,
  randomID,
  setProperty,
} = objects;

const utils = {
  Collection,
  deepClone,
  escapeHTML,
  expandObject,
  flattenObject,
  fromUuid,
  fromUuidSync,
  getDocumentClass,
  getProperty,
  getRoute,
  hasProperty,
  isEmpty,
  mergeObject,
  objectsEqual,
  randomID,
  setProperty,
  duplicate: objects.throughJson,
  diffObject: (before: objects.Data, after: objects.Data) =>
    changesBetween(before, mergeObject(before, after, { inplace: false })),
  isNewerVersion: (a: string | number, b: string | number) =>
    String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
  debounce(callback: (...args: unknown[]) => void, delay: number) {
    let timer = 0;
    return (...args: unknown[]) => {
      clearTimeout(timer);
      timer = window.setTimeout(callback, delay, ...args);
    };
  },
};

const namespace = (name: string, members: objects.Data): objects.Data =>
  strict(
    name,
    objects.mapValues(members, (value, key) =>
      objects.isPlain(value) && /^[a-z]/.test(key) ? namespace(`${name}.${key}`, value) : value,
    ),
  );

/** v14 keys statuses by id behind an array's face, which `splice` corrupts (foundryvtt issue 13122). */
function keyStatusEffects(): void {
  let list = CONFIG.statusEffects;
  Object.defineProperty(CONFIG, "statusEffects", {
    set: (statuses: typeof list) => (list = [...statuses]),
    get: () =>
      new Proxy(list, {
        get(target, key): unknown {
          if (key === "splice")
            throw new Error("CONFIG.statusEffects.splice corrupts the list in Foundry v14");
          return key in target ? Reflect.get(target, key) : target.find(({ id }) => id === key);
        },
      }),
  });
}

function configure(): void {
  for (const documentClass of Object.values(documents)) {
    const type = documentClass.documentName;
    const typeLabels = Object.fromEntries(
      subtypesOf(type)
        .slice(1)
        .map((subtype) => [subtype, `TYPES.${type}.${subtype}`]),
    );
    Reflect.set(
      CONFIG,
      type,
      strict(`CONFIG.${type}`, { documentClass, dataModels: {}, typeLabels, typeIcons: {} }),
    );
  }
  Object.assign(configOf("Actor"), { trackableAttributes: {} });
  Object.assign(configOf("Combat"), { initiative: { formula: null, decimals: 2 } });
  configOf("Token").hudClass = TokenHUD;
  const labels = ["CHAT.RollPublic", "CHAT.RollPrivate", "CHAT.RollBlind", "CHAT.RollSelf"];
  const modes = (names: string[]) =>
    Object.fromEntries(names.map((name, index) => [name, { label: labels[index] }]));
  if (isV14()) {
    Object.assign(configOf("ChatMessage"), { modes: modes(["public", "gm", "blind", "self"]) });
    Object.assign(ChatLog, { CHAT_COMMANDS });
    keyStatusEffects();
  } else {
    Object.assign(CONFIG.Dice, { rollModes: modes(["publicroll", "gmroll", "blindroll", "selfroll"]) });
    Object.assign(configOf("ActiveEffect"), { legacyTransferral: false });
  }
  CONFIG.Dice = strict("CONFIG.Dice", { ...CONFIG.Dice, rolls: [Roll] });
  for (const Class of [simple.JournalEntry, simple.RollTable, simple.Adventure, simple.Macro])
    DocumentSheetConfig.registerSheet(Class, "core", Reader);
  DocumentSheetConfig.registerSheet(documents.ActiveEffect, "core", ActiveEffectConfig);
}

export function exposeGlobals(): void {
  configure();
  const { generation, manifest } = session;
  const version = `${generation}.${BUILDS[generation as 13 | 14]}`;
  const CONST = strict("CONST", constants());
  const foundry = namespace("foundry", {
    CONST,
    utils,
    documents,
    abstract: { DataModel, Document, TypeDataModel },
    data: {
      fields: { DataField, ...fields },
      validation: { DataModelValidationError },
      ...(isV14() && { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll, terms: { DiceTerm: Die, Die, NumericTerm, OperatorTerm, PoolTerm, RollTerm } },
    canvas: { placeables: { Token } },
    helpers: { Hooks, Localization: { localizeDataModel } },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig, FilePicker },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      hud: { TokenHUD },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { AbstractSidebarTab, apps: { ChatPopout }, tabs: { ChatLog, CombatTracker } },
      ux: { DragDrop, FormDataExtended, TextEditor },
    },
  });
  const game = {
    ...world,
    packs,
    tooltip,
    version,
    view: "game",
    userId: session.userId,
    modules: new Collection(),
    paused: false,
    settings: strict("game.settings", settings),
    i18n: strict("game.i18n", i18n),
    time: strict("game.time", time),
    socket: strict("game.socket", socket),
    release: { generation, build: BUILDS[generation as 13 | 14], version },
    system: deepClone(manifest),
    world: { id: "demo", title: "Demo" },
    clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text).catch(console.warn) },
    get ready() {
      return session.ready;
    },
    get user() {
      return world.users.size ? currentUser() : null;
    },
    get combat() {
      return world.combats.viewed;
    },
  };
  Object.assign(globalThis, documents, {
    foundry,
    CONST,
    Handlebars,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
    CONFIG: strict("CONFIG", CONFIG),
    canvas: strict("canvas", canvas),
    game: strict("game", game, ["dice3d", "babele"]),
    ui: strict("ui", Object.assign(ui, { notifications }), Object.keys(CONFIG.ui)),
    ...(isV14() && {
      _del: new ForcedDeletion(),
      _replace: (value: unknown) => new ForcedReplacement(value),
    }),
  });
  // Games often run on plain HTTP, where these are missing.
  for (const [owner, name] of [
    [Crypto.prototype, "randomUUID"],
    [Crypto.prototype, "subtle"],
    [Navigator.prototype, "locks"],
  ] as const)
    Reflect.deleteProperty(owner, name);
  // Types: common/primitives.
  Object.assign(Math, {
    clamp: (value: number, min: number, max: number) => Math.min(max, Math.max(value, min)),
  });
  Object.defineProperty(Set.prototype, "first", {
    value(this: Set<unknown>) {
      return this.values().next().value;
    },
  });
}
