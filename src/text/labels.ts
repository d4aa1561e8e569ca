import type { Source } from "../rules/model/modifier";
import type { Objection } from "../rules/model/refusal";
import type { StatusId } from "../rules/model/status-ids";

/** One of our strings, in the reader's language. The result is plain text. */
export function t(key: string, data?: Record<string, string | number>): string {
  // Core's `format` is not used: a name with braces or a dollar sign must stay as it was typed.
  const text = game.i18n.localize(`SOG.${key}`);
  return data ? text.replace(/{(\w+)}/g, (_, name: string) => String(data[name] ?? "")) : text;
}

export const statusName = (status: StatusId): string => t(`Status.${status}.name`);

export function sourceLabel({ kind, id }: Source): string {
  if (kind === "named") return id;
  if (kind === "status") return t(`Status.${id}.name`);
  if (kind === "attribute") return t(`Attribute.${id}.name`);
  return t(`${kind === "skill" ? "Skill" : "Part"}.${id}`);
}

export const objectionText = ({ reason, cause, value = "", limit = "" }: Objection): string =>
  t(`Refusal.${reason}`, { cause: cause ? sourceLabel(cause) : "", value, limit });
