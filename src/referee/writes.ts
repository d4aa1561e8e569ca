import { documentIdOf, EFFECT_PATH, effectDocument, storedEffectOf, storedForm } from "../data/effects";
import { actorFrom } from "../data/roles";
import type { Change } from "../rules/engine/changes";
import type { CharacterId } from "../rules/model/ids";
import type { Objection } from "../rules/model/refusal";

type Values = Record<string, unknown>;

/** Source values by path, on an actor, an item, an effect or a combat. */
interface Update {
  kind: "update";
  /** An actor's or a combat's UUID, and the item or effect in it. */
  owner: string;
  within?: { type: "Item" | "ActiveEffect"; id: string };
  before: Values;
  after: Values;
}

/** An ActiveEffect that comes or goes whole. */
interface Presence {
  kind: "effect";
  owner: CharacterId;
  id: string;
  before: Values | null;
  after: Values | null;
}

/** A `soft` write is made if it can be, and never stands in the way of an undo. */
export type Write = (Update | Presence | { kind: "time"; before: number; after: number }) & {
  soft?: boolean;
};

interface Stored {
  readonly name?: string;
  readonly _source: object;
  update(values: Values, options: object): Promise<unknown>;
  getEmbeddedDocument(type: string, id: string): Stored | undefined;
  createEmbeddedDocuments(type: string, data: Values[], options: object): Promise<unknown>;
  updateEmbeddedDocuments(type: string, data: Values[], options: object): Promise<unknown>;
  deleteEmbeddedDocuments(type: string, ids: string[], options: object): Promise<unknown>;
}

const COMBAT = "Combat.";

export const ownerOf = (uuid: string): Stored | undefined =>
  (uuid.startsWith(COMBAT) ? game.combats.get(uuid.slice(COMBAT.length)) : actorFrom(uuid)) as
    Stored | undefined;

function documentOf(write: Update | Presence): Stored | undefined {
  const within = write.kind === "effect" ? { type: "ActiveEffect", id: write.id } : write.within;
  const owner = ownerOf(write.owner);
  return within ? owner?.getEmbeddedDocument(within.type, within.id) : owner;
}

const under = (prefix: string, values: object): Values =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, value]));

function effectWrites(
  { character: owner, effect, before, after }: Change & { kind: "effect" },
  all: readonly Change[],
): Write[] {
  const id = documentIdOf(effect);
  const source = actorFrom(owner)?.effects.get(id)?.toObject();
  if (!before)
    return after ? [{ kind: "effect", owner, id, before: null, after: effectDocument(after) }] : [];
  if (!source) return [];
  const update = (path: string, old: unknown, now: unknown): Write[] => [
    {
      kind: "update",
      owner,
      within: { type: "ActiveEffect", id },
      before: { [path]: old },
      after: { [path]: now },
    },
  ];
  if (after)
    return id === effect ? update(EFFECT_PATH, storedEffectOf(source) ?? null, storedForm(after)) : [];

  // An effect with several statuses loses only those that end, in one write.
  const ended = all.flatMap((change) =>
    change.kind === "effect" &&
    change.character === owner &&
    !change.after &&
    documentIdOf(change.effect) === id
      ? (change.before ?? [])
      : [],
  );
  if (ended[0] !== before) return [];
  const kept = [...source.statuses].filter((status) => !ended.some((each) => each.status === status));
  return id !== effect && kept.length
    ? update("statuses", source.statuses, kept)
    : [{ kind: "effect", owner, id, before: source, after: null }];
}

/** Turns what the rules changed into what Foundry stores. */
export function writesFor(changes: readonly Change[]): Write[] {
  return changes.flatMap((change): Write[] => {
    if (change.kind === "time") return [change];
    if (change.kind === "effect") return effectWrites(change, changes);
    const update = (owner: string, prefix: string, within?: Update["within"]): Write => ({
      kind: "update",
      owner,
      within,
      before: under(prefix, change.before),
      after: under(prefix, change.after),
    });
    if (change.kind === "vitals") return [update(change.character, "system.vitals.")];
    if (change.kind === "item")
      return [update(change.character, "system.", { type: "Item", id: change.item })];
    const owner = COMBAT + change.fight;
    if (change.kind === "member") return [update(owner, `system.members.${change.member}.`)];
    const { round } = change.after;
    if (round === undefined) return [update(owner, "system.")];
    const mirrored = { before: { round: game.combats.get(change.fight)?.round }, after: { round } };
    return [update(owner, "system."), { kind: "update", owner, ...mirrored, soft: true }];
  });
}

