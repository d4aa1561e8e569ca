import type { CheckResult, Edge } from "../model/event";

/** D1 and D2. */
export function judge(target: number, total: number): CheckResult {
  let margin = target - total;
  if (total <= 4) margin = Math.max(margin, 0);
  if (total >= 17) margin = Math.min(margin, -1);
  return { total, margin, success: margin >= 0, critical: total <= 4 || total >= 17 };
}

/** The total that counts: three faces, or the better or worse of two sets of three (X1). */
export function keptTotal(faces: readonly number[], edge: Edge): number {
  const three = (from: number) => (faces[from] ?? 0) + (faces[from + 1] ?? 0) + (faces[from + 2] ?? 0);
  if (!edge) return three(0);
  return edge > 0 ? Math.min(three(0), three(3)) : Math.max(three(0), three(3));
}

/** Whether a check reaches a Defence (F3). */
export const reaches = ({ success, critical, margin }: CheckResult, defence: number): boolean =>
  success && (critical || margin >= defence);

/** X2. */
export const difficultyModifier = (difficulty: number): number => 0 - Math.floor((difficulty - 10) / 2);
