import css from "../../../styles/party.scss?inline";
import { actorFrom } from "../../data/roles";
import { ruleSettings } from "../../data/settings";
import { act } from "../../referee/act";
import { undo } from "../../referee/orders";
import type { CharacterId } from "../../rules/model/ids";
import { objectionText, t } from "../../text/labels";
import { notify } from "../../text/notify";
import { QUIET_MS, watchTable } from "../shared/watch";
import { actOnClick, bindControls, once } from "../shared/controls";
import { dressWindow } from "../shared/dress-window";
import { template } from "../shared/templates";
import { GatesWindow } from "../shared/window";
import { Lists } from "./choices";
import { Draft, DraftKeeper, explainingAt, showNeededFields, Slip } from "./draft";
import { memberName, partyMembers, recipients, setMembership } from "./members";
import { orderFor, rollsOwedBy, type OrderId } from "./orders";
import { rosterView } from "./roster";
import { clockText, lastOrder } from "./status";

type Views = Record<string, object>;
type Context = foundry.applications.api.ApplicationV2.RenderContext & Views;
type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

/** Besides the characters, the panel shows who owns them, the scene's creatures and the last order. */
const ALSO_WATCHED = [
  ...["Setting", "User", "ChatMessage"].flatMap((type) =>
    ["create", "update", "delete"].map((change) => change + type),
  ),
  "canvasReady",
];

const FORMS_HEIGHT = 600;
const ROW_HEIGHT = 60;

/** Long lists are kept between redraws, so identity spares comparing them. */
const isSame = (view: object = {}, before: object = {}) =>
  Object.entries(view).every(([key, value]) => {
    const old = (before as Record<string, unknown>)[key];
    return value === old || JSON.stringify(value) === JSON.stringify(old);
  });

const memberAt = (element: Element) => element.closest<HTMLElement>("[data-member]")?.dataset.member;

/** Core restores the focus by id or name. Where that control has gone, this gives it to its row or its part. */
function holdFocus(root: HTMLElement): () => void {
  const focused = root.querySelector(":focus");
  const part = focused?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
  const member = focused && memberAt(focused);
  return () => {
    if (!part || root.ownerDocument.activeElement !== root.ownerDocument.body) return;
    const place =
      root.querySelector(`[data-member="${member ?? ""}"]`) ??
      root.querySelector(`[data-application-part="${part}"]`);
    const within = (selector: string) => place?.querySelector<HTMLElement>(`${selector}:enabled`);
    (within(".sog-primary") ?? within(":is(input, button)"))?.focus();
  };
}

/** The GM's view of the whole party, and what can be done to it. */
class PartyPanel extends GatesWindow<Context> {
  static override DEFAULT_OPTIONS = {
    id: "sog-party",
    classes: ["sog", "sog-party"],
    position: { width: 940, top: 15, left: 110 },
    window: { title: "SOG.Party.title", icon: "fa-solid fa-users", resizable: true },
  };

  static override PARTS = {
    toolbar: { template: template("party/toolbar") },
    roster: { template: template("party/roster"), scrollable: [""] },
    summary: { template: template("party/summary") },
    orders: { template: template("party/orders"), scrollable: [""] },
  };

  readonly #ticked = new Set<CharacterId>();
  readonly #drafts = new DraftKeeper();
  readonly #lists = new Lists();
  #views: Views = {};
  #due = false;
  #unwatch: (() => void) | undefined;