const canonical = (value: unknown) =>
  JSON.stringify(value ?? null, (_, inner: unknown) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

export const isSame = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

/** One value that a write changes. */
interface Slot {
  key: string;
  name: string;
  path: string;
  now: unknown;
  before: unknown;
  after: unknown;
}

/** An effect is compared by our data alone: Foundry adds its own to whatever it stores. */
const gist = (source: object | null | undefined) => (source ? (storedEffectOf(source) ?? true) : null);

function slotsOf(write: Write): Slot[] {
  const { before, after } = write;
  if (write.kind === "time")
    return [{ key: "time", name: "", path: "time", now: game.time.worldTime, before, after }];
  const document = documentOf(write);
  const name = ownerOf(write.owner)?.name ?? "";
  if (write.kind === "effect") {
    const path = EFFECT_PATH;
    return [
      {
        key: `${write.owner} ${write.id} ${EFFECT_PATH}`,
        name,
        path,
        now: gist(document?._source),
        before: gist(write.before),
        after: gist(write.after),
      },
    ];
  }
  return Object.keys(write.after).map((path) => {
    const stored: unknown = document && foundry.utils.getProperty(document._source, path);
    // A value that was never stored is at its default, which is what `before` holds.
    const now = document && stored === undefined ? write.before[path] : stored;
    const slot = { now, before: write.before[path], after: write.after[path] };
    // An effect made in the token menu has none of our data until a rule changes it.
    if (path === EFFECT_PATH)
      Object.assign(slot, {
        now: gist(document?._source),
        before: slot.before ?? true,
        after: slot.after ?? true,
      });
    return { key: `${write.owner} ${write.within?.id} ${path}`, name, path, ...slot };
  });
}

/** What is gone can be neither restored nor in conflict. */
const isOrphan = (write: Write) => write.kind !== "time" && !ownerOf(write.owner);

/** What a GM calls the value at a path, as a key under `SOG.Field`. The first match wins. */
const FIELD_NAMES = Object.entries({
  hp: /vitals\.(hp|temp|at)/,
  mp: /vitals\.mp/,
  sanity: /vitals\.sanity/,
  horror: /vitals\.(horror|terrors)/,
  owed: /vitals\.owed/,
  recovery: /vitals/,
  item: /^system\.(state|worn|quantity|used)$/,
  fight: /^system\./,
  time: /^time$/,
});

const fieldName = (path: string) => FIELD_NAMES.find(([, pattern]) => pattern.test(path))?.[0] ?? "effect";

/** The first value that would stop these writes from being made in order, if there is one. */
export function conflictIn(writes: readonly Write[]): Objection | undefined {
  const pending = new Map<string, unknown>();
  for (const write of writes) {
    for (const { key, name, path, now, before, after } of isOrphan(write) ? [] : slotsOf(write)) {
      if (isSame(pending.has(key) ? pending.get(key) : now, before)) pending.set(key, after);
      else if (!write.soft)
        return { reason: "conflict", cause: { kind: "named", id: name }, value: fieldName(path) };
    }
  }
  return undefined;
}

/** The part of a write that is still to be made: values that still hold what they held before. */
export function stillDue(write: Write): Write | undefined {
  const due = isOrphan(write)
    ? []
    : slotsOf(write).filter(({ now, before, after }) => isSame(now, before) && !isSame(now, after));
  if (!due.length) return undefined;
  return write.kind === "update"
    ? { ...write, after: Object.fromEntries(due.map(({ path }) => [path, write.after[path]])) }
    : write;
}
