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

/** Types: client/applications/elements/prosemirror-editor. Saving fires `change`. */
class ProseMirror extends HTMLElement {
  static formAssociated = true;
  #value: string | undefined;
  get name() {
    return this.getAttribute("name") ?? "";
  }
  get form() {
    return this.closest("form");
  }
  get value() {
    return this.#value ?? this.getAttribute("value") ?? "";
  }
  set value(html: string) {
    this.#value = html;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
  connectedCallback() {
    if (this.querySelector(".editor-content")) return;
    const content = h("div", { class: "editor-content" }, ...this.childNodes);
    const save = () => {
      if (content.innerHTML !== this.value) this.value = content.innerHTML;
    };
    const edit = () => {
      content.innerHTML = this.value;
      Object.assign(content, {
        contentEditable: "true",
        role: "textbox",
        ariaLabel: say("Text", "Текст"),
        onblur: save,
      });
      content.classList.add("ProseMirror");
    };
    const toggle = iconButton("pen-to-square", say("Edit", "Править"), () => {
      edit();
      content.focus();
    });
    toggle.classList.add("toggle");
    this.append(content);
    if (this.hasAttribute("toggled")) this.append(toggle);
    else if (!this.hasAttribute("disabled")) edit();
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
