import AxeBuilder from "@axe-core/playwright";
import { addUser, expect, openTab, queueDice, reload, test } from "./support";
import { select, valueOf } from "./support/chat";
import { Tracker } from "./support/fight";

test.use({ world: "empty" });

const welcomeOf = (page) => page.locator("#sog-welcome");
const rulesOf = (page) =>
  page.evaluate(() =>
    ["woundModel", "horror", "sanity", "magicPoints"].map((key) => game.settings.get("season-of-gates", key)),
  );

async function reopen(page) {
  await page.evaluate(async () => {
    await new (game.settings.menus.get("season-of-gates.welcome").type)().render({ force: true });
  });
  return welcomeOf(page);
}

async function press(page, action) {
  await welcomeOf(page).locator(`[data-action="${action}"]`).click();
  await expect(welcomeOf(page)).toHaveCount(0, { timeout: 30_000 });
}

const WORDS = {
  en: {
    theme: "light",
    preset: "Dark dungeon",
    hero: "Bob the Swordsman",
    foe: "Goblin 1",
    weapon: /Sword/,
    opening: "The causeway ends",
  },
  ru: {
    theme: "dark",
    preset: "Мрачное подземелье",
    hero: "Боб-мечник",
    foe: "Гоблин 1",
    weapon: /Меч/,
    opening: "Гать кончается",
  },
};

for (const [language, { theme, preset, hero, foe, weapon, opening }] of Object.entries(WORDS)) {
  test(`from an empty world to the first attack in at most 10 clicks, in ${language}`, async ({ join }) => {
    const gm = await join("Gamemaster", { language, theme });
    await gm.evaluate(() => {
      globalThis.clicks = 0;
      addEventListener("pointerdown", () => globalThis.clicks++, true);
    });
    await welcomeOf(gm).getByText(preset, { exact: true }).click();
    const { violations } = await new AxeBuilder({ page: gm }).include("#sog-welcome").analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    await press(gm, "play");
    await expect(gm.getByText(opening)).toBeVisible();

    const tracker = new Tracker(gm, gm.locator("#combat"));
    await tracker.settling(tracker.root.locator('[data-do="playersFirst"]'));
    await tracker.target(foe);
    const palette = await tracker.palette(hero);
    // Swords 16 rolls 9 against Defence 1; 3 + 2 on the sword and 2 for ST, less DR 1, off 9 HP.
    await queueDice(gm, 3, 3, 3, 3);
    await tracker.settling(palette.locator(".sog-weapons .sog-control", { hasText: weapon }));
    await expect(tracker.hp(foe)).toHaveText("3");
    expect(await valueOf(gm, foe.replace("1", "2"))).toBe(9);
    expect(await gm.evaluate(() => globalThis.clicks)).toBeLessThanOrEqual(10);
    expect(await rulesOf(gm)).toEqual(["trauma", true, false, false]);

    await gm.evaluate(() => game.system.api.openParty());
    await expect(gm.locator(".sog-party-roster tbody tr").nth(5)).toBeInViewport({ ratio: 0.95 });
  });
}

test("the card comes once, changes language, sets each preset and never overwrites play @once", async ({
  join,
}) => {
  const gm = await join("Gamemaster");
  await addUser(gm, "Player");
  const player = await join("Player");
  await welcomeOf(gm).getByRole("button", { name: "Русский" }).click();
  await expect(welcomeOf(gm).getByRole("radio", { name: /Оставить как есть/ })).toBeChecked({
    timeout: 30_000,
  });
  await expect(welcomeOf(player)).toHaveCount(0);

  await welcomeOf(gm).getByRole("radio", { name: /Мифы/ }).check();
  await press(gm, "apply");
  expect(await rulesOf(gm)).toEqual(["investigator", false, true, true]);
  await gm.waitForFunction(() => game.settings.get("season-of-gates", "welcomed"));
  await reload(gm);
  await openTab(gm, "settings");
  await expect(welcomeOf(gm)).toHaveCount(0);

  const card = await reopen(gm);
  await expect(card.getByRole("radio", { name: /Мифы/ })).toBeChecked();
  await card.getByRole("radio", { name: /Основная игра/ }).check();
  await press(gm, "play");
  expect(await rulesOf(gm)).toEqual(["standard", false, false, false]);
  const owned = () => game.actors.filter((actor) => actor.isOwner).map(({ type }) => type);
  await expect.poll(() => player.evaluate(owned)).toEqual(Array(6).fill("character"));

  await gm.evaluate(async () => {
    await game.actors.getName("Боб-мечник").update({ "system.hp.value": 5 });
    await game.journal.getName("Колокол внизу").delete();
  });
  await reopen(gm);
  await press(gm, "play");
  await expect(gm.getByText("Гать кончается")).toBeVisible();
  expect(await valueOf(gm, "Боб-мечник")).toBe(5);
  expect(await gm.evaluate(() => [game.scenes.size, game.combats.size])).toEqual([1, 1]);
});

for (const language of Object.keys(WORDS)) {
  test(`every link of the adventure resolves, in ${language} @once`, async ({ join }) => {
    const gm = await join("Gamemaster", { language });
    await press(gm, "play");
    const { links, uuids, leftovers } = await gm.evaluate(async () => {
      const { pages } = game.journal.find((journal) => journal.pages.size === 6);
      const source = pages.map((page) => page.text.content).join("");
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source);
      const { body } = new DOMParser().parseFromString(html, "text/html");
      const uuids = [...source.matchAll(/@UUID\[([^\]#]+)/g)].map(
        async ([, uuid]) => !!(await fromUuid(uuid)),
      );
      return {
        links: [...body.querySelectorAll(".sog-link")].map((link) => !link.querySelector(".fa-link-slash")),
        uuids: await Promise.all(uuids),
        leftovers: body.textContent.match(/\[\[.*?]]|@\w+\[.*?]|\*\*/g),
      };
    });
    expect([new Set(links), new Set(uuids), leftovers]).toEqual([new Set([true]), new Set([true]), null]);

    const { hero } = WORDS[language];
    await select(gm, hero);
    await gm.locator('.sog-link[data-command="horror 2"]').click();
    await expect.poll(() => valueOf(gm, hero, "horror.value")).toBe(2);
  });
}
