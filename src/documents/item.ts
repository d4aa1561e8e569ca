import { systemPath } from "../constants";
import { acceptsUpdate } from "../data/gates-model";
import { ItemModel } from "../data/item-models";
import { isOneOf } from "../rules/model/ids";
import { ITEM_TYPES, type Item as RuleItem } from "../rules/model/item";

export class GatesItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: systemPath(`icons/type/${isOneOf(ITEM_TYPES, data?.type) ? data.type : "gear"}.svg`) };
  }

  override async update(...args: Parameters<Item["update"]>): Promise<this | undefined> {
    return acceptsUpdate(this.system, ...args) ? super.update(...args) : undefined;
  }

  /** The item as the rules see it; undefined for a type that a module has added. */
  get snapshot(): RuleItem | undefined {
    const system: unknown = this.system;
    return system instanceof ItemModel ? system.snapshot : undefined;
  }
}
