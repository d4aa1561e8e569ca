import css from "../../../styles/actor-sheet.scss?inline";
import { SYSTEM_ID } from "../../constants";
import type { OwnSkill } from "../../data/character-model";
import type { Character } from "../../rules/model/character";
import { t } from "../../text/labels";
import { onlookerOf } from "../shared/onlooker";
import { bindPalette, paletteContext } from "../palette/palette";
import { QUIET_MS, watchTable } from "../shared/watch";
import { abilityName } from "../sheet/fields";
import type { RenderOptions } from "../sheet/lazy-sheet";
import { proseView } from "../sheet/prose";
import type { Editable } from "../sheet/saving";
import { SheetBody, type Command, type Views } from "../sheet/sheet-body";
import { attributesView, skillsView } from "./abilities";
import { commandsFor, effectAt, itemAt, moveItem } from "./commands";
import { effectsView } from "./effects";
import { alertsView, headerView } from "./header";
import { healthView } from "./health";
import { gearView, talentsView } from "./items";
import { detailsView, overviewView } from "./overview";
import { subjectOf, type Subject } from "./subject";

const PAGES = {
  main: async (subject: Subject) =>
    overviewView(subject, subject.member ? await paletteContext(subject.actor) : null),
  skills: skillsView,
  gear: gearView,
  talents: talentsView,
  effects: effectsView,
  health: healthView,
};

type Tab = keyof typeof PAGES | "notes";

const HERO_TABS = [...Object.keys(PAGES), "notes"] as Tab[];
/** A creature's talents are listed with its gear. */
const NPC_TABS = HERO_TABS.filter((tab) => tab !== "talents");

/** The character sheet, the compact NPC sheet and the limited view. Only the open tab is worked out. */
export class ActorBody extends SheetBody<Actor.Implementation> {
  protected readonly css = css;
  protected readonly folder = "actor-sheet";
  protected readonly partials = ["roll", "arm", "holds", "effect-title"];
  protected readonly commands: Record<string, Command> = {
    ...commandsFor(this.sheet.document, this.choices),
    addSkill: (button) => {
      const id = foundry.utils.randomID();
      const skill: OwnSkill = { id, label: t("Sheet.newSkill"), attribute: "iq", modifier: 0, bonus: 0 };
      return this.append(button, skill);
    },
  };

  /** The tab that is being drawn; null for the limited view. */
  #tab: Tab | null = "main";
  #timer = 0;
  #unwatch?: () => void;

  get #tabs(): Tab[] {
    return this.sheet.document.type === "npc" ? NPC_TABS : HERO_TABS;
  }

  protected get owner(): Character {
    return this.sheet.document.system.snapshot;
  }

  protected documentAt(element: Element): Editable | undefined {
    const actor = this.sheet.document;
    if (element.closest("[data-effect-id]")) return effectAt(actor, element);
    return element.closest("[data-item-id]") ? itemAt(actor, element) : actor;
  }

  protected layout(): Record<string, string> {
    const { document, tabGroups } = this.sheet;
    const tab = this.#tabs.find((each) => each === tabGroups.primary) ?? "main";
    this.#tab = document.limited ? null : tab;
    if (!this.#tab) return { limited: "limited" };
    const frame = { header: "header", attributes: "attributes", alerts: "alerts", tabs: "tabs" };
    // The notes are a part of their own, so that an open editor outlives a visit to another tab.
    return tab === "notes" ? { ...frame, notes: tab } : { ...frame, page: tab === "talents" ? "gear" : tab };
  }

  protected async views(): Promise<Views> {
    clearTimeout(this.#timer);
    const actor = this.sheet.document;
    const tab = this.#tab;
    const biography = () => proseView(actor, "system.biography", actor.system._source.biography as string);
    if (!tab) return { limited: { name: this.#publicName, img: actor.img, prose: await biography() } };

    const subject = subjectOf(actor, this.choices);
    const frame = {
      header: headerView(subject),
      attributes: attributesView(subject),
      alerts: alertsView(subject),
      tabs: { tabs: this.#tabs.map((id) => ({ id, label: t(`Sheet.Tab.${id}`), active: id === tab })) },
    };
    return tab === "notes"
      ? { ...frame, notes: { fields: detailsView(subject), prose: await biography() } }
      : { ...frame, page: { tab, ...(await PAGES[tab](subject)) } };
  }

  /** A stranger is known by its token's name (promise 6). */
  get #publicName(): string {
    const { uuid, pack, name } = this.sheet.document;
    return pack ? name : onlookerOf([]).nameOf(uuid);
  }

  override activate(options: RenderOptions): void {
    super.activate(options);
    const title = this.sheet.element.querySelector(".window-title");
    if (title && !this.#tab) title.textContent = this.#publicName;
  }

  protected override listen(element: HTMLElement): void {
    super.listen(element);
    bindPalette(element);
    element.addEventListener("dragstart", this.#onDragAbility.bind(this));
    element.addEventListener("keydown", this.#onKey.bind(this));
    // Odds follow the target, the fight and the clock. A redraw for the actor's own change cancels this one.
    this.#unwatch = watchTable(() => {
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => void this.sheet.render(), QUIET_MS);
    });
  }

  override close(): void {
    super.close();
    clearTimeout(this.#timer);
    this.#unwatch?.();
  }

  #onDragAbility({ target, dataTransfer }: DragEvent): void {
    const { ability: of } = (target as Partial<HTMLElement>).dataset ?? {};
    if (!of) return;
    const { uuid: actor, img } = this.sheet.document;
    const data = {
      type: `${SYSTEM_ID}.action`,
      actor,
      action: { type: "check", of },
      name: abilityName(this.owner, of),
      img,
    };
    dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  #onKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const row = target.closest<HTMLElement>("[data-item-id]");
    if (event.key === "Enter" && target.matches("input[data-field]")) {
      event.preventDefault();
      target.closest("[data-form]")?.querySelector("button")?.click();
    } else if (row && event.altKey && ["ArrowUp", "ArrowDown"].includes(event.key) && this.sheet.isEditable) {
      event.preventDefault();
      void moveItem(this.sheet.document, row, event.key === "ArrowUp" ? -1 : 1);
    }
  }
}
