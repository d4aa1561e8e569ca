import css from "../../../styles/item-sheet.scss?inline";
import type { ItemModel } from "../../data/item-models";
import { ruleSettings } from "../../data/settings";
import type { Character } from "../../rules/model/character";
import { isPower, type Item as RuleItem } from "../../rules/model/item";
import { TRAITS } from "../../rules/model/modifier";
import { t } from "../../text/labels";
import { chipsField, optionsOf } from "../sheet/fields";
import { itemSummary } from "../sheet/item-summary";
import { modifiersView } from "../sheet/modifiers";
import { proseView } from "../sheet/prose";
import type { Editable } from "../sheet/saving";
import { SheetBody, type Command, type Views } from "../sheet/sheet-body";
import { carriedFields, NEW_RIDER, riderView, sectionsOf } from "./sections";

/** The sheet of every item type. */
export class ItemBody extends SheetBody<Item.Implementation> {
  protected readonly css = css;
  protected readonly folder = "item-sheet";
  protected readonly partials = [];
  protected readonly commands: Record<string, Command> = {
    addRider: (button) => this.append(button, NEW_RIDER),
  };

  protected get owner(): Character | undefined {
    return this.sheet.document.actor?.system.snapshot;
  }

  protected documentAt(): Editable {
    return this.sheet.document;
  }

  protected layout(): Record<string, string> {
    return { header: "header", description: "description", rules: "rules" };
  }

  protected async views(): Promise<Views> {
    const { document } = this.sheet;
    const { owner } = this;
    const stored = (document.system as unknown as ItemModel)._source;
    const { name } = document._source;
    const item = { ...stored, id: document.id, name, type: document.type } as unknown as RuleItem;
    const header = { name, img: document.img, type: game.i18n.localize(`TYPES.Item.${item.type}`) };
    const description = {
      prose: await proseView(document, "system.description", stored.description as string),
    };
    if (document.limited) return { header, description };

    const applies = item.type === "weapon" || (isPower(item) && item.manoeuvre !== "passive");
    return {
      header: { ...header, summary: itemSummary(item, owner), fields: carriedFields(item) },
      description,
      rules: {
        sections: sectionsOf(item, ruleSettings(), owner),
        riders: applies && {
          label: t(item.type === "weapon" ? "ItemSheet.Section.onHit" : "ItemSheet.Section.riders"),
          rows: item.riders.map((rider, index) => riderView(rider, index, owner)),
        },
        // A consumable's own modifiers are never in force.
        passive: item.type !== "consumable" && {
          hint: t(`ItemSheet.InForce.${item.type}`),
          modifiers: modifiersView("system.modifiers", item.modifiers, owner),
          traits: chipsField("system.traits", t("ItemSheet.traits"), item.traits, optionsOf(TRAITS, "Trait")),
        },
      },
    };
  }
}
