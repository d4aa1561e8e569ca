import css from "../../../styles/roll-dialog.scss?inline";
import { VISIBILITIES } from "../../compat";
import { actorFrom } from "../../data/roles";
import { act, type ActionInput, type ActOptions } from "../../referee/act";
import { oddsOf } from "../../referee/odds";
import { parseNumber } from "../../rules/input/number";
import { EDGES, type ActionOf, type Step } from "../../rules/model/action";
import { isOneOf } from "../../rules/model/ids";
import { objectionTo, Refusal, type Objection } from "../../rules/model/refusal";
import { actionName, abilityLabel, actionLabel, objectionText, signed, t } from "../../text/labels";
import { notify } from "../../text/notify";
import { QUIET_MS, watchTable } from "../shared/watch";
import { describeOdds } from "../shared/controls";
import { dressWindow } from "../shared/dress-window";
import { template } from "../shared/templates";
import { GatesWindow } from "../shared/window";
import { fieldsOf, type Fields } from "./fields";

const facesIn = (typed: string): number[] =>
  typed
    .split(/[\s,;+]+/)
    .filter(Boolean)
    .map((face) => parseNumber(face, { min: 1 }));

/** Adjusts one action, with its odds kept up to date. It is drawn once, so typing is never interrupted. */
export class RollDialog extends GatesWindow<object> {
  static override DEFAULT_OPTIONS = { classes: ["sog", "sog-roll-dialog"], position: { width: 340 } };
  static override PARTS = { form: { template: template("roll-dialog/dialog") } };

  readonly #fields: Fields;
  #busy = false;
  #stopWatching: (() => void) | undefined;

  constructor(
    readonly step: Step,
    readonly given: ActOptions,
  ) {
    super();
    this.#fields = fieldsOf(step, given);
  }

  override get title(): string {
    const { actor: id, action } = this.step;
    const actor = actorFrom(id);
    const item = actor?.items.get(
      ("weapon" in action ? action.weapon : "item" in action && action.item) || "",
    );
    const what =
      "of" in action
        ? abilityLabel(action.of)
        : item
          ? `${actionName(action)}, ${item.name}`
          : actionLabel(action);
    return actor ? `${actor.token?.name ?? actor.name}: ${what}` : what;
  }

  protected override _prepareContext(): Promise<object> {
    const { roll, switches, dice } = this.#fields;
    const action = this.step.action as Partial<ActionOf<"check">>;
    const { isGM } = game.user;
    return Promise.resolve({
      roll,
      modifier: action.modifier ? signed(action.modifier) : "",
      edges: ["", ...EDGES].map((id) => ({
        id,
        label: t(`RollDialog.edge.${id || "none"}`),
        on: id === (action.edge ?? ""),
      })),
      check: roll && action.type === "check" && { save: action.save, difficulty: action.difficulty },
      switches: switches.map((id) => ({ id, label: t(`Switch.${id}`), on: action.switches?.includes(id) })),
      visibilities: ["", ...VISIBILITIES].map((id) => ({
        id,
        label: t(`RollDialog.visibility.${id || "usual"}`),
        on: id === (this.given.visibility ?? ""),
      })),
      dice: isGM && dice,
      gm: isGM,
      submit: t(dice ? "RollDialog.roll" : "RollDialog.do"),
    });
  }

  #part(name: string): HTMLElement | null {
    return this.element.querySelector(`[data-part="${name}"]`);
  }

  /** The action and options as the form now has them. The rules read the typed numbers. */
  #read(): { action: ActionInput; options: ActOptions } {
    const data = new FormData(this.element.querySelector("form") ?? undefined);
    const text = (name: string) => (data.get(name) as string | null) ?? "";
    const { action: original } = this.step;
    const unlisted = ((original as Partial<ActionOf<"check">>).switches ?? []).filter(
      (id) => !this.#fields.switches.includes(id),
    );
    const switches = [...unlisted, ...data.getAll("switch")];
    const { roll } = this.#fields;
    const action = {
      ...original,
      ...(roll && {
        modifier: text("modifier"),
        edge: text("edge"),
        switches: switches.length ? switches : null,
      }),
      ...(roll &&
        original.type === "check" && { save: data.has("save") || null, difficulty: text("difficulty") }),
    };
    const visibility = text("visibility");
    const dice = facesIn(text("dice"));
    return {
      action,
      options: {
        ...this.given,
        visibility: isOneOf(VISIBILITIES, visibility) ? visibility : undefined,
        force: data.has("force") || undefined,
        dice: dice.length ? dice : undefined,
      },
    };
  }

  #say(name: string, text: string): void {
    const element = this.#part(name);
    if (element) Object.assign(element, { textContent: text, hidden: !text });
  }

  #showOdds(): void {
    const { actor } = this.step;
    const mistake = objectionTo(() => {
      const { action, options } = this.#read();
      const strict = oddsOf(actor, action, { ...options, force: false });
      const forced =
        strict.objection && game.user.isGM ? oddsOf(actor, action, { ...options, force: true }) : strict;
      const odds = options.force ? forced : strict;
      const { chance, damage, hint } = describeOdds(odds);
      this.#say("chance", chance);
      this.#say("damage", damage && `≈${damage} ${t("Control.damage")}`);
      this.#say("parts", odds.objection ? "" : hint);
      this.#refuse(strict.objection, !!odds.objection);
      this.#part("force")?.toggleAttribute("hidden", !strict.objection || !!forced.objection);
    });
    if (mistake) this.#refuse(mistake, true);
  }

  #refuse(objection: Objection | null, blocked: boolean): void {
    this.#say("refusal", objection ? objectionText(objection) : "");
    this.#part("submit")?.setAttribute("aria-disabled", String(blocked));
  }

  /** A refusal leaves the dialog open, with all that was typed. */
  async #submit(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      const { action, options } = this.#read();
      await act(this.step.actor, action, options);
      await this.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.rendered) this.#refuse(error.objection, false);
      else notify("warn", objectionText(error.objection));
    } finally {
      this.#busy = false;
    }
  }

  protected override async _onRender(...args: Parameters<GatesWindow<object>["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    dressWindow(this.element, css);
    const form = this.#part("form");
    const update = () => {
      if (this.rendered && !this.#busy) this.#showOdds();
    };
    form?.addEventListener("input", update);
    form?.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit();
    });
    this.#stopWatching ??= watchTable(foundry.utils.debounce(update, QUIET_MS));
    this.#showOdds();
    (form?.querySelector<HTMLElement>('[name="modifier"]') ?? this.#part("submit"))?.focus();
  }

  protected override _onClose(...args: Parameters<GatesWindow<object>["_onClose"]>): void {
    super._onClose(...args);
    this.#stopWatching?.();
  }
}
