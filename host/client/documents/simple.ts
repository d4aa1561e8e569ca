// The documents that need little beyond their schema (types: client/documents).
import { collectionOf } from "../../shared/documents";
import { asList, escapeHTML, type Data } from "../../shared/objects";
import { getDocumentClass } from "../core/config";
import { Hooks } from "../core/hooks";
import { settings } from "../core/settings";
import {
  ArrayField,
  DocumentIdField,
  DocumentUUIDField,
  HTMLField,
  SchemaField,
  StringField,
  type Schema,
} from "../data/fields";
import { Roll } from "../dice/roll";
import { controlledTokens } from "../hud/token";
import { processMessage } from "../sidebar/chat/commands";
import { ChatMessage } from "./chat-message";
import { Document } from "./document";
import { currentUser, worldCollection, type DocumentCollection } from "./registry";
import { author, common, EmbeddedField, filed, flag, image, name, number, object, text } from "./schema";

export class Setting extends Document {
  static override documentName = "Setting";
  declare key: string;
  declare value: unknown;
  static override defineSchema(): Schema {
    return { ...common(), key: name(), value: text(), user: new DocumentIdField() };
  }
  override prepareBaseData(): void {
    this.value = JSON.parse(this._source.value as string);
  }
  override _onCreate(_data: Data, options: Data, userId: string): void {
    this._onUpdate({}, options, userId);
  }
  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    const config = settings.settings.get(this.key);
    if (config && [null, currentUser().id].includes(this._source.user as string | null))
      config.onChange?.(settings.get(config.namespace, config.key), options, userId);
  }
}

export class Folder extends Document {
  static override documentName = "Folder";
  static override defineSchema(): Schema {
    return {
      ...filed(),
      type: name(),
      description: text(),
      sorting: text("a"),
      color: new StringField({ nullable: true, initial: null }),
    };
  }
  get contents() {
    return worldCollection(this.type).filter(({ _source }) => _source.folder === this.id);
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare text: { content?: string };
  static override defineSchema(): Schema {
    return {
      ...common(),
      name: name(),
      type: text("text"),
      system: object(),
      title: object({ show: true, level: 1 }),
      src: image(),
      sort: number(0),
      ownership: object({ default: -1 }),
      text: new SchemaField({ content: new StringField(), format: number(1) }),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: DocumentCollection<JournalEntryPage>;
  static override defineSchema(): Schema {
    return { ...filed(), pages: new EmbeddedField("JournalEntryPage") };
  }
  override get visible() {
    return this.testUserPermission(currentUser(), "OBSERVER");
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare range: [number, number];
  declare description: string;
  declare documentUuid: string | null;
  static override defineSchema(): Schema {
    return {
      ...common(),
      type: new StringField({ required: true, initial: "text", choices: ["text", "document"] }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1),
      range: new ArrayField(number()),
      drawn: flag(),
    };
  }
  get markup() {
    return `${this.documentUuid ? `@UUID[${this.documentUuid}]` : `<strong>${escapeHTML(this.name)}</strong>`} ${this.description}`;
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare results: DocumentCollection<TableResult>;
  declare formula: string;
  declare description: string;
  static override defineSchema(): Schema {
    return {
      ...filed(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results: new EmbeddedField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }
  getResultsForRoll(total: number) {
    return this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
  }
  async roll({ roll = Roll.create(this.formula) } = {}) {
    const rolled = await roll.reroll();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total ?? 0) };
  }
  async draw({ displayChat = true, ...options }: { displayChat?: boolean; roll?: Roll } = {}) {
    const drawn = await this.roll(options);
    const content = `${await drawn.roll.render()}${drawn.results.map(({ markup }) => `<div class="table-result">${markup}</div>`).join("")}`;
    if (displayChat)
      await drawn.roll.toMessage({
        flavor: escapeHTML(this.name),
        content,
        speaker: ChatMessage.getSpeaker(),
        flags: { core: { RollTable: this.id } },
      });
    return drawn;
  }
}

const AsyncFunction = (async () => Promise.resolve()).constructor as new (
  ...parts: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  static override defineSchema(): Schema {
    return {
      ...filed(),
      type: text("chat"),
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }
  get isAuthor() {
    return this._source.author === currentUser().id;
  }
  get canExecute() {
    return this.visible;
  }
  async execute(given: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You do not have permission to execute Macro "${this.name}"`);
    if (this.type === "chat") return processMessage(this.command);
    const speaker = ChatMessage.getSpeaker();
    const scope = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token: controlledTokens()[0] ?? null,
      character: currentUser().character,
      scope: given,
      ...given,
    };
    return new AsyncFunction(...Object.keys(scope), `{${this.command}\n}`).call(
      this,
      ...Object.values(scope),
    );
  }
}

/** In the order of the schema (types: client/documents/adventure), so a combat arrives before its scene. */
const ADVENTURE_TYPES = ["Actor", "Combat", "Item", "JournalEntry", "Scene", "RollTable", "Macro", "Folder"];

interface ImportData {
  toCreate: Record<string, Data[]>;
  toUpdate: Record<string, Data[]>;
  documentCount: number;
}

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare description: string;
  static override defineSchema(): Schema {
    return {
      ...filed(),
      img: image(),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...Object.fromEntries(ADVENTURE_TYPES.map((type) => [collectionOf(type), new ArrayField(object())])),
    };
  }
  /** Documents keep their ids, so a second import overwrites the first. */
  async import(options: Data = {}) {
    const { created, updated } = await this.importContent(await this.prepareImport());
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
  /** Types: client/documents/adventure, `ImportData`. */
  prepareImport(): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const type of ADVENTURE_TYPES)
      for (const source of asList(this.toObject()[collectionOf(type)])) {
        const group = worldCollection(type).has(source._id as string) ? data.toUpdate : data.toCreate;
        (group[type] ??= []).push(source);
        data.documentCount++;
      }
    return Promise.resolve(data);
  }
  async importContent({ toCreate, toUpdate }: ImportData) {
    const created: Data = {};
    const updated: Data = {};
    for (const [type, sources] of Object.entries(toCreate))
      created[type] = await getDocumentClass(type).createDocuments(sources, { keepId: true });
    for (const [type, sources] of Object.entries(toUpdate))
      updated[type] = await getDocumentClass(type).updateDocuments(sources, {
        diff: false,
        recursive: false,
        noHook: true,
      });
    return { created, updated };
  }
}
