// The life of a write (types: client/data/client-backend).
import { applyWrite, collectionOf, type Action } from "../../shared/documents";
import { expandObject, isEmpty, type Data } from "../../shared/objects";
import type { Written } from "../../shared/protocol";
import { Hooks } from "../core/hooks";
import { notifications } from "../core/notifications";
import { isV14, session } from "../core/session";
import { request } from "../core/socket";
import { cleanChanges } from "../data/fields";
import { DataModel } from "../data/model";
import { readOperators, showOperators } from "../data/operators";
import type { Actor } from "./actor";
import type { Document } from "./document";
import { currentUser, fromUuidSync, worldCollection } from "./registry";
import type { TokenDocument } from "./scene";

export type Operation = Data & { parent?: Document | null; pack?: string | null };

/** The host's own views follow writes through this, and not through hooks. */
export const writeListeners: ((written: Written, documents: Document[]) => void)[] = [];

const find = (type: string, parent: Document | null | undefined, id: unknown): Document | undefined =>
  parent?.documentName === "Token"
    ? ((parent as TokenDocument).actor ?? undefined)
    : (parent?.getEmbeddedCollection(type) ?? worldCollection(type)).get(id as string);

function existing(type: string, parent: Document | null | undefined, id: unknown): Document {
  const document = find(type, parent, id);
  if (!document) throw new Error(`${type} "${String(id)}" does not exist!`);
  return document;
}

/** Invalid data is reported and skipped; the caller's promise still resolves. */
function orReport<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    console.error(error);
    notifications.error(error as Error);
    return undefined;
  }
}

async function send(
  action: Action,
  type: string,
  entries: Data[],
  { parent, pack, ...options }: Operation,
): Promise<Document[]> {
  if (pack) throw new Error(`You may not ${action} documents in the locked compendium ${pack}`);
  if (!entries.length) return [];
  try {
    return (await request({
      kind: "write",
      action,
      type,
      parentUuid: parent?.uuid ?? null,
      entries,
      options,
    })) as Document[];
  } catch (error) {
    notifications.error(error as Error);
    throw error;
  }
}

export async function createDocuments(
  Class: typeof Document,
  list: Data[],
  operation: Operation,
): Promise<Document[]> {
  const options = { render: true, ...operation };
  const entries: Data[] = [];
  for (const given of list) {
    const data = given instanceof DataModel ? given.toObject() : expandObject(given);
    if (!operation.keepId) delete data._id;
    const document = orReport(() => new Class(data, { parent: operation.parent }));
    if (!document || (await document._preCreate(data, options, currentUser())) === false) continue;
    if (
      !operation.noHook &&
      !Hooks.call(`preCreate${Class.documentName}`, document, data, options, session.userId)
    )
      continue;
    const source = document.toObject();
    if (source.ownership && !operation.parent)
      source.ownership = { [session.userId]: 3, ...(source.ownership as Data) };
    entries.push(source);
  }
  return send("create", Class.documentName, entries, options);
}

export async function updateDocuments(
  Class: typeof Document,
  updates: Data[],
  operation: Operation,
): Promise<Document[]> {
  const options = { diff: true, recursive: true, render: true, ...operation };
  const entries: Data[] = [];
  for (const update of operation.pack ? [] : updates) {
    const document = existing(Class.documentName, operation.parent, update._id);
    const changes = Class.migrateData(expandObject(update));
    if (!changes.type) Class.migrateSystem(changes, document.type);
    readOperators(changes); // Throws on the other generation's spelling.
    // foundryvtt issue 14411.
    if (isV14() && !changes.type) cleanChanges(document.typeModel?.schema, changes.system);
    if ((await document._preUpdate(changes, options, currentUser())) === false) continue;
    if (
      !operation.noHook &&
      !Hooks.call(`preUpdate${Class.documentName}`, document, changes, options, session.userId)
    )
      continue;
    const diff = orReport(() => document.updateSource(changes, { ...options, dryRun: true }));
    if (!isEmpty(diff)) entries.push({ ...diff, _id: document.id });
  }
  return send("update", Class.documentName, entries, options);
}

export async function deleteDocuments(
  Class: typeof Document,
  ids: string[],
  operation: Operation,
): Promise<Document[]> {
  const { documentName: type } = Class;
  const options = { render: true, ...operation };
  const entries: Data[] = [];
  for (const id of operation.deleteAll
    ? [...(operation.parent?.getEmbeddedCollection(type) ?? worldCollection(type)).keys()]
    : ids) {
    const document = existing(type, operation.parent, id);
    if ((await document._preDelete(options, currentUser())) === false) continue;
    if (operation.noHook || Hooks.call(`preDelete${type}`, document, options, session.userId))
      entries.push({ _id: id });
  }
  return send("delete", type, entries, options);
}

/** Brings this client's documents up to date, and returns those written, by entry. */
function store(
  { action, type, entries, delta }: Written,
  parent: Document | null,
  ancestors: Document[],
): (Document | undefined)[] {
  const lookUp = () => entries.map(({ _id }) => find(type, parent, _id));
  const before = lookUp();
  if (delta) {
    const token = ancestors.find(({ documentName }) => documentName === "Token") as TokenDocument;
    token._source.delta = delta;
    token._initialize();
    return action === "delete" ? before : lookUp();
  }
  const collection = parent?.getEmbeddedCollection(type) ?? worldCollection(type);
  applyWrite(collection._source, type, action, entries);
  collection.sync();
  if (action === "update") for (const document of before) document?.replaceSource(document._source);
  if (action === "update")
    collection._source.forEach(
      (source, index, list) => (list[index] = collection.get(source._id as string)?._source ?? source),
    );
  const root = ancestors.at(-1);
  if (root && !["JournalEntry", "Scene"].includes(root.documentName)) root.reset();
  for (const document of root ? [root] : before)
    if (document?.documentName === "Actor")
      for (const token of (document as Actor).getDependentTokens()) token.followBaseActor();
  return action === "delete" ? before : lookUp();
}

export function receiveWrite(written: Written): Document[] {
  const { action, type, parentUuid, entries, userId } = written;
  const parent = fromUuidSync(parentUuid) as Document | null;
  if (parentUuid && !parent) return [];
  const ancestors: Document[] = [];
  for (let at = parent; at; at = at.parent) ancestors.push(at);
  const found = store(written, parent, ancestors);
  const documents = found.filter((document) => document !== undefined);
  const options = { ...written.options, action, parent };
  const shown = entries.map(showOperators);

  found.forEach((document, index) => {
    if (!document) return;
    const data = shown[index] ?? {};
    orReport(() => {
      if (action === "delete") document._onDelete(options, userId);
      else document[action === "create" ? "_onCreate" : "_onUpdate"](data, options, userId);
    });
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [data] : []), options, userId);
  });
  const handler = (
    {
      create: "_onCreateDescendantDocuments",
      update: "_onUpdateDescendantDocuments",
      delete: "_onDeleteDescendantDocuments",
    } as const
  )[action];
  for (const ancestor of ancestors)
    orReport(() => {
      ancestor[handler](
        parent,
        collectionOf(type),
        documents,
        action === "delete" ? entries.map(({ _id }) => _id) : shown,
        options,
        userId,
      );
    });
  if (written.options.render !== false)
    for (const document of [...(action === "update" ? documents : []), ...ancestors])
      document.render(false, {
        renderContext: `${action}${document.documentName === type ? type : collectionOf(type)}`,
        renderData: document.documentName === type ? shown[found.indexOf(document)] : shown,
      });
  for (const listener of writeListeners) listener(written, documents);
  return documents;
}
