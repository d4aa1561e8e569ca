import { ATTRIBUTES, SKILL_IDS } from "../../rules/model/ids";
import type { Character } from "../../rules/model/character";
import { STATUS_IDS } from "../../rules/model/status-ids";
import { STATUSES } from "../../rules/statuses/table";
import { abilityLabel, formulaText, numberText, statusName, t } from "../../text/labels";

export interface Option {
  value: string;
  label: string;
  selected?: boolean;
}

/** Options with no label over them stand at the top of the list. */
export interface OptionGroup {
  label?: string;
  options: Option[];
}

/** What `templates/sheet/field.hbs` draws. */
export interface FieldView {
  label: string;
  /** The path that it is saved to. */
  name?: string;
  /** In place of a name: a command reads it, and nothing is saved. */
  field?: string;
  /** In place of a name: the sheet redraws for it. */
  choice?: string;
  value?: string;
  groups?: OptionGroup[];
  checkbox?: boolean;
  checked?: boolean;
  required?: boolean;
  placeholder?: string;
  hint?: string;
}

/** Three decimals could be read back as thousands in Russian, so those keep their point. */
export const typedNumber = (value: number): string =>
  /\.\d{3}$/.test(String(value)) && value >= 1 ? String(value) : numberText(value, 6);

export const numberField = (name: string, label: string, value: number, required = true): FieldView => ({
  name,
  label,
  value: typedNumber(value),
  required,
});

export const formulaField = (name: string, label: string, value: string, example: string): FieldView => ({
  name,
  label,
  value: formulaText(value),
  placeholder: t("Sheet.example", { value: formulaText(example) }),
});

export const checkField = (name: string, label: string, checked: boolean): FieldView => ({
  name,
  label,
  checkbox: true,
  checked,
});

export function selecting(groups: OptionGroup[], chosen: string): OptionGroup[] {
  const known = groups.some(({ options }) => options.some(({ value }) => value === chosen));
  // A value from elsewhere, such as another table's skill, is shown and kept.
  const all = known || !chosen ? groups : [{ options: [{ value: chosen, label: chosen }] }, ...groups];
  return all.map((group) => ({
    ...group,
    options: group.options.map((option) => ({ ...option, selected: option.value === chosen })),
  }));
}

export const selectField = (
  name: string,
  label: string,
  chosen: string,
  ...groups: OptionGroup[]
): FieldView => ({
  name,
  label,
  groups: selecting(groups, chosen),
});

export const optionsOf = <Id extends string>(
  ids: readonly Id[],
  labelOf: string | ((id: Id) => string),
  label?: string,
): OptionGroup => ({
  label,
  options: ids.map((value) => ({
    value,
    label: typeof labelOf === "string" ? t(`${labelOf}.${value}`) : labelOf(value),
  })),
});

export const noneOption = (label = t("Sheet.none")): OptionGroup => ({ options: [{ value: "", label }] });

/** A skill by the name that this character knows it under. */
export const abilityName = (character: Character | undefined, id: string): string =>
  character?.sheet.skills[id]?.label || abilityLabel(id);

export const attributeOptions = (): OptionGroup => optionsOf(ATTRIBUTES, abilityLabel, t("Sheet.attributes"));

export function skillOptions(owner?: Character, ...more: string[]): OptionGroup {
  const ids = [...(owner ? Object.keys(owner.sheet.skills) : SKILL_IDS), ...more];
  const group = optionsOf(ids, (id) => abilityName(owner, id), t("Sheet.Tab.skills"));
  group.options.sort((a, b) => a.label.localeCompare(b.label));
  return group;
}

export function statusOptions(): OptionGroup[] {
  const groups = new Set(STATUS_IDS.map((id) => STATUSES[id].group));
  return [...groups].map((group) =>
    optionsOf(
      STATUS_IDS.filter((id) => STATUSES[id].group === group),
      statusName,
      t(`Group.${group}`),
    ),
  );
}

/** What `templates/sheet/chips.hbs` draws: a list of ids, with a menu of those that can be added. */
export function chipsField(path: string, label: string, chosen: readonly string[], ...groups: OptionGroup[]) {
  const known = groups.flatMap(({ options }) => options);
  return {
    path,
    label,
    chips: chosen.map((id) => known.find(({ value }) => value === id)?.label ?? id),
    groups: groups.map((group) => ({
      ...group,
      options: group.options.filter(({ value }) => !chosen.includes(value)),
    })),
  };
}
