const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant"];

const HOOKS = [
  ...DOCUMENTS.flatMap((type) => ["create", "update", "delete"].map((change) => change + type)),
  ...["queue", "targets", "settings"].map((name) => `season-of-gates.${name}`),
  "updateWorldTime",
];

interface AnyHooks {
  on(hook: string, listener: () => void): number;
  off(hook: string, listener: () => void): void;
}

/** The pause after which a burst of changes, such as a new phase, is taken to be over. */
export const QUIET_MS = 40;

/** Calls `listener` for each change that a palette or the tracker could show. Returns a function that stops it. */
export function watchTable(listener: () => void, also: readonly string[] = []): () => void {
  const hooks = Hooks as unknown as AnyHooks;
  const watched = [...HOOKS, ...also];
  for (const hook of watched) hooks.on(hook, listener);
  return () => {
    for (const hook of watched) hooks.off(hook, listener);
  };
}
