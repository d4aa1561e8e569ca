import sanitizeHtml from "sanitize-html";
import { embeddedIn, findById } from "../shared/documents";
import { asList, getProperty, setProperty, type Data } from "../shared/objects";
import type { Manifest } from "../shared/protocol";

// Types: common/constants, ALLOWED_HTML_TAGS and ALLOWED_HTML_ATTRIBUTES.
const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ..."button del details fieldset form img input ins label legend meter option progress select summary textarea".split(
      " ",
    ),
  ],
  allowedAttributes: {
    "*": "class data-* aria-* id title style role lang hidden inert draggable tabindex".split(" "),
    a: ["href", "name", "target", "rel"],
    button: ["disabled", "name", "type", "value"],
    details: ["open"],
    img: ["src", "alt", "width", "height"],
    input: ["checked", "disabled", "name", "value", "placeholder", "type", "min", "max", "step"],
    label: ["for"],
    ol: ["start", "type"],
    option: ["value", "selected"],
    select: ["name"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
};
const CORE_FIELDS: Record<string, string[]> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

export const cleanHtml = (html: string): string => sanitizeHtml(html, OPTIONS);

/** Cleans core's HTML fields and those that the manifest declares, in new data or in changes to `existing`. */
export function sanitize(manifest: Manifest, type: string, data: Data, existing?: Data): void {
  const declared = manifest.documentTypes[type]?.[(data.type ?? existing?.type) as string]?.htmlFields ?? [];
  for (const path of [...(CORE_FIELDS[type] ?? []), ...declared.map((field) => `system.${field}`)]) {
    for (const spelling of [path, `==${path}`]) {
      const html = getProperty(data, spelling);
      if (typeof html === "string") setProperty(data, spelling, cleanHtml(html));
    }
  }
  for (const [key, child] of embeddedIn(type))
    for (const entry of asList(data[key]))
      sanitize(manifest, child, entry, findById(existing?.[key], entry._id));
}
