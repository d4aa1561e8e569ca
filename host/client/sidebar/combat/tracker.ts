import type { Data } from "../../../shared/objects";
import type { RenderOptions } from "../../applications/options";
import { HandlebarsApplicationMixin } from "../../applications/handlebars-mixin";
import { isV14 } from "../../core/session";
import { Combat, type Combatant } from "../../documents/combat";
import { currentUser, world } from "../../documents/registry";
import { AbstractSidebarTab } from "../tab";

const template = (name: string) => `templates/sidebar/tabs/combat/${name}.hbs`;
const COMBAT_CONTROLS = [
  "startCombat",
  "endCombat",
  "nextRound",
  "previousRound",
  "nextTurn",
  "previousTurn",
] as const;

/** Types: client/applications/sidebar/tabs/combat-tracker. It redraws for combats and combatants, not for their actors. */
export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static override PARTS = {
    header: { template: template("header") },
    tracker: { template: template("tracker"), scrollable: [""] },
    footer: { template: template("footer") },
  };
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      createCombat(this: CombatTracker) {
        return this._onCombatCreate();
      },
      cycleCombat(this: CombatTracker, event: Event, target: HTMLElement) {
        return this._onCombatCycle(event, target);
      },
      toggleHidden(this: CombatTracker, _: Event, target: HTMLElement) {
        return this.#withCombatant(target, (combatant) => this._onToggleHidden(combatant));
      },
      toggleDefeated(this: CombatTracker, _: Event, target: HTMLElement) {
        return this.#withCombatant(target, (combatant) => this._onToggleDefeatedStatus(combatant));
      },
      activateCombatant(this: CombatTracker, _: Event, target: HTMLElement) {
        return this.#withCombatant(target, ({ token }) => token?.object?.control());
      },
    },
  };
  get combats() {
    return world.combats.combats;
  }
  get viewed() {
    return world.combats.viewed;
  }
  set viewed(combat: Combat | null) {
    world.combats.viewed = combat;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    if ("combat" in options) this.viewed = options.combat as Combat | null;
    super._configureRenderOptions(options);
  }
  /** v14 throws here when the fight that changed is not the one in view (brunocalado/cairn2e, its tracker, on 14.368). */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { renderData } = options;
    if (
      isV14() &&
      Array.isArray(renderData) &&
      !(renderData as Data[]).some(({ _id }) => _id === this.viewed?.id)
    )
      throw new TypeError("Cannot use 'in' operator to search for 'turn' in undefined");
  }
  override async _preparePartContext(id: string, context: Data, options: RenderOptions) {
    await super._preparePartContext(id, context, options);
    if (id === "tracker") await this._prepareTrackerContext(context, options);
    else if (id === "header" || id === "footer") await this._prepareCombatContext(context, options);
    return context;
  }
  _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const combats = this.combats.map(({ id }, index) => ({
      id,
      label: index + 1,
      active: id === combat?.id,
    }));
    Object.assign(context, { combat, combats, hasCombat: combat !== null, control: currentUser().isGM });
    return Promise.resolve();
  }
  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (combat)
      context.turns = await Promise.all(
        combat.turns.flatMap((combatant, index) =>
          combatant.visible ? [this._prepareTurnContext(combat, combatant, index)] : [],
        ),
      );
  }
  _prepareTurnContext(
    combat: Combat,
    { id, name, img, hidden, initiative, isDefeated, isOwner }: Combatant,
    index: number,
  ): Promise<Data> {
    const active = index === combat.turn;
    return Promise.resolve({
      id,
      name,
      img,
      hidden,
      initiative,
      isDefeated,
      isOwner,
      active,
      css: [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" "),
    });
  }

  #withCombatant(target: HTMLElement, use: (combatant: Combatant) => unknown) {
    const combatant = this.viewed?.combatants.get(
      target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId,
    );
    return combatant && use(combatant);
  }
  async _onCombatCreate() {
    await Combat.create({ active: true });
  }
  _onCombatCycle(_event: Event, target: HTMLElement) {
    return world.combats.get(target.dataset.combatId)?.activate();
  }
  _onToggleHidden(combatant: Combatant) {
    return combatant.update({ hidden: !combatant.hidden });
  }
  async _onToggleDefeatedStatus(combatant: Combatant) {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect("dead", { active: defeated, overlay: true });
  }
  _getEntryContextOptions(): Data[] {
    return [];
  }
  _getCombatContextOptions(): Data[] {
    return [];
  }
  scrollToTurn(): void {
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }
  override _onClickAction(_event: Event, { dataset }: HTMLElement) {
    const control = COMBAT_CONTROLS.find((name) => name === dataset.action);
    return control && this.viewed?.[control]();
  }
}
