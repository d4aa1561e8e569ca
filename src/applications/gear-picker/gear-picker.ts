import css from "../../../styles/gear-picker.scss?inline";
import { fold } from "../../rules/input/number";
import { ITEM_TYPES } from "../../rules/model/item";
import { numberText, t } from "../../text/labels";
import { lastSort, openSheetOf } from "../actor-sheet/commands";
import { once } from "../shared/controls";
import { dressWindow } from "../shared/dress-window";
import { packId } from "../shared/rule-link";
import { template } from "../shared/templates";
import { noneOption, optionsOf, selecting } from "../sheet/fields";
import { itemSummary } from "../sheet/item-summary";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The world's items that this user may look at, and ours in the user's language. */
async function catalogue(): Promise<Item.Implementation[]> {
  const packs = ["equipment", "talents"].flatMap((name) => game.packs.get(packId(name)) ?? []);
  const stocked = await Promise.all(
    packs.filter(({ visible }) => visible).map((pack) => pack.getDocuments()),
  );
  const own = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  return [...own, ...(stocked.flat() as Item.Implementation[])];
}

class GearPicker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["sog", "sog-picker"],
    window: { resizable: true },
    position: { width: 480, height: 600 },
  };
  static override PARTS = {
    picker: { template: template("gear-picker/picker") },
  };

  #items: Item.Implementation[] = [];

  constructor(
    id: string,
    readonly actor: Actor.Implementation,
    readonly type: string,
  ) {
    super({ id });
  }

  override get title(): string {
    return t("Picker.title", { name: this.actor.name });
  }

  protected override async _prepareContext(): Promise<never> {
    this.#items = (await catalogue()).sort((a, b) => a.name.localeCompare(b.name));
    const kinds = optionsOf(ITEM_TYPES, "Sheet.Items");
    const rows = this.#items.flatMap(({ snapshot: item, img, pack }, index) => {
      if (!item) return [];
      const summary = itemSummary(item);
      const kind = game.i18n.localize(`TYPES.Item.${item.type}`);
      return {
        index,
        img,
        summary,
        kind,
        name: item.name,
        type: item.type,
        own: !pack,
        weight: item.weight ? t("Sheet.kilograms", { value: numberText(item.weight) }) : "",
        words: fold(`${item.name} ${kind} ${summary}`),
      };
    });
    return { rows, kinds: selecting([noneOption(t("Picker.everything")), kinds], this.type) } as never;
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    dressWindow(this.element, css);
    const part = this.element.querySelector<HTMLElement>(".sog-picker-body");
    const search = part?.querySelector("input");
    if (!part || !search) return;
    part.addEventListener("input", this.#filter.bind(this));
    part.addEventListener("click", this.#onClick.bind(this));
    search.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) this.#addMatch(search.value);
    });
    this.#filter();
    search.focus();
  }

  /** Rows are hidden, not redrawn, so typing is never interrupted. */
  #filter(): void {
    const words = fold(this.element.querySelector("input")?.value ?? "").split(" ");
    const type = this.element.querySelector("select")?.value;
    let count = 0;
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-words]")) {
      const { words: known = "", type: own } = row.dataset;
      row.hidden = (!!type && own !== type) || !words.every((word) => known.includes(word));
      count += Number(!row.hidden);
    }
    this.#say(count ? t("Picker.found", { count }) : t("Picker.nothing"));
  }

  /** Enter adds the item of that very name, or the only one found. Among several it does not guess. */
  #addMatch(typed: string): void {
    const rows = [...this.element.querySelectorAll<HTMLElement>("[data-words]:not([hidden])")];
    const named = rows.filter(
      ({ dataset }) => fold(this.#items[Number(dataset.index)]?.name ?? "") === fold(typed),
    );
    const [match, another] = named.length ? named : rows;
    if (!another) match?.querySelector<HTMLElement>("[data-add]")?.click();
  }

  #say(text: string): void {
    this.element.querySelector("[role=status]")?.replaceChildren(text);
  }

  #onClick(event: MouseEvent): void {
    const button = (event.target as Element).closest("button");
    const item = this.#items[Number(button?.closest("li")?.dataset.index)];
    if (!button || !item) return;
    if (!button.hasAttribute("data-add")) {
      void openSheetOf(item);
      return;
    }
    void once(event, button, `${this.actor.uuid} ${item.uuid}`, async () => {
      const source = item.pack ? game.items.fromCompendium(item) : item.toObject();
      const data = { ...source, folder: null, sort: lastSort(this.actor) };
      const [added] = await this.actor.createEmbeddedDocuments("Item", [data as Item.CreateData]);
      if (added && this.rendered) this.#say(t("Picker.added", { name: added.name }));
    });
  }
}

/** Opens the list of all that can be added to an actor, narrowed at first to one item type. */
export async function openGearPicker(actor: Actor.Implementation, type = ""): Promise<void> {
  const id = `sog-picker-${actor.uuid.replaceAll(".", "-")}`;
  await foundry.applications.instances.get(id)?.close();
  await new GearPicker(id, actor, type).render({ force: true });
}
