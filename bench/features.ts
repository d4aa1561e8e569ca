import type { Page } from "@playwright/test";
import { openSheet, openTab, queueDice } from "../tests/browser/support";

/** One thing that a user does. `run` counts from 0, and varies the input. */
export interface Feature {
  name: string;
  /** By default the GM, whose tab also referees and so does the most work. */
  user?: string;
  /** False for what is neither a click nor a redraw, and so need not fit in a frame. */
  frame?: false;
  /** The sidebar's tab at the start. By default, the tracker. */
  tab?: string;
  /** Done once, before all runs. */
  stage?: (page: Page) => Promise<unknown>;
  before?: (page: Page, run: number) => Promise<unknown>;
  timed: (page: Page, run: number) => Promise<unknown>;
  /** What has to be on the page afterwards. */
  shows?: string;
  /** Whether it must write something. */
  writes?: true;
  after?: (page: Page) => Promise<unknown>;
}

const SHEET = ".sog-sheet";
const BOB = '#combat [data-row="seat000000000000"]';
const LAST_CARD = "#chat [data-message-id]:last-child";
export const SWORD = '.sog-weapons .sog-control:has-text("Sword")';

const click = (selector: string) => (page: Page) => page.locator(selector).first().dispatchEvent("click");
const enter = (page: Page, selector: string, value: unknown, event = "change") =>
  page.locator(selector).evaluate(
    (field, [value, event]) => {
      field.value = value;
      field.dispatchEvent(new Event(event, { bubbles: true }));
    },
    [String(value), event],
  );
const goblin = (run: number) => `Goblin ${1 + (run % 3)}`;
const target = (page: Page, run: number) =>
  page.evaluate((name) => canvas.scene.tokens.getName(name).object.setTarget(true), goblin(run));
const showSheet = (page: Page) => openSheet(page, "Bob");
const showTracker = (page: Page) => openTab(page, "combat");
const showParty = (page: Page) => page.evaluate(() => game.system.api.openParty());
const showImport = (page: Page) => page.evaluate(() => game.system.api.openStatBlockImport());
const turnTo = (tab: string) => click(`${SHEET} button[data-tab="${tab}"]`);

export const closeWindows = (page: Page) =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });

/** Sets one of the tracker's switches. */
const turn = (selector: string, on: boolean) => async (page: Page) => {
  if ((await page.locator(selector).getAttribute("aria-expanded")) !== String(on))
    await click(selector)(page);
};
const PALETTE = `${BOB} [data-do="palette"]`;
const ADVICE = `${BOB} [data-toggle="advice"]`;
const ORDER = '#combat [data-do="order"]';

const showPalette = turn(PALETTE, true);

/** Targets a goblin, and fixes dice that hit it and wound it. */
export async function aim(page: Page, run: number) {
  await target(page, run);
  await page.evaluate(() => globalThis.queuedDice?.splice(0));
  await queueDice(page, 1 + (run % 2), 2, 3, 2 + (run % 4));
}

const swing = (page: Page, run: number) => page.evaluate((name) => strike("Bob", name), goblin(run));
const aimAndStrike = (page: Page, run: number) => aim(page, run).then(() => swing(page, run));
export const undoLast = (page: Page) =>
  page.evaluate(() =>
    game.system.api.undo(game.messages.contents.findLast(({ system }) => system.status === "settled").id),
  );
const closePhase = (page: Page) => page.evaluate(() => game.combats.viewed.nextTurn().then(() => null));
const stepBack = (page: Page) => page.evaluate(() => game.combats.viewed.previousTurn().then(() => null));

/** Every combatant has an effect that runs out within the day. */
const clockJump = (span: string, days: number): Feature => ({
  name: `clock: jump a ${span}`,
  frame: false,
  before: (page, run) =>
    page.evaluate((duration) => {
      const action = { type: "condition", status: "deafened", unit: "hours", duration };
      const steps = game.combats.viewed.combatants.map(({ actor }) => ({ actor: actor.uuid, action }));
      return act(null, { type: "group", steps }).then(() => null);
    }, 1 + run),
  timed: (page) => page.evaluate((days) => game.time.advance(days * 86_400), days),
  writes: true,
});

const attack = { before: aim, writes: true, after: undoLast } as const;

