type Listener = (...args: never[]) => unknown;
interface Entry {
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Entry[] | undefined> = {};
let lastId = 0;

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...(args as never[]));
  } catch (error) {
    console.error(`Error in the ${hook} hook:`, error);
    return undefined;
  }
}

/** Types: client/helpers/hooks. Listeners are never awaited. */
export const Hooks = {
  events,
  on(hook: string, fn: Listener, { once = false } = {}): number {
    if (hook === "renderChatMessage") throw new Error("The renderChatMessage hook is deprecated since v13");
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },
  once: (hook: string, fn: Listener): number => Hooks.on(hook, fn, { once: true }),
  off(hook: string, which: Listener | number): void {
    events[hook] = events[hook]?.filter(({ id, fn }) => id !== which && fn !== which);
  },
  call: (hook: string, ...args: unknown[]): boolean =>
    (events[hook] ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(hook, entry, args);
    return true;
  },
};
