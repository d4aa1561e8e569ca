import { asData, asList, deepClone, isEmpty, isPlain, objectsEqual, type Data } from "./objects";

/** The name of the collection that holds each kind of document (types: common/documents, `metadata`). */
export const COLLECTIONS: Record<string, string> = {
  ActiveEffect: "effects",
  Actor: "actors",
  Adventure: "adventures",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  RollTable: "tables",
  Scene: "scenes",
  Setting: "settings",
  TableResult: "results",
  Token: "tokens",
  User: "users",
};
const EMBEDDED: Record<string, string[]> = {
  Actor: ["Item", "ActiveEffect"],
  Combat: ["Combatant"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
  Scene: ["Token"],
};
export const WORLD_TYPES = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
  "ChatMessage",
];

export function collectionOf(type: string): string {
  const name = COLLECTIONS[type];
  if (!name) throw new Error(`The stand-in host has no ${type} documents`);
  return name;
}
/** Pairs of field name and document type. */
export const embeddedIn = (type: string): [string, string][] =>
  (EMBEDDED[type] ?? []).map((child) => [collectionOf(child), child]);
export const findById = (list: unknown, id: unknown): Data | undefined =>
  asList(list).find((entry) => entry._id === id);
export const listIn = (owner: Data, key: string): Data[] => (owner[key] ??= []) as Data[];

/** Objects merge and all else is replaced. Inside the host both generations' operators are spelt `-=` and `==`. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) target[key] = applyChanges(asData(target[key]), value);
    // An array is refilled, so whoever holds it sees the change (API docs: ArrayField#_updateCommit).
    else if (Array.isArray(value) && Array.isArray(target[key]))
      target[key].splice(0, Infinity, ...deepClone(value as unknown[]));
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** Like `applyChanges`, but embedded documents merge by id. */
export function applyDocumentChanges(type: string, source: Data, changes: Data): void {
  const own = { ...changes };
  for (const [key, child] of embeddedIn(type)) {
    for (const entry of asList(own[key])) {
      const existing = findById(source[key], entry._id);
      if (existing) applyDocumentChanges(child, existing, entry);
      else listIn(source, key).push(deepClone(entry));
    }
    own[key] = undefined;
  }
  applyChanges(source, own);
}

/** The changes that turn `before` into `after`, and those that `forced` names even if equal. */
export function changesBetween(before: Data, after: Data, forced: Data = {}): Data {
  const changes: Data = {};
  for (const key of Object.keys(before)) if (!(key in after)) changes[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isPlain(old) && isPlain(value)) {
      const inner = changesBetween(old, value, asData(forced[key]));
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (key in forced || !objectsEqual(old, value)) changes[key] = deepClone(value);
  }
  return changes;
}

/** An unlinked token's actor: the base actor under the token's ActorDelta (types: common/documents/actor-delta). */
export function applyDelta(base: Data, delta: Data): Data {
  const actor = deepClone(base);
  for (const key of ["name", "img", "system", "flags", "ownership"])
    applyChanges(actor, { [key]: delta[key] ?? undefined });
  for (const [key] of embeddedIn("Actor")) {
    const merged = new Map(
      [...asList(actor[key]), ...deepClone(asList(delta[key]))].map((entry) => [entry._id, entry]),
    );
    actor[key] = [...merged.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

export type Action = "create" | "update" | "delete";

/** Applies a write to the list that holds its documents. Server and clients share it, so they cannot drift. */
export function applyWrite(list: Data[], type: string, action: Action, entries: Data[]): void {
  for (const entry of entries) {
    const index = list.findIndex((source) => source._id === entry._id);
    const existing = list[index];
    if (action === "create") list.push(deepClone(entry));
    else if (existing && action === "update") applyDocumentChanges(type, existing, entry);
    else if (existing) list.splice(index, 1);
  }
}
