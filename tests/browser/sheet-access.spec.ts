import AxeBuilder from "@axe-core/playwright";
import { expect, openSheet, queueDice, target, test } from "./support";
import { controlIn, giveItems, setSetting } from "./support/fight";
import { seated, withShortcuts } from "./support/game";
import { button, closeSheets, field, figure, openItem, turnTo } from "./support/sheets";

const MODIFIER = { on: "attack", op: "add", value: 1, of: ["swords"], when: ["melee"] };
const RIDER = { status: "bane", unit: "rounds", duration: "2", save: "ht", modifiers: [MODIFIER] };
const ITEMS = [
  { name: "weapon", type: "weapon", system: { state: "stowed", riders: [RIDER] } },
  { name: "armour", type: "armour" },
  { name: "shield", type: "shield" },
  { name: "gear", type: "gear", system: { modifiers: [MODIFIER], traits: ["quickStand"] } },
  { name: "consumable", type: "consumable", system: { healing: "1d6", cures: ["poisoned"] } },
  {
    name: "talent",
    type: "talent",
    system: { manoeuvre: "attack", reach: "ranged", damage: "2d6", sanityCost: "1" },
  },
];

async function seriousFindings(window) {
  const { violations } = await new AxeBuilder({ page: window.page() })
    .include(`[id="${await window.getAttribute("id")}"] .window-content`)
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Text that spills out of its box or out of the window, at the window's own width and at its narrowest. */
const spills = (window) =>
  window.evaluate((element) => {
    const app = foundry.applications.instances.get(element.id);
    const boxes = ".window-content, .sog-page, button, label, li, h2, .sog-pool, .sog-identity";
    return [420, app.position.width].flatMap((width) => {
      app.setPosition({ width });
      return [...element.querySelectorAll(boxes)]
        .filter((box) => box.closest(".window-content") && box.scrollWidth > box.clientWidth + 1)
        .map((box) => `${width}px: ${box.outerHTML.slice(0, 150)}`);
    });
  });

for (const [theme, language] of [
  ["dark", "ru"],
  ["light", "en"],
]) {
  // Our markup and styles are the same on both generations.
  test(`scenarios 20, 25: every sheet and tab is legible and accessible (${theme}, ${language}) @once`, async ({
    join,
  }) => {
    test.slow();
    const gm = await withShortcuts(await join("Gamemaster", { theme, language }));
    await seated(gm);
    await setSetting(gm, "woundModel", "trauma");
    await giveItems(gm, "Bob", ...ITEMS);
    await gm.evaluate(async () => {
      const ownSkills = [{ id: "riding", label: "Верховая езда", modifier: 1 }];
      await who("Bob").update({ system: { ownSkills, horror: { value: 6 }, vitals: { tempHp: 3 } } });
      await who("Goblin 1").update({
        system: { hp: { value: -3 }, creatureType: "humanoidMonsters", sight: { sanityLoss: "0/1d6" } },
      });
      for (const status of ["deepWound", "tremor", "calm"]) await act("Bob", { type: "condition", status });
      await act("Bob", { type: "request", action: { type: "sanity", loss: "0/1d6" } });
    });
    await target(gm, "Goblin 2");
    const review = async (window, name) => {
      expect.soft(await seriousFindings(window), name).toEqual([]);
      expect.soft(await spills(window), name).toEqual([]);
    };

    for (const name of ["Goblin 1", "Bob"]) {
      await closeSheets(gm);
      const sheet = await openSheet(gm, name);
      const tabs = await sheet
        .locator("button[data-tab]")
        .evaluateAll((all) => all.map((tab) => tab.dataset.tab));
      expect(tabs).toHaveLength(name === "Bob" ? 7 : 6);
      for (const tab of tabs) {
        const page = await turnTo(sheet, tab);
        if (name === "Bob" && tab === "effects") {
          await page.locator('[data-choice="editing"]').first().click();
          await expect(page.locator('[data-key="editor"]')).toBeVisible();
        }
        await review(sheet, `${name}: ${tab}`);
      }
    }
    await (await turnTo(await openSheet(gm, "Bob"), "talents")).locator('[data-command="pick"]').click();
    await review(gm.locator(".sog-picker"), "picker");
    for (const { name } of ITEMS) {
      await closeSheets(gm);
      await review(await openItem(gm, "Bob", name), name);
    }

    await gm.evaluate(() =>
      who("Astrid")
        .update({ "ownership.default": 1 })
        .then(() => null),
    );
    await review(await openSheet(await join("Bob", { theme, language }), "Astrid"), "limited");
  });
}

test("a sheet is worked by keyboard alone, and keeps the focus through its redraws", async ({ join }) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  await seated(gm);
  const sheet = await openSheet(gm, "Bob");
  await target(gm, "Goblin 1");
  async function tabTo(control, key = "Tab") {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 40; presses++) {
      if (await control.evaluate((element) => element.matches(":focus"))) break;
      await gm.keyboard.press(key);
    }
    await expect(control).toBeFocused();
  }

  await field(sheet, "name").focus();
  await tabTo(field(sheet, "system.attributes.dx.base"));
  await gm.keyboard.type("13");
  await gm.keyboard.press("Tab");
  // DX 13 and HT 13 give a reflex of 2.
  await expect(figure(sheet, "melee")).toHaveText("5");
  await expect(sheet.locator('[data-ability="iq"] button')).toBeFocused();

  await tabTo(controlIn(sheet, "Sword"));
  await queueDice(gm, 3, 3, 3, 1);
  await gm.keyboard.press("Enter");
  await expect.poll(() => gm.evaluate(() => hp("Goblin 1"))).toBe(7);
  await tabTo(button(sheet, "Stow: Sword"));
  await gm.keyboard.press("Space");
  await expect(button(sheet, "Stowed: Sword")).toBeFocused();

  await tabTo(button(sheet, "Gear"), "Shift+Tab");
  await gm.keyboard.press("Enter");
  await tabTo(button(sheet, "Find and add"));
  await gm.keyboard.press("Enter");
  await expect(gm.getByRole("searchbox", { name: "Search", exact: true })).toBeFocused();
  await gm.keyboard.type("halberd");
  await gm.keyboard.press("Enter");
  await expect(button(sheet, "Halberd")).toBeVisible();
});
