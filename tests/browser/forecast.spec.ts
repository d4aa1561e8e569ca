import { expect, test } from "./support";
import { expectAccessible } from "./support/axe";
import { seated, withShortcuts } from "./support/game";

const outcome = (window, kind) => window.locator(`[data-outcome=${kind}] strong`);
const chanceOf = async (window, kind) =>
  parseFloat((await outcome(window, kind).innerText()).replace(",", "."));

async function run(window) {
  const before = await window.locator(".sog-forecast-result").elementHandle();
  await window.locator("button[type=submit]").click();
  await before.waitForElementState("hidden");
  await expect(window.getByRole("progressbar")).toBeHidden();
}

test.describe("under a route prefix", () => {
  test.use({ prefix: "table" });

  test("the GM forecasts chosen actors in workers, and nothing is written", async ({ join, host }) => {
    const gm = await withShortcuts(await join("Gamemaster"));
    await seated(gm);
    const oddName = `Д'Арк "Тень" <b>`;
    await gm.evaluate(async (name) => {
      await who("Astrid").update({ name });
      const system = { manoeuvre: "ready", healing: "1d6" };
      await who("Bob").createEmbeddedDocuments("Item", [{ name: "Second Wind", type: "talent", system }]);
    }, oddName);
    const loaded = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(loaded.filter((url) => /forecast|stat-block/.test(url))).toEqual([]);
    const workers = [];
    gm.on("worker", (worker) => workers.push(worker.url()));
    const writes = host.log.length;

    await gm.evaluate(() => game.system.api.openForecast({ actors: [who("Bob")] }));
    const window = gm.locator("#sog-forecast");
    await window.getByLabel("Fights", { exact: true }).fill("400");
    await run(window);
    await expect(window.getByRole("alert")).toHaveText("Each side needs at least one combatant.");

    await window.getByLabel("Whom to add").selectOption({ label: oddName });
    await window.getByRole("button", { name: "Add", exact: true }).click();
    const dataTransfer = await gm.evaluateHandle(() => {
      const data = new DataTransfer();
      data.setData("text/plain", JSON.stringify({ type: "Actor", uuid: game.actors.getName("Goblin").uuid }));
      return data;
    });
    await window.locator("[data-side=enemies]").dispatchEvent("drop", { dataTransfer });
    await window.getByLabel("How many: Goblin").fill("many");
    await run(window);
    await expect(window.getByRole("alert")).toContainText(/Goblin: .*many/);

    await window.getByLabel("How many: Goblin").fill(" 2 ");
    await run(window);
    const againstTwo = await chanceOf(window, "won");
    expect(againstTwo + (await chanceOf(window, "lost"))).toBeCloseTo(100, 0);
    await expect(window.locator(".sog-forecast-heroes tbody th")).toHaveText(["Bob", oddName]);
    await expect(window.locator(".sog-forecast-unused li")).toHaveText("Bob: Second Wind");
    expect(workers[0]).toMatch(/\/table\/systems\/season-of-gates\/chunks\/forecast-worker-.*\.mjs$/);

    await window.getByLabel("How many: Goblin").fill("8");
    await expect(window).toContainText("before your last change");
    await run(window);
    expect(await chanceOf(window, "won")).toBeLessThan(againstTwo - 30);

    // Another number of workers, the same seed.
    const figures = await window.locator(".sog-forecast-result").innerText();
    await gm.evaluate(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
    await run(window);
    expect(await window.locator(".sog-forecast-result").innerText()).toBe(figures);

    await window.getByLabel("Fights", { exact: true }).fill("100 000");
    await window.getByRole("button", { name: "Forecast", exact: true }).click();
    await expect.poll(() => window.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await window.getByRole("button", { name: "Cancel" }).click();
    await expect.poll(() => gm.workers().length).toBe(0);
    await expect(window).toContainText("Fights played: 400;");
    expect(host.log.slice(writes)).toEqual([]);
  });
});

test("a fight in progress is forecast from where it stands, in Russian, for the GM alone", async ({
  join,
}) => {
  const gm = await withShortcuts(await join("Gamemaster", { language: "ru", theme: "dark" }));
  await seated(gm);
  await gm.evaluate(async () => {
    const combat = game.combats.get(await fight("Bob", "Astrid", "Goblin 1"));
    await act("Astrid", { type: "condition", status: "dead" });
    await game.system.api.openForecast({ combat });
  });
  const window = gm.locator("#sog-forecast");
  await expect(window).toContainText("Бой продолжается с текущего момента.");
  await expect(window.getByRole("row", { name: /^Astrid/ }).locator("b")).toHaveText(["100%", "100%"], {
    timeout: 60_000,
  });
  await expect(outcome(window, "won")).toHaveText(/^\d+(,\d)?%$/);
  await window.locator("summary").first().click();
  await expectAccessible(gm, "#sog-forecast");

  const bob = await join("Bob");
  await bob.evaluate(() => game.system.api.openForecast({ combat: game.combats.contents[0] }));
  await expect(bob.locator("#notifications .notification")).toHaveCount(1);
  await expect(bob.locator("#sog-forecast")).toHaveCount(0);
});
