import Handlebars from "handlebars";
import { asData, escapeHTML, isEmpty, type Data } from "../../shared/objects";
import { i18n } from "../core/i18n";
import { getRoute } from "../core/session";
import type { DataField } from "../data/field";
import { CORE_TEMPLATES } from "./core-templates";
import { formGroup, formInput, selectOptions } from "./form-fields";

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();
const RUNTIME = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  if (path in CORE_TEMPLATES) return Handlebars.compile(CORE_TEMPLATES[path]);
  const response = await fetch(getRoute(path));
  if (!response.ok) throw new Error(`The template ${path} does not exist`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Types: client/applications/handlebars. Loading a template also makes it a partial. */
export async function getTemplate(path: string, id = path) {
  const loading = templates.get(path) ?? compile(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}
export const loadTemplates = (paths: string[] | Record<string, string>) =>
  Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
  );
export const renderTemplate = async (path: string, data: unknown = {}): Promise<string> =>
  (await getTemplate(path))(data, RUNTIME);

interface Call {
  hash: Data;
}
const safe = (html: string) => new Handlebars.SafeString(html);
const operands = (args: unknown[]) => args.slice(0, -1);

/** Only the helpers that both generations have. Handlebars itself throws on any other. */
Handlebars.registerHelper({
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...args: unknown[]) => safe(operands(args).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Call) => hash,
  localize: (key: unknown, { hash }: Call) => {
    if (key === undefined) throw new Error("{{localize}} was given no key");
    const text = (key as { toString(): string }).toString();
    return isEmpty(hash) ? i18n.localize(text) : i18n.format(text, hash);
  },
  numberFormat: (value: unknown, { hash }: Call) =>
    `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(Number(hash.decimals ?? 0))}`,
  numberInput: (value: unknown, { hash }: Call) =>
    safe(
      `<input type="number" value="${escapeHTML(value ?? "")}" ${Object.entries(hash)
        .filter(([, given]) => given !== false)
        .map(([key, given]) => `${key}="${escapeHTML(given)}"`)
        .join(" ")}>`,
    ),
  selectOptions: (choices: object, { hash }: Call) =>
    safe(
      selectOptions(choices, hash)
        .map(({ outerHTML }) => outerHTML)
        .join(""),
    ),
  formInput: (field: DataField | undefined, { hash }: Call) => safe(formInput(field, asData(hash)).outerHTML),
  formGroup: (field: DataField | undefined, { hash }: Call) => safe(formGroup(field, asData(hash)).outerHTML),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
});
