import { closest, h } from "../core/dom";
import { i18n } from "../core/i18n";

const box = h("aside", { id: "tooltip", role: "tooltip" });

/** Types: client/helpers/interaction/tooltip-manager. `data-tooltip` is a key or HTML; only `-text` is safe for names. */
export const tooltip = {
  activate(element: HTMLElement, options: { text?: string; html?: string } = {}): void {
    const { tooltip: plain = "", tooltipText = options.text, tooltipHtml = options.html } = element.dataset;
    if (tooltipHtml) box.innerHTML = tooltipHtml;
    else if (tooltipText || !plain) box.textContent = tooltipText ?? element.ariaLabel;
    else box.innerHTML = i18n.localize(plain);
    box.className = `active ${element.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? ""}`;
    document.body.append(box);
    const { left, top, bottom, width } = element.getBoundingClientRect();
    box.style.left = `${Math.max(4, Math.min(left + (width - box.offsetWidth) / 2, innerWidth - box.offsetWidth - 4))}px`;
    box.style.top = `${bottom + box.offsetHeight + 8 > innerHeight ? top - box.offsetHeight - 4 : bottom + 4}px`;
  },
  deactivate(): void {
    box.remove();
  },
};

export function activateTooltips(): void {
  let timer = 0;
  document.body.addEventListener("pointerover", (event) => {
    clearTimeout(timer);
    tooltip.deactivate();
    const element = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (element)
      timer = window.setTimeout(() => {
        if (element.isConnected) tooltip.activate(element);
      }, 500);
  });
}
