import { collectionOf } from "../../shared/documents";
import type { Data } from "../../shared/objects";
import { View } from "../applications/view";
import { DialogV2 } from "../applications/dialog";
import { selectOptions } from "../applications/form-fields";
import { TextEditor } from "../applications/text-editor";
import { DragDrop, setDragData } from "../applications/ux";
import { configOf, getDocumentClass } from "../core/config";
import { h, icon, iconButton } from "../core/dom";
import { i18n, say } from "../core/i18n";
import type { CompendiumCollection } from "../documents/compendium";
import { currentUser, fromUuid, packs, worldCollection } from "../documents/registry";
import { PlainTab } from "./tab";

function entry(
  type: string,
  { id, uuid, name, img }: { id: string; uuid: string; name: string; img?: string | null },
  ...extras: (Node | false)[]
) {
  return h(
    "li",
    {
      class: "directory-item entry document host-row",
      "data-entry-id": id,
      draggable: "true",
      ondragstart: (event) => {
        setDragData(event, { type, uuid });
      },
    },
    img && h("img", { src: img, alt: "", loading: "lazy", draggable: "false" }),
    h(
      "button",
      {
        type: "button",
        class: "entry-name",
        onclick: async () => (await fromUuid(uuid))?.sheet?.render({ force: true }),
      },
      name,
    ),
    ...extras,
  );
}
const list = (entries: Node[]) => h("ol", { class: "directory-list plain" }, ...entries);
const header = (...buttons: (Node | false)[]) =>
  h(
    "header",
    { class: "directory-header" },
    h("div", { class: "header-actions action-buttons flexrow" }, ...buttons),
  );

async function createDialog(type: string): Promise<void> {
  const content = h(
    "div",
    {},
    h("label", {}, say("Name", "Название"), h("input", { name: "name", type: "text", autofocus: true })),
    h(
      "label",
      {},
      say("Type", "Тип"),
      h("select", { name: "type" }, ...selectOptions(configOf(type).typeLabels, { localize: true })),
    ),
  );
  const data = (await DialogV2.input({
    window: { title: say("Create", "Создать") },
    content,
    ok: { label: say("Create", "Создать") },
  })) as { name: string; type: string } | null;
  if (data)
    await getDocumentClass(type).create(
      { type: data.type, name: data.name.trim() || i18n.localize(`TYPES.${type}.${data.type}`) },
      { renderSheet: true },
    );
}

abstract class DocumentDirectory extends PlainTab {
  abstract readonly documentName: string;
  protected draw() {
    const { documentName: type } = this;
    const { isGM } = currentUser();
    const documents = worldCollection(type)
      .filter(({ visible }) => visible)
      .sort((a, b) => a.name.localeCompare(b.name));
    return [
      header(
        isGM &&
          ["Actor", "Item"].includes(type) &&
          h(
            "button",
            { type: "button", class: "create-entry", onclick: () => createDialog(type) },
            icon("plus"),
            say("Create", "Создать"),
          ),
      ),
      list(
        documents.map((document) =>
          entry(
            type,
            document,
            isGM &&
              iconButton("trash", `${say("Delete", "Удалить")}: ${document.name}`, async () => {
                if (
                  await DialogV2.confirm({
                    window: { title: `${say("Delete", "Удалить")}: ${document.name}?` },
                  })
                )
                  await document.delete();
              }),
          ),
        ),
      ),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }
  override _onFirstRender() {
    const drop = async (event: DragEvent) => {
      const dropped = await fromUuid(TextEditor.getDragEventData(event).uuid as string | undefined);
      if (dropped?.documentName === this.documentName && (dropped.pack ?? dropped.parent))
        await getDocumentClass(this.documentName).create(
          worldCollection(this.documentName).fromCompendium(dropped, { clearFolder: true }),
        );
    };
    new DragDrop({ permissions: { drop: () => currentUser().isGM }, callbacks: { drop } }).bind(this.element);
    return Promise.resolve();
  }
}
export class ActorDirectory extends DocumentDirectory {
  static override tabName = collectionOf("Actor");
  documentName = "Actor";
}
export class ItemDirectory extends DocumentDirectory {
  static override tabName = collectionOf("Item");
  documentName = "Item";
}
export class JournalDirectory extends DocumentDirectory {
  static override tabName = collectionOf("JournalEntry");
  documentName = "JournalEntry";
}
export class RollTableDirectory extends DocumentDirectory {
  static override tabName = collectionOf("RollTable");
  documentName = "RollTable";
}

export class Compendium extends View {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    position: { width: 350, height: 600, left: 120 },
    window: { resizable: true },
  };
  get pack() {
    return this.options.pack as CompendiumCollection;
  }
  override get id() {
    return `compendium-${this.pack.metadata.name}`;
  }
  override get title() {
    return this.pack.title;
  }
  protected draw() {
    const entries = this.pack.index.map((data) => ({
      ...(data as { name: string; uuid: string }),
      id: data._id as string,
    }));
    return [
      list(
        entries
          .sort((a, b) => a.name.localeCompare(b.name))
          .map((data) => entry(this.pack.documentName, data)),
      ),
    ];
  }
}

export class CompendiumDirectory extends PlainTab {
  static override tabName = "compendium";
  protected draw() {
    return [
      header(),
      list(
        packs
          .filter(({ visible }) => visible)
          .map((pack) =>
            h(
              "li",
              { class: "directory-item host-row", "data-pack": pack.collection },
              icon("book-atlas"),
              h(
                "button",
                {
                  type: "button",
                  class: "entry-name",
                  onclick: () => new Compendium({ pack }).render({ force: true }),
                },
                pack.title,
              ),
            ),
          ),
      ),
    ];
  }
}
