import { deepClone, type Data } from "../../shared/objects";
import { parseElements } from "../core/dom";
import type { ApplicationV2 } from "./application";
import type { FormConfig, RenderOptions } from "./options";
import { loadTemplates, renderTemplate } from "./handlebars";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
}
interface PartState {
  focus?: string;
  scrollPositions?: [HTMLElement, number, number][];
}
const within = (part: HTMLElement, selector: string) =>
  selector ? part.querySelector<HTMLElement>(selector) : part;

/** Types: client/applications/api/handlebars-application. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part | undefined> = {};
    #parts: Record<string, HTMLElement | undefined> = {};
    get parts() {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions) {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }
    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }
    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(
        (options.parts ?? []).flatMap((id) => {
          const part = this.#part(id);
          return [part.template, ...(part.templates ?? [])];
        }),
      );
    }
    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part)
        throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
      return part;
    }
    _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return Promise.resolve(context);
    }
    override async _renderHTML(context: Data, options: RenderOptions) {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const elements = parseElements(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        const element = part.root ? document.createElement("div") : elements[0];
        if (!element || (!part.root && elements.length > 1))
          throw new Error(`Template part "${id}" must render a single HTML element`);
        if (part.root) element.append(...elements);
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }
    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#part(id);
        const prior = this.#parts[id];
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.children);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const element = (this.#parts[id] = root ? content : fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
      }
    }
    /** Focus is kept only by id or name, and the caret not at all (foundryvtt issue 11511). */
    _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${name}"]`;
      state.scrollPositions = (this.#part(id).scrollable ?? []).flatMap((selector) => {
        const [old, next] = [within(prior, selector), within(fresh, selector)];
        return old && next ? [[next, old.scrollTop, old.scrollLeft] as [HTMLElement, number, number]] : [];
      });
    }
    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(fresh, state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions ?? [])
        Object.assign(element, { scrollTop, scrollLeft });
    }
    _attachPartListeners(id: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(id).forms ?? {})) {
        const form = element.matches(selector) ? element : within(element, selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => {
          this._onChangeForm(config, event);
        });
      }
    }
    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
