import { asList, getProperty, type Data } from "../../shared/objects";
import { h } from "../core/dom";
import { say } from "../core/i18n";
import { isV14 } from "../core/session";
import { DocumentSheetV2 } from "./sheets";
import type { FormDataExtended } from "./ux";

const ADD_MODE = 2;
const changesPath = () => (isV14() ? "system.changes" : "changes");

const field = (label: string, name: string, value: unknown) =>
  h("label", { class: "form-group" }, label, h("input", { type: "text", name, value: value as string }));

/** Types: client/applications/sheets/active-effect-config. This one edits the name and the changes; a new change adds. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 460 },
    form: { closeOnSubmit: true },
  };

  get #changes(): Data[] {
    return [
      ...asList(getProperty(this.document._source, changesPath())),
      { key: "", value: "", ...(isV14() ? { type: "add" } : { mode: ADD_MODE }) },
    ];
  }

  override _renderHTML() {
    return Promise.resolve([
      field(say("Name", "Название"), "name", this.document.name),
      ...this.#changes.flatMap(({ key, value }, index) => [
        field(say("Attribute key", "Ключ"), `key${index}`, key),
        field(say("Value", "Значение"), `value${index}`, value),
      ]),
      h("button", { type: "submit" }, say("Save", "Сохранить")),
    ]);
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as HTMLElement[]));
  }
  override _processFormData(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Data {
    const changes = this.#changes
      .map((change, index) => ({ ...change, key: object[`key${index}`], value: object[`value${index}`] }))
      .filter(({ key }) => key);
    return { name: object.name, ...(isV14() ? { system: { changes } } : { changes }) };
  }
}