export const FEATURES: Feature[] = [
  {
    // It comes first, so that its first run loads the tracker.
    name: "tracker: redraw",
    tab: "chat",
    timed: (page) =>
      showTracker(page).then(() => page.evaluate(() => ui.combat.render({ force: true }).then(() => null))),
    shows: BOB,
  },
  {
    name: "sheet: open",
    before: target,
    timed: showSheet,
    shows: `${SHEET} ${SWORD}`,
    after: closeWindows,
  },
  { name: "sheet: redraw", stage: showSheet, timed: showSheet },
  { name: "sheet: new target", stage: showSheet, timed: (page, run) => target(page, run + 1) },
  {
    name: "sheet: change HP",
    stage: showSheet,
    timed: (page, run) => enter(page, `${SHEET} [name="system.hp.value"]`, 11 - run),
    writes: true,
  },
  {
    name: "sheet: check",
    stage: showSheet,
    timed: (page, run) => click(`${SHEET} [data-ability="${["st", "iq", "per"][run % 3]}"] button`)(page),
    writes: true,
  },
  { name: "sheet: attack", stage: showSheet, timed: click(`${SHEET} ${SWORD}`), ...attack },
  {
    name: "sheet: gear tab",
    stage: showSheet,
    timed: turnTo("gear"),
    shows: `${SHEET} .sog-page[data-tab="gear"]`,
    after: turnTo("effects"),
  },
  {
    name: "sheet: move an item",
    stage: (page) => showSheet(page).then(() => turnTo("gear")(page)),
    timed: (page, run) =>
      page
        .locator(`${SHEET} .sog-item-name`)
        .nth(run)
        .dispatchEvent("keydown", { key: "ArrowDown", altKey: true }),
    writes: true,
  },

  {
    name: "tracker: open a palette",
    before: target,
    timed: click(PALETTE),
    shows: `${BOB} ${SWORD}`,
    after: click(PALETTE),
  },
  {
    name: "tracker: advice",
    stage: showPalette,
    before: target,
    timed: click(ADVICE),
    shows: "#combat .sog-plans",
    after: click(ADVICE),
  },
  { name: "tracker: attack", stage: showPalette, timed: click(`${BOB} ${SWORD}`), ...attack },
  {
    name: "tracker: order of attack",
    stage: turn(PALETTE, false),
    before: target,
    timed: click(ORDER),
    shows: "#combat .sog-order ol",
    after: click(ORDER),
  },
  {
    name: "tracker: close a phase",
    timed: click('#combat [data-do="close"]'),
    writes: true,
    after: stepBack,
  },
  {
    name: "tracker: step back",
    before: closePhase,
    timed: click('#combat [data-do="back"]'),
    writes: true,
  },

  {
    // One card, like one preview, is too quick to sample.
    name: "card: draw ten",
    timed: (page, run) =>
      page.evaluate(async (run) => {
        const blows = game.messages.filter(({ system }) => system.request?.action.type === "attack");
        for (const message of blows.slice(10 * run, 10 * run + 10)) await message.renderHTML();
      }, run),
  },
  {
    name: "card: owed roll",
    before: (page, run) =>
      page.evaluate(
        (of) => act("Bob", { type: "request", action: { type: "check", of, save: true } }),
        ["ht", "will", "dx"][run % 3],
      ),
    timed: click(`${LAST_CARD} .sog-owed .sog-primary`),
    writes: true,
  },
  { name: "card: undo", before: aimAndStrike, timed: click(`${LAST_CARD} [data-card="undo"]`), writes: true },

  {
    name: "API: preview nine",
    timed: (page) =>
      page.evaluate(async () => {
        const action = { type: "attack", weapon: "Sword00000000000" };
        for (const name of ["Goblin 1", "Goblin 2", "Goblin 3"])
          for (const allOut of [undefined, "precise", "strong"])
            await game.system.api.preview(who("Bob"), { ...action, target: who(name).uuid, allOut });
      }),
  },
  {
    name: "API: check",
    timed: (page, run) =>
      page.evaluate((modifier) => act("Bob", { type: "check", of: "swords", modifier }), -run),
    writes: true,
  },
  { name: "API: attack", timed: swing, ...attack },
  { name: "API: undo", before: aimAndStrike, timed: undoLast, writes: true },

  { name: "party: open", timed: showParty, shows: "#sog-party [data-member]", after: closeWindows },
  {
    name: "party: horror for all",
    stage: showParty,
    before: (page, run) => enter(page, '#sog-party [name="horror"]', ["1", "1d4", "2"][run % 3], "input"),
    timed: click('#sog-party [data-order="addHorror"]'),
    writes: true,
    after: undoLast,
  },
  {
    name: "party: call for sanity",
    stage: showParty,
    before: (page, run) => enter(page, '#sog-party [name="loss"]', `${run % 2}/1d6`, "input"),
    timed: click('#sog-party [data-order="sanity"]'),
    writes: true,
    after: undoLast,
  },

  {
    name: "export: the whole log",
    frame: false,
    timed: click('#combat [data-do="export"]'),
    shows: ".sog-export .sog-primary:enabled",
    after: closeWindows,
  },
  {
    name: "import: Bob's stat block",
    frame: false,
    async stage(page) {
      await page.evaluate(async () => {
        game.clipboard.copyPlainText = (text) => (globalThis.copied = text);
        await game.system.api.copyStatBlock(who("Bob"));
      });
      await showImport(page);
    },
    timed: async (page, run) =>
      enter(page, "#sog-stat-block textarea", `${"I".repeat(run)}${await page.evaluate("copied")}`, "input"),
    shows: ".sog-stat-block-result",
  },
  clockJump("day", 1),
  clockJump("year", 365),

  {
    // The other heroes have acted, and their requests are laid over the stored state.
    name: "no GM: attack behind a queue",
    user: "Astrid",
    async stage(page) {
      await page.evaluate(async () => {
        const own = game.combats.viewed.combatants.filter(
          ({ isOwner, name }) => isOwner && name !== "Astrid",
        );
        for (const { actor } of own) await game.system.api.act(actor, { type: "defend" });
      });
    },
    before: aim,
    timed: click("#combat .sog-weapons .sog-control"),
    shows: "#combat .sog-provisional",
    writes: true,
    after: (page) =>
      page.evaluate(() =>
        game.messages.contents
          .at(-1)
          .delete()
          .then(() => null),
      ),
  },
];
