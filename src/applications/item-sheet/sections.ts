import { ACROBATICS } from "../../rules/character/skills";
import type { Character } from "../../rules/model/character";
import { DURATION_UNITS, type Rider } from "../../rules/model/effect";
import { ATTRIBUTES, DAMAGE_TYPES } from "../../rules/model/ids";
import {
  AMMUNITION,
  HOLD_STATES,
  isPower,
  KITS,
  POWER_MANOEUVRES,
  REACHES,
  type Item,
  type Power,
  type Weapon,
} from "../../rules/model/item";
import type { Settings } from "../../rules/model/settings";
import { abilityLabel, t } from "../../text/labels";
import {
  attributeOptions,
  checkField,
  chipsField,
  formulaField,
  noneOption,
  numberField,
  optionsOf,
  selectField,
  skillOptions,
  statusOptions,
  type FieldView,
  type OptionGroup,
} from "../sheet/fields";
import { modifiersView } from "../sheet/modifiers";

type Maybe<T> = T | false | "" | 0;
type KeyOf<T, Value> = { [K in keyof T]: T[K] extends Value ? K : never }[keyof T] & string;

/** Makes the fields of an item or a rider, each labelled by its key. */
function fieldsOf<T extends object>(data: T, path = "system") {
  const at = (key: string) => [`${path}.${key}`, t(`ItemSheet.${key}`)] as const;
  return {
    number: (key: KeyOf<T, number>, required = true) =>
      numberField(...at(key), data[key] as number, required),
    formula: (key: KeyOf<T, string>, example: string) =>
      formulaField(...at(key), data[key] as string, example),
    flag: (key: KeyOf<T, boolean>) => ({
      ...checkField(...at(key), data[key] as boolean),
      hint: t(`ItemSheet.Hint.${key}`),
    }),
    select: (key: KeyOf<T, string | number>, ...groups: OptionGroup[]) =>
      selectField(...at(key), String(data[key]), ...groups),
  };
}

const section = (id: string, fields: Maybe<FieldView>[], flags: Maybe<FieldView>[] = [], list?: object) => ({
  id,
  label: t(`ItemSheet.Section.${id}`),
  fields: fields.filter(Boolean),
  flags: flags.filter(Boolean),
  list,
});

const damageTypes = () => optionsOf(DAMAGE_TYPES, "DamageType");
const holdStates = () => optionsOf(HOLD_STATES, "HoldState");

function weaponSection(weapon: Weapon, owner?: Character) {
  const { number, formula, flag, select } = fieldsOf(weapon);
  return section(
    "properties",
    [
      select("skill", skillOptions(owner)),
      // Only a weapon that does something else, such as a net, can do without damage.
      { ...formula("damage", "1d6+1"), required: !weapon.riders.length },
      select("damageType", damageTypes()),
      select("hands", optionsOf(["1", "2", "0"], "ItemSheet.Hands")),
      number("accuracy"),
      select("ammunition", noneOption(), optionsOf(AMMUNITION, "ItemSheet.Serves")),
      !!owner && select("state", holdStates()),
    ],
    (["ranged", "thrown", "natural", "magical", "static", "crushing"] as const).map(flag),
  );
}

function powerSections(power: Power, settings: Settings, owner?: Character) {
  const { number, formula, flag, select } = fieldsOf(power);
  const manoeuvres = POWER_MANOEUVRES.filter((id) => id !== "passive" || power.type === "talent");
  const manoeuvre = select("manoeuvre", optionsOf(manoeuvres, "ItemSheet.Manoeuvre"));
  if (power.manoeuvre === "passive") return [section("use", [manoeuvre])];
  const aimed = power.reach !== "self";
  return [
    section(
      "use",
      [
        manoeuvre,
        select("reach", optionsOf(REACHES, "ItemSheet.Reach")),
        select("check", noneOption(), attributeOptions(), skillOptions(owner, ACROBATICS)),
        settings.magicPoints && number("mpCost", false),
        settings.sanity && formula("sanityCost", "1d3"),
        { ...number("usesPerDay", false), hint: t("ItemSheet.Hint.usesPerDay") },
        power.usesPerDay && number("used"),
      ],
      [flag("spell"), flag("words"), flag("gestures"), aimed && power.check && flag("ignoresDefence")],
    ),
    section(
      "outcome",
      [
        formula("damage", "2d6"),
        power.damage && select("damageType", damageTypes()),
        formula("healing", "1d6"),
        settings.magicPoints && formula("mana", "1d4"),
        settings.horror && { ...formula("horror", "-2"), hint: t("ItemSheet.Hint.horror") },
        settings.sanity && formula("sanityLoss", "0/1d6"),
      ],
      [
        power.damage && flag("static"),
        power.riders.length && flag("sustained"),
        (power.pickOne || power.riders.length > 1) && flag("pickOne"),
      ],
      chipsField("system.cures", t("ItemSheet.cures"), power.cures, ...statusOptions()),
    ),
  ];
}

/** The fields of an item's own type. Those that could do nothing yet are left out. */
export function sectionsOf(item: Item, settings: Settings, owner?: Character) {
  if (isPower(item)) return powerSections(item, settings, owner);
  if (item.type === "weapon") return [weaponSection(item, owner)];
  if (item.type === "armour") {
    const { number, flag } = fieldsOf(item);
    return [section("properties", [number("dr"), flag("worn")])];
  }
  if (item.type === "shield") {
    const { number, select } = fieldsOf(item);
    return [section("properties", [number("defence"), !!owner && select("state", holdStates())])];
  }
  const purposes = optionsOf([...KITS, ...AMMUNITION], "ItemSheet.Serves");
  return [section("properties", [fieldsOf(item).select("serves", noneOption(), purposes)])];
}

export function carriedFields(item: Item): FieldView[] {
  const { number } = fieldsOf(item);
  return item.type === "talent" ? [] : [number("quantity"), number("weight")];
}

export const NEW_RIDER: Rider = {
  status: "stunned",
  unit: "default",
  duration: "",
  save: "",
  saveModifier: 0,
  modifiers: [],
};

export function riderView(rider: Rider, index: number, owner?: Character) {
  const path = `system.riders.${index}`;
  const { number, formula, select } = fieldsOf(rider, path);
  const { status, unit, save, modifiers } = rider;
  return {
    fields: [
      select("status", ...statusOptions()),
      select("unit", optionsOf(DURATION_UNITS, "Unit")),
      !["default", "fight", "sleep"].includes(unit) && formula("duration", "1d4"),
      select("save", noneOption(), optionsOf(ATTRIBUTES, abilityLabel)),
      save && number("saveModifier"),
    ].filter(Boolean),
    modifiers:
      (status === "boon" || status === "bane" || modifiers.length > 0) &&
      modifiersView(`${path}.modifiers`, modifiers, owner),
  };
}
