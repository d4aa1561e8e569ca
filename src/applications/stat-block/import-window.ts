import css from "../../../styles/stat-block.scss?inline";
import { ruleSettings } from "../../data/settings";
import type { Character } from "../../rules/model/character";
import type { Catalogue } from "../../rules/stat-block/items";
import { MOST_BYTES, readStatBlock, TooLong, type Reading } from "../../rules/stat-block/read";
import { t } from "../../text/labels";
import { dressWindow } from "../shared/dress-window";
import { template } from "../shared/templates";
import { GatesWindow, type RenderOptions } from "../shared/window";
import { actorData, catalogueOf, loadLibrary, type Library } from "./actor-data";
import { loadWording, type Wording } from "./language";
import { reviewOf } from "./review";

type Context = foundry.applications.api.ApplicationV2.RenderContext;
/** Makes an actor from pasted text, after showing how the text was read. */
export class ImportWindow extends GatesWindow<Context> {
  static override DEFAULT_OPTIONS = {
    id: "sog-stat-block",
    classes: ["sog", "sog-stat-block"],
    tag: "form",
    window: { title: "SOG.StatBlock.title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 860, height: 640 },
  };

  static override PARTS = {
    text: { template: template("stat-block/text") },
    preview: { template: template("stat-block/preview"), scrollable: [".sog-stat-block-preview"] },
  };

  /** One window for the session, so that closing it by accident loses no text. */
  static #only: ImportWindow | undefined;

  static async show(): Promise<void> {
    const [wording, library] = await Promise.all([loadWording(), this.#only?.library ?? loadLibrary()]);
    const app = (this.#only ??= new this(wording, library));
    await app.render({ force: true });
    app.element.querySelector("textarea")?.focus();
  }

  readonly #catalogue: Catalogue;
  #text = "";
  /** The type picked in the window, which outranks the text's. */
  #type: Character["type"] | undefined;
  #creating = false;

  constructor(
    readonly wording: Wording,
    readonly library: Library,
  ) {
    super();
    this.#catalogue = catalogueOf(library);
  }

  /** The reading, or why there is none. */
  #read(): Reading | string {
    try {
      const options = { settings: ruleSettings(), catalogue: this.#catalogue };
      const reading = readStatBlock(this.#text, this.wording.vocabulary, options);
      if (!reading.understood) return t("StatBlock.nothing");
      const character = { ...reading.character, type: this.#type ?? reading.character.type };
      return { ...reading, character, name: reading.name || t("StatBlock.unnamed") };
    } catch (error) {
      if (error instanceof TooLong) return t("StatBlock.tooLong", { limit: MOST_BYTES / 1000 });
      throw error;
    }
  }

  protected override async _prepareContext(options: RenderOptions) {
    const context = { ...(await super._prepareContext(options)), text: this.#text };
    const reading = this.#text.trim() ? this.#read() : "";
    if (typeof reading === "string") return { ...context, problem: reading } as Context;
    return {
      ...context,
      review: reviewOf(this.#text, reading),
      result: this.wording.write(reading),
      type: reading.character.type,
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLTextAreaElement;
      if (name === "type") this.#type = value as Character["type"];
      else this.#text = value;
      void this.render({ parts: ["preview"] });
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#create();
    });
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    dressWindow(this.element, css);
  }

  async #create(): Promise<void> {
    const reading = this.#read();
    if (typeof reading === "string" || this.#creating) return;
    this.#creating = true;
    try {
      const actor = await Actor.implementation.create(actorData(reading, this.library));
      if (!actor) return;
      this.#text = "";
      this.#type = undefined;
      await this.close();
      if (actor.sheet instanceof foundry.applications.api.ApplicationV2)
        await actor.sheet.render({ force: true });
    } finally {
      this.#creating = false;
    }
  }
}
