type Child = Node | string | false | null | undefined;

/** Builds an element. Function values become listeners, and strings among the children stay text. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string | boolean | undefined | ((event: Event) => unknown)> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true || typeof value === "string")
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const icon = (name: string) => h("i", { class: `fa-solid fa-${name}`, inert: true });
export const iconButton = (
  name: string,
  label: string,
  onclick: (event: Event) => unknown,
  pressed?: boolean,
) =>
  h(
    "button",
    {
      type: "button",
      class: "host-icon",
      "aria-label": label,
      "data-tooltip-text": label,
      "aria-pressed": pressed?.toString(),
      onclick,
    },
    icon(name),
  );
export const dropdown = (
  label: string,
  choices: Record<string, string>,
  chosen: unknown,
  choose: (value: string) => unknown,
) =>
  h(
    "select",
    { "aria-label": label, onchange: (event) => choose((event.target as HTMLSelectElement).value) },
    ...Object.entries(choices).map(([value, text]) =>
      h("option", { value, selected: value === chosen }, text),
    ),
  );

export function parseElements(html: string): HTMLElement[] {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return [...holder.children] as HTMLElement[];
}
export const closest = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
