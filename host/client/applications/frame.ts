import { h, iconButton } from "../core/dom";
import { i18n, say } from "../core/i18n";
import type { ApplicationV2 } from "./application";
import type { HeaderControl, Position } from "./options";

function onDrag(
  handle: HTMLElement,
  app: ApplicationV2,
  move: (start: DOMRect, dx: number, dy: number) => Position,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if ((down.target as Element).closest("button")) return;
    const start = app.element.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ clientX, clientY }) =>
      app.setPosition(move(start, clientX - down.clientX, clientY - down.clientY));
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

/** A window's header, menu, content and resize handle, under core's class names. */
export function buildFrame(app: ApplicationV2, element: HTMLElement) {
  const { window: config } = app.options;
  const title = h("h1", { class: "window-title" });
  const controlsDropdown: HTMLElement = h("menu", {
    class: "controls-dropdown",
    hidden: true,
    onclick: () => (controlsDropdown.hidden = true),
  });
  const controls = iconButton(
    "ellipsis-vertical",
    say("Menu", "Меню"),
    () => (controlsDropdown.hidden = !controlsDropdown.hidden),
  );
  const close = iconButton("xmark", say("Close", "Закрыть"), () => undefined);
  controls.dataset.action = "toggleControls";
  close.dataset.action = "close";
  for (const button of [controls, close]) button.classList.add("header-control");
  const header = h(
    "header",
    { class: "window-header" },
    config.icon && h("i", { class: `window-icon ${config.icon}`, inert: true }),
    title,
    controls,
    close,
  );
  const content = h((config.contentTag ?? "section") as "section", {
    class: ["window-content", ...(config.contentClasses ?? [])].join(" "),
  });
  element.append(header, controlsDropdown, content);
  onDrag(header, app, ({ left, top }, dx, dy) => ({ left: left + dx, top: top + dy }));
  if (config.resizable)
    onDrag(
      element.appendChild(h("div", { class: "window-resize-handle" })),
      app,
      ({ width, height }, dx, dy) => ({ width: width + dx, height: height + dy }),
    );
  return { header, title, controls, controlsDropdown, close, content };
}

export const controlEntry = ({ action, icon, label, onClick }: HeaderControl) =>
  h(
    "li",
    { class: "header-control" },
    h(
      "button",
      { type: "button", class: "control", "data-action": action, onclick: onClick },
      h("i", { class: icon, inert: true }),
      i18n.localize(label),
    ),
  );

/** Sizes the window and keeps it on the screen; at first it is centred. */
export function place(element: HTMLElement, position: Position): Position {
  const size = (value: Position["width"]) => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: size(position.width), height: size(position.height) });
  const within = (wanted: number | undefined, room: number) =>
    Math.max(0, Math.min(wanted ?? room / 2, room));
  const left = within(position.left, innerWidth - element.offsetWidth);
  const top = within(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: size(left), top: size(top) });
  return { ...position, left, top };
}
