import { defenceOf } from "../character/defence";
import { partsFor } from "../character/influences";
import { knownAbility, untrainedIn } from "../character/skills";
import type { Table } from "../engine/table";
import { harm } from "../health/damage";
import { parseFormula } from "../input/formula";
import type { Strike } from "../model/action";
import type { Character } from "../model/character";
import type { Power, Weapon } from "../model/item";
import { hasOp, rulePart, sumOf, type Part } from "../model/modifier";
import { planCheck, rollCheck } from "../rolls/check";
import { roll, type Rule } from "../rolls/dice";
import { reaches } from "../rolls/judge";
import { inMelee } from "./movement";

/** Whatever a blow is dealt with: a weapon, a fist or a spell. A fist has no name. */
export type Arm = Pick<
  Weapon,
  "name" | "skill" | "damage" | "damageType" | "ranged" | "static" | "crushing" | "magical" | "accuracy"
>;

export interface Blow {
  arm: Arm;
  target: Character;
  strike: Strike;
  /** Its place among the blows of one manoeuvre. */
  slot: number;
  /** A power's own manoeuvre. Only an Attack gains from preparation. */
  manoeuvre?: Power["manoeuvre"];
  parts?: Part[];
  tags?: readonly string[];
}

const tagsOf = ({ ranged, magical }: Arm, ...more: string[]) => [
  ranged ? "ranged" : "melee",
  magical ? "magical" : "mundane",
  ...more,
];

/** What Evaluate, Aim and an All-out Attack add to the roll (F8, F11, F12). */
function preparation(table: Table, attacker: Character, { arm, target, strike, manoeuvre }: Blow): Part[] {
  const member = table.member(attacker);
  const parts: Part[] = [];
  if (strike.allOut === "precise") parts.push(rulePart("precise", arm.ranged ? 1 : 2));
  if (manoeuvre && manoeuvre !== "attack") return parts;
  if (member?.evaluate && !arm.ranged) parts.push(rulePart("evaluate", 1));
  if (member?.aim && arm.ranged && member.aimTarget === target.id) parts.push(rulePart("aim", arm.accuracy));
  return parts;
}

/** Rolls one attack against Defence (F3, F7). Returns null on a miss, or whether the hit is critical (X9). */
export function* swing(table: Table, attacker: Character, blow: Blow): Rule<{ critical: boolean } | null> {
  const { arm, target, strike } = blow;
  const near = inMelee(table, attacker, target) ?? (!arm.ranged || !!strike.switches?.includes("pointBlank"));
  const parts = preparation(table, attacker, blow);
  if (blow.parts) parts.push(...blow.parts);
  if (arm.ranged && !near) parts.push(rulePart("range", -2));
  const tags = tagsOf(arm, near ? "near" : "far");
  if (blow.tags) tags.push(...blow.tags);
  const skill = knownAbility(attacker, arm.skill);
  // A table's own skill that this sheet lacks is untrained, and every weapon skill rests on DX.
  if (!skill) parts.unshift(untrainedIn(arm.skill));
  if (skill !== "daggers" && skill !== "brawling") tags.push("longWeapon");
  const plan = planCheck(table, attacker, {
    of: skill ?? "dx",
    kind: "attack",
    options: strike,
    parts,
    tags,
    other: target,
  });

  const member = table.member(target);
  const threat = { ranged: arm.ranged, near, crushing: arm.crushing, attacker: attacker.id };
  const defence = defenceOf(target, table.profile(target), threat, member);
  const result = yield* rollCheck(table, attacker, "attack", plan, defence.value);
  const hit = reaches(result, defence.value);
  const critical = hit && hasOp(plan.parts, "critical");
  table.tell({ type: "blow", who: attacker.id, target: target.id, item: arm.name, defence, hit, critical });

  if (result.success && member && !member.surroundedBy.includes(attacker.id)) {
    member.surroundedBy = [...member.surroundedBy, attacker.id];
  }
  if (table.call.provisional && result.success && !hit && arm.damage) {
    // Those who act before this one may yet turn it into a hit, and by then its author may be gone.
    const { formula } = damageDice(table, attacker, blow, false);
    if (formula.dice.length) yield { roller: attacker.id, purpose: "damage", formula, slot: blow.slot };
  }
  return hit ? { critical } : null;
}

function damageDice(table: Table, attacker: Character, { arm, target }: Blow, critical: boolean) {
  const tags = tagsOf(arm, arm.skill, arm.damageType, target.sheet.creatureType);
  const bonuses = partsFor(table.profile(attacker), "damage", tags);
  const own = parseFormula(arm.damage);
  if (!bonuses.length && !critical) return { formula: own, bonuses };
  const dice = own.dice.concat(bonuses.filter(({ op }) => op === "die").map(({ value }) => value));
  return { formula: { dice: critical ? dice.concat(dice) : dice, bonus: own.bonus }, bonuses };
}

/** E1. */
export function strengthBonus(table: Table, character: Character): number {
  const bonus = table.profile(character).attributes.st - 10;
  return table.settings.halveStrengthBonus ? Math.trunc(bonus / 2) + 0 : bonus;
}

export function* dealDamage(table: Table, attacker: Character, blow: Blow, critical: boolean): Rule {
  const { arm, target, strike } = blow;
  const { formula, bonuses } = damageDice(table, attacker, blow, critical);
  const parts = [rulePart("dice", yield* roll(table, attacker, "damage", formula, blow.slot)), ...bonuses];
  const strength = arm.static ? 0 : strengthBonus(table, attacker);
  if (strength) parts.push(rulePart("strength", strength));
  if (strike.allOut === "strong" && !arm.static) parts.push(rulePart("strong", arm.ranged ? 1 : 2));
  const shortfall = table.settings.minimumDamage - sumOf(parts);
  if (shortfall > 0) parts.push(rulePart("minimum", shortfall));
  yield* harm(table, target, {
    amount: parts,
    damageType: arm.damageType,
    magical: arm.magical,
    by: attacker,
  });
}
