import { applyDocumentChanges, collectionOf, embeddedIn, findById } from "../../shared/documents";
import {
  asData,
  asList,
  expandObject,
  getProperty,
  isPlain,
  randomID,
  type Data,
} from "../../shared/objects";
import { OWNER, ownLevel, permits } from "../../shared/permissions";
import type { ApplicationV2 } from "../applications/application";
import { sheetClassFor } from "../applications/sheet-registry";
import { configOf, getDocumentClass } from "../core/config";
import { isV14, session } from "../core/session";
import { DataModel, TypeDataModel, type ModelOptions, type UpdateOptions } from "../data/model";
import { ForcedDeletion, readOperators } from "../data/operators";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./backend";
import { currentUser, DocumentCollection, fromUuid, packs, world, worldCollection } from "./registry";
import { subtypesOf } from "./schema";
import type { User } from "./user";

const LEVELS = ["NONE", "LIMITED", "OBSERVER", "OWNER"];

/** Types: common/abstract/document and client/documents/abstract/client-document. */
export class Document extends DataModel {
  static documentName = "";
  declare parent: Document | null;
  declare pack: string | null;
  declare name: string;
  declare img?: string | null;
  declare type: string;
  declare sort: number;
  declare system?: unknown;
  declare flags: Data;
  declare apps: Record<string, ApplicationV2>;
  declare private held: { collections: Record<string, DocumentCollection>; sheet?: ApplicationV2 };

