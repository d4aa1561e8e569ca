import { parseNumber } from "../../rules/input/number";
import type { Character } from "../../rules/model/character";
import type { Modifier } from "../../rules/model/modifier";
import { objectionTo } from "../../rules/model/refusal";
import { objectionText, t } from "../../text/labels";
import { notify } from "../../text/notify";
import { dressWindow } from "../shared/dress-window";
import { openRule } from "../shared/rule-link";
import { template } from "../shared/templates";
import type { RenderOptions, TypedSheet } from "./lazy-sheet";
import { fitModifier, NEW_MODIFIER } from "./modifiers";
import { dropDraft, isDraft, isOpenEditor, morph } from "./morph";
import { saveAt, type Editable } from "./saving";

export type Command = (button: HTMLElement, event: MouseEvent) => unknown;
export type Views = Record<string, object>;

const partialsIn = (folder: string, names: readonly string[]) =>
  names.map((name): [string, string] => [`sog-${name}`, template(`${folder}/${name}`)]);
const SHARED_PARTIALS = ["field", "options", "chips", "modifiers", "prose", "icon", "portrait"];

/** Anyone can write a button or a field into a biography. Only the editor itself is ours. */
const isOurs = (element: Element) => !element.parentElement?.closest("prose-mirror, .sog-written");

/** Why a field cannot be saved, where its schema alone would let it through. */
function complaintAbout(input: HTMLInputElement): string | undefined {
  if (input.ariaRequired === "true" && !input.value.trim())
    return t("Sheet.blank", { field: input.ariaLabel ?? input.labels?.[0]?.textContent.trim() ?? "" });
  const { min, max } = input.dataset;
  const objection =
    max === undefined
      ? undefined
      : objectionTo(() => parseNumber(input.value, { min: Number(min), max: Number(max) }));
  return objection && objectionText(objection);
}

/** What every sheet does: it draws the parts whose data has changed, and saves one field at a time. */
export abstract class SheetBody<Document extends Editable & { img: string | null }> {
  /** What the user has picked or opened on this sheet. It is not saved. */
  protected readonly choices: Record<string, string | undefined> = {};
  #views: Views = {};
  readonly #drawn = new Map<string, string>();
  #partials?: Promise<unknown>;
  #saving: Promise<unknown> = Promise.resolve();

  protected abstract readonly css: string;
  protected abstract readonly folder: string;
  protected abstract readonly partials: readonly string[];
  protected abstract readonly commands: Record<string, Command | undefined>;

  constructor(protected readonly sheet: TypedSheet<Document>) {}

  /** The template of each part that is shown now. */
  protected abstract layout(): Record<string, string>;
  /** Plain data for each of those parts. */
  protected abstract views(): Promise<Views>;
  /** The character whose own skills the sheet's lists offer. */
  protected abstract get owner(): Character | undefined;
  /** The document that a field or a button belongs to. */
  protected abstract documentAt(element: Element): Editable | undefined;

  parts(): Record<string, { template: string }> {
    return Object.fromEntries(
      Object.entries(this.layout()).map(([id, name]) => [
        id,
        { template: template(`${this.folder}/${name}`) },
      ]),
    );
  }

