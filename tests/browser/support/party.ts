import type { Page } from "@playwright/test";
import { setSetting } from "./fight";
import { expect, FOUNDRY_URL, openSheet, openTab } from "./index";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** Waits until every request has its answer and the last card is drawn. */
export const settled = (page: Page) =>
  page.waitForFunction(() => game.messages.contents.every(({ system }) => system.status !== "waiting"));

export const cardCount = (page: Page) =>
  page.evaluate(() => game.messages.contents.filter(({ system }) => system.request).length);

/** Clicks something that posts an action, and waits for its outcome. */
export async function play(page: Page, button) {
  const before = await cardCount(page);
  await button.click();
  await expect.poll(() => cardCount(page)).toBeGreaterThan(before);
  await settled(page);
}

export async function sheetTab(page: Page, name: string, tab: string) {
  const sheet = await openSheet(page, name);
  await sheet.locator(`[data-action="tab"][data-tab="${tab}"]`).click();
  return sheet.locator(`.sog-page[data-tab="${tab}"]`);
}

/** Presses the control with this label on one tab of a character's sheet. */
export async function onSheet(page: Page, name: string, tab: string, label: string) {
  const control = (await sheetTab(page, name, tab)).locator("[data-sog-act]");
  await play(page, control.and(page.getByRole("button", { name: label })));
}

/** Opens the party panel from the list of actors, and goes back to the chat. */
export async function openParty(gm: Page) {
  await (await openTab(gm, "actors")).locator(".sog-open-party").click();
  await openTab(gm, "chat");
  const root = gm.locator("#sog-party");
  await expect(root).toBeVisible();
  const row = (name: string) =>
    root.locator("[data-member]").filter({ has: gm.getByRole("button", { name, exact: true }) });
  const field = (name: string) => root.locator(`[name="${name}"]`);
  const button = (order: string) => root.locator(`[data-order="${order}"]`);

  /** A string is typed or picked by value, `{ label }` picks by text, and a boolean ticks. */
  async function fill(fields = {}) {
    for (const [name, value] of Object.entries(fields)) {
      if (typeof value === "boolean") await field(name).setChecked(value);
      else if (await field(name).evaluate((element) => "options" in element))
        await field(name).selectOption(value);
      else await field(name).fill(value);
    }
  }

  return {
    root,
    row,
    field,
    button,
    fill,
    clock: root.getByRole("timer"),
    undo: root.locator('[data-action="undo"]'),
    tick: (name: string, on = true) => row(name).getByRole("checkbox").setChecked(on),
    async give(order: string, fields = {}) {
      await fill(fields);
      await expect(button(order)).not.toHaveAttribute("aria-busy");
      await play(gm, button(order));
    },
    /** Checks what a member's row shows: any of the pools, and `effects` as status ids. */
    async shows(name: string, { effects, ...pools }) {
      for (const [pool, value] of Object.entries(pools))
        await expect(row(name).locator(`[data-pool="${pool}"] b`), `${name}'s ${pool}`).toHaveText(
          String(value).replace("-", "−"),
        );
      if (!effects) return;
      const shown = () =>
        row(name)
          .locator("[data-status]")
          .evaluateAll((tags) => tags.map(({ dataset }) => dataset.status).sort());
      await expect.poll(shown, `${name}'s effects`).toEqual(effects.toSorted());
    },
  };
}

/** Changes one of the system's settings in the sidebar, as a GM does. */
export async function changeSetting(gm: Page, key: string, value) {
  // Foundry keeps its settings in a window, which is core's to test.
  if (FOUNDRY_URL) return setSetting(gm, key, value);
  const control = (await openTab(gm, "settings")).locator(`[name="season-of-gates.${key}"]`);
  if (typeof value === "boolean") await control.setChecked(value);
  else if (key === "woundModel") await control.selectOption(value);
  else {
    await control.fill(String(value));
    await control.blur();
  }
  await gm.waitForFunction(
    ([key, value]) => game.settings.get("season-of-gates", key) === value,
    [key, value],
  );
  await openTab(gm, "chat");
}

/** Everything that is stored about the characters, unlinked tokens included, and the clock. */
export const storedState = (page: Page) =>
  page.evaluate(() => {
    const byId = (a, b) => a._id.localeCompare(b._id);
    const bare = (documents) => documents.map(({ _stats, ...rest }) => (void _stats, rest)).sort(byId);
    const actors = [
      ...game.actors,
      ...game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor)),
    ];
    const characters = actors.map((actor) => {
      const { system, items, effects } = actor.toObject();
      return [actor.uuid, { system, items: bare(items), effects: bare(effects) }];
    });
    return { time: game.time.worldTime, ...Object.fromEntries(characters) };
  });

/** A creature that costs sanity to see, and a therapist. */
export const addStrangers = (gm: Page) =>
  gm.evaluate(async () => {
    await Actor.createDocuments([
      { name: "Shoggoth", type: "npc", system: { sight: { sanityLoss: "1/1d6", horror: "2" } } },
      { name: "Doctor", type: "npc", system: { sanity: { psychoanalysis: 60 } } },
    ]);
  });

export const lastCard = (page: Page) => page.locator("#chat .sog-card").last();
