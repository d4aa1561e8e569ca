import { createHash } from "node:crypto";

/**
 * A Foundry document id (16 letters and digits) that depends only on its parts,
 * so links and re-imports survive every rebuild of the packs.
 */
export function stableId(...parts: string[]): string {
  // JSON keeps ("ab", "c") apart from ("a", "bc").
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}
