import type { Data } from "../../shared/objects";
import { closest } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { buildFrame, controlEntry, place } from "./frame";
import {
  mergeOptions,
  type FormConfig,
  type HeaderControl,
  type Options,
  type Position,
  type RenderOptions,
  type TabGroup,
} from "./options";
import { FormDataExtended } from "./ux";

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;
let topLayer = 100;

/** Types: client/applications/api/application. */
export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", controls: [] },
    actions: {},
    form: {},
    position: { width: "auto", height: "auto" },
  };
  static TABS: Record<string, TabGroup | undefined> = {};
  static RENDER_STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
  readonly options: Options;
  position: Position;
  tabGroups: Record<string, string | undefined> = {};
  #element: HTMLElement | undefined;
  #frame: ReturnType<typeof buildFrame> | undefined;
  #state = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }
  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2)
      yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }
  _initializeApplicationOptions(options: Data): Options {
    const defaults = [...(this.constructor as typeof ApplicationV2).inheritanceChain()]
      .reverse()
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    return [...defaults.map((Class) => Class.DEFAULT_OPTIONS), options].reduce(mergeOptions, {
      uniqueId: String(++lastId),
    }) as Options;
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  /** Undefined while the application is closed, whatever the types say. */
  get element() {
    return this.#element as HTMLElement;
  }
  get classList() {
    return this.element.classList;
  }
  get window() {
    return this.#frame ?? {};
  }
  get form() {
    return this.#element instanceof HTMLFormElement
      ? this.#element
      : this.#frame?.content instanceof HTMLFormElement
        ? this.#frame.content
        : null;
  }
  get title() {
    return i18n.localize(this.options.window.title);
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === 2;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get minimized() {
    return false;
  }

  /** Renders and closes run one at a time, so awaiting one from inside another never ends. */
  #enqueue(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }
  #callHooks(name: string, ...args: unknown[]): void {
    for (const Class of (this.constructor as typeof ApplicationV2).inheritanceChain())
      Hooks.callAll(name + Class.name, this, ...args);
  }

  render(given: boolean | RenderOptions = {}, legacy: RenderOptions = {}): Promise<this> {
    const options = typeof given === "boolean" ? { ...legacy, force: given } : { ...given };
    return this.#enqueue(async () => {
      if (this._canRender(options) === false || (!this.#element && !options.force)) return;
      const first = (options.isFirstRender = !this.#element);
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      if (first) await this._preFirstRender(context, options);
      await this._preRender(context, options);
      this.#state = 1;
      const result = await this._renderHTML(context, options);
      if (first) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
        instances.set(this.id, this);
      }
      this._replaceHTML(result, this.#frame?.content ?? this.element, options);
      if (first) this._insertElement(this.element);
      if (first || options.window) this._updateFrame(options);
      this.#state = 2;
      if (first || options.position) this.setPosition(options.position);
      if (options.force) this.bringToFront();
      if (first) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      this.#callHooks("render", this.element, context, options);
      this.dispatchEvent(new Event("render"));
      await this._postRender(context, options);
    });
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this._tearDown(options);
      this.#state = -1;
      instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
    });
  }

  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }
  _configureRenderOptions(options: RenderOptions): void {
    if (!options.tab) return;
    const [group = ""] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [group]: options.tab } : options.tab);
  }
  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && !others.length ? { tabs: this._prepareTabs(group) } : {});
  }
  _getTabsConfig(group: string) {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }
  _prepareTabs(group: string): Data {
    const { tabs = [], initial, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    return Object.fromEntries(
      tabs.map((tab) => {
        const active = this.tabGroups[group] === tab.id;
        return [
          tab.id,
          {
            ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }),
            ...tab,
            group,
            active,
            cssClass: [tab.cssClass, active && "active"].filter(Boolean).join(" "),
          },
        ];
      }),
    );
  }
  changeTab(tab: string, group: string, _options: Data = {}): void {
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const element of this.element.querySelectorAll<HTMLElement>(
      `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
    )) {
      element.classList.toggle("active", element.dataset.tab === tab);
      if (element instanceof HTMLButtonElement) element.ariaPressed = String(element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  _preFirstRender(_context: Data, _options: RenderOptions) {
    return Promise.resolve();
  }
  _preRender(_context: Data, _options: RenderOptions) {
    return Promise.resolve();
  }
  _onFirstRender(_context: Data, _options: RenderOptions) {
    return Promise.resolve();
  }
  _onRender(_context: Data, _options: RenderOptions) {
    return Promise.resolve();
  }
  _postRender(_context: Data, _options: RenderOptions) {
    return Promise.resolve();
  }
  _preClose(_options: Data) {
    return Promise.resolve();
  }
  _onClose(_options: Data): void {
    /* For subclasses. */
  }
  _onClickAction(_event: Event, _target: HTMLElement): unknown {
    return undefined;
  }
  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} does not implement _renderHTML`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} does not implement _replaceHTML`);
  }
  _tearDown(_options: Data): void {
    this.element.remove();
    this.#element = this.#frame = undefined;
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...(this.hasFrame ? ["application"] : []), ...this.options.classes);
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return Promise.resolve(element);
  }
  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }
  _updateFrame(options: RenderOptions): void {
    if (!this.#frame) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    const shown = controls.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    this.#frame.title.textContent = (options.window as { title?: string } | undefined)?.title ?? this.title;
    this.#frame.controlsDropdown.replaceChildren(...shown.map(controlEntry));
    this.#frame.controls.hidden = !shown.length;
  }
  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }
  setPosition(position: Position = {}): Position {
    if (this.#element && this.hasFrame && this.options.window.positioned)
      this.position = place(this.#element, { ...this.position, ...position });
    return this.position;
  }
  bringToFront(): void {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = String(++topLayer);
  }
  maximize() {
    return Promise.resolve();
  }

  _attachFrameListeners(): void {
    const act = (event: MouseEvent) => {
      const target = closest(event, "[data-action]");
      const { action = "", tab = "", group = "" } = target?.dataset ?? {};
      if (!target || action === "toggleControls") return;
      const found = this.options.actions[action];
      if (typeof found === "object") {
        if (found.buttons.includes(event.button)) found.handler.call(this, event, target);
      } else if (action === "close") void this.close();
      else if (action === "tab") this.changeTab(tab, group, { event });
      else if (!found) this._onClickAction(event, target);
      else if (event.button === 0) found.call(this, event, target);
    };
    this.element.addEventListener("click", act);
    this.element.addEventListener("auxclick", act);
    this.element.addEventListener("pointerdown", () => {
      this.bringToFront();
    });
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form ?? {}, event));
    this.form?.addEventListener("change", (event) => {
      this._onChangeForm(this.options.form ?? {}, event);
    });
  }
  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }
  async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    await config.handler?.call(this, event, form, new FormDataExtended(form));
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }
  async submit(options: Data = {}) {
    if (!this.form) throw new Error(`${this.constructor.name} has no top-level form`);
    return await this.options.form?.handler?.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }
}
