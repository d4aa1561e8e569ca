/** Shows a notification. Foundry takes its message as HTML, and ours may quote a name or what was typed. */
export function notify(
  type: "info" | "warn" | "error",
  text: string,
  options?: { permanent: boolean },
): void {
  ui.notifications[type](foundry.utils.escapeHTML(text), { console: false, ...options });
}
