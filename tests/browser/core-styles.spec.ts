import type { Locator } from "@playwright/test";
import { expect, needsStandIn, openSheet, openTab, test } from "./support";
import { withShortcuts } from "./support/game";
import { openItem, turnTo } from "./support/sheets";

// Foundry styles bare elements, in a layer below the system's, and the stand-in has none of its rules.
// These are our own, and harsher: a page that they do not move does not depend on core's.
const INTRUDER = `@layer core {
  :is(.window-content, .message-content, .sidebar-tab) :is(
    h2, h3, h4, p, ul, ol, li, dl, dt, dd, label, form, table, tr, th, td, details, summary, small, mark,
    progress, button, select, textarea, input:not([type="checkbox"], [type="radio"])
  ):is(.sog *):not(prose-mirror *) {
    display: flex; gap: 9px; width: 90%; height: 41px; min-height: 41px; margin: 13px; padding: 11px;
    border: 3px solid red; background: red; color: lime; font: 900 23px/3 serif; text-shadow: 0 0 4px red;
  }
}`;

/** The elements under `root` whose place, size or colours change when core's styles do. */
const movedIn = (root: Locator) =>
  root.evaluate(async (root, css) => {
    await document.fonts.ready;
    const elements = [...root.querySelectorAll("*")];
    const looks = () =>
      elements.map((element) => {
        const { color, backgroundColor, textShadow } = getComputedStyle(element);
        const { width, height } = element.getBoundingClientRect();
        return [width, height, color, backgroundColor, textShadow].join();
      });
    const before = looks();
    const style = document.head.appendChild(
      Object.assign(document.createElement("style"), { textContent: css }),
    );
    const after = looks();
    style.remove();
    const moved = elements.filter((_, index) => before[index] !== after[index]);
    return [...new Set(moved.map(({ localName, className }) => `${localName} ${className}`))].slice(0, 5);
  }, INTRUDER);

test("core's styles for bare elements do not reach our cards, tracker or windows @once", async ({ join }) => {
  needsStandIn();
  const gm = await withShortcuts(await join("Gamemaster"));
  const holds = async (root: Locator, name: string) => {
    await expect(root.locator("button").last()).toBeAttached();
    expect.soft(await movedIn(root), name).toEqual([]);
  };
  await gm.evaluate(async () => {
    await fight("Bob", "Astrid", "Goblin 1");
    await strike("Bob", "Goblin 1");
  });
  await holds((await openTab(gm, "chat")).locator(".sog-card").last(), "card");
  const tracker = await openTab(gm, "combat");
  await tracker.locator('[data-do="palette"]').first().click();
  await expect(tracker.locator(".sog-palette")).toBeVisible();
  await holds(tracker.locator(".sog-fight"), "tracker");

  const sheet = await openSheet(gm, "Bob");
  for (const tab of await sheet
    .locator("button[data-tab]")
    .evaluateAll((tabs) => tabs.map(({ dataset }) => dataset.tab))) {
    await turnTo(sheet, tab);
    await holds(sheet, tab);
  }
  await holds(await openItem(gm, "Bob", "Sword"), "item");
  for (const opener of ["openParty", "openForecast", "openStatBlockImport"]) {
    await gm.evaluate((opener) => game.system.api[opener]().then(() => null), opener);
    await holds(gm.locator(".sog.application").last(), opener);
  }
});