  async prepare(options: RenderOptions): Promise<void> {
    await (this.#partials ??= foundry.applications.handlebars.loadTemplates(
      Object.fromEntries([
        ...partialsIn("sheet", SHARED_PARTIALS),
        ...partialsIn(this.folder, this.partials),
      ]),
    ));
    if (options.isFirstRender) this.#drawn.clear();
    this.#views = await this.views();
    options.parts = Object.keys(this.#views).filter((id) => {
      const data = JSON.stringify(this.viewOf(id));
      const changed = data !== this.#drawn.get(id);
      this.#drawn.set(id, data);
      return changed;
    });
  }

  viewOf(id: string): object {
    return { ...this.#views[id], editable: this.sheet.isEditable };
  }

  /** Updates the parts that are on the page already, and returns those that Foundry has to add. */
  patch(parts: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
    const added = new Map(Object.entries(parts));
    const focused = content.querySelector<HTMLElement>(":focus");
    for (const old of content.querySelectorAll<HTMLElement>(":scope > [data-application-part]")) {
      const id = old.dataset.applicationPart ?? "";
      const fresh = added.get(id);
      const turned = fresh && fresh.dataset.tab !== old.dataset.tab;
      if (turned) {
        // Scrolling after the change would force the browser to lay out the new page at once.
        old.scrollTop = 0;
        old.replaceChildren();
      }
      if (fresh) morph(old, fresh);
      old.hidden = !(id in this.#views);
      added.delete(id);
    }
    // A row that has been moved loses the focus.
    if (focused?.isConnected) focused.focus({ preventScroll: true });
    return Object.fromEntries(added);
  }

  activate({ isFirstRender }: RenderOptions): void {
    const { element, isEditable } = this.sheet;
    // Foundry disables every button for a user who cannot edit, but these only show things.
    if (!isEditable)
      for (const button of element.querySelectorAll("[data-view]")) button.removeAttribute("disabled");
    if (isFirstRender) this.listen(element);
  }

  protected listen(element: HTMLElement): void {
    dressWindow(element, this.css);
    element.addEventListener("change", ({ target }) => {
      if (isOurs(target as Element)) this.#onChange(target as HTMLInputElement);
    });
    element.addEventListener("click", (event) => {
      const button = (event.target as Element).closest<HTMLElement>("button[data-command]");
      const name = button?.dataset.command ?? "";
      if (button && isOurs(button)) void (this.commands[name] ?? this.#commands[name])?.(button, event);
    });
  }

  /** Closing the window is no reason to lose what was being typed. */
  close(): void {
    for (const field of this.sheet.element.querySelectorAll<HTMLInputElement>(
      "input[name]:focus, prose-mirror",
    ))
      if (isOurs(field) && (isDraft(field) || isOpenEditor(field))) this.#onChange(field);
  }

  /** Saves in order, so that two quick edits of one list both count. */
  protected save<Value>(element: Element, path: string, change: (stored: Value | undefined) => Value) {
    const document = this.sheet.isEditable ? this.documentAt(element) : undefined;
    const saved = this.#saving.then(() => document && saveAt(document, path, change));
    this.#saving = saved.catch(() => undefined);
    return saved;
  }

  protected append(element: HTMLElement, entry: unknown): Promise<void> {
    return this.save<unknown[]>(element, element.dataset.list ?? "", (list = []) => [...list, entry]);
  }

  #onChange(input: HTMLInputElement): void {
    const { choice, list } = input.dataset;
    const name = input.getAttribute("name");
    const value = input.type === "checkbox" ? input.checked : input.value;
    if (choice) this.choices[choice] = input.value;
    else if (!name && !list) return;

    let saved: Promise<void> | undefined;
    const complaint = complaintAbout(input);
    const modifier = /^(.*\.modifiers\.\d+)\.(on|op)$/.exec(name ?? "");
    if (complaint) notify("error", complaint);
    else if (list && value) saved = this.append(input, value);
    else if (modifier) {
      const [, path = "", key = ""] = modifier;
      saved = this.save<Modifier>(input, path, (stored = NEW_MODIFIER) =>
        fitModifier({ ...stored, [key]: value }, this.owner),
      );
    } else if (name) saved = this.save(input, name, () => value);
    void this.#showStored(input, saved);
  }

  /** Once an edit is saved or refused, its field shows what is stored, unless the user has typed on. */
  async #showStored(input: HTMLInputElement, saved?: Promise<void>): Promise<void> {
    const typed = input.value;
    if (saved || input.dataset.choice) {
      await saved;
      await this.sheet.render();
    }
    if (input.value === typed) dropDraft(input);
  }

  readonly #commands: Record<string, Command | undefined> = {
    toggle: ({ dataset: { choice = "", value } }) => {
      this.choices[choice] = this.choices[choice] === value ? undefined : value;
      return this.sheet.render();
    },
    rule: ({ dataset: { rule = "" } }) => openRule(rule),
    addModifier: (button) => this.append(button, NEW_MODIFIER),
    remove: (button, { detail }) => {
      const { list = "", index } = button.dataset;
      // The second click of a double click would remove the next entry.
      if (detail > 1) return undefined;
      return this.save<unknown[]>(button, list, (entries = []) => entries.toSpliced(Number(index), 1));
    },
    portrait: (button) =>
      new foundry.applications.apps.FilePicker.implementation({
        type: "image",
        current: this.sheet.document.img ?? "",
        callback: (path: string) => void this.save(button, "img", () => path),
      }).browse(),
  };
}
