import { currentWorld } from "../../referee/provisional";
import { combatsOf } from "../../referee/world";
import { t } from "../../text/labels";
import { focusAfterRedraw } from "../palette/focus";
import { bindPalette, paletteContext } from "../palette/palette";
import { QUIET_MS, watchTable } from "../shared/watch";
import { dressWindow } from "../shared/dress-window";
import { owedBy } from "../shared/owed";
import { template } from "../shared/templates";
import { GatesWindow } from "../shared/window";

/** The palette on its own. There is one such window; it shows whichever token asked last. */
class PaletteWindow extends GatesWindow<object> {
  static override DEFAULT_OPTIONS = {
    id: "sog-palette-window",
    classes: ["sog"],
    position: { width: 330 },
  };
  static override PARTS = { palette: { template: template("palette/window") } };

  #stopWatching: (() => void) | undefined;

  constructor(public actor: Actor.Implementation) {
    super();
  }

  override get title(): string {
    return `${t("Palette.title")}: ${this.actor.token?.name ?? this.actor.name}`;
  }

  protected override async _prepareContext(): Promise<object> {
    const { uuid } = this.actor;
    const palette = await paletteContext(this.actor);
    return { palette, owed: owedBy(currentWorld(combatsOf(uuid)[0], uuid), uuid) };
  }

  protected override _preSyncPartState(...args: Parameters<GatesWindow<object>["_preSyncPartState"]>): void {
    super._preSyncPartState(...args);
    const [, fresh, prior, state] = args;
    state.focus = focusAfterRedraw(prior, fresh);
  }

  protected override async _onRender(...args: Parameters<GatesWindow<object>["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    dressWindow(this.element);
    bindPalette(this.element);
    this.#stopWatching ??= watchTable(foundry.utils.debounce(() => void this.render(), QUIET_MS));
  }

  protected override _onClose(...args: Parameters<GatesWindow<object>["_onClose"]>): void {
    super._onClose(...args);
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }
}

let shown: PaletteWindow | undefined;

export async function openPalette(actor: Actor.Implementation): Promise<void> {
  shown ??= new PaletteWindow(actor);
  shown.actor = actor;
  await shown.render({ force: true, window: { title: shown.title } });
}