  static get implementation() {
    return getDocumentClass(this.documentName);
  }
  static get TYPES() {
    return subtypesOf(this.documentName);
  }
  static createDocuments(data: Data[] = [], operation: Operation = {}) {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(updates: Data[] = [], operation: Operation = {}) {
    return updateDocuments(this.implementation, updates, operation);
  }
  static deleteDocuments(ids: string[] = [], operation: Operation = {}) {
    return deleteDocuments(this.implementation, ids, operation);
  }
  static async create(data: Data | Data[], operation: Operation = {}) {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], operation);
    return Array.isArray(data) ? created : created[0];
  }
  static async fromDropData(data: { uuid?: string; data?: Data }) {
    const document = data.data ? new this.implementation(data.data) : await fromUuid(data.uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData");
    return document;
  }
  /** The system's model also migrates partial updates (foundryvtt issue 14482). */
  static migrateSystem(data: Data, type: unknown): void {
    const model = configOf(this.documentName).dataModels[type as string];
    if (model && isPlain(data.system)) data.system = model.migrateData(data.system);
  }
  static override migrateData(source: Data): Data {
    this.migrateSystem(source, source.type);
    return source;
  }

  protected override _configure({ pack, parent }: ModelOptions): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? (parent as Document | null | undefined)?.pack ?? null },
      apps: { value: {} },
      held: { value: { collections: {} } },
    });
  }
  override _initialize(): void {
    super._initialize();
    if (session.documentsReady && !this.preparedByParent) this.safePrepareData();
  }
  /** Items and effects are reset and prepared whenever their owner is. */
  protected get preparedByParent() {
    return this.parent !== null && ["Item", "ActiveEffect"].includes(this.documentName);
  }
  replaceSource(source: Data): void {
    this._source = this._initializeSource(source);
    this._initialize();
  }

  get documentName() {
    return (this.constructor as typeof Document).documentName;
  }
  get id() {
    return this._source._id as string;
  }
  get isEmbedded() {
    return this.parent !== null;
  }
  get inCompendium() {
    return this.pack !== null;
  }
  get compendium() {
    return packs.get(this.pack) ?? null;
  }
  get collection() {
    return this.parent?.getEmbeddedCollection(this.documentName) ?? worldCollection(this.documentName);
  }
  get uuid(): string {
    return [this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`), this.documentName, this.id]
      .filter(Boolean)
      .join(".");
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get typeModel() {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }
  get sheet(): ApplicationV2 | null {
    const Sheet = sheetClassFor(this);
    return Sheet ? (this.held.sheet ??= new Sheet({ document: this })) : null;
  }
  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ force, ...options });
  }
  toDragData() {
    return this.id
      ? { type: this.documentName, uuid: this.uuid }
      : { type: this.documentName, data: this.toObject() };
  }

  safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}:`, error);
    }
  }
  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {
    /* For subclasses. */
  }
  prepareDerivedData(): void {
    /* For subclasses. */
  }
  prepareEmbeddedDocuments(): void {
    for (const [, type] of embeddedIn(this.documentName))
      for (const child of this.getEmbeddedCollection(type)) {
        if (child.preparedByParent) child._initialize();
        child.safePrepareData();
      }
  }

  getUserLevel(user: User = currentUser()): number {
    if (this.pack) return this.compendium?.visible ? 2 : 0;
    return (
      (this.preparedByParent ? undefined : ownLevel(user._source, this._source)) ??
      this.parent?.getUserLevel(user) ??
      0
    );
  }
  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS.indexOf(permission) : permission;
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user: User, action: "create" | "update" | "delete", changes: Data = {}): boolean {
    return permits(user._source, action, this.documentName, {
      source: this._source,
      changes,
      owns: this.testUserPermission(user, OWNER),
      embedded: this.isEmbedded,
    });
  }
  get permission() {
    return currentUser().isGM ? OWNER : this.getUserLevel();
  }
  get isOwner() {
    return this.testUserPermission(currentUser(), OWNER);
  }
  get limited() {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }
  get hasPlayerOwner() {
    return world.users.players.some((user) => this.testUserPermission(user, OWNER));
  }

  override updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const own = readOperators(expandObject(changes));
    const before = { ...this._source };
    const embedded: Data = {};
    for (const [key, type] of embeddedIn(this.documentName)) {
      const entries = asList(own[key]).map((entry): Data => {
        const existing = options.recursive !== false && this.getEmbeddedDocument(type, entry._id as string);
        if (existing)
          return {
            ...existing.updateSource(findById(changes[key], entry._id) ?? entry, {
              ...options,
              dryRun: true,
            }),
            _id: entry._id,
          };
        return {
          ...new (getDocumentClass(type))(entry, { parent: this }).toObject(),
          _id: entry._id ?? randomID(),
        };
      });
      if (key in own) embedded[options.recursive === false ? `==${key}` : key] = entries;
      before[key] = [];
      Reflect.deleteProperty(own, key);
    }
    const diff = { ...this.diffOf(before, own, options), ...embedded };
    if (!options.dryRun) {
      applyDocumentChanges(this.documentName, this._source, diff);
      this._initialize();
    }
    return diff;
  }
  override clone(
    changes: Data = {},
    { keepId = false, save = false, ...options }: ModelOptions & { keepId?: boolean; save?: boolean } = {},
  ) {
    const copy = super.clone(keepId ? changes : { ...changes, _id: null }, {
      pack: this.pack,
      ...options,
    }) as Document;
    return save
      ? (this.constructor as typeof Document).create(copy.toObject(), { parent: this.parent, keepId })
      : copy;
  }

  async update(changes: Data = {}, operation: Operation = {}) {
    return (
      await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }
  async delete(operation: Operation = {}) {
    return (
      await getDocumentClass(this.documentName).deleteDocuments([this.id], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }
  getEmbeddedCollection(name: string): DocumentCollection {
    const type = embeddedIn(this.documentName).find((pair) => pair.includes(name))?.[1];
    if (!type)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return (this.held.collections[collectionOf(type)] ??= new DocumentCollection(type, this));
  }
  getEmbeddedDocument(type: string, id?: string) {
    return this.getEmbeddedCollection(type).get(id);
  }
  createEmbeddedDocuments(type: string, data: Data[] = [], operation: Operation = {}) {
    return getDocumentClass(type).createDocuments(data, { ...operation, parent: this, pack: this.pack });
  }
  updateEmbeddedDocuments(type: string, updates: Data[] = [], operation: Operation = {}) {
    return getDocumentClass(type).updateDocuments(updates, { ...operation, parent: this, pack: this.pack });
  }
  deleteEmbeddedDocuments(type: string, ids: string[] = [], operation: Operation = {}) {
    return getDocumentClass(type).deleteDocuments(ids, { ...operation, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string) {
    return getProperty(asData(this.flags[checkScope(scope)]), key);
  }
  setFlag(scope: string, key: string, value: unknown) {
    return this.update({ flags: { [checkScope(scope)]: { [key]: value } } });
  }
  unsetFlag(scope: string, key: string) {
    const path = `flags.${checkScope(scope)}.${key}`;
    return this.update(
      isV14() ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }

  async _preCreate(data: Data, options: Data, user: User) {
    return this.typeModel?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User) {
    return this.typeModel?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User) {
    return this.typeModel?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === session.userId) void this.sheet?.render({ force: true });
    this.typeModel?._onCreate(data, options, userId);
  }
  _onUpdate(changes: Data, options: Data, userId: string): void {
    this.typeModel?._onUpdate(changes, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this.typeModel?._onDelete(options, userId);
  }
  _onCreateDescendantDocuments(..._args: unknown[]): void {
    /* For subclasses. */
  }
  _onUpdateDescendantDocuments(..._args: unknown[]): void {
    /* For subclasses. */
  }
  _onDeleteDescendantDocuments(..._args: unknown[]): void {
    /* For subclasses. */
  }
}

function checkScope(scope: string): string {
  if (!["core", "world", session.manifest.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  return scope;
}
