type Data = Record<string, unknown>;

/** The kinds of stored data: four `system` blocks, our part of an ActiveEffect, and a ledger entry. */
export type Stored = "actor" | "item" | "fight" | "card" | "effect" | "entry";

/** Takes data to format `to`, in place. It converts only keys that are there: a token's own data is partial. */
export type Migration = { to: number } & Partial<Record<Stored, (data: Data) => void>>;

/** In order. Format 1 is the first, so nothing leads to it. */
export const MIGRATIONS: readonly Migration[] = [];

/** Runs the migrations that this data has not had, and stamps it. Data with no stamp is taken to be of format `assumed`. */
export function upgrade<T extends object>(
  kind: Stored,
  data: T,
  assumed = Infinity,
  migrations = MIGRATIONS,
): T {
  const stamped = data as Data;
  for (const migration of migrations) {
    if (Number(stamped.version ?? assumed) >= migration.to) continue;
    migration[kind]?.(stamped);
    stamped.version = migration.to;
  }
  return data;
}
