// Types: client/applications/ux.
import { type Data } from "../../shared/objects";

type Control = HTMLInputElement | HTMLSelectElement;

function valueOf(field: Control): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLSelectElement && field.multiple)
    return [...field.selectedOptions].map(({ value }) => value);
  if (field instanceof HTMLInputElement && field.type === "checkbox")
    return field.hasAttribute("value") && dtype !== "Boolean"
      ? field.checked
        ? field.value
        : null
      : field.checked;
  if (dtype === "Number" || (!dtype && ["number", "range"].includes(field.type)))
    return field.value.trim() === "" ? null : Number(field.value);
  if (dtype === "JSON") return JSON.parse(field.value);
  return dtype === "Boolean" ? field.value === "true" : field.value;
}

/** Every named field that is not disabled; a repeated name gives an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};
  constructor(form: HTMLFormElement) {
    super();
    const fields = [
      ...form.querySelectorAll<Control>(":is(input, select, textarea, prose-mirror)[name]:not(:disabled)"),
    ].filter(({ name }) => name);
    for (const name of new Set(fields.map((field) => field.name))) {
      const group = fields.filter((field) => field.name === name);
      const values = group.filter((field) => field.type !== "radio" || field.checked).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, String(this.object[name]));
    }
  }
}

type DragCallbacks = Partial<
  Record<
    "dragstart" | "dragover" | "drop" | "dragenter" | "dragleave" | "dragend",
    (event: DragEvent) => unknown
  >
>;
interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string) => boolean>>;
  callbacks?: DragCallbacks;
}

export class DragDrop {
  static get implementation() {
    return DragDrop;
  }
  constructor(private readonly config: DragDropConfig = {}) {}

  /** Handlers are assigned, not added, so binding again does not double them. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.config;
    const canDrag = permissions.dragstart?.(dragSelector ?? "") ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragend = (event) => void callbacks.dragend?.(event);
      element.ondragstart = canDrag
        ? (event) => {
            callbacks.dragstart?.(event);
            if (event.dataTransfer?.items.length) event.stopPropagation();
          }
        : null;
    }
    const canDrop = permissions.drop?.(dropSelector ?? "") ?? true;
    for (const element of !dropSelector || root.matches(dropSelector)
      ? [root]
      : root.querySelectorAll<HTMLElement>(dropSelector))
      for (const name of ["dragover", "drop", "dragenter", "dragleave"] as const)
        element[`on${name}`] = canDrop
          ? (event: DragEvent) => {
              event.preventDefault();
              callbacks[name]?.(event);
            }
          : null;
    return this;
  }
}

export const setDragData = (event: Event, data: object): void => {
  (event as DragEvent).dataTransfer?.setData("text/plain", JSON.stringify(data));
};
