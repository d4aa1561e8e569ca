import { drOf } from "../character/defence";
import { partsFor } from "../character/influences";
import type { Table } from "../engine/table";
import type { Character } from "../model/character";
import type { DamageType } from "../model/ids";
import { hasOp, rulePart, sumOf, type Part, type Source } from "../model/modifier";
import { roll, type Rule } from "../rolls/dice";
import { isDead } from "../statuses/lifecycle";
import { wound } from "./wounds";

export interface Harm {
  /** The damage with its bonuses, or the parts that add up to it. */
  amount: number | Part[];
  damageType: DamageType | null;
  magical?: boolean;
  halfDr?: boolean;
  ignoreDr?: boolean;
  /** Loss from fatigue, bleeding, horror or madness: no DR and no bonus. */
  loss?: boolean;
  /** Who deals it, and so rolls any dice that it gains. */
  by?: Character;
  cause?: Source;
}

/** X8: bonuses, DR, resistance, temporary HP, then the wound. Returns what got past DR and resistance. */
export function* harm(table: Table, target: Character, blow: Harm): Rule<number> {
  if (isDead(table, target)) return 0;
  const { damageType, loss } = blow;
  const profile = table.profile(target);
  const tags = [damageType ?? "", blow.magical ? "magical" : "mundane"];
  const parts = typeof blow.amount === "number" ? [rulePart("dice", blow.amount)] : blow.amount;
  const taken = partsFor(profile, "damageTaken", tags);

  for (const part of loss || sumOf(parts) <= 0 ? [] : taken) {
    if (part.op === "add") parts.push(part);
    if (part.op !== "die") continue;
    const value = yield* roll(table, blow.by ?? target, "extraDamage", { dice: [part.value], bonus: 0 });
    parts.push({ ...part, op: "add", value });
  }
  const dr = loss || blow.ignoreDr ? 0 : drOf(target, profile, tags).value;
  if (dr) parts.push(rulePart("dr", blow.halfDr ? -Math.ceil(dr / 2) : -dr));

  let amount = Math.max(0, sumOf(parts));
  const resistance = taken.find(({ op }) => op === "zero") ?? taken.find(({ op }) => op === "halve");
  if (resistance) {
    parts.push(resistance);
    amount = hasOp(taken, "zero") ? 0 : Math.floor(amount / 2);
  }
  table.tell({ type: "damage", who: target.id, damageType, parts, amount, cause: blow.cause ?? null });

  const absorbed = Math.min(amount, target.vitals.tempHp);
  if (absorbed) {
    target.vitals.tempHp -= absorbed;
    table.tell({
      type: "pool",
      who: target.id,
      pool: "tempHp",
      change: -absorbed,
      value: target.vitals.tempHp,
    });
  }
  if (amount > absorbed) yield* wound(table, target, amount - absorbed, damageType);
  return amount;
}
