import type { Action } from "../rules/model/action";
import type { Debt, Option } from "../rules/model/debt";
import type { Effect } from "../rules/model/effect";
import { ATTRIBUTES, CREATURE_TYPES, DAY, HOUR, isOneOf, MINUTE, SKILL_IDS } from "../rules/model/ids";
import type { Part, Source } from "../rules/model/modifier";
import type { Objection } from "../rules/model/refusal";
import type { StatusId } from "../rules/model/status-ids";

export type Strings = Readonly<Record<string, string>>;

let borrowed: Strings | undefined;

/** Runs `write` with every label in another language. `strings` is that language's file. */
export function inLanguage<T>(strings: Strings, write: () => T): T {
  const outer = borrowed;
  borrowed = strings;
  try {
    return write();
  } finally {
    borrowed = outer;
  }
}

/** One of our strings, in the reader's language. The result is plain text. */
export function t(key: string, data?: Record<string, string | number>): string {
  // Core's `format` is not used: a name with braces or a dollar sign must stay as it was typed.
  const text = borrowed?.[`SOG.${key}`] ?? game.i18n.localize(`SOG.${key}`);
  return data ? text.replace(/{(\w+)}/g, (_, name: string) => String(data[name] ?? "")) : text;
}

/** The language that our strings are in, which is English when Foundry's is one that we lack. */
const locale = () => t("Format.locale");

const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, options: Intl.NumberFormatOptions): string {
  const key = locale() + JSON.stringify(options);
  let known = formats.get(key);
  if (!known) formats.set(key, (known = new Intl.NumberFormat(locale(), { useGrouping: false, ...options })));
  return known.format(value + 0).replace("-", "−");
}

/** `−2`, or `6,25` in Russian. */
export const numberText = (value: number, decimals = 2): string =>
  // Most numbers are whole, and those are the same in every language.
  Number.isSafeInteger(value)
    ? String(value).replace("-", "−")
    : format(value, { maximumFractionDigits: decimals });

/** `+2`, `−2` or `+0`. */
export const signed = (value: number): string => (value < 0 ? "" : "+") + numberText(value);

/** A chance from 0 to 1. Only a certainty reads as 0% or 100%. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const share = chance * 100;
  const certain = share < 1e-9 || share > 100 - 1e-9;
  return `${numberText(certain ? share : Math.min(100 - step, Math.max(step, share)), decimals)}%`;
}

/** A formula or a loss pair as the reader writes it: `2д6−1` in Russian. */
export const formulaText = (formula: string): string =>
  formula.replace(/d(?=\d)/g, t("Format.die")).replaceAll("-", "−");

export const roundsText = (count: number): string =>
  t(`Rounds.${new Intl.PluralRules(locale()).select(count)}`, { count });

/** A span of time in its two largest units: `2 days 3 hours`. */
export function spanText(seconds: number): string {
  const units = { day: DAY, hour: HOUR, minute: MINUTE, second: 1 };
  let left = Math.max(0, Math.round(seconds));
  const pieces: string[] = [];
  for (const [unit, size] of Object.entries(units)) {
    const count = Math.floor(left / size);
    left -= count * size;
    if (count || (size === 1 && !pieces.length))
      pieces.push(format(count, { style: "unit", unit, unitDisplay: "long" }));
  }
  return pieces.slice(0, 2).join(" ");
}

export const statusName = (status: StatusId): string => t(`Status.${status}.name`);

export function sourceLabel({ kind, id }: Source): string {
  if (kind === "named") return id;
  if (kind === "status") return t(`Status.${id}.name`);
  if (kind === "attribute") return t(`Attribute.${id}.name`);
  return t(`${kind === "skill" ? "Skill" : "Part"}.${id}`);
}

/** The name of an attribute or of one of the book's skills. Any other id is a table's own word. */
export function abilityLabel(id: string): string {
  if (isOneOf(ATTRIBUTES, id)) return t(`Attribute.${id}.name`);
  return isOneOf(SKILL_IDS, id) || id === "acrobatics" ? t(`Skill.${id}`) : id;
}

/** What a part does: `+2`, `+1d10`, `advantage`. */
export function partValue({ op, value }: Pick<Part, "op" | "value">): string {
  if (op === "add") return signed(value);
  if (op === "die") return formulaText(`+1d${value}`);
  return op === "cap" ? `${t("Op.cap")} ${value}` : t(`Op.${op}`);
}

