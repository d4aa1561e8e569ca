import type { SheetBody } from "./sheet-body";

export interface RenderOptions {
  isFirstRender?: boolean;
  parts?: string[];
}

/** The part of a Handlebars document sheet that we use. The generic types do not survive a mixin. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it types `document` for subclasses
export declare class TypedSheet<Document> {
  static DEFAULT_OPTIONS: object;
  readonly document: Document;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  readonly tabGroups: Record<string, string | null | undefined>;
  render(...options: unknown[]): Promise<unknown>;
  changeTab(tab: string, group: string, options?: object): void;
  protected _configureRenderParts(options: RenderOptions): Record<string, { template: string }>;
  protected _prepareContext(options: RenderOptions): Promise<object>;
  protected _preparePartContext(id: string, context: object, options: RenderOptions): Promise<object>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  protected _onRender(context: object, options: RenderOptions): Promise<void>;
  protected _preClose(options: object): Promise<void>;
}

type Body = Pick<SheetBody<never>, "parts" | "prepare" | "viewOf" | "patch" | "activate" | "close">;

/** A sheet that is only a frame at start-up. All that it shows and does is loaded when it first opens. */
export function lazySheet<Document>(
  Base: unknown,
  load: (sheet: TypedSheet<Document>) => Promise<Body>,
): typeof TypedSheet<Document> {
  const mixin = foundry.applications.api.HandlebarsApplicationMixin as (base: unknown) => unknown;

  return class LazySheet extends (mixin(Base) as typeof TypedSheet<Document>) {
    // Core's handler would save every field; the body saves the one that changed.
    static override DEFAULT_OPTIONS = {
      classes: ["sog", "sog-sheet"],
      window: { resizable: true },
      form: { handler: () => undefined },
    };

    #loading?: Promise<Body>;
    #body!: Body;

    override async render(...options: unknown[]) {
      this.#body = await (this.#loading ??= load(this));
      return super.render(...options);
    }

    override changeTab(tab: string, group: string, options?: object) {
      super.changeTab(tab, group, options);
      void this.render();
    }

    protected override _configureRenderParts() {
      return this.#body.parts();
    }

    protected override async _prepareContext(options: RenderOptions) {
      await this.#body.prepare(options);
      return super._prepareContext(options);
    }

    protected override _preparePartContext(id: string) {
      return Promise.resolve(this.#body.viewOf(id));
    }

    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: object,
    ) {
      super._replaceHTML(this.#body.patch(parts, content), content, options);
    }

    protected override async _onRender(context: object, options: RenderOptions) {
      await super._onRender(context, options);
      this.#body.activate(options);
    }

    protected override _preClose(options: object) {
      this.#body.close();
      return super._preClose(options);
    }
  };
}
