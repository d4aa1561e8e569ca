import { collectionOf, WORLD_TYPES } from "../../shared/documents";
import type { Data } from "../../shared/objects";
import { Collection } from "../core/collection";
import { getDocumentClass } from "../core/config";
import { session } from "../core/session";
import type { Actor } from "./actor";
import type { ChatMessage } from "./chat-message";
import type { Combat } from "./combat";
import type { CompendiumCollection } from "./compendium";
import type { Document } from "./document";
import type { Scene, TokenDocument } from "./scene";
import type { Macro } from "./simple";
import type { User } from "./user";

/** The documents made from a list of sources. It keeps each instance for as long as its id is in the list. */
export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  _source: Data[] = [];
  constructor(
    readonly documentName: string,
    readonly parent: Document | null = null,
  ) {
    super();
  }
  get documentClass() {
    return getDocumentClass(this.documentName);
  }

  sync(sources = this._source): this {
    this._source = sources;
    const previous = new Map(this.entries());
    this.clear();
    sources.forEach((source, index) => {
      const id = source._id as string;
      if (this.invalidDocumentIds.has(id)) return;
      let document = previous.get(id);
      try {
        if (!document) document = new this.documentClass(source, { parent: this.parent }) as T;
        else if (document._source !== source) document.replaceSource(source);
        sources[index] = document._source;
        this.set(id, document);
      } catch (error) {
        this.invalidDocumentIds.add(id);
        console.error(`Failed to initialize ${this.documentName} [${id}]:`, error);
      }
    });
    return this;
  }

  toObject() {
    return this.map((document) => document.toObject());
  }

  /** Types: client/documents/abstract/world-collection. */
  fromCompendium(document: Document | Data, { keepId = false, clearFolder = false } = {}): Data {
    const data = "toObject" in document ? (document as Document).toObject() : { ...document };
    if (document.pack) data._stats = { ...(data._stats as Data), compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    delete data.sort;
    if (data.ownership) data.ownership = { default: 0, [session.userId]: 3 };
    return data;
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes: Data = {}, options: Data = {}) {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document ${id}`);
    return this.documentClass.create(
      { ...this.fromCompendium(document, { clearFolder: true, ...options }), ...changes },
      options,
    );
  }
}

class Users extends DocumentCollection<User> {
  get current() {
    return currentUser();
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
  /** The highest role wins, then the lowest id (types: client/documents/collections/users). */
  get activeGM(): User | null {
    return (
      this.filter((user) => user.active && user.isGM).sort(
        (a, b) => b.role - a.role || a.id.localeCompare(b.id),
      )[0] ?? null
    );
  }
}
class Scenes extends DocumentCollection<Scene> {
  get active() {
    return this.find((scene) => scene.active);
  }
  get current() {
    return this.active;
  }
  get viewed() {
    return this.active;
  }
}
class Combats extends DocumentCollection<Combat> {
  viewed: Combat | null = null;
  get combats() {
    return this.filter(({ scene }) => !scene || scene.active);
  }
  get active() {
    return this.combats.find((combat) => combat.active);
  }
}

export const world = {
  settings: new DocumentCollection("Setting"),
  users: new Users("User"),
  folders: new DocumentCollection("Folder"),
  actors: new DocumentCollection<Actor>("Actor"),
  items: new DocumentCollection("Item"),
  scenes: new Scenes("Scene"),
  combats: new Combats("Combat"),
  journal: new DocumentCollection("JournalEntry"),
  macros: new DocumentCollection<Macro>("Macro"),
  tables: new DocumentCollection("RollTable"),
  messages: new DocumentCollection<ChatMessage>("ChatMessage"),
};
export const packs = new Collection<CompendiumCollection>();
export const worldCollection = (type: string) =>
  world[collectionOf(type) as keyof typeof world] as DocumentCollection;
export const currentUser = () => world.users.get(session.userId) as User;

function descend(root: Document | undefined, parts: string[]): Document | null {
  let document = root ?? null;
  for (let i = 0; document && i < parts.length; i += 2) {
    const [type = "", id] = parts.slice(i);
    document =
      document.documentName === "Token"
        ? (document as TokenDocument).actor
        : (document.getEmbeddedDocument(type, id) ?? null);
  }
  return document;
}

/** For a pack's document that is not loaded this gives its index entry (types: client/utils/helpers). */
export function fromUuidSync(uuid: string | null | undefined): Document | Data | null {
  const [type = "", ...parts] = uuid?.split(".") ?? [];
  if (type !== "Compendium")
    return WORLD_TYPES.includes(type) ? descend(worldCollection(type).get(parts[0]), parts.slice(1)) : null;
  const pack = packs.get(parts.slice(0, 2).join("."));
  if (pack?.has(parts[3] ?? "")) return descend(pack.get(parts[3]), parts.slice(4));
  if (parts.length > 4)
    throw new Error(`${uuid ?? ""} is embedded in a pack and cannot be retrieved synchronously`);
  return pack?.index.get(parts[3]) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const [type, ...parts] = uuid?.split(".") ?? [];
  if (type !== "Compendium") return fromUuidSync(uuid) as Document | null;
  return descend(await packs.get(parts.slice(0, 2).join("."))?.getDocument(parts[3] ?? ""), parts.slice(4));
}
