import { deepClone, getProperty, setProperty, type Data } from "../../shared/objects";
import type { PackMetadata } from "../../shared/protocol";
import { Collection } from "../core/collection";
import { getDocumentClass } from "../core/config";
import { session } from "../core/session";
import { request } from "../core/socket";
import type { Document } from "./document";
import { currentUser } from "./registry";

/** Types: client/documents/collections/compendium-collection. A system's packs are locked. */
export class CompendiumCollection extends Collection<Document> {
  readonly locked = true;
  readonly index = new Collection<Data>();
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };

  constructor(metadata: PackMetadata, index: Data[]) {
    super();
    this.metadata = {
      flags: {},
      ...metadata,
      id: `${session.manifest.id}.${metadata.name}`,
      packageName: session.manifest.id,
      packageType: "system",
    };
    for (const entry of index)
      this.index.set(entry._id as string, { ...entry, uuid: this.getUuid(entry._id as string) });
  }
  get collection() {
    return this.metadata.id;
  }
  get documentName() {
    return this.metadata.type;
  }
  get title() {
    return this.metadata.label;
  }
  get visible() {
    return (
      currentUser().isGM ||
      ["OBSERVER", "OWNER"].includes(
        this.metadata.ownership ? (this.metadata.ownership.PLAYER ?? "NONE") : "OBSERVER",
      )
    );
  }
  getUuid(id: string) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] as string[] } = {}) {
    for (const source of fields.length ? await this.#fetch() : [])
      for (const path of fields) {
        const value = deepClone(getProperty(source, path));
        if (value !== undefined) setProperty(this.index.get(source._id as string) ?? {}, path, value);
      }
    return this.index;
  }
  async getDocument(id: string) {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Data) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    return (await this.#fetch()).filter(matches).map((source) => {
      const document =
        this.get(source._id as string) ??
        new (getDocumentClass(this.documentName))(source, { pack: this.collection });
      this.set(document.id, document);
      return document;
    });
  }
  #fetch() {
    return request({ kind: "pack", name: this.metadata.name }) as Promise<Data[]>;
  }
}
