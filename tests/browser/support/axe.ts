import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect } from "./index";

const swapTheme = () => {
  for (const name of ["theme-light", "theme-dark"]) document.body.classList.toggle(name);
};

/** Audits part of the page in both themes, and leaves the theme as it was. */
export async function expectAccessible(page: Page, selector: string) {
  for (const theme of ["its own theme", "the other theme"]) {
    const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      theme,
    ).toEqual([]);
    await page.evaluate(swapTheme);
  }
}
