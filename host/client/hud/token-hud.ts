import type { Data } from "../../shared/objects";
import { ApplicationV2 } from "../applications/application";
import { CONFIG } from "../core/config";
import { h, icon } from "../core/dom";
import { i18n, say } from "../core/i18n";
import { currentUser } from "../documents/registry";
import type { Token } from "./token";

/** Types: client/applications/hud. Modules and systems add to `.col.left`, `.col.middle` and `.col.right`. */
export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false },
    actions: {
      combat(this: TokenHUD) {
        return this.document?.toggleCombatant();
      },
      target(this: TokenHUD) {
        this.object?.setTarget(!this.object.isTargeted, { releaseOthers: false });
      },
      visibility(this: TokenHUD) {
        return this.document?.update({ hidden: !this.document.hidden });
      },
      togglePalette(this: TokenHUD, _: Event, { dataset }: HTMLElement) {
        this.togglePalette(dataset.palette ?? null);
      },
      effect: {
        buttons: [0, 2],
        handler(this: TokenHUD, event: MouseEvent, { dataset }: HTMLElement) {
          return this.actor?.toggleStatusEffect(dataset.statusId ?? "", { overlay: event.button === 2 });
        },
      },
    },
  };
  object: Token | undefined;
  activePalette: string | null = null;
  get document() {
    return this.object?.document;
  }
  get actor() {
    return this.object?.actor;
  }

  async bind(object: Token): Promise<void> {
    this.object = object;
    this.activePalette = null;
    await this.render({ force: true });
  }
  togglePalette(palette: string | null, active = palette !== this.activePalette): void {
    this.activePalette = active ? palette : null;
    for (const element of this.element.querySelectorAll<HTMLElement>("[data-palette]"))
      element.classList.toggle("active", element.dataset.palette === this.activePalette);
  }
  _getStatusEffectChoices(): Record<
    string,
    { id: string; title: string; src: string; isActive: boolean; cssClass: string }
  > {
    const offered = CONFIG.statusEffects.filter(({ hud = true }) =>
      typeof hud === "object" ? (hud.actorTypes?.includes(this.actor?.type ?? "") ?? true) : hud,
    );
    return Object.fromEntries(
      offered.map(({ id, name, img }) => {
        const isActive =
          this.actor?.effects.some(({ statuses }) => statuses.size === 1 && statuses.has(id)) ?? false;
        return [
          id,
          { id, title: i18n.localize(name), src: img, isActive, cssClass: isActive ? "active" : "" },
        ];
      }),
    );
  }

  /** A leading sign adds to the value; `=` sets it, even below zero. */
  #bar(name: string) {
    const bar = this.document?.getBarAttribute(name);
    const onchange = (event: Event) => {
      const typed = (event.target as HTMLInputElement).value.trim();
      const value = Number(typed.replace(/^=/, ""));
      return (
        bar &&
        Number.isFinite(value) &&
        this.actor?.modifyTokenAttribute(bar.attribute, value, /^[-+]/.test(typed), bar.type === "bar")
      );
    };
    return h(
      "div",
      { class: `attribute ${name}` },
      bar &&
        h("input", {
          type: "text",
          name,
          value: String(bar.value),
          "aria-label": bar.attribute,
          disabled: !bar.editable,
          onchange,
        }),
    );
  }
  override _renderHTML() {
    const control = (action: string, name: string, label: string, active?: boolean, palette?: string) =>
      h(
        "button",
        {
          type: "button",
          class: `control-icon${active ? " active" : ""}`,
          "data-action": action,
          "data-palette": palette,
          "aria-label": label,
          "data-tooltip-text": label,
        },
        icon(name),
      );
    const statuses = Object.values(this._getStatusEffectChoices()).map(({ id, title, src, cssClass }) =>
      h("img", {
        class: `effect-control ${cssClass}`,
        src,
        alt: title,
        "data-action": "effect",
        "data-status-id": id,
        "data-tooltip-text": title,
      }),
    );
    return Promise.resolve([
      h(
        "div",
        { class: "col left" },
        control("target", "bullseye", say("Target", "Цель"), this.object?.isTargeted),
      ),
      h("div", { class: "col middle" }, this.#bar("bar2"), this.#bar("bar1")),
      h(
        "div",
        { class: "col right" },
        currentUser().isGM &&
          control("visibility", "eye-slash", say("Hide", "Скрыть"), this.document?.hidden),
        control("togglePalette", "person-rays", say("Status effects", "Состояния"), false, "effects"),
        h("div", { class: "palette status-effects", "data-palette": "effects" }, ...statuses),
        control("combat", "shield-halved", say("Toggle combat", "В бой или из боя"), this.document?.inCombat),
      ),
    ]);
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as Node[]));
    content.oncontextmenu = () => false;
    const box = document
      .querySelector(`[data-token-id="${this.object?.id ?? ""}"] img`)
      ?.getBoundingClientRect();
    if (box)
      Object.assign(content.style, {
        left: `${box.left}px`,
        top: `${box.top}px`,
        width: `${box.width}px`,
        height: `${box.height}px`,
      });
    this.togglePalette(this.activePalette, true);
  }
}
