import { test as base, expect, type Page } from "@playwright/test";
import { startHost } from "../../../host/server";
import { logIn, resetWorld } from "./real-foundry";

export { expect };
export const FOUNDRY_URL = process.env.FOUNDRY_URL?.replace(/\/$/, "");
const whenReady = (page: Page) => page.waitForFunction(() => globalThis.game?.ready);

/** Skips the rest of a test on a real Foundry, where the stand-in's own markup and controls are missing. */
export const needsStandIn = () => base.skip(Boolean(FOUNDRY_URL), "Needs the stand-in host");

export const test = base.extend({
  // Set these with `test.use`. A world is "demo", "empty" or what `host.dump()` returned.
  generation: [14, { option: true }],
  world: ["demo", { option: true }],
  prefix: ["", { option: true }],
  system: [undefined, { option: true }],

  server: async ({ browser, generation, world, prefix, system }, use) => {
    if (FOUNDRY_URL) {
      if (prefix || system || typeof world !== "string") needsStandIn();
      await resetWorld(browser, FOUNDRY_URL, world);
      return use({ url: FOUNDRY_URL });
    }
    const host = await startHost({ generation, world, prefix, system });
    await use(host);
    await host.close();
  },

  /** The stand-in's own controls. A test that asks for them is skipped on a real Foundry. */
  host: async ({ server }, use) => {
    needsStandIn();
    await use(server);
  },

  /** Any page error or console error fails the test, unless `errors.allow(/pattern/)` covers it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  errors: async ({}, use) => {
    const seen: string[] = [];
    const allowed: RegExp[] = [];
    await use({ seen, allow: (pattern) => allowed.push(pattern) });
    expect(
      seen.filter((text) => !allowed.some((pattern) => pattern.test(text))),
      "errors in the browser",
    ).toEqual([]);
  },

  /** Opens the table as a user. Joining twice under one name gives that user two tabs. */
  join: async ({ browser, server, errors, viewport }, use) => {
    const contexts = [];
    await use(async (name, { language = "en", theme = "light", ...contextOptions } = {}) => {
      const context = await browser.newContext({ viewport, colorScheme: theme, ...contextOptions });
      contexts.push(context);
      await context.addInitScript(
        (settings) => {
          if (location.protocol === "about:") return;
          for (const [key, value] of Object.entries(settings)) localStorage[key] ??= JSON.stringify(value);
        },
        {
          "core.language": language,
          "core.uiConfig": { colorScheme: { applications: theme, interface: theme } },
        },
      );
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.seen.push(`${name}: ${error.stack || error.message}`));
      page.on("console", (message) => {
        if (message.type() === "error")
          errors.seen.push(`${name}: ${message.text()} (${message.location().url})`);
      });
      if (FOUNDRY_URL) await logIn(page, FOUNDRY_URL, name);
      else await page.goto(`${server.url}/game?user=${encodeURIComponent(name)}`);
      await whenReady(page);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export async function reload(page: Page) {
  await page.reload();
  await whenReady(page);
}

/** Creates a user from a GM's page. Role 1 is a player and 4 a GM; a `character`, by name, is given to them. */
export const addUser = (gm: Page, name: string, { role = 1, character = "" } = {}) =>
  gm.evaluate(
    async ({ name, role, character }) => {
      const actor = game.actors.getName(character);
      const user = await User.create({ name, role, character: actor?.id ?? null });
      await actor?.update({ ownership: { [user.id]: 3 } });
      return user.id;
    },
    { name, role, character },
  );

/** Fixes the next dice that this page rolls. A number is a d6's face; other dice are `[face, sides]`. */
export const queueDice = (page: Page, ...dice: (number | [number, number])[]) =>
  page.evaluate((dice) => {
    if (!globalThis.queuedDice) {
      const random = CONFIG.Dice.randomUniform;
      globalThis.queuedDice = [];
      CONFIG.Dice.randomUniform = () => globalThis.queuedDice.shift() ?? random();
    }
    for (const die of dice) {
      const [face, sides] = Array.isArray(die) ? die : [die, 6];
      globalThis.queuedDice.push(1 - (face - 0.5) / sides);
    }
  }, dice);

/** Makes the named tokens this user's only targets. */
export const target = (page: Page, ...names: string[]) =>
  page.evaluate((names) => {
    for (const token of canvas.tokens.placeables)
      token.setTarget(names.includes(token.name), { releaseOthers: false });
  }, names);

/** Opens the sheet of the token, or else the actor, with this name. */
export async function openSheet(page: Page, name: string) {
  const id = await page.evaluate(async (name) => {
    const { sheet } = canvas.scene?.tokens.getName(name)?.actor ?? game.actors.getName(name);
    await sheet.render({ force: true });
    return sheet.id;
  }, name);
  return page.locator(`[id="${id}"]`);
}

/** Shows a sidebar tab, such as "chat" or "combat". */
export async function openTab(page: Page, tab: string) {
  await page.evaluate((tab) => {
    ui.sidebar.expand();
    ui.sidebar.changeTab(tab, "primary");
  }, tab);
  return page.locator(`#${tab}`);
}
