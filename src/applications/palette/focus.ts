const KEYS = ["data-sog-act", "data-focus", "data-do", "data-read"];

/** A selector for what should have the focus after a redraw: the same control, or failing that its row's. */
export function focusAfterRedraw(prior: HTMLElement, fresh: HTMLElement): string | undefined {
  const focused = prior.querySelector(":focus");
  if (!focused) return undefined;
  const row = focused.closest<HTMLElement>("[data-row]")?.dataset.row;
  const scope = row ? `[data-row="${row}"] ` : "";
  const key = KEYS.find((each) => focused.hasAttribute(each));
  const asked = !prior.querySelector("[data-question]") && "[data-question] button";
  return [
    asked,
    key && `${scope}[${key}="${CSS.escape(focused.getAttribute(key) ?? "")}"]`,
    focused.closest(".sog-palette") && `${scope}[data-focus="target"]`,
    scope && `${scope}button`,
    "footer .sog-primary",
  ].find((selector): selector is string => !!selector && !!fresh.querySelector(selector));
}
