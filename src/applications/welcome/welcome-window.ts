import css from "../../../styles/welcome.scss?inline";
import { ruleSettings, saveSetting, setting } from "../../data/settings";
import { t } from "../../text/labels";
import { notify } from "../../text/notify";
import { dressWindow } from "../shared/dress-window";
import { template } from "../shared/templates";
import { GatesWindow } from "../shared/window";
import { applyPreset, isInForce, OPTIONAL_RULES, PRESETS, type Preset } from "./presets";
import { importedParts, playStarter, showRulebook, starterAdventure } from "./starter";

const choice = (id: string, preset: Preset) => ({
  id,
  name: t(`Welcome.Preset.${id}.name`),
  text: t(`Welcome.Preset.${id}.text`),
  checked: isInForce(preset),
  tags: [
    t("Welcome.wounds", { model: t(`WoundModel.${preset.woundModel}`).toLowerCase() }),
    ...OPTIONAL_RULES.filter((rule) => preset[rule]).map((rule) => t(`Setting.${rule}.name`)),
  ],
});

class WelcomeWindow extends GatesWindow<foundry.applications.api.ApplicationV2.RenderContext> {
  static override DEFAULT_OPTIONS = {
    id: "sog-welcome",
    classes: ["sog", "sog-welcome"],
    window: { title: "SOG.Welcome.title", icon: "fa-solid fa-dungeon" },
    position: { width: 620, height: "auto" as const },
    actions: {
      apply(this: WelcomeWindow) {
        return this.finish();
      },
      play(this: WelcomeWindow) {
        return this.finish(playStarter);
      },
      rulebook: showRulebook,
      async language() {
        await game.settings.set("core", "language", t("Format.locale") === "ru" ? "en" : "ru");
        location.reload();
      },
    },
  };

  static override PARTS = { body: { template: template("welcome/welcome") } };

  protected override async _prepareContext(): Promise<object> {
    const choices = Object.entries(PRESETS).map(([id, preset]) => choice(id, preset));
    if (!choices.some(({ checked }) => checked)) choices.push(choice("current", ruleSettings()));
    const adventure = await starterAdventure();
    const { name, img, description } = adventure;
    return { choices, adventure: { name, img, description }, imported: !!importedParts(adventure).journal };
  }

  protected override _onRender(): Promise<void> {
    dressWindow(this.element, css);
    return Promise.resolve();
  }

  /** Not on opening, so that it is still there after a change of language. */
  protected override _onClose(): void {
    if (!setting("welcomed")) void saveSetting("welcomed", true);
  }

  /** Puts the chosen preset in force, does `next` and closes. A failure leaves the window open for another try. */
  async finish(next?: () => Promise<void>): Promise<void> {
    const buttons = this.element.querySelectorAll<HTMLButtonElement>(".sog-footer button");
    const preset = PRESETS[this.element.querySelector<HTMLInputElement>("input:checked")?.value ?? ""];
    for (const button of buttons) button.disabled = true;
    try {
      if (preset) await applyPreset(preset);
      await next?.();
      await this.close();
    } catch (error) {
      notify("error", t("Welcome.failed", { reason: (error as Error).message }));
      for (const button of buttons) button.disabled = false;
    }
  }
}

let shown: WelcomeWindow | undefined;

export async function showWelcome(): Promise<void> {
  await (shown ??= new WelcomeWindow()).render({ force: true });
}
