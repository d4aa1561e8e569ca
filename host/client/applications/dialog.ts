import { asData, mergeObject, type Data } from "../../shared/objects";
import { h } from "../core/dom";
import { i18n } from "../core/i18n";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./ux";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}
type Listener = (event: Event, dialog: DialogV2) => unknown;
interface Config extends Data {
  buttons?: Button[];
  rejectClose?: boolean;
  render?: Listener;
  close?: Listener;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

function cleaned(html: string): HTMLElement {
  const content = h("div", { class: "dialog-content standard-form" });
  const parsed = new DOMParser().parseFromString(html, "text/html").body;
  for (const element of parsed.querySelectorAll("*")) {
    if (element.matches("script, style, svg")) element.remove();
    for (const name of element.getAttributeNames()) if (name.startsWith("on")) element.removeAttribute(name);
  }
  content.append(...parsed.childNodes);
  return content;
}

/** Types: client/applications/api/dialog. Content is copied as HTML, so its listeners are lost. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  static wait({ rejectClose, render, close, ...config }: Config = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        submit: async (result: unknown) => {
          await config.submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }
  static confirm({ yes, no, ...config }: Config = {}) {
    return DialogV2.#ask(config, [
      { action: "yes", label: "Yes", callback: () => true, ...asData(yes) },
      { action: "no", label: "No", default: true, callback: () => false, ...asData(no) },
    ]);
  }
  static prompt({ ok, ...config }: Config = {}) {
    return DialogV2.#ask(config, [{ action: "ok", label: "Confirm", default: true, ...asData(ok) }]);
  }
  static input({ ok, ...config }: Config = {}) {
    return this.prompt({
      ...config,
      ok: {
        callback: (_: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object,
        ...asData(ok),
      },
    });
  }
  static #ask(config: Config, buttons: Button[]) {
    return DialogV2.wait({
      ...config,
      position: mergeObject({ width: 400 }, asData(config.position)),
      buttons: [...buttons, ...(config.buttons ?? [])],
    });
  }

  override _renderHTML() {
    const { content = "", buttons = [] } = this.options as Config & { content?: string | HTMLElement };
    if (!buttons.length) throw new Error("You must define at least one entry in options.buttons");
    const body = cleaned(typeof content === "string" ? content : "");
    if (typeof content !== "string") body.innerHTML = content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const press = async (event: Event, element: HTMLButtonElement) => {
      event.preventDefault();
      const button = buttons.find(({ action }) => action === element.dataset.action);
      const result = (await button?.callback?.(event, element, this)) ?? button?.action;
      await (this.options as Config).submit?.(result, this);
      if (this.options.form?.closeOnSubmit) await this.close({ submitted: true });
    };
    const footer = h(
      "footer",
      { class: "form-footer" },
      ...buttons.map((button) =>
        h(
          "button",
          {
            type: button.type ?? "submit",
            class: button.class,
            "data-action": button.action,
            autofocus: button === preferred,
            disabled: button.disabled,
            onclick: (event) => press(event, event.currentTarget as HTMLButtonElement),
          },
          button.icon && h("i", { class: button.icon, inert: true }),
          h("span", {}, i18n.localize(button.label)),
        ),
      ),
    );
    return Promise.resolve(
      h(
        "form",
        {
          class: "dialog-form standard-form",
          autocomplete: "off",
          onsubmit: (event) => {
            event.preventDefault();
          },
        },
        body,
        footer,
      ),
    );
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(result as HTMLElement);
  }
  override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    (element as HTMLDialogElement)[this.options.modal ? "showModal" : "show"]();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }
}
