import type { Data } from "../../shared/objects";
import { ApplicationV2 } from "../applications/application";
import type { RenderOptions } from "../applications/options";
import { View } from "../applications/view";
import { ui } from "../core/config";
import { h, icon } from "../core/dom";
import { say } from "../core/i18n";
import { currentUser } from "../documents/registry";

/** Types: client/applications/sidebar/sidebar-tab. */
export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  #popout: AbstractSidebarTab | undefined;
  get tabName() {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }
  get active() {
    return ui.sidebar?.tabGroups.primary === this.tabName;
  }
  get isPopout() {
    return this.options.classes.includes("sidebar-popout");
  }
  get popout() {
    return this.#popout;
  }
  override _initializeApplicationOptions(options: Data) {
    const merged = super._initializeApplicationOptions(options);
    return {
      ...merged,
      id: this.tabName + (merged.window.frame ? "-popout" : ""),
      classes: [...merged.classes, `${this.tabName}-sidebar`],
    };
  }
  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: currentUser() };
  }
  override async _renderFrame(options: RenderOptions) {
    const element = await super._renderFrame(options);
    if (!this.isPopout) Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    element.classList.toggle("active", this.active || this.isPopout);
    return element;
  }
  override render(options?: boolean | RenderOptions, legacy?: RenderOptions) {
    if (this.#popout?.rendered) void this.#popout.render(options, legacy);
    return super.render(options, legacy);
  }
  activate(): void {
    ui.sidebar?.changeTab(this.tabName, "primary");
  }
  renderPopout() {
    this.#popout ??= new (this.constructor as typeof AbstractSidebarTab)({
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true },
      position: { width: 300 },
    });
    return this.#popout.render({ force: true });
  }
}

/** A tab that the host draws without templates. */
export abstract class PlainTab extends AbstractSidebarTab {
  protected abstract draw(): (Node | false)[];
  override _renderHTML() {
    return Promise.resolve(this.draw().filter(Boolean));
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as Node[]));
  }
}

export const sidebarTabs = (): [id: string, icon: string, label: string][] => [
  ["chat", "comments", say("Chat", "Чат")],
  ["combat", "shield-halved", say("Combat", "Бой")],
  ["actors", "user", say("Actors", "Персонажи")],
  ["items", "suitcase", say("Items", "Предметы")],
  ["journal", "book-open", say("Journal", "Журнал")],
  ["tables", "table-list", say("Tables", "Таблицы")],
  ["compendium", "book-atlas", say("Compendia", "Библиотеки")],
  ["settings", "gears", say("Settings", "Настройки")],
];

export class Sidebar extends View {
  static override DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false } };
  override tabGroups = { primary: "chat" };
  readonly expanded = true;
  expand(): void {
    /* It never collapses. */
  }
  override changeTab(tab: string, group: string): void {
    super.changeTab(tab, group);
    if (tab === "chat") this.element.querySelector(".chat-log > :last-child")?.scrollIntoView();
  }
  protected draw() {
    return [
      h(
        "nav",
        { id: "sidebar-tabs", class: "tabs" },
        ...sidebarTabs().map(([id, name, label]) =>
          h(
            "button",
            {
              type: "button",
              class: id === "chat" ? "host-icon active" : "host-icon",
              "data-action": "tab",
              "data-group": "primary",
              "data-tab": id,
              "aria-label": label,
              "data-tooltip-text": label,
            },
            icon(name),
          ),
        ),
      ),
      h("div", { id: "sidebar-content" }, ...sidebarTabs().map(([id]) => h("template", { id }))),
    ];
  }
  /** A tab's own actions are not the sidebar's. */
  override _attachFrameListeners(): void {
    this.element.addEventListener("click", (event) => {
      const tab = (event.target as Element).closest<HTMLElement>("#sidebar-tabs [data-tab]")?.dataset.tab;
      if (tab) this.changeTab(tab, "primary");
    });
  }
}
