import type { Browser, Page } from "@playwright/test";
import { demoWorld, emptyWorld } from "../../../host/server/demo-world";

/** The user field is a list in older builds and a text box in newer ones (foundryvtt issue 14667). */
export async function logIn(page: Page, url: string, name: string) {
  await page.goto(`${url}/join`);
  const field = page.locator('select[name="userid"], input[name="username"]');
  if (await field.evaluate((element) => element.tagName === "SELECT"))
    await field.selectOption({ label: name });
  else await field.fill(name);
  await page.locator('button[name="join"]').click();
  await page.waitForFunction(() => globalThis.game?.ready);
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
