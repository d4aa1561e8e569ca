import { freeHands, handsFor } from "../rules/character/equipment";
import { DURATION_UNITS } from "../rules/model/effect";
import { ATTRIBUTES, DAMAGE_TYPES } from "../rules/model/ids";
import {
  AMMUNITION,
  HOLD_STATES,
  ITEM_DEFAULTS,
  KITS,
  POWER_MANOEUVRES,
  REACHES,
  type Item as RuleItem,
  type ItemData,
  type ItemType,
} from "../rules/model/item";
import { CIRCUMSTANCES, STATS, TRAITS } from "../rules/model/modifier";
import { STATUS_IDS } from "../rules/model/status-ids";
import { objectionText } from "../text/labels";
import { notify } from "../text/notify";
import {
  decimal,
  flag,
  group,
  html,
  LIMITS,
  listOf,
  oneOf,
  signed,
  stamped,
  text,
  whole,
  type Field,
  type Schema,
} from "./fields";
import { EditableModel, type Changes } from "./gates-model";

const modifiers = () =>
  listOf(
    group({
      on: oneOf(Object.keys(STATS), "roll"),
      op: oneOf([...new Set(Object.values(STATS).flat())], "add"),
      value: whole(0, -LIMITS.modifier, LIMITS.modifier),
      of: listOf(text()),
      when: listOf(oneOf(CIRCUMSTANCES, "melee")),
    }),
  );

const riders = () =>
  listOf(
    group({
      status: oneOf(STATUS_IDS, "stunned"),
      unit: oneOf(DURATION_UNITS, "default"),
      duration: text(),
      save: oneOf(ATTRIBUTES, ""),
      saveModifier: whole(0, -LIMITS.modifier, LIMITS.modifier),
      modifiers: modifiers(),
    }),
  );

const CHOICES: Partial<Record<string, readonly string[]>> = {
  damageType: DAMAGE_TYPES,
  state: HOLD_STATES,
  ammunition: AMMUNITION,
  serves: [...KITS, ...AMMUNITION],
  manoeuvre: POWER_MANOEUVRES,
  reach: REACHES,
};

/** The fields that their default value alone does not describe. */
const SPECIAL: Partial<Record<string, () => Field>> = {
  modifiers,
  riders,
  traits: () => listOf(oneOf(TRAITS, "doubleAttack")),
  cures: () => listOf(oneOf(STATUS_IDS, "poisoned")),
  weight: () => decimal(0, 0, LIMITS.amount),
  quantity: () => whole(1, 0, LIMITS.amount),
  hands: () => whole(1, 0, 2),
  accuracy: () => signed(),
};

function fieldFor(key: string, initial: unknown): Field {
  const special = SPECIAL[key];
  if (special) return special();
  if (typeof initial === "boolean") return flag(initial);
  if (typeof initial === "number") return whole(initial, 0, LIMITS.score);
  const choices = CHOICES[key];
  return choices ? oneOf(choices, String(initial)) : text(String(initial));
}

/** An item's `system` data is the rules' own item, plus a description. */
export class ItemModel extends EditableModel<Item.Implementation> {
  static override kind = "item" as const;
  static type: ItemType;
  declare description: string;

  static override defineSchema(): Schema {
    const fields = Object.entries(ITEM_DEFAULTS[this.type]).map(([key, initial]): [string, Field] => [
      key,
      fieldFor(key, initial),
    ]);
    return stamped({ description: html(), ...Object.fromEntries(fields) });
  }

  /** The item as the rules see it. */
  get snapshot(): RuleItem {
    const { id, name, type } = this.parent;
    const item: Record<string, unknown> = { id, name, type };
    for (const key in ITEM_DEFAULTS[type as ItemType]) item[key] = this[key as keyof this];
    return item as unknown as RuleItem;
  }

  /** Whether the owner's hands could not hold this item with these changes (E2). */
  #overfillsHands(changes: object = {}): boolean {
    const owner = this.parent.actor?.system;
    const item = { ...this.snapshot, ...changes };
    if (!owner || !("state" in item) || item.state !== "ready" || !handsFor(item)) return false;
    const items = owner.snapshot.items.filter(({ id }) => id !== item.id);
    return handsFor(item) > freeHands({ ...owner.snapshot, items }, owner.profile);
  }

  protected override async _preCreate(
    data: Changes,
    options: object,
    user: User,
  ): Promise<boolean | undefined> {
    if (this.#overfillsHands()) this.parent.updateSource({ system: { state: "stowed" } });
    return super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changes: Changes,
    options: object,
    user: User,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    // The rules have made their own check, which the GM may have overridden.
    if ("byRules" in options || changes.system?.state !== "ready" || !this.#overfillsHands(changes.system))
      return true;
    notify("warn", objectionText({ reason: "handsFull" }));
    return false;
  }
}

const modelOf = <T extends ItemType>(type: T) =>
  class extends ItemModel {
    static override type = type;
  } as unknown as new () => ItemModel & ItemData<T>;

export const ITEM_MODELS = {
  weapon: modelOf("weapon"),
  armour: modelOf("armour"),
  shield: modelOf("shield"),
  gear: modelOf("gear"),
  consumable: modelOf("consumable"),
  talent: modelOf("talent"),
};
