import { collectionOf } from "../shared/documents";
import { instances } from "./applications/application";
import { activateTextEditor } from "./applications/text-editor";
import { activateTooltips } from "./applications/tooltip";
import { CONFIG, ui } from "./core/config";
import { say } from "./core/i18n";
import { notificationList, notifications } from "./core/notifications";
import { socket } from "./core/socket";
import { writeListeners } from "./documents/backend";
import { world } from "./documents/registry";
import { Hotbar, Table, tokenHud } from "./hud/table";
import { ChatLog } from "./sidebar/chat/log";
import { CombatTracker } from "./sidebar/combat/tracker";
import {
  ActorDirectory,
  CompendiumDirectory,
  ItemDirectory,
  JournalDirectory,
  RollTableDirectory,
} from "./sidebar/directories";
import { Settings } from "./sidebar/settings";
import { Sidebar } from "./sidebar/tab";

Object.assign(CONFIG.ui, {
  table: Table,
  hotbar: Hotbar,
  sidebar: Sidebar,
  chat: ChatLog,
  combat: CombatTracker,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  tables: RollTableDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
});

const viewActiveCombat = () =>
  (world.combats.viewed = world.combats.active ?? world.combats.combats[0] ?? null);

let redrawing = false;
/** Once a frame, so that the host's own drawing does not weigh on the system's timings. */
export function redrawTable(): void {
  if (redrawing) return;
  redrawing = true;
  requestAnimationFrame(() => {
    redrawing = false;
    for (const app of [ui.table, tokenHud()]) void app?.render();
  });
}

export async function renderInterface(): Promise<void> {
  document.body.append(notificationList);
  activateTextEditor();
  activateTooltips();
  viewActiveCombat();
  for (const [name, Application] of Object.entries(CONFIG.ui)) ui[name] = new Application();
  for (const name of Object.keys(CONFIG.ui)) await ui[name]?.render({ force: true }).catch(console.error);

  writeListeners.push(({ action, type, parentUuid, entries, options }) => {
    if (
      ["Combat", "Scene"].includes(type) &&
      (action !== "update" || entries.some((entry) => "active" in entry))
    )
      viewActiveCombat();
    // The options of a document's redraw: v14 types, CombatTracker.RenderOptions.
    if (["Combat", "Combatant", "Scene", "Token"].includes(type) && options.render !== false)
      void ui.combat?.render(type === "Combat" ? { renderContext: action + type, renderData: entries } : {});
    if (["User", "Macro"].includes(type)) void ui.hotbar?.render();
    if (
      !parentUuid &&
      (action !== "update" ||
        entries.some((entry) => ["name", "img", "ownership"].some((key) => key in entry)))
    )
      void ui[collectionOf(type)]?.render();
    if (!["ChatMessage", "JournalEntryPage", "Setting"].includes(type)) redrawTable();
  });
  socket.on("disconnect", () =>
    notifications.warn(say("The connection to the server was lost.", "Связь с сервером потеряна.")),
  );
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented)
      void [...instances.values()].findLast((app) => app.hasFrame || app === tokenHud())?.close();
  });
}
