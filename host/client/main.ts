import "./styles/main.css";
import { collectionOf, WORLD_TYPES } from "../shared/documents";
import type { Notice } from "../shared/protocol";
import "./documents/document";
import { exposeGlobals } from "./globals";
import { configOf, ui } from "./core/config";
import { h } from "./core/dom";
import { Hooks } from "./core/hooks";
import { fetchTranslations, i18n } from "./core/i18n";
import { beginSession, getRoute, isV14, session } from "./core/session";
import { settings, startClock } from "./core/settings";
import { connect, fire, listen } from "./core/socket";
import { localizeDataModel } from "./data/model";
import { receiveWrite } from "./documents/backend";
import { CompendiumCollection } from "./documents/compendium";
import { packs, world, worldCollection } from "./documents/registry";
import { canvas } from "./hud/table";
import { setTargets } from "./hud/token";
import { redrawTable, renderInterface } from "./interface";
import { applyTheme } from "./sidebar/settings";

function handle(notice: Notice): unknown {
  if (notice.kind === "written") return receiveWrite(notice);
  const user = "userId" in notice ? world.users.get(notice.userId) : undefined;
  if (notice.kind === "emit") fire(notice.event, notice.payload, notice.userId);
  else if (notice.kind === "targets" && user && !user.isSelf) setTargets(notice.ids, user);
  else if (notice.kind === "activity" && user && user.active !== notice.active) {
    user.active = notice.active;
    Hooks.callAll("userConnected", user, notice.active);
    redrawTable();
  }
  return undefined;
}

function registerCoreSettings(): void {
  const preferred =
    session.manifest.languages.find(({ lang }) => navigator.language.startsWith(lang))?.lang ?? "en";
  settings.register("core", "language", {
    default: preferred,
    onChange: () => {
      location.reload();
    },
  });
  settings.register("core", "uiConfig", { default: {}, onChange: applyTheme });
  settings.register("core", isV14() ? "messageMode" : "rollMode", {
    default: isV14() ? "public" : "publicroll",
    onChange: () => ui.chat?.render(),
  });
}

const welcome = await connect();
const { id, esmodules, styles, documentTypes } = welcome.manifest;
beginSession(welcome);
exposeGlobals();
registerCoreSettings();
applyTheme();
const language = settings.get("core", "language") as string;
const translations = fetchTranslations(language);
const styled = styles.map(
  ({ src, layer = "system" }) =>
    new Promise((resolve) => {
      document.head.append(
        h(
          "style",
          { onload: resolve, onerror: resolve },
          `@import "${getRoute(`systems/${id}/${src}`)}" layer(${layer});`,
        ),
      );
    }),
);
world.settings.sync(welcome.world.settings);
startClock();
for (const path of esmodules) await import(/* @vite-ignore */ getRoute(`systems/${id}/${path}`));

// Types: client/game. Neither translations nor documents exist during `init`.
Hooks.callAll("init");
Object.assign(i18n, { lang: language, translations: await translations });
document.documentElement.lang = language;
for (const type of Object.keys(documentTypes))
  for (const model of Object.values(configOf(type).dataModels))
    if (model) {
      model.schema.name = "";
      localizeDataModel(model);
      model.schema.name = "system";
    }
Hooks.callAll("i18nInit");

for (const metadata of welcome.manifest.packs ?? []) {
  const pack = new CompendiumCollection(metadata, welcome.indexes[metadata.name] ?? []);
  packs.set(pack.collection, pack);
}
for (const type of WORLD_TYPES) worldCollection(type).sync(welcome.world[collectionOf(type)]);
for (const user of world.users) user.active = welcome.active.includes(user.id);
session.documentsReady = true;
for (const type of WORLD_TYPES) for (const document of worldCollection(type)) document.safePrepareData();
Hooks.callAll("setup");

await Promise.all([renderInterface(), ...styled]);
listen(handle);
if (canvas.ready) Hooks.callAll("canvasReady", canvas);
session.ready = true;
Hooks.callAll("ready");
