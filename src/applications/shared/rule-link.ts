import { SYSTEM_ID } from "../../constants";
import { isOneOf } from "../../rules/model/ids";
import * as ids from "../../rules/model/status-ids";
import { t } from "../../text/labels";

/** One of our compendia, in the reader's language: `rules`, `equipment`, `talents`. */
export const packId = (name: string): string => `${SYSTEM_ID}.${name}-${t("Format.locale")}`;

/** The rulebook's page for a rule such as `F7`, with the rule as its anchor. */
export const ruleUuid = (rule: string): string =>
  `Compendium.${packId("rules")}.JournalEntry.sogRulebook00000.JournalEntryPage.sogRulesChapter${rule.charAt(0)}#${rule.toLowerCase()}`;

export async function openRule(rule: string): Promise<void> {
  const [uuid = "", anchor] = ruleUuid(rule).split("#");
  const page = await foundry.utils.fromUuid<JournalEntryPage.Implementation>(uuid);
  const sheet = page?.parent?.sheet as { render(options: object): unknown } | null | undefined;
  await sheet?.render({ force: true, pageId: page?.id, anchor });
}

const TABLES = {
  T4: ids.LIGHT_TRAUMAS,
  T5: ids.SEVERE_TRAUMAS,
  T6: ["criticalTrauma"],
  T7: ["burn", "corruption"],
  T8: ["bleeding"],
  T9: ["passiveBleeding"],
  H7: ["calm"],
  H8: ids.PSYCHOSES,
  H9: ids.INSPIRATIONS,
  H10: [...ids.MADNESSES, "clawing"],
  W3: ["wounded"],
  W4: ["dead"],
  W6: ["dying"],
  W8: ["defeated"],
  X9: ["helpless"],
  M10: ["medicated"],
  M11: ["insane"],
  F16: ["holding"],
} satisfies Record<string, readonly ids.StatusId[]>;

const VARIANTS: Partial<Record<ids.StatusId, string>> = { prone: "S24", paralysed: "S25", grappled: "S26" };

/** The rule that describes a status. */
export function ruleOf(status: ids.StatusId, variants: boolean): string {
  // The conditions are listed in the book's order, from S2 on.
  if (isOneOf(ids.CONDITIONS, status))
    return (variants ? VARIANTS[status] : undefined) ?? `S${ids.CONDITIONS.indexOf(status) + 2}`;
  return Object.entries(TABLES).find(([, statuses]) => isOneOf(statuses, status))?.[0] ?? "E6";
}
