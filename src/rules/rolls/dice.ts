import type { Table } from "../engine/table";
import { formatFormula, parseFormula, type Formula } from "../input/formula";
import type { Character } from "../model/character";
import type { CheckPlan, Edge, Purpose } from "../model/event";
import type { CharacterId } from "../model/ids";

/** A rule's call for dice. The answer is one face for each die of the formula. */
export interface DiceRequest {
  roller: CharacterId;
  purpose: Purpose;
  formula: Formula;
  /** Tells apart the rolls of one action that share a purpose but may be skipped, such as each blow's damage. */
  slot?: number;
  /** What follows depends on success, on reaching `bar` or, in a contest, on the `rival` roll that comes next. */
  check?: { target: number; edge: Edge; bar?: number; rival?: CheckPlan };
  /** The number to roll at or under. */
  percentile?: number;
}

/** A rule runs until it needs dice, so it suits Foundry's asynchronous rolls and a fast simulation alike. */
export type Rule<T = void> = Generator<DiceRequest, T, readonly number[]>;

export function totalOf({ dice, bonus }: Formula, faces: readonly number[]): number {
  let total = bonus;
  for (let index = 0; index < dice.length; index++)
    total += Math.sign(dice[index] ?? 0) * (faces[index] ?? 0);
  return total;
}

export function* roll(
  table: Table,
  roller: Character,
  purpose: Purpose,
  dice: Formula | string,
  slot?: number,
): Rule<number> {
  const formula = typeof dice === "string" ? parseFormula(dice) : dice;
  if (!formula.dice.length) return formula.bonus;
  const faces = yield { roller: roller.id, purpose, formula, slot };
  const total = totalOf(formula, faces);
  table.tell({ type: "roll", who: roller.id, purpose, formula: formatFormula(formula), faces, total });
  return total;
}

/** A quantity, which a subtraction cannot take below 0. */
export function* rollAmount(
  table: Table,
  roller: Character,
  purpose: Purpose,
  dice: Formula | string,
): Rule<number> {
  return Math.max(0, yield* roll(table, roller, purpose, dice));
}

/** One entry of a table, by a die with as many sides. */
export function* rollOn<T>(
  table: Table,
  roller: Character,
  purpose: Purpose,
  entries: readonly T[],
): Rule<T> {
  return entries[(yield* roll(table, roller, purpose, { dice: [entries.length], bonus: 0 })) - 1] as T;
}

const PERCENTILE: Formula = { dice: [100], bonus: 0 };

export function* rollPercentile(
  table: Table,
  roller: Character,
  purpose: Purpose,
  target: number,
): Rule<number> {
  const total = totalOf(
    PERCENTILE,
    yield { roller: roller.id, purpose, formula: PERCENTILE, percentile: target },
  );
  table.tell({ type: "percentile", who: roller.id, purpose, target, total, success: total <= target });
  return total;
}
