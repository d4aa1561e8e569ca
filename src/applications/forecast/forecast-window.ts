import css from "../../../styles/forecast.scss?inline";
import { isStarted } from "../../referee/world";
import { otherSide, SIDES, type Side } from "../../rules/model/fight";
import { t } from "../../text/labels";
import { dressWindow } from "../shared/dress-window";
import { template } from "../shared/templates";
import { GatesWindow, type RenderOptions } from "../shared/window";
import { BadInput, candidates, Cast, LIMITS, readNumber } from "./cast";
import { chartsOf, type Charts } from "./charts";
import { runForecast } from "./crew";
import type { ForecastSubject } from "./open";

const dataOf = (target: EventTarget | null, key: string) =>
  (target as Element).closest(`[data-${key}]`)?.getAttribute(`data-${key}`) ?? undefined;

type Context = foundry.applications.api.ApplicationV2.RenderContext;
/** The GM's encounter forecast. It only reads the world. */
export class ForecastWindow extends GatesWindow<Context> {
  static override DEFAULT_OPTIONS = {
    id: "sog-forecast",
    classes: ["sog", "sog-forecast"],
    tag: "form",
    window: { title: "SOG.Forecast.title", icon: "fa-solid fa-chart-column", resizable: true },
    position: { width: 880, height: 640 },
  };

  static override PARTS = {
    cast: { template: template("forecast/cast"), scrollable: [""] },
    run: { template: template("forecast/run") },
    result: { template: template("forecast/result"), scrollable: [""] },
  };

  static #only: ForecastWindow | undefined;

  static async show(subject: ForecastSubject): Promise<void> {
    const app = (this.#only ??= new this());
    app.#running?.abort();
    app.#cast = new Cast(subject);
    app.#charts = null;
    app.#problem = "";
    await app.render({ force: true });
    if (app.#cast.isReady) void app.#run();
  }

  #cast = new Cast({});
  readonly #typed = { fights: "5000", seed: "1", candidate: "" };
  #running: AbortController | undefined;
  #charts: Charts | null = null;
  /** The charts were drawn before the latest change. */
  #stale = false;
  #problem = "";

  protected override async _prepareContext(options: RenderOptions) {
    const { entries, first, combat } = this.#cast;
    const listed = [...entries].map(([id, { actor, name, side, count }]) => ({
      id,
      name,
      side,
      count,
      img: actor.img,
      countLabel: t("Forecast.count", { name }),
      switchLabel: t("Forecast.switch", { name }),
      removeLabel: t("Forecast.remove", { name }),
    }));
    return {
      ...(await super._prepareContext(options)),
      ...this.#typed,
      sides: SIDES.map((side) => ({
        side,
        label: t(`Side.${side}`),
        first: side === first,
        entries: listed.filter((entry) => entry.side === side),
      })),
      candidates: options.parts.includes("cast") ? candidates() : [],
      underWay: isStarted(combat),
      charts: this.#charts,
      stale: this.#stale,
      problem: this.#problem,
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("input", ({ target }) => void this.#onInput(target as HTMLInputElement));
    element.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      const { uuid } = foundry.applications.ux.TextEditor.getDragEventData(event) as { uuid?: string };
      void this.#add(uuid, dataOf(event.target, "side") as Side | undefined);
    });
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#running) this.#running.abort();
      else void this.#run();
    });
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    dressWindow(this.element, css);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#running?.abort();
  }

  protected override _onClickAction(_event: PointerEvent, button: HTMLElement): void {
    const { action } = button.dataset;
    const id = dataOf(button, "entry") ?? "";
    const entry = this.#cast.entries.get(id);
    if (action === "add")
      void this.#add(this.element.querySelector<HTMLSelectElement>("[name=candidate]")?.value);
    if (!entry) return;
    if (action === "remove") this.#cast.entries.delete(id);
    else entry.side = otherSide(entry.side);
    void this.#changed("cast");
  }

  async #onInput(input: HTMLInputElement): Promise<void> {
    const { name, value } = input;
    const entry = this.#cast.entries.get(dataOf(input, "entry") ?? "");
    if (entry) entry.count = value;
    else if (name === "first") this.#cast.first = value as Side;
    else if (name === "fights" || name === "seed") this.#typed[name] = value;
    if (name === "candidate") this.#typed.candidate = value;
    else await this.#changed();
  }

  async #add(uuid: string | undefined, side?: Side): Promise<void> {
    const found = uuid ? await foundry.utils.fromUuid(uuid) : null;
    const actor = found instanceof TokenDocument || found instanceof Combatant ? found.actor : found;
    if (!(actor instanceof Actor)) return;
    this.#cast.add(actor, side);
    await this.#changed("cast");
  }

  /** A forecast of another fight than the one shown would mislead, so one under way stops. */
  async #changed(...parts: string[]): Promise<void> {
    this.#running?.abort();
    this.#stale = true;
    this.#problem = "";
    await this.render({ parts: [...parts, "result"] });
  }

  /** The button and the bar change in place, so that a redraw never takes the caret from a field. */
  #showProgress(played: number | null, fights = 1): void {
    const footer = (this.element as HTMLElement | undefined)?.querySelector<HTMLElement>(".sog-forecast-run");
    const bar = footer?.querySelector("progress");
    if (bar) Object.assign(bar, { value: (played ?? 0) / fights, hidden: played === null });
    const label = footer?.querySelector("button span");
    if (label) label.textContent = played === null ? t("Forecast.run") : t("Forecast.cancel");
  }

  async #run(): Promise<void> {
    const running = (this.#running = new AbortController());
    try {
      const fights = readNumber(t("Forecast.fights"), this.#typed.fights, { min: 1, max: LIMITS.fights });
      const seed = readNumber(t("Forecast.seed"), this.#typed.seed, { min: 0, max: LIMITS.seed });
      const { scenario, names } = this.#cast.stage();
      const onProgress = (played: number) => {
        this.#showProgress(played, fights);
      };
      onProgress(0);
      const forecast = await runForecast({ scenario, fights, seed, signal: running.signal, onProgress });
      if (!forecast) return;
      this.#charts = chartsOf(forecast, names, seed);
      this.#stale = false;
      this.#problem = "";
    } catch (error) {
      this.#problem = error instanceof BadInput ? error.message : t("Forecast.failed");
      if (!(error instanceof BadInput)) throw error;
    } finally {
      if (this.#running === running) {
        this.#running = undefined;
        this.#showProgress(null);
        await this.render({ parts: ["result"] });
      }
    }
  }
}
