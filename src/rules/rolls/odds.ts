import type { CheckPlan, Edge } from "../model/event";
import { judge, reaches } from "./judge";

/** The chance of each sum of these dice, counted from the lowest sum. A negative die is subtracted. */
export function distributionOf(dice: readonly number[]): number[] {
  let chances = [1];
  for (const die of dice) {
    const sides = Math.abs(die);
    let window = 0;
    chances = Array.from({ length: chances.length + sides - 1 }, (_, sum) => {
      window += (chances[sum] ?? 0) - (chances[sum - sides] ?? 0);
      return Math.max(0, window) / sides;
    });
  }
  return chances;
}

const THREE_DICE = distributionOf([6, 6, 6]);

/** The chance of each kept total from 3 to 18. */
export function totalChances(edge: Edge): [total: number, chance: number][] {
  let below = 0;
  return THREE_DICE.map((chance, index) => {
    const otherIsNoBetter = edge > 0 ? 2 * (1 - below) - chance : 2 * below + chance;
    below += chance;
    return [index + 3, edge ? chance * otherIsNoBetter : chance];
  });
}

/** The exact chance that a planned check succeeds, by at least `defence`. */
export function chanceOf(
  { target, edge, fails }: Pick<CheckPlan, "target" | "edge" | "fails">,
  defence = 0,
): number {
  if (fails) return 0;
  return totalChances(edge).reduce(
    (sum, [total, chance]) => sum + (reaches(judge(target, total), defence) ? chance : 0),
    0,
  );
}
