import { ACROBATICS } from "../../rules/character/skills";
import type { Character } from "../../rules/model/character";
import { CREATURE_TYPES, DAMAGE_TYPES, isOneOf } from "../../rules/model/ids";
import { STATS, type Circumstance, type Modifier, type Op, type Stat } from "../../rules/model/modifier";
import { partValue, t } from "../../text/labels";
import {
  attributeOptions,
  chipsField,
  numberField,
  optionsOf,
  selectField,
  skillOptions,
  statusOptions,
  type OptionGroup,
} from "./fields";

export const NEW_MODIFIER: Modifier = { on: "roll", op: "add", value: 1, of: [], when: [] };

const WITH_VALUE: readonly Op[] = ["add", "die", "cap"];

const THREAT: Circumstance[] = ["melee", "ranged", "near", "far"];
const NATURE: Circumstance[] = ["magical", "mundane"];
const BLOW: Circumstance[] = [...THREAT, ...NATURE, "longWeapon", "ordinarySight"];
const TASK: Circumstance[] = ["concentration", "acrobatics", "sight", "hearing", "hands", "social"];

/** The circumstances that the rules can ever report for each stat. */
const CIRCUMSTANCES_OF: Partial<Record<Stat, Circumstance[]>> = {
  roll: [...TASK, ...BLOW, "sourceInSight"],
  check: [...TASK, "sourceInSight"],
  save: [...TASK, "sourceInSight"],
  attack: [...BLOW, "sourceInSight"],
  attacked: BLOW,
  opposed: TASK,
  damage: ["melee", "ranged", ...NATURE],
  damageTaken: NATURE,
  dr: NATURE,
  defence: THREAT,
  reflex: THREAT,
  parry: ["near", "far"],
};

/** What a modifier on this stat can be narrowed to. */
function scopesOf(stat: Stat, owner?: Character): OptionGroup[] {
  const abilities = () => [attributeOptions(), skillOptions(owner, ACROBATICS)];
  const creatures = () => optionsOf(CREATURE_TYPES, "CreatureType", t("Sheet.creatureType"));
  const damageTypes = () => optionsOf(DAMAGE_TYPES, "DamageType", t("Sheet.damageType"));
  if (stat === "roll" || stat === "check" || stat === "attack") return [...abilities(), creatures()];
  if (stat === "attacked" || stat === "opposed") return abilities();
  if (stat === "save" || stat === "attribute") return [attributeOptions()];
  if (stat === "damage") return [damageTypes(), skillOptions(owner), creatures()];
  if (stat === "damageTaken" || stat === "dr") return [damageTypes()];
  return stat === "status" ? statusOptions() : [];
}

const scopeOptions = (stat: Stat, owner?: Character) =>
  scopesOf(stat, owner).flatMap(({ options }) => options);

/** Keeps only what means something for the modifier's stat and operation. */
export function fitModifier(modifier: Modifier, owner?: Character): Modifier {
  const { on } = modifier;
  const op = isOneOf(STATS[on], modifier.op) ? modifier.op : STATS[on][0];
  const scopes = scopeOptions(on, owner);
  return {
    on,
    op,
    value: op === "die" && modifier.value < 2 ? 6 : modifier.value,
    of: modifier.of.filter((id) => scopes.some(({ value }) => value === id)),
    when: modifier.when.filter((each) => CIRCUMSTANCES_OF[on]?.includes(each)),
  };
}

function opLabel(on: Stat, op: Op): string {
  if (op === "zero" && (on === "status" || on === "damageTaken")) return t("Sheet.Modifier.immunity");
  return t(op === "halve" && on === "damageTaken" ? "Sheet.Modifier.resistance" : `Op.${op}`);
}

/** `Attacks: +1 (Swords, melee weapon)`. */
export function modifierText(modifier: Modifier, owner?: Character): string {
  const { on, op, of, when } = modifier;
  const scopes = of.length ? scopeOptions(on, owner) : [];
  const limits = [
    ...of.map((id) => scopes.find(({ value }) => value === id)?.label ?? id),
    ...when.map((each) => t(`Circumstance.${each}`)),
  ];
  if (on === "attribute" && limits.length) return `${limits.join(", ")} ${partValue(modifier)}`;
  const what = WITH_VALUE.includes(op) ? partValue(modifier) : opLabel(on, op);
  return `${t(`Stat.${on}`)}: ${what}${limits.length ? ` (${limits.join(", ")})` : ""}`;
}

/** What `templates/sheet/modifiers.hbs` draws. */
export const modifiersView = (list: string, modifiers: readonly Modifier[], owner?: Character) => ({
  list,
  rows: modifiers.map(({ on, op, value, of, when }, index) => {
    const path = `${list}.${index}`;
    const scopes = scopesOf(on, owner);
    const circumstances = CIRCUMSTANCES_OF[on];
    const ops = optionsOf<Op>(STATS[on], (each) => opLabel(on, each));
    return {
      fields: [
        selectField(`${path}.on`, t("Sheet.Modifier.on"), on, optionsOf(Object.keys(STATS), "Stat")),
        selectField(`${path}.op`, t("Sheet.Modifier.op"), op, ops),
        WITH_VALUE.includes(op) &&
          numberField(
            `${path}.value`,
            t(op === "die" ? "Sheet.Modifier.sides" : "Sheet.Modifier.value"),
            value,
          ),
      ].filter(Boolean),
      lists: [
        scopes.length && chipsField(`${path}.of`, t("Sheet.Modifier.of"), of, ...scopes),
        circumstances &&
          chipsField(
            `${path}.when`,
            t("Sheet.Modifier.when"),
            when,
            optionsOf(circumstances, "Circumstance"),
          ),
      ].filter(Boolean),
    };
  }),
});
