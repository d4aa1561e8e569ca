import { contextEntryLabel } from "../../compat";
import { QUIET_MS } from "../shared/watch";
import { template } from "../shared/templates";
import type * as FightView from "./fight-view";

export interface RenderOptions {
  force?: boolean;
  /** Ours: the user has clicked, so the redraw does not wait for more changes. */
  now?: boolean;
  combat?: Combat.Implementation | null;
  parts?: string[];
  renderContext?: string;
  renderData?: unknown;
}

type Parts = Partial<Record<string, HTMLElement>>;

/** The part of core's tracker that we build on. Foundry's own types for it are a stub. */
declare class TypedTracker {
  static PARTS: object;
  readonly element: HTMLElement;
  readonly isPopout: boolean;
  readonly combats: Combat.Implementation[];
  readonly viewed: Combat.Implementation | null;
  render(options?: RenderOptions | boolean, legacy?: RenderOptions): Promise<unknown>;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _prepareContext(options: RenderOptions): Promise<object>;
  protected _replaceHTML(parts: Parts, content: HTMLElement, options: RenderOptions): void;
  protected _onRender(context: object, options: RenderOptions): Promise<void>;
  protected _getEntryContextOptions(): object[];
}

const CoreTracker = foundry.applications.sidebar.tabs.CombatTracker as unknown as typeof TypedTracker;

let view: typeof FightView | undefined;
const loadView = async () => (view ??= await import("./fight-view"));

/** A redraw between a press and its release would swallow the click, or the drop. */
const isPressed = () => !!document.querySelector(".sog-pressed, .sog-dragged");

/** Only a shell: whatever draws or runs a fight loads when there is one and its tab is on screen. */
export class GatesTracker extends CoreTracker {
  static override PARTS = {
    fight: { template: template("tracker/tracker") },
  };

  readonly #renderSoon: () => void = foundry.utils.debounce(() => {
    if (isPressed()) this.#renderSoon();
    else void super.render();
  }, QUIET_MS);

  readonly #firstSight = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) void loadView().then(() => super.render());
  });

  /** Core redraws for each combatant that changes. Only what may change the viewed fight cannot wait. */
  override render(options?: RenderOptions | boolean, legacy?: RenderOptions): Promise<unknown> {
    const given = typeof options === "object" ? options : { ...legacy, force: options };
    const urgent =
      given.force ||
      given.now ||
      "combat" in given ||
      (given.renderContext?.endsWith("Combat") && !isPressed());
    if (urgent || this.isPopout) return super.render(given);
    this.#renderSoon();
    return Promise.resolve(this);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    const combat = view?.ownFight(this.combats);
    // Modules may ask for core's parts, which this tracker lacks.
    super._configureRenderOptions(Object.assign(options, { parts: ["fight"] }, combat && { combat }));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = await super._prepareContext(options);
    const combat = this.viewed;
    const unseen = combat && !view && !this.isPopout;
    const fight = combat && !unseen && (await (await loadView()).fightContext(combat, this.combats));
    return { ...context, fight, unseen };
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: RenderOptions): void {
    const prior = content.querySelector<HTMLElement>(".sog-fight");
    if (view && prior && parts.fight) view.patchFight(prior, parts.fight);
    else super._replaceHTML(parts, content, options);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    // Core uses `renderData` only to scroll to a turn, and v14 throws if it is about another fight.
    await super._onRender(context, { ...options, renderData: undefined });
    view?.bindFight(this.element);
    this.#firstSight.disconnect();
    if (this.element.querySelector(".sog-unseen")) this.#firstSight.observe(this.element);
    if (!game.user.isGM) return;
    this.element.ondragover = (event) => {
      event.preventDefault();
    };
    this.element.ondrop = (event) => {
      event.preventDefault();
      const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      void loadView().then(({ dropped }) => dropped(data, event.target as Element));
    };
  }

  /** Nobody rolls initiative. */
  protected override _getEntryContextOptions(): object[] {
    return super
      ._getEntryContextOptions()
      .filter((entry) => !/(Clear|Reroll)$/.test(contextEntryLabel(entry)));
  }
}
