import { supplyOf } from "../character/equipment";
import { partsFor } from "../character/influences";
import { abilityOf } from "../character/skills";
import type { Table } from "../engine/table";
import type { Formula } from "../input/formula";
import type { RollOptions } from "../model/action";
import type { Character } from "../model/character";
import type { CheckPlan, CheckResult, Edge, Purpose } from "../model/event";
import type { Gear } from "../model/item";
import { hasOp, rulePart, sumOf, type Part } from "../model/modifier";
import type { Rule } from "./dice";
import { difficultyModifier, judge, keptTotal } from "./judge";

export interface CheckSpec {
  /** An attribute or a skill. */
  of: string;
  /** A save is forced on a character; a check is chosen (X4). */
  kind: "check" | "save" | "attack";
  options?: RollOptions;
  difficulty?: number;
  /** What the calling rule adds. */
  parts?: readonly Part[];
  tags?: readonly string[];
  /** Whom the roll is against. */
  other?: Character;
}

/** The kit that each skill needs for a task with tools (C4). These skills are also done with the hands. */
export const KIT_FOR: Readonly<Record<string, Gear["serves"] | undefined>> = {
  sleightOfHand: "lockpicks",
  medicine: "firstAid",
  craft: "craftKit",
};

const NO_SWITCHES: readonly string[] = [];

function tagsFor(tags: string[], { tags: extra, options, other }: CheckSpec): string[] {
  const switches = options?.switches ?? NO_SWITCHES;
  if (tags[0] === "artistry") tags.push("social");
  if (KIT_FOR[tags[0] ?? ""]) tags.push("hands");
  if (!switches.includes("outOfSight")) tags.push("sourceInSight");
  if (!switches.includes("seesInvisible")) tags.push("ordinarySight");
  if (other) tags.push(other.sheet.creatureType);
  for (const tag of switches) tags.push(tag);
  for (const tag of extra ?? NO_SWITCHES) tags.push(tag);
  return tags;
}

export function planCheck(table: Table, character: Character, spec: CheckSpec): CheckPlan {
  const { kind, options, other } = spec;
  const profile = table.profile(character);
  const { source, parts, tags: own } = abilityOf(character, profile, spec.of);
  const kit = KIT_FOR[own[0] ?? ""];
  const tags = tagsFor(own, spec);

  partsFor(profile, "roll", tags, parts);
  partsFor(profile, kind, tags, parts);
  if (other) {
    tags.push(character.id);
    partsFor(table.profile(other), kind === "attack" ? "attacked" : "opposed", tags, parts);
  }
  if (spec.parts) parts.push(...spec.parts);
  if (spec.difficulty !== undefined) parts.push(rulePart("difficulty", difficultyModifier(spec.difficulty)));
  if (tags.includes("improvised") || (kit && tags.includes("tools") && !supplyOf(character, kit))) {
    parts.push(rulePart("improvised", -3));
  }
  if (options?.modifier) parts.push(rulePart("situation", options.modifier));
  if (options?.edge) parts.push(rulePart("situation", 0, options.edge));

  const edge = (Number(hasOp(parts, "advantage")) - Number(hasOp(parts, "disadvantage"))) as Edge;
  return { of: source, parts, target: sumOf(parts), edge, fails: hasOp(parts, "fail") };
}

const THREE_DICE: Formula = { dice: [6, 6, 6], bonus: 0 };
const SIX_DICE: Formula = { dice: [6, 6, 6, 6, 6, 6], bonus: 0 };
const NO_FACES: readonly number[] = [];

/** An automatic failure loses to any roll. */
const NOT_ROLLED: CheckResult = { total: 0, margin: -1000, success: false, critical: false };

export function* rollCheck(
  table: Table,
  { id: who }: Character,
  purpose: Purpose,
  plan: CheckPlan,
  bar?: number,
  rival?: CheckPlan,
): Rule<CheckResult> {
  const { of, parts, target, edge, fails } = plan;
  const faces = fails
    ? NO_FACES
    : yield {
        roller: who,
        purpose,
        formula: edge ? SIX_DICE : THREE_DICE,
        check: { target, edge, bar, rival },
      };
  const result = fails ? NOT_ROLLED : judge(target, keptTotal(faces, edge));
  const { total, margin, success, critical } = result;
  table.tell({
    type: "check",
    who,
    purpose,
    of,
    parts,
    target,
    edge,
    fails,
    faces,
    total,
    margin,
    success,
    critical,
  });
  return result;
}

/** Rolls a check or a save, and says whether it succeeded. */
export function* passes(
  table: Table,
  character: Character,
  purpose: Purpose,
  spec: CheckSpec,
): Rule<boolean> {
  return (yield* rollCheck(table, character, purpose, planCheck(table, character, spec))).success;
}

/** D3. Returns the winner, or null on a tie. The first character rolls first. */
export function* contest(
  table: Table,
  first: Character,
  own: CheckSpec,
  second: Character,
  theirs: CheckSpec,
): Rule<Character | null> {
  const plan = planCheck(table, first, { ...own, other: second });
  const answer = planCheck(table, second, { ...theirs, other: first });
  const { margin } = yield* rollCheck(table, first, "contest", plan, 0, answer);
  const lead = margin - (yield* rollCheck(table, second, "contest", answer)).margin;
  const winner = lead > 0 ? first : lead < 0 ? second : null;
  table.tell({ type: "contest", who: first.id, target: second.id, winner: winner?.id ?? null });
  return winner;
}
