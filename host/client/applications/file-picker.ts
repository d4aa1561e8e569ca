import { asData, escapeHTML } from "../../shared/objects";
import { say } from "../core/i18n";
import { DialogV2 } from "./dialog";

/** Types: client/applications/apps/file-picker. The host has no files to browse, so the path is typed. */
export class FilePicker {
  static get implementation() {
    return FilePicker;
  }
  constructor(private readonly options: { current?: string; callback?: (path: string) => unknown } = {}) {}

  async browse(): Promise<this> {
    const title = say("File path", "Путь к файлу");
    const { path } = asData(
      await DialogV2.input({
        window: { title },
        content: `<label>${title} <input type="text" name="path" value="${escapeHTML(this.options.current ?? "")}"></label>`,
      }),
    );
    if (typeof path === "string" && path) this.options.callback?.(path);
    return this;
  }
}