  #takeViews(): Views {
    const members = partyMembers();
    const chosen = recipients(members, this.#ticked);
    const { outsiders, orders } = this.#lists.for(members, ruleSettings());
    const everyone = chosen.length === members.length && members.length > 0;
    return {
      toolbar: { clock: clockText(game.time.worldTime), outsiders },
      roster: rosterView(ruleSettings(), members, this.#ticked),
      summary: {
        recipients: everyone ? t("Party.everyone") : chosen.map(memberName).join(", ") || t("Party.nobody"),
        owed: chosen.reduce((sum, { system }) => sum + rollsOwedBy(system.snapshot), 0),
        last: lastOrder(),
      },
      orders,
    };
  }

  /** Redraws only the parts whose content has changed, so typing and open lists are left alone. */
  async draw(force = false): Promise<void> {
    const before = this.#views;
    const views = (this.#views = this.#takeViews());
    const parts = Object.keys(views).filter((part) => !this.rendered || !isSame(views[part], before[part]));
    if (!force && !parts.length) return;
    const refocus = this.rendered ? holdFocus(this.element) : undefined;
    await this.render({ force, parts });
    refocus?.();
  }

  readonly #drawSoon = (subject?: unknown, ...rest: unknown[]) => {
    this.#lists.notice(subject, ...rest);
    if (this.#due) return;
    this.#due = true;
    window.setTimeout(() => {
      this.#due = false;
      if (this.rendered) void this.draw();
    }, QUIET_MS);
  };

  protected override _prepareContext(): Promise<Context> {
    return Promise.resolve(this.#views as Context);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    this.#unwatch = watchTable(this.#drawSoon, ALSO_WATCHED);
    dressWindow(element, css);
    bindControls(element);
    element.addEventListener("input", ({ target }) => {
      this.#onInput(target as HTMLInputElement);
    });
    // Enter in a field clicks its form's first button, and that click is all that is wanted.
    element.addEventListener("submit", (event) => {
      event.preventDefault();
    });
    new foundry.applications.ux.DragDrop.implementation({
      callbacks: { drop: (event) => void this.#onDrop(event) },
    }).bind(element);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#unwatch?.();
    this.#lists.forget();
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#drafts.restore(this.element);
    showNeededFields(this.element);
  }

  #onInput(field: HTMLInputElement): void {
    if (field.name) {
      this.#drafts.note(field);
      showNeededFields(this.element);
      return;
    }
    const member = memberAt(field);
    for (const id of member ? [member] : partyMembers().map(({ uuid }) => uuid))
      this.#ticked[field.checked ? "add" : "delete"](id);
    void this.draw();
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
      uuid?: string;
    };
    const actor = actorFrom(uuid);
    if (actor) await setMembership(actor.uuid, true);
    else if (uuid) notify("warn", t("Party.notInWorld"));
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const { action = "", order = "", id = "" } = button.dataset;
    const member = memberAt(button) ?? "";
    const work: Record<string, (() => unknown) | undefined> = {
      order: () => this.#give(order as OrderId, event, button),
      undo: () => undo(id),
      add: () => setMembership(new Draft(this.element).required("newcomer", String), true),
      remove: () => {
        this.#ticked.delete(member);
        return setMembership(member, false);
      },
      sheet: () =>
        (actorFrom(member)?.sheet as foundry.applications.api.ApplicationV2.Any | null)?.render({
          force: true,
        }),
      forecast: async () => {
        const { openForecast } = await import("../forecast/open");
        await openForecast({ actors: recipients(partyMembers(), this.#ticked) });
      },
    };
    if (event.button) return;
    void once(event, button, `party ${action} ${order} ${member}`, () =>
      explainingAt(button, this.element, work[action]),
    );
  }

  async #give(id: OrderId, event: MouseEvent, button: HTMLElement): Promise<void> {
    const party = recipients(partyMembers(), this.#ticked).map(({ system }) => system.snapshot);
    if (!party.length) throw new Slip(null, t("Party.empty"));
    const action = orderFor(id)(new Draft(this.element), party, ruleSettings());
    // As on any control, a modifier key opens the dialog, where a refusal can be overruled.
    await (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey
      ? actOnClick(event, button, { actor: null, action })
      : act(null, action));
  }
}

let panel: PartyPanel | undefined;

export async function showPanel(): Promise<void> {
  if (!game.user.isGM) {
    notify("warn", objectionText({ reason: "gmOnly" }));
    return;
  }
  await foundry.applications.handlebars.loadTemplates({ "sog-party-options": template("party/options") });
  // The height is fixed, so that no button moves from under the pointer as the rows grow.
  const height = Math.min(window.innerHeight - 30, FORMS_HEIGHT + ROW_HEIGHT * partyMembers().length);
  await (panel ??= new PartyPanel({ position: { height } })).draw(true);
}
