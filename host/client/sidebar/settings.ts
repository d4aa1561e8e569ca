import { formInput } from "../applications/form-fields";
import { dropdown, h } from "../core/dom";
import { i18n, say } from "../core/i18n";
import { getRoute, session } from "../core/session";
import { settings, type SettingConfig } from "../core/settings";
import { DataField } from "../data/field";
import { BooleanField, NumberField, StringField } from "../data/fields";
import { currentUser } from "../documents/registry";
import { PlainTab } from "./tab";

const chosenTheme = () =>
  (settings.get("core", "uiConfig") as { colorScheme?: { applications?: string } }).colorScheme?.applications;

export function applyTheme(): void {
  const dark = chosenTheme() ? chosenTheme() === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

const row = (name: string, input: Node, hint?: string) =>
  h(
    "div",
    { class: "host-setting" },
    h("label", {}, h("span", {}, name), input),
    hint && h("p", { class: "hint" }, i18n.localize(hint)),
  );

function settingRow({ namespace, key, name, hint, type, choices, requiresReload }: SettingConfig) {
  const field =
    type instanceof DataField
      ? type
      : type === Boolean
        ? new BooleanField()
        : type === Number
          ? new NumberField()
          : new StringField();
  const input = formInput(field, {
    name: `${namespace}.${key}`,
    value: settings.get(namespace, key),
    choices,
    localize: true,
  }) as HTMLInputElement;
  input.addEventListener("change", () => {
    void settings
      .set(namespace, key, field.clean(input.type === "checkbox" ? input.checked : input.value))
      .then(() => {
        if (requiresReload) location.reload();
      });
  });
  return row(i18n.localize(name ?? field.label), input, hint ?? field.hint);
}

export class Settings extends PlainTab {
  static override tabName = "settings";
  protected draw() {
    const { isGM } = currentUser();
    const theme = say("Theme", "Тема");
    return [
      row(
        "Language · Язык",
        dropdown(
          "Language · Язык",
          Object.fromEntries(session.manifest.languages.map(({ lang, name }) => [lang, name])),
          i18n.lang,
          (lang) => settings.set("core", "language", lang),
        ),
      ),
      row(
        theme,
        dropdown(
          theme,
          {
            "": say("As in the browser", "Как в браузере"),
            light: say("Light", "Светлая"),
            dark: say("Dark", "Тёмная"),
          },
          chosenTheme(),
          (scheme) =>
            settings.set("core", "uiConfig", { colorScheme: { applications: scheme, interface: scheme } }),
        ),
      ),
      ...[...settings.menus]
        .filter(([, menu]) => isGM || !menu.restricted)
        .map(([key, menu]) =>
          h(
            "button",
            { type: "button", "data-key": key, onclick: () => new menu.type().render({ force: true }) },
            i18n.localize(menu.label),
          ),
        ),
      ...[...settings.settings.values()]
        .filter(({ config, scope }) => config && (isGM || scope !== "world"))
        .map(settingRow),
      h("a", { href: getRoute("join") }, say("Join as another user", "Войти за другого участника")),
    ];
  }
}
