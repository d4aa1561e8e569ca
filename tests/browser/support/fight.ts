import type { Locator, Page } from "@playwright/test";
import { expect, openTab, queueDice } from "./index";

const exactly = (text: string) => new RegExp(`^\\s*${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}\\s*$`);

/** One of our controls, by its label alone. */
export const controlIn = (scope: Locator, label: string) =>
  scope
    .locator(".sog-control")
    .filter({ has: scope.page().locator(".sog-control-label", { hasText: exactly(label) }) });

/** One user's tracker, worked by clicks. */
export class Tracker {
  constructor(
    readonly page: Page,
    readonly root: Locator,
  ) {}

  static async of(page: Page) {
    return new Tracker(page, await openTab(page, "combat"));
  }

  button(name: string) {
    return this.root.getByRole("button", { name, exact: true });
  }

  row(name: string) {
    return this.root
      .locator(".sog-fighter")
      .filter({ has: this.page.locator(".sog-name", { hasText: exactly(name) }) });
  }

  hp = (name: string) => this.row(name).locator(".sog-hp b");
  defence = (name: string) => this.row(name).locator(".sog-guard b");
  tags = (name: string) => this.row(name).locator(".sog-marks .sog-tag");
  melee = (index = 0) => this.root.locator(".sog-melee").nth(index).locator(".sog-name");
  side = (side: string) => this.root.locator(`.sog-side[data-side="${side}"]`);

  async #turnOn(button: Locator, attribute: string) {
    if ((await button.getAttribute(attribute)) !== "true") await button.click();
    await expect(button).toHaveAttribute(attribute, "true");
  }

  target(name: string) {
    return this.#turnOn(this.row(name).locator('[data-do="target"]'), "aria-pressed");
  }

  async details(name: string) {
    await this.#turnOn(this.row(name).locator('[data-do="details"]'), "aria-expanded");
    return this.row(name).locator(".sog-details");
  }

  /** Opens a palette, and in it "More" or "Advice" if asked. */
  async palette(name: string, part?: "more" | "advice") {
    await this.#turnOn(this.row(name).locator('[data-do="palette"]'), "aria-expanded");
    const palette = this.row(name).locator(".sog-palette");
    if (part) await this.#turnOn(palette.locator(`[data-toggle="${part}"]`), "aria-expanded");
    return palette;
  }

  async allOut(name: string, kind: string) {
    await this.#turnOn((await this.palette(name)).locator(`[data-all-out="${kind}"]`), "aria-pressed");
  }

  /** Clicks, and waits until an action has been settled and drawn. */
  async settling(button: Locator) {
    await expect(button).not.toHaveAttribute("aria-disabled");
    await this.page.evaluate(() => {
      globalThis.drawn = new Promise((resolve) =>
        Hooks.once("season-of-gates.settled", () => Hooks.once("renderCombatTracker", () => resolve(null))),
      );
    });
    await button.click();
    await this.page.evaluate(() => globalThis.drawn);
  }

  /** Presses a control of a combatant's palette, with these dice to come on this page. */
  async act(name: string, label: string, ...dice) {
    await queueDice(this.page, ...dice);
    await this.settling(controlIn(await this.palette(name), label));
  }

  expectPhase(round: number, side: string) {
    return expect(this.root.locator(`header:has(.sog-phase[data-side="${side}"]) h2`)).toHaveText(
      new RegExp(` ${round}$`),
    );
  }
}

/** Puts the named tokens of the demo scene into the viewed fight, as their HUD's button would. */
export const addTokens = (gm: Page, ...names: string[]) =>
  gm.evaluate(async (names) => {
    await TokenDocument.createCombatants(names.map((name) => canvas.scene.tokens.getName(name)));
  }, names);

export const EVERYONE = ["Bob", "Astrid", "Goblin 1", "Goblin 2", "Goblin 3"];

/** Does an action through the API, to set a scene. Characters go by their token's name. */
export const arrangeScene = (gm: Page, name: string, action) =>
  gm.evaluate(
    async ({ name, action }) => {
      const uuid = (each) => canvas.scene.tokens.getName(each).actor.uuid;
      for (const key of ["target", "source"]) if (action[key]) action[key] = uuid(action[key]);
      await game.system.api.act(uuid(name), action);
    },
    { name, action },
  );

export const setSetting = (gm: Page, key: string, value) =>
  gm.evaluate(
    ([key, value]) => game.settings.set("season-of-gates", key, value).then(() => null),
    [key, value],
  );

export async function openHud(page: Page, name: string) {
  await page.evaluate((name) => canvas.tokens.hud.bind(canvas.scene.tokens.getName(name).object), name);
  const hud = page.locator("#token-hud");
  await expect(hud.locator(".sog-hud-palette")).toBeVisible();
  return hud;
}

export const giveItems = (gm: Page, name: string, ...items) =>
  gm.evaluate(
    async ({ name, items }) => {
      await canvas.scene.tokens.getName(name).actor.createEmbeddedDocuments("Item", items);
    },
    { name, items },
  );
