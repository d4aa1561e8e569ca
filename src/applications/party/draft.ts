import { Refusal } from "../../rules/model/refusal";
import { objectionText, t } from "../../text/labels";
import { notify } from "../../text/notify";

type Field = HTMLInputElement | HTMLSelectElement;

/** What is wrong with one field, in the reader's language. */
export class Slip extends Error {
  constructor(
    readonly field: Field | null,
    message: string,
  ) {
    super(message);
  }
}

/** What the GM has typed under `root`. A field that is hidden or disabled counts as blank. */
export class Draft {
  constructor(private readonly root: HTMLElement) {}

  #field(name: string): Field | null {
    return this.root.querySelector<Field>(`[name="${name}"]:not(:disabled, [hidden] *)`);
  }

  optional<T>(name: string, read: (typed: string) => T): T | undefined {
    const field = this.#field(name);
    const typed = field?.value.trim();
    try {
      return typed ? read(typed) : undefined;
    } catch (error) {
      throw error instanceof Refusal ? new Slip(field, objectionText(error.objection)) : error;
    }
  }

  required<T>(name: string, read: (typed: string) => T): T {
    const value = this.optional(name, read);
    if (value === undefined) throw new Slip(this.#field(name), t(`Party.missing.${name}`));
    return value;
  }

  /** The value of a list whose options are all of type `T`. The referee checks it again. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The caller names the list's ids.
  choice<T extends string>(name: string): T | undefined {
    return this.optional(name, (typed) => typed as T);
  }

  ticked(name: string): true | undefined {
    const field = this.#field(name);
    return (!!field && "checked" in field && field.checked) || undefined;
  }
}

/** Keeps what is typed in a form across redraws, and while its window is closed. */
export class DraftKeeper {
  readonly #values = new Map<string, string | boolean>();

  note(field: Field): void {
    this.#values.set(field.name, field.type === "checkbox" ? field.checked : field.value);
  }

  restore(root: HTMLElement): void {
    for (const field of root.querySelectorAll<Field>("[name]")) {
      const value = this.#values.get(field.name);
      if (typeof value === "boolean") Object.assign(field, { checked: value });
      else if (value === undefined || value === field.value) continue;
      else if (!("options" in field) || [...field.options].some((option) => option.value === value))
        field.value = value;
    }
  }
}

/** Shows the fields that the chosen options call for, and hides the rest. */
export function showNeededFields(root: HTMLElement): void {
  for (const field of root.querySelectorAll<HTMLElement>("[data-needed]"))
    field.hidden = !root.querySelector(`option[data-needs="${field.dataset.needed ?? ""}"]:checked`);
}

/** Runs a button's work. What stops it is told right under that button, and what was typed stays. */
export async function explainingAt(
  button: HTMLElement,
  root: HTMLElement,
  work?: () => unknown,
): Promise<void> {
  root.querySelector(".sog-party-slip")?.remove();
  root.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  try {
    await work?.();
  } catch (error) {
    if (!(error instanceof Slip || error instanceof Refusal)) throw error;
    const textContent = error instanceof Slip ? error.message : objectionText(error.objection);
    const form = button.isConnected ? button.closest("form") : null;
    const className = "sog-notice sog-bad sog-party-slip";
    if (form)
      form.append(Object.assign(document.createElement("p"), { className, role: "alert", textContent }));
    else notify("warn", textContent);
    if (!(error instanceof Slip) || !error.field) return;
    error.field.ariaInvalid = "true";
    error.field.focus();
  }
}
