import { escapeHTML, type Data } from "../../shared/objects";
import { h } from "./dom";
import { i18n } from "./i18n";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}
export const notificationList = h("div", { id: "notifications", role: "status" });

/** Types: client/applications/ui/notifications. A message is HTML; only the values in `format` are escaped. */
function notify(message: string | Error, type = "info", { localize, format, permanent }: Options = {}) {
  let text = message instanceof Error ? message.message : message;
  if (format)
    text = i18n.format(
      text,
      Object.fromEntries(Object.entries(format).map(([key, value]) => [key, escapeHTML(value)])),
    );
  else if (localize) text = i18n.localize(text);
  const remove = () => {
    element.remove();
  };
  const element = h("div", {
    class: `notification ${type}${permanent ? " permanent" : ""}`,
    onclick: remove,
  });
  element.innerHTML = text;
  notificationList.append(element);
  if (!permanent) setTimeout(remove, 5000);
  return { message: text, type, element, remove };
}
const of = (type: string) => (message: string | Error, options?: Options) => notify(message, type, options);

export const notifications = {
  notify,
  info: of("info"),
  warn: of("warning"),
  error: of("error"),
  success: of("success"),
  clear: () => {
    notificationList.replaceChildren();
  },
};
