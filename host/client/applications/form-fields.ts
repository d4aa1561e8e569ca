// Types: client/applications/forms/fields.
import { isPlain, type Data } from "../../shared/objects";
import { h } from "../core/dom";
import { i18n } from "../core/i18n";
import type { DataField } from "../data/field";
import { BooleanField, HTMLField, NumberField } from "../data/fields";

const asText = (value: unknown) =>
  value === null || value === undefined ? "" : (value as { toString(): string }).toString();

export function selectOptions(
  choices: object,
  { selected, blank, localize, valueAttr, labelAttr = "label" }: Data,
): HTMLOptionElement[] {
  const chosen = (selected instanceof Set ? [...(selected as Set<unknown>)] : [selected].flat()).map(asText);
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const value = asText(
      isPlain(choice)
        ? (choice[(valueAttr ?? (Array.isArray(choices) ? "value" : "")) as string] ?? key)
        : key,
    );
    const label = asText(isPlain(choice) ? choice[labelAttr as string] : choice);
    return h("option", { value, selected: chosen.includes(value) }, localize ? i18n.localize(label) : label);
  });
  return typeof blank === "string" ? [h("option", { value: "" }, blank), ...options] : options;
}

export function formInput(field: DataField | undefined, config: Data): HTMLElement {
  if (!field) throw new Error("A form input was asked for a field that does not exist");
  const shared = {
    name: asText(config.name ?? field.fieldPath),
    id: config.id as string | undefined,
    disabled: Boolean(config.disabled),
    placeholder: config.placeholder as string | undefined,
  };
  const given: unknown =
    config.options ??
    config.choices ??
    (typeof field.choices === "function" ? (field.choices as () => unknown)() : field.choices);
  if (given) {
    const choices = Array.isArray(given)
      ? given.map((value: unknown) => (isPlain(value) ? value : { value, label: value }))
      : given;
    return h(
      "select",
      { ...shared, "data-dtype": field instanceof NumberField && "Number" },
      ...selectOptions(choices, { ...config, selected: config.value }),
    );
  }
  if (field instanceof BooleanField)
    return h("input", { ...shared, type: "checkbox", checked: Boolean(config.value) });
  if (field instanceof HTMLField)
    return h("prose-mirror" as "div", {
      ...shared,
      value: asText(config.value),
      toggled: Boolean(config.toggled),
    });
  // Two limits and a step, which `integer` implies, make a slider (foundryvtt issues 10611 and 11484).
  if (field instanceof NumberField && field.min !== undefined && field.max !== undefined) {
    const { min, max, step = field.integer ? 1 : undefined } = field;
    if (step)
      return h("input", {
        ...shared,
        type: "range",
        min: `${min}`,
        max: `${max}`,
        step: `${step}`,
        value: asText(config.value),
      });
  }
  return h("input", {
    ...shared,
    value: asText(config.value),
    ...(field instanceof NumberField
      ? { type: "number", step: field.integer ? "1" : "any" }
      : { type: "text" }),
  });
}

export function formGroup(field: DataField | undefined, config: Data): HTMLElement {
  const input = formInput(field, config);
  if (config.rootId) input.id ||= `${asText(config.rootId)}-${input.getAttribute("name") ?? ""}`;
  const [label, hint] = [config.label ?? field?.label, config.hint ?? field?.hint].map((text) =>
    config.localize ? i18n.localize(asText(text)) : asText(text),
  );
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: input.id || undefined }, label),
    h("div", { class: "form-fields" }, input),
    hint && h("p", { class: "hint" }, hint),
  );
}
