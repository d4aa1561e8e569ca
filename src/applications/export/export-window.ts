import css from "../../../styles/export.scss?inline";
import { cardOf } from "../../data/action-model";
import { FORMATS, forumPost, type FormatId } from "../../text/forum";
import { inLanguage, t } from "../../text/labels";
import { LANGUAGES, loadStrings, type Language } from "../../text/languages";
import { notify } from "../../text/notify";
import { adoptStyles, template } from "../shared/templates";
import { GatesWindow } from "../shared/window";
import { entriesOf, roundsOf } from "./entries";
import type { ExportSubject } from "./open";

interface Scope {
  label: string;
  messages: ChatMessage.Implementation[];
}

/** Whoever posts to a forum posts to the same one all evening. */
const remembered: { format: FormatId; language?: Language } = { format: "bbcode" };

function scopesOf(subject: ExportSubject): Record<string, Scope> {
  const message = "message" in subject ? subject.message : undefined;
  const rounds = roundsOf("combat" in subject ? subject.combat.id : cardOf(message)?.request?.fight?.id);
  const scopes: Record<string, Scope> = {};
  if (message) scopes.action = { label: t("Export.action"), messages: [message] };
  if (!message || rounds.size)
    scopes.fight = { label: t("Export.fight"), messages: [...rounds.values()].flat() };
  for (const [round, messages] of rounds)
    scopes[`round${round}`] = { label: t("Export.round", { round }), messages };
  return scopes;
}

const labelled = (ids: readonly string[], group: string) =>
  Object.fromEntries(ids.map((id) => [id, t(`Export.${group}.${id}`)]));

class ExportWindow extends GatesWindow<foundry.applications.api.ApplicationV2.RenderContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["sog", "sog-export"],
    window: { title: "SOG.Export.title", icon: "fa-solid fa-copy", resizable: true },
    position: { width: 560, height: 480 },
  };

  static override PARTS = { body: { template: template("chat/export") } };

  readonly #choices: { scope: string; format: FormatId; language: Language; version: string };
  #text = "";

  constructor(readonly subject: ExportSubject) {
    super();
    const scope = "message" in subject ? "action" : "fight";
    this.#choices = { scope, language: t("Format.locale") as Language, version: "players", ...remembered };
  }

  protected override async _prepareContext() {
    const { scope, format, language, version } = this.#choices;
    const scopes = scopesOf(this.subject);
    this.#text = inLanguage(await loadStrings(language), () =>
      forumPost(entriesOf(scopes[scope]?.messages ?? [], version === "gm"), format),
    );
    const options = {
      scope: Object.fromEntries(Object.entries(scopes).map(([id, { label }]) => [id, label])),
      format: labelled(Object.keys(FORMATS), "formats"),
      language: labelled(LANGUAGES, "languages"),
      ...(game.user.isGM && { version: labelled(["players", "gm"], "versions") }),
    };
    const fields = Object.entries(options).map(([name, choices]) => ({
      name,
      choices,
      label: t(`Export.${name}`),
      selected: this.#choices[name as keyof typeof options],
    }));
    return { tabs: {}, fields, text: this.#text };
  }

  protected override _onRender(): Promise<void> {
    const { element } = this;
    adoptStyles(element, css);
    for (const select of element.querySelectorAll("select"))
      select.onchange = () => {
        const { format, language } = Object.assign(this.#choices, { [select.name]: select.value });
        Object.assign(remembered, { format, language });
        void this.render();
      };
    element.querySelector(".sog-primary")?.addEventListener("click", () => void this.#copy());
    return Promise.resolve();
  }

  async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(this.#text);
    notify("info", t("Export.copied"));
  }
}

export async function showExport(subject: ExportSubject): Promise<void> {
  await new ExportWindow(subject).render({ force: true });
}
