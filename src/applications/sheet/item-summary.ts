import { formatFormula, parseFormula } from "../../rules/input/formula";
import type { Character } from "../../rules/model/character";
import { isPower, type Item, type Power, type Weapon } from "../../rules/model/item";
import { objectionTo } from "../../rules/model/refusal";
import { formulaText, signed, statusName, t } from "../../text/labels";
import { abilityName } from "./fields";
import { modifierText } from "./modifiers";

type Piece = string | number | boolean;

/** `strength` is the wielder's Strength Bonus. */
function damageText(arm: Weapon | Power, strength: number): string {
  let { damage } = arm;
  if (!damage) return "";
  // A formula that cannot be read is shown as it was written.
  objectionTo(() => {
    const { dice, bonus } = parseFormula(damage);
    damage = formatFormula({ dice, bonus: bonus + (arm.static ? 0 : strength) });
  });
  return `${formulaText(damage)} ${t(`DamageType.${arm.damageType}`).toLowerCase()}`;
}

const amountText = (key: string, formula: string) => formula && `${t(key)} ${formulaText(formula)}`;

/** `3 MP · Sanity cost 1d3`; blank for what is free. */
export const costText = ({ mpCost, sanityCost }: Pick<Power, "mpCost" | "sanityCost">): string =>
  [mpCost && `${mpCost} ${t("Pool.mp.short")}`, amountText("ItemSheet.sanityCost", sanityCost)]
    .filter(Boolean)
    .join(" · ");

const powerPieces = (power: Power, strength: number, owner?: Character): Piece[] => [
  t(`ItemSheet.Manoeuvre.${power.manoeuvre}`),
  costText(power),
  power.check && abilityName(owner, power.check),
  damageText(power, strength),
  amountText("ItemSheet.healing", power.healing),
  amountText("ItemSheet.mana", power.mana),
  amountText("Pool.horror.name", power.horror),
  amountText("Action.sanity", power.sanityLoss),
  power.cures.length && `${t("ItemSheet.cures")}: ${power.cures.map(statusName).join(", ")}`,
];

function piecesOf(item: Item, strength: number, owner?: Character): Piece[] {
  if (isPower(item)) return powerPieces(item, strength, owner);
  if (item.type === "armour") return [`${t("Part.dr")} ${item.dr}`];
  if (item.type === "shield") return [`${t("Stat.defence")} ${signed(item.defence)}`];
  if (item.type === "gear") return [item.serves && t(`ItemSheet.Serves.${item.serves}`)];
  return [
    damageText(item, strength),
    abilityName(owner, item.skill),
    item.hands > 1 && !item.natural && t("ItemSheet.Hands.2"),
    item.accuracy && `${t("ItemSheet.accuracy")} ${signed(item.accuracy)}`,
    item.crushing && t("ItemSheet.crushing"),
  ];
}

/** One line that says what an item does. */
export function itemSummary(item: Item, owner?: Character, strength = 0): string {
  const riders = "riders" in item ? item.riders : [];
  const describe = (modifiers: Item["modifiers"]) => modifiers.map((each) => modifierText(each, owner));
  return [
    ...piecesOf(item, strength, owner),
    ...riders.flatMap(({ status, modifiers }) =>
      modifiers.length ? describe(modifiers) : statusName(status),
    ),
    ...describe(item.modifiers),
    ...item.traits.map((trait) => t(`Trait.${trait}`)),
  ]
    .filter(Boolean)
    .join(" · ");
}