/** `Swords +4`, `Poisoned: disadvantage`. The number that a sum starts from has no sign. */
export function partText(part: Part): string {
  const isStart = part.kind === "attribute" || (part.kind === "rule" && ["base", "dice"].includes(part.id));
  if (part.op === "add") return `${sourceLabel(part)} ${isStart ? numberText(part.value) : partValue(part)}`;
  return `${sourceLabel(part)}: ${partValue(part)}`;
}

export const partsText = (parts: readonly Part[]): string => parts.map(partText).join(", ");

const BODY_PARTS = ["arm", "leg", "sight", "hearing", "otherSense", "none"];

function choiceLabel(choice: string): string {
  if (isOneOf(CREATURE_TYPES, choice)) return t(`CreatureType.${choice}`);
  return BODY_PARTS.includes(choice) ? t(`Answer.${choice}`) : abilityLabel(choice);
}

/** The statuses whose amount is a bonus or a penalty, with its sign. Other amounts are bookkeeping. */
const AMOUNT_SIGNS: Partial<Record<StatusId, number>> = {
  obsession: -1,
  grievousWound: -1,
  burn: -1,
  corruption: -1,
  transformation: 1,
  hidden: 1,
};

/** `Transformation (Strength +3)`, `Poisoned (Dart)`. A boon or a bane goes by its label alone. */
export function effectTitle(effect: Pick<Effect, "status" | "label" | "choice" | "amount">): string {
  const { status, label, choice, amount } = effect;
  if (label && (status === "boon" || status === "bane")) return label;
  const size = (AMOUNT_SIGNS[status] ?? 0) * amount;
  const about = `${choice && choiceLabel(choice)} ${size ? signed(size) : ""}`.trim();
  const details = [label, about].filter(Boolean).join(", ");
  return details ? `${statusName(status)} (${details})` : statusName(status);
}

function actionDetail(action: Action): string {
  if ("of" in action) {
    const { modifier = 0, difficulty } = action as { modifier?: number; difficulty?: number };
    const hard = difficulty === undefined ? "" : `, ${t("Part.difficulty").toLowerCase()} ${difficulty}`;
    return `${abilityLabel(action.of)}${modifier ? ` ${signed(modifier)}` : ""}${hard}`;
  }
  if (action.type === "condition") return statusName(action.status);
  if (action.type === "sanity") return formulaText(action.loss);
  if (action.type === "request") return actionLabel(action.action);
  const type = action.type === "damage" && action.damageType;
  const amount = "amount" in action ? formulaText(action.amount ?? "") : "";
  return type ? `${amount}, ${t(`DamageType.${type}`).toLowerCase()}` : amount;
}

/** What kind of action it is: `Ram`, `Save`, `Pick up`. */
export function actionName(action: Action): string {
  if (action.type === "attack" && action.form) return t(`Form.${action.form}`);
  if (action.type === "ready" && action.task) return t(`Task.${action.task}`);
  if (action.type === "toggle") return t(action.on ? "Sheet.intoDark" : "Sheet.intoLight");
  if (action.type === "rest") return t(`Rest.${action.kind}`);
  return t(action.type === "check" && action.save ? "Purpose.save" : `Action.${action.type}`);
}

/** An action with what it asks for: `Save: Will, difficulty 15`, `Sanity check: 0/1d6`. */
export const actionLabel = (action: Action): string =>
  [actionName(action), actionDetail(action)].filter(Boolean).join(": ");

export function debtLabel(debt: Debt): string {
  if (debt.kind === "choice") return t(`Menu.${debt.menu}`);
  if (debt.kind === "request") return actionLabel(debt.action);
  if (debt.kind !== "resist") return t(`Debt.${debt.kind}`);
  return `${t("Debt.resist")}: ${abilityLabel(debt.rider.save)} (${statusName(debt.rider.status)})`;
}

/** `nameOf` names the answers that are characters. */
export function optionLabel({ id, kind, name }: Option, nameOf?: (id: string) => string): string {
  if (kind === "character") return nameOf?.(id) ?? name ?? id;
  if (kind === "named") return name ?? id;
  return kind === "answer" ? t(`Answer.${id}`) : choiceLabel(id);
}

export const objectionText = ({ reason, cause, value = "", limit = "" }: Objection): string =>
  t(`Refusal.${reason}`, {
    cause: cause ? sourceLabel(cause) : "",
    value: reason === "conflict" ? t(`Field.${value}`) : value,
    limit,
  });
