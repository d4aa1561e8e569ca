import { expandObject, type Data } from "../../shared/objects";
import { configOf } from "../core/config";
import { Hooks } from "../core/hooks";
import { i18n, say } from "../core/i18n";
import { notifications } from "../core/notifications";
import type { Actor, Item } from "../documents/actor";
import type { Document } from "../documents/document";
import { currentUser, fromUuid, world } from "../documents/registry";
import { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";
import { TextEditor } from "./text-editor";
import { DragDrop, setDragData, type FormDataExtended } from "./ux";

/** Types: client/applications/api/document-sheet. */
export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: {
      editImage: () =>
        notifications.info(say("The demo has no file picker.", "В демонстрации нет выбора файлов.")),
    },
    form: {
      async handler(
        this: DocumentSheetV2,
        event: Event,
        form: HTMLFormElement,
        data: FormDataExtended,
        { updateData, ...options }: Data = {},
      ) {
        if (this.isEditable)
          await this._processSubmitData(
            event,
            form,
            this._prepareSubmitData(event, form, data, updateData as Data | undefined),
            options,
          );
      },
    },
  };
  override _initializeApplicationOptions(options: Data) {
    return {
      ...super._initializeApplicationOptions(options),
      uniqueId: `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`,
    };
  }
  get document() {
    return this.options.document as Document;
  }
  override get title() {
    const { documentName, type, name } = this.document;
    const label = configOf(documentName).typeLabels[type];
    return label && i18n.has(label) ? `${i18n.localize(label)}: ${name}` : name;
  }
  get isVisible() {
    return this.document.testUserPermission(currentUser(), this.options.viewPermission as number);
  }
  get isEditable() {
    return (
      !this.document.pack &&
      this.document.testUserPermission(currentUser(), this.options.editPermission as number)
    );
  }

  /** Types: `HeaderControlsEntry#ownership`. */
  override _getHeaderControls() {
    return super
      ._getHeaderControls()
      .filter(({ ownership }) => !ownership || this.document.testUserPermission(currentUser(), ownership));
  }
  override _canRender(options: RenderOptions) {
    if (!this.isVisible && options.force)
      notifications.warn("You do not have permission to view this document.");
    return this.isVisible;
  }
  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window ??= { title: this.title };
  }
  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: currentUser(),
      rootId: this.id,
    };
  }
  override async _onFirstRender(context: Data, options: RenderOptions) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }
  override async _onRender(context: Data, options: RenderOptions) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }
  /** Buttons are disabled along with the fields. */
  _toggleDisabled(disabled: boolean): void {
    for (const element of this.form?.elements ?? [])
      if (element.closest(".window-content")) element.toggleAttribute("disabled", disabled);
  }
  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }
  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }
  /** Invalid data throws here, before any update. */
  _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    updateData: Data = {},
  ): Data {
    const changes = { ...this._processFormData(event, form, data), ...updateData };
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }
  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}) {
    await this.document.update(changes, options);
  }
}

/** Types: client/applications/sheets/item-sheet. */
export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.document as Item;
  }
  get actor() {
    return this.item.actor;
  }
}

/** Types: client/applications/sheets/actor-sheet. */
export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document as Actor;
  }
  get token() {
    return this.actor.token;
  }
  override async _onRender(context: Data, options: RenderOptions) {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: {
        dragstart: (selector) => this._canDragStart(selector),
        drop: (selector) => this._canDragDrop(selector),
      },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => {
          this._onDragOver(event);
        },
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }
  _canDragStart(_selector: string) {
    return this.isEditable;
  }
  _canDragDrop(_selector: string) {
    return this.isEditable;
  }
  _onDragOver(_event: DragEvent): void {
    /* For subclasses. */
  }
  _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) setDragData(event, dragged.toDragData());
    return Promise.resolve();
  }
  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    const dropped =
      Hooks.call("dropActorSheetData", this.actor, this, data) &&
      (await fromUuid(data.uuid as string | undefined));
    if (dropped) await this._onDropDocument(event, dropped);
  }
  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped as Item);
    if (dropped.documentName === "ActiveEffect") return this._onDropActiveEffect(event, dropped);
    return dropped.documentName === "Actor" ? this._onDropActor(event, dropped) : null;
  }
  _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return Promise.resolve(null);
  }
  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    return effect.parent === this.actor
      ? null
      : (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0];
  }
  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return (await this._onSortItem(event, item))?.length ? item : null;
    const data = item.pack
      ? world.items.fromCompendium(item, { clearFolder: true, keepId: true })
      : item.toObject();
    return (
      (
        await this.actor.createEmbeddedDocuments("Item", [data], { keepId: !this.actor.items.has(item.id) })
      )[0] ?? null
    );
  }
  _onSortItem(event: DragEvent, item: Item) {
    const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const ids = [...(row.parentElement?.children ?? [])]
      .map((sibling) => (sibling as HTMLElement).dataset.itemId)
      .filter(Boolean);
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row.dataset.itemId), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * 100_000 })),
    );
  }
}
