// `npm run screenshots` plays the start of the adventure and saves the README's pictures.
import { expect, openSheet, openTab, queueDice, test } from "../browser/support";
import { Tracker } from "../browser/support/fight";
import { withShortcuts } from "../browser/support/game";

test.use({ world: "empty" });

const CAST = {
  en: { theme: "light", bob: "Bob the Swordsman", astrid: "Astrid the Thief", goblin: "Goblin" },
  ru: { theme: "dark", bob: "Боб-мечник", astrid: "Астрид-воровка", goblin: "Гоблин" },
};

for (const [language, { theme, bob, astrid, goblin }] of Object.entries(CAST)) {
  test(language, async ({ join }) => {
    const gm = await withShortcuts(await join("Gamemaster", { language, theme }));
    const closeWindows = () =>
      gm.evaluate(async () => {
        for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
        for (const notice of document.querySelectorAll(".notification")) notice.remove();
      });
    const save = async (name, subject = gm) => {
      await gm.mouse.move(0, 0);
      await gm.evaluate(() => document.fonts.ready);
      await gm.waitForLoadState("networkidle");
      await subject.screenshot({ path: `docs/images/${name}-${language}.png` });
    };

    await gm.locator('#sog-welcome [data-action="play"]').click();
    const tracker = new Tracker(gm, gm.locator("#combat"));
    await expect(gm.locator("#sog-welcome")).toHaveCount(0);
    await closeWindows();
    await gm.evaluate((name) => act(name, { type: "horror", amount: 4 }), bob);
    await gm.evaluate((name) => act(name, { type: "damage", amount: 5 }), bob);
    await gm.evaluate(
      (name) => act(name, { type: "condition", status: "poisoned", unit: "minutes", duration: 10 }),
      astrid,
    );

    await gm.evaluate(() => game.system.api.openParty());
    await save("party", gm.locator(".application.sog").last());
    await closeWindows();

    await tracker.settling(tracker.root.locator('[data-do="playersFirst"]'));
    await gm.evaluate(() => game.system.api.openForecast({ combat: game.combats.contents[0] }));
    const forecast = gm.locator("#sog-forecast");
    await expect(forecast.locator("[data-outcome]").first()).toBeVisible({ timeout: 60_000 });
    await expect(forecast.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });
    await save("forecast", forecast);
    await closeWindows();

    await tracker.target(`${goblin} 1`);
    const sheet = await openSheet(gm, bob);
    await expect(sheet.locator(".sog-weapons")).toBeVisible();
    await save("fight");
    await queueDice(gm, 2, 3, 4, 4);
    await sheet.locator(".sog-weapons .sog-control").first().click();
    const chat = await openTab(gm, "chat");
    const card = chat.locator(".chat-message").last();
    await expect(card).toContainText(`${goblin} 1`);
    await gm.waitForFunction(() => game.messages.contents.at(-1).system.status === "settled");
    await save("card", card);
  });
}
