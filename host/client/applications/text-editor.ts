import { asData, type Data } from "../../shared/objects";
import { CONFIG, type Enricher } from "../core/config";
import { closest, h, icon, iconButton } from "../core/dom";
import { say } from "../core/i18n";
import { fromUuid } from "../documents/registry";
import { setDragData } from "./ux";

const LINKS: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid, label]) {
    const document = await fromUuid(uuid);
    return h(
      "a",
      {
        class: `content-link${document ? "" : " broken"}`,
        draggable: "true",
        "data-link": true,
        "data-uuid": uuid,
        "data-type": document?.documentName,
      },
      icon(document ? "book-open" : "link-slash"),
      label ?? document?.name ?? uuid,
    );
  },
};

async function enrich(
  root: HTMLElement,
  { id, pattern, enricher, onRender }: Enricher,
  options: Data,
): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts)
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(
        id && onRender ? h("enriched-content" as "span", { enricher: id }, element) : element,
      );
    }
}

/** Types: client/applications/ux/text-editor. */
export const TextEditor = {
  get implementation(): unknown {
    return TextEditor;
  },
  async enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
    const root = h("div");
    root.innerHTML = content ?? "";
    if (!options.secrets)
      for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [LINKS, ...CONFIG.TextEditor.enrichers]) await enrich(root, enricher, options);
    return root.innerHTML;
  },
  getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  },
};

class EnrichedContent extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

/**
 * Types: client/applications/elements/prosemirror-editor. Only saving fires `change`, and it closes a
 * toggled editor (v14's `save`). Losing the focus saves nothing.
 */
class ProseMirror extends HTMLElement {
  static formAssociated = true;
  #saved: string | undefined;
  #open: HTMLElement | undefined;
  get name() {
    return this.getAttribute("name") ?? "";
  }
  get form() {
    return this.closest("form");
  }
  get value() {
    return this.#open?.innerHTML ?? this.#saved ?? this.getAttribute("value") ?? "";
  }
  connectedCallback() {
    if (this.querySelector(":scope > .editor-content")) return;
    this.#show([...this.childNodes]);
    if (!this.hasAttribute("toggled") && !this.hasAttribute("disabled")) this.#edit();
  }
  #show(enriched: Node[]): void {
    const toggle = iconButton("pen-to-square", say("Edit", "Править"), () => {
      this.#edit().focus();
    });
    toggle.classList.add("toggle");
    this.replaceChildren(h("div", { class: "editor-content" }, ...enriched), toggle);
  }
  #edit(): HTMLElement {
    const enriched = [...(this.firstChild?.childNodes ?? [])];
    const content = h("div", { class: "editor-content ProseMirror", role: "textbox" });
    Object.assign(content, {
      innerHTML: this.value,
      contentEditable: "true",
      ariaLabel: say("Text", "Текст"),
    });
    const save = iconButton("floppy-disk", say("Save", "Сохранить"), () => {
      this.#saved = this.value;
      if (this.hasAttribute("toggled")) {
        this.#open = undefined;
        this.#show(enriched);
      }
      this.dispatchEvent(new Event("change", { bubbles: true }));
    });
    save.dataset.action = "save";
    this.replaceChildren(h("menu", { class: "editor-menu plain" }, h("li", {}, save)), content);
    return (this.#open = content);
  }
}

export function activateTextEditor(): void {
  customElements.define("enriched-content", EnrichedContent);
  customElements.define("prose-mirror", ProseMirror);
  document.body.addEventListener("click", (event) => {
    void fromUuid(closest(event, "a[data-link]")?.dataset.uuid).then((linked) => {
      const shown = linked?.documentName === "JournalEntryPage" ? linked.parent : linked;
      return shown?.sheet?.render({ force: true, pageId: linked?.id });
    });
  });
  document.body.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
