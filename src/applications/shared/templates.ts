import { systemPath } from "../../constants";

export const template = (name: string): string => systemPath(`templates/${name}.hbs`);

export const SHARED_PARTIALS = {
  "sog-control": template("shared/control"),
  "sog-owed": template("shared/owed"),
};

/** Gives a window the styles that came with its chunk. They live inside it, so they follow it into a window of its own. */
export function adoptStyles(element: HTMLElement, css: string): void {
  if (element.querySelector(":scope > style")) return;
  element.append(
    Object.assign(element.ownerDocument.createElement("style"), { textContent: `@layer system {${css}}` }),
  );
}
