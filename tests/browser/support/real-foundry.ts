import type { Browser, Page } from "@playwright/test";
import { demoWorld, emptyWorld } from "../../../host/server/demo-world";

const LOAD_MS = 60_000;

/** The user field is a list in older builds and a text box in newer ones (foundryvtt issue 14667). */
export async function logIn(page: Page, url: string, name: string) {
  await page.goto(`${url}/join`);
  const field = page.locator('select[name="userid"], input[name="username"]');
  const isList = await field.evaluate((element) => {
    // The list may grey out a user who is connected, but some tests give the GM two tabs.
    for (const option of element.options ?? []) option.disabled = false;
    return element.tagName === "SELECT";
  });
  await (isList ? field.selectOption({ label: name }) : field.fill(name));
  await page.locator('button[name="join"]').click();
  await page.waitForURL(/\/game\b/);
  await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: LOAD_MS });
  // A new world's tour and the banner about hardware acceleration both take clicks.
  await page.evaluate(() => {
    if ("nue" in foundry) foundry.nue.Tour.activeTour?.exit();
    ui.notifications.clear();
  });
}

/** Empties the running world and fills it again, through Foundry's public API alone. */
export async function resetWorld(browser: Browser, url: string, world: string) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    await logIn(page, url, "Gamemaster");
    await page.evaluate(
      async ({ users, actors = [], scenes = [] }) => {
        if (!game.world.id.includes("test"))
          throw new Error(
            `These tests erase the world, so its id must contain "test"; this one is "${game.world.id}".`,
          );
        const erase = (documents) => documents[0]?.constructor.deleteDocuments(documents.map(({ id }) => id));
        for (const name of [
          "combats",
          "messages",
          "scenes",
          "actors",
          "items",
          "journal",
          "tables",
          "macros",
          "folders",
        ])
          await erase(game[name].contents);
        await erase(game.users.filter((user) => !user.isSelf));
        await erase(
          game.settings.storage
            .get("world")
            .filter(({ key }) => key.startsWith(`${game.system.id}.`) || key === "core.time"),
        );
        await Actor.createDocuments(actors, { keepId: true });
        await User.createDocuments(users.slice(1), { keepId: true });
        await Scene.createDocuments(scenes, { keepId: true });
      },
      world === "demo" ? demoWorld() : emptyWorld(),
    );
  } finally {
    await page.close();
  }
}
