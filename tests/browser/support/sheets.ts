import type { Locator, Page } from "@playwright/test";
import { expect } from "./index";

/** Opens a tab of an actor's sheet, and gives its page. */
export async function turnTo(sheet: Locator, tab: string) {
  await sheet.locator(`button[data-tab="${tab}"]`).click();
  const page = sheet.locator(`.sog-page[data-tab="${tab}"]`);
  await expect(page).toBeVisible();
  return page;
}

export const field = (sheet: Locator, name: string) => sheet.locator(`[name="${name}"]`);
export const button = (scope: Locator, name: string) => scope.getByRole("button", { name, exact: true });
export const figure = (sheet: Locator, id: string) => sheet.locator(`[data-figure="${id}"] b`);
export const ability = (sheet: Locator, id: string) => sheet.locator(`[data-ability="${id}"] button`).last();
export const row = (sheet: Locator, name: string) => sheet.locator(".sog-item", { hasText: name });

/** Types into a field and leaves it. */
export async function enter(input: Locator, text: string) {
  await input.fill(text);
  await input.blur();
}

export const notice = (page: Page, text: string | RegExp) =>
  expect(page.locator(".notification", { hasText: text }).first()).toBeVisible();

/** Opens the sheet of one of an actor's items. */
export async function openItem(page: Page, actor: string, name: string) {
  const id = await page.evaluate(
    async ({ actor, name }) => {
      const { sheet } = game.actors.getName(actor).items.getName(name);
      await sheet.render({ force: true });
      return sheet.id;
    },
    { actor, name },
  );
  return page.locator(`[id="${id}"]`);
}

export const closeSheets = (page: Page) =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.element?.matches(".sog-sheet, .sog-picker")) await app.close();
  });
