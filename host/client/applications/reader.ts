import { escapeHTML, type Data } from "../../shared/objects";
import { h } from "../core/dom";
import { say } from "../core/i18n";
import { notifications } from "../core/notifications";
import { Adventure, JournalEntry, Macro, RollTable } from "../documents/simple";
import type { RenderOptions } from "./options";
import { DocumentSheetV2 } from "./sheets";
import { TextEditor } from "./text-editor";

/** A read-only window for journals, tables, adventures and macros, in place of core's sheets. */
export class Reader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["host-reader"],
    tag: "div",
    window: { resizable: true },
    position: { width: 760, height: 620 },
  };
  #pageId: unknown;

  override async _renderHTML(_context: Data, options: RenderOptions) {
    const { document } = this;
    const article = h("article", { class: "journal-page-content", tabindex: "0" });
    const side = h("nav");
    const button = (label: string, onclick: () => unknown, current?: boolean) =>
      side.appendChild(h("button", { type: "button", onclick, "aria-current": current && "page" }, label));
    let html = "";
    if (document instanceof JournalEntry) {
      const pages = document.pages.contents.sort((a, b) => a.sort - b.sort);
      const page = document.pages.get((this.#pageId = options.pageId ?? this.#pageId) as string) ?? pages[0];
      for (const { id, name } of pages) button(name, () => this.render({ pageId: id }), id === page?.id);
      html = `<h1>${escapeHTML(page?.name ?? "")}</h1>${page?.text.content ?? ""}`;
    } else if (document instanceof RollTable) {
      button(`${say("Draw", "Бросить")} ${document.formula}`, () => document.draw());
      html = `${document.description}<table>${document.results.map(({ range, markup }) => `<tr><th>${[...new Set(range)].join("–")}</th><td>${markup}</td></tr>`).join("")}</table>`;
    } else if (document instanceof Adventure) {
      button(say("Import", "Импортировать"), async () => {
        await document.import();
        notifications.info(say("Imported.", "Импортировано."));
        await this.close();
      });
      html = document.description;
    } else if (document instanceof Macro) {
      button(say("Execute", "Выполнить"), () => document.execute());
      html = `<pre>${escapeHTML(document.command)}</pre>`;
    }
    article.innerHTML = await TextEditor.enrichHTML(html, {
      secrets: document.isOwner,
      relativeTo: document,
    });
    return [side, article];
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as Node[]));
  }
  /** Types: JournalEntrySheet.RenderOptions, whose `anchor` names a heading to scroll to. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (typeof options.anchor === "string")
      this.element.querySelector(`#${CSS.escape(options.anchor)}`)?.scrollIntoView();
  }
}
