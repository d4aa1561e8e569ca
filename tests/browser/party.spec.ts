import AxeBuilder from "@axe-core/playwright";
import { expect, openSheet, openTab, queueDice, reload, test } from "./support";
import {
  addStrangers,
  cardCount,
  changeSetting,
  DAY,
  HOUR,
  lastCard,
  openParty,
  play,
  settled,
  storedState,
} from "./support/party";

const SHOGGOTH = { label: "Shoggoth · 1/1d6, horror 2" };

test("promise 4: each order is one card, and the panel or the card undoes it exactly", async ({ join }) => {
  const gm = await join("Gamemaster");
  await addStrangers(gm);
  const panel = await openParty(gm);
  // Bob has DR 2, so 6 fire leaves him 8 of 12 and Astrid 2 of 8.
  await panel.give("damage", { hp: "6", damageType: "fire" });
  await panel.give("addHorror", { horror: "4" });
  await panel.give("condition", { status: "burning" });
  await panel.give("sanity", { loss: "1/3" });
  await panel.shows("Bob", { hp: 8, horror: 4, sanity: 50, effects: ["burning"] });
  const start = await storedState(gm);
  const owed = (count) => expect(panel.button("rollOwed")).toContainText(`(${count})`);
  const bob = (shown) => () => panel.shows("Bob", shown);
  const clock = (text) => () => expect(panel.clock).toHaveText(text);

  // Astrid comes first in the party, so each pair of dice is hers and then Bob's.
  const orders = [
    [
      "addHorror",
      { horror: "1d4" },
      [
        [1, 4],
        [3, 4],
      ],
      bob({ horror: 7 }),
    ],
    ["removeHorror", { horror: "3" }, [], bob({ horror: 1 })],
    ["progress", {}, [], bob({ horror: 3 })],
    ["sanity", { loss: "0/1d6" }, [], () => owed(4)],
    ["award", { award: "1d4" }, [], () => owed(4)],
    ["behold", { creature: SHOGGOTH }, [], () => Promise.all([owed(4), panel.shows("Bob", { horror: 6 })])],
    ["defeat", {}, [2, 5], bob({ sanity: 55 })],
    ["check", { ability: "stealth", modifier: "−2" }, [], () => owed(4)],
    ["save", { ability: "will", difficulty: "15" }, [], () => owed(4)],
    ["contest", { rival: { label: "Goblin 2" } }, [], () => owed(4)],
    [
      "rollOwed",
      {},
      [
        [50, 100],
        [51, 100],
      ],
      bob({ sanity: 47 }),
    ],
    ["damage", { hp: "1", ignoreDr: true }, [], bob({ hp: 7 })],
    ["heal", { hp: "1d6+1" }, [1, 2], bob({ hp: 11 })],
    [
      "condition",
      { status: "poisoned", unit: "hours", duration: "2" },
      [],
      bob({ effects: ["burning", "poisoned"] }),
    ],
    // S2: 4 fire against half of DR 2.
    ["tick", {}, [1, 4], bob({ hp: 5 })],
    ["sleep", {}, [], bob({ hp: 10, horror: 0 })],
    ["fortress", {}, [], bob({ hp: 12, horror: 0, effects: [] })],
    ["hour", {}, [], clock("Day 1, 01:00")],
    ["day", {}, [], clock("Day 2, 00:00")],
    ["week", {}, [], clock("Day 8, 00:00")],
    [
      "month",
      { medication: true },
      [
        [1, 3],
        [3, 3],
      ],
      bob({ hp: 12, sanity: 53 }),
    ],
    ["pass", { count: "1,5", span: "day" }, [], clock("Day 2, 12:00")],
  ];
  for (const [index, [order, fields, dice, check]] of orders.entries()) {
    await test.step(order, async () => {
      const cards = await cardCount(gm);
      await queueDice(gm, ...dice);
      await panel.give(order, fields);
      await check();
      expect(await cardCount(gm)).toBe(cards + 1);
      const id = await gm.evaluate(() => game.messages.contents.at(-1).id);
      await expect(panel.undo).toHaveAttribute("data-id", id);
      await (index % 3 ? panel.undo : lastCard(gm).locator('[data-card="undo"]')).click();
      await expect(panel.undo).not.toHaveAttribute("data-id", id);
      await settled(gm);
      expect(await storedState(gm)).toEqual(start);
    });
  }
});

test("the party is remembered, a selection narrows an order, and players have no panel", async ({ join }) => {
  const [gm, bob] = await Promise.all([join("Gamemaster"), join("Bob")]);
  const name = `Д'Арк "Тень" <b>`;
  await gm.evaluate((name) => Actor.create({ name, type: "character" }).then(() => null), name);
  let panel = await openParty(gm);
  const members = () => panel.root.getByRole("rowheader");
  await expect(members()).toHaveText(["Astrid", "Bob"]);

  const directory = await openTab(gm, "actors");
  await directory.locator("[data-entry-id]", { hasText: name }).dragTo(panel.row("Bob"));
  await panel.fill({ newcomer: { label: "Goblin 2" } });
  await panel.root.getByRole("button", { name: "Add to party" }).click();
  await panel.root.getByRole("button", { name: "Remove from the party: Astrid" }).click();
  await expect(members()).toHaveText(["Bob", "Goblin 2", name]);
  await reload(gm);
  panel = await openParty(gm);
  await expect(members()).toHaveText(["Bob", "Goblin 2", name]);

  await panel.tick("Goblin 2");
  await expect(panel.root.getByText("Applies to:").locator("..")).toHaveText("Applies to: Goblin 2");
  await panel.give("damage", { hp: "3" });
  await panel.shows("Goblin 2", { hp: 7 });
  await panel.shows("Bob", { hp: 12 });
  const goblins = () =>
    gm.evaluate(() => [1, 2, 3].map((n) => canvas.scene.tokens.getName(`Goblin ${n}`).actor.system.hp.value));
  expect(await goblins()).toEqual([10, 7, 10]);

  // The clock is everybody's: it ends an effect outside the selection too, and the undo brings that back.
  await panel.give("condition", { status: "blinded", unit: "minutes", duration: "30" });
  await panel.tick("Goblin 2", false);
  await panel.tick("Bob");
  await panel.give("hour");
  await panel.shows("Goblin 2", { effects: [] });
  await settled(gm);
  await panel.undo.click();
  await panel.shows("Goblin 2", { effects: ["blinded"] });
  await expect(panel.clock).toHaveText("Day 1, 00:00");

  await gm.evaluate(() =>
    game.actors
      .getName("Goblin")
      .update({ "system.sight.horror": "1к4" })
      .then(() => null),
  );
  await expect(panel.field("creature")).toContainText("Goblin 3 · horror 1d4");

  // A change made elsewhere redraws the roster and leaves the half-typed field alone.
  await panel.field("loss").fill("1/1d");
  await bob.evaluate(() => game.user.character.update({ "system.hp.value": 5 }).then(() => null));
  await panel.shows("Bob", { hp: 5 });
  await gm.keyboard.type("8");
  await expect(panel.field("loss")).toHaveValue("1/1d8");

  await panel.root.getByRole("button", { name: "Forecast a fight" }).click();
  await expect(gm.locator(".sog-forecast")).toContainText("Goblin");

  await expect((await openTab(bob, "actors")).locator(".sog-open-party")).toHaveCount(0);
  await bob.evaluate(() => game.system.api.openParty());
  await expect(bob.locator("#notifications")).toContainText("GM");
  await expect(bob.locator("#sog-party")).toHaveCount(0);
});

test("in a fight, rest is refused with its reason and a duration counts the fighters' rounds @once", async ({
  join,
}) => {
  const gm = await join("Gamemaster");
  await gm.evaluate(async () => {
    const { id: sceneId, tokens } = canvas.scene;
    const combat = await Combat.create({ scene: sceneId, active: true });
    const fighters = ["Bob", "Goblin 1"].map((name) => tokens.getName(name));
    await combat.createEmbeddedDocuments(
      "Combatant",
      fighters.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId })),
    );
    await game.system.api.act(null, { type: "start" }, { combat });
  });
  const panel = await openParty(gm);
  await panel.button("sleep").click();
  await expect(panel.root.getByRole("alert")).toContainText("fight");
  await panel.give("condition", { status: "deafened", unit: "rounds", duration: "3" });
  await expect(panel.row("Bob")).toContainText("3 rounds");
  await expect(panel.row("Astrid")).toContainText("18 seconds");
});

test("scenario 18: amounts are read as people type them, and a bad one keeps its draft", async ({ join }) => {
  const gm = await join("Gamemaster", { language: "ru" });
  const panel = await openParty(gm);
  await panel.tick("Bob");
  const start = await storedState(gm);
  for (const [order, name, typed, message] of [
    ["damage", "hp", "много", "«много» — не формула броска"],
    ["damage", "hp", "999999d6", "слишком велика"],
    ["heal", "hp", " ", "Укажите ЕЖ"],
    ["sanity", "loss", "1д6", "Пишите «успех/провал»"],
    ["check", "modifier", "два", "«два» — не число"],
    ["pass", "count", "−3", "вне допустимых пределов"],
    ["pass", "count", "1,000", "и как тысячи, и как дробь"],
  ]) {
    await panel.fill({ [name]: typed });
    await panel.button(order).click();
    await expect(panel.root.getByRole("alert")).toContainText(message);
    await expect(panel.field(name)).toHaveValue(typed);
    await expect(panel.field(name)).toBeFocused();
  }
  expect(await cardCount(gm)).toBe(0);
  expect(await storedState(gm)).toEqual(start);

  await queueDice(gm, 3, 4, 1, 2, [90, 100], 3);
  await panel.give("damage", { hp: " 2К6 + 1 " });
  await panel.shows("Bob", { hp: 12 - (3 + 4 + 1 - 2) });
  await expect(panel.root.getByRole("alert")).toHaveCount(0);
  await panel.give("heal", { hp: "2д6+1" });
  await panel.shows("Bob", { hp: 6 + (1 + 2 + 1) });
  await panel.give("sanity", { loss: "1/1к6" });
  await panel.give("rollOwed");
  await panel.shows("Bob", { sanity: 47 });
  await panel.give("addHorror", { horror: "+4" });
  await panel.give("removeHorror", { horror: "−3" });
  await panel.shows("Bob", { horror: 1 });
});

test("scenario 15: in blind mode each sanity check takes its own loss, once, and stays secret", async ({
  join,
}) => {
  const [gm, bob] = await Promise.all([join("Gamemaster"), join("Bob")]);
  const panel = await openParty(gm);
  const mode = (name) =>
    gm.evaluate(
      (name) =>
        game.release.generation < 14
          ? game.settings.set("core", "rollMode", `${name}roll`)
          : game.settings.set("core", "messageMode", name),
      name,
    );
  await mode("blind");
  await panel.give("sanity", { loss: "1/1d6" });
  await queueDice(bob, [87, 100], 4);
  await play(bob, (await openSheet(bob, "Bob")).getByRole("button", { name: /Sanity check: 1\/1d6/ }));
  await panel.shows("Bob", { sanity: 46 });
  // The roll that is still owed stays as secret as the call for it.
  await mode("public");
  await queueDice(gm, [12, 100]);
  await panel.give("rollOwed");
  await panel.shows("Astrid", { sanity: 49 });
  await panel.shows("Bob", { sanity: 46 });
  await expect(panel.button("rollOwed")).toBeDisabled();
  await expect(lastCard(gm)).toContainText("12 vs 50");
  await expect.poll(() => cardCount(bob)).toBe(3);
  await expect((await openTab(bob, "chat")).getByText(/vs 50|Success|Failure/)).toHaveCount(0);
});

test("M2, W7: a calendar module's clock ends effects and gives nothing twice", async ({ join }) => {
  const gm = await join("Gamemaster");
  await changeSetting(gm, "woundModel", "investigator");
  const panel = await openParty(gm);
  await panel.fill({ newcomer: { label: "Goblin 2" } });
  await panel.root.getByRole("button", { name: "Add to party" }).click();
  await panel.tick("Bob");
  await panel.tick("Goblin 2");
  await panel.give("condition", { status: "poisoned", unit: "hours", duration: "2" });
  await panel.give("damage", { hp: "6", ignoreDr: true });
  await gm.evaluate(async () => {
    await game.actors.getName("Bob").update({ "system.attributes.will.base": 13, "system.mp.value": 1 });
    await canvas.scene.tokens.getName("Goblin 2").actor.update({ "system.mp.value": 1 });
  });
  const advance = (seconds) => gm.evaluate((seconds) => game.time.advance(seconds), seconds);
  const both = async (bob, goblin = bob) => {
    await panel.shows("Bob", bob);
    await panel.shows("Goblin 2", goblin);
    await settled(gm);
  };

  await advance(HOUR);
  await expect(panel.row("Bob").locator("[data-status]")).toContainText("1 hour");
  await advance(HOUR);
  await both({ mp: 1, effects: [] });
  await advance(4 * HOUR);
  await both({ mp: 1 + 3 }, { mp: 1 + 2 });
  await advance(-6 * HOUR);
  await expect(panel.clock).toHaveText("Day 1, 00:00");
  await advance(6 * HOUR);
  await advance(6 * HOUR);
  await both({ mp: 1 + 6 }, { mp: 1 + 4 });

  // W6: Bob has (10 + 13) / 2 HP rounded up, and the goblin 10.
  await queueDice(gm, [2, 3], [2, 3]);
  await advance(7 * DAY);
  await both({ mp: 13, hp: 6 + 2 }, { mp: 10, hp: 4 + 2 });
  const week = await storedState(gm);
  await advance(-7 * DAY);
  await advance(7 * DAY);
  await expect(panel.clock).toHaveText("Day 8, 12:00");
  expect(await storedState(gm)).toEqual(week);

  const cards = await cardCount(gm);
  await advance(365 * DAY);
  await both({ hp: 12 }, { hp: 10 });
  const posted = await gm.evaluate(
    (from) => game.messages.contents.slice(from).map(({ whisper }) => whisper.length),
    cards,
  );
  expect(posted.sort(), "one card for the table, and one about NPCs for the GM alone").toEqual([0, 1]);

  await panel.give("damage", { hp: "6" });
  await queueDice(gm, [3, 3], [2, 3], [1, 3], [1, 3]);
  await panel.give("week", { care: true });
  await both({ hp: 6 + 5 }, { hp: 4 + 2 });
});

test("changing each setting in mid-campaign loses nothing", async ({ join, host }) => {
  void host;
  const gm = await join("Gamemaster");
  const panel = await openParty(gm);
  await panel.give("damage", { hp: "5" });
  await panel.give("addHorror", { horror: "4" });
  for (const status of ["prone", "hurtLeg", "tremor"]) await panel.give("condition", { status });
  await panel.give("sanity", { loss: "2/3" });
  await gm.evaluate(async () => {
    await game.actors.getName("Bob").update({ "system.mp.value": 3, "system.sanity.value": 41 });
  });
  await panel.fill({ horror: "1d4", loss: "1/1d10" });
  const shown = { hp: 9, mp: 3, horror: 4, sanity: 41, effects: ["prone", "hurtLeg", "tremor"] };
  await panel.shows("Bob", shown);
  const start = await storedState(gm);

  const settings = await gm.evaluate(() =>
    [...game.settings.settings.values()]
      .filter(
        ({ namespace, config, scope }) => namespace === "season-of-gates" && config && scope === "world",
      )
      .map(({ key }) => [key, game.settings.get("season-of-gates", key)]),
  );
  const pools = { horror: "horror", sanity: "sanity", magicPoints: "mp" };
  expect(settings.map(([key]) => key)).toEqual(expect.arrayContaining([...Object.keys(pools), "woundModel"]));
  for (const [key, value] of settings.filter(([key]) => key !== "autoRoll")) {
    const other = { boolean: [!value], number: [value + 1], string: ["1d8"] }[typeof value];
    for (const each of key === "woundModel" ? ["trauma", "investigator"] : other)
      await changeSetting(gm, key, each);
    if (pools[key]) await expect(panel.root.locator(`[data-pool="${pools[key]}"]`)).toHaveCount(0);
    if (key === "horror" || key === "sanity")
      await expect(panel.field(key === "horror" ? key : "loss")).toHaveCount(0);
    if (key === "horrorPerProgress") await expect(panel.button("progress")).toHaveText("Progress −2");
    await changeSetting(gm, key, value);
  }
  await settled(gm);
  await panel.shows("Bob", shown);
  await expect(panel.field("horror")).toHaveValue("1d4");
  await expect(panel.field("loss")).toHaveValue("1/1d10");
  const state = await storedState(gm);
  // The investigator model notes when the week of healing began.
  for (const { system } of Object.values(state)) if (system) system.vitals.healingSince = null;
  expect(state).toEqual(start);

  // This one is meant to change things: it makes the rolls that are owed.
  await queueDice(gm, [1, 100], [1, 100]);
  await changeSetting(gm, "autoRoll", true);
  await panel.shows("Bob", { ...shown, sanity: 39 });
});

for (const [theme, language] of [
  ["light", "en"],
  ["dark", "ru"],
]) {
  test(`the panel passes axe and works by keyboard: ${theme}, ${language}`, async ({ join }) => {
    const gm = await join("Gamemaster", { theme, language });
    await addStrangers(gm);
    const panel = await openParty(gm);
    const press = async (...keys) => {
      for (const key of keys) await gm.keyboard.press(key);
    };
    await panel.root.locator("#sog-party-all").focus();
    await press("Tab", "Space");
    await expect(panel.row("Astrid").getByRole("checkbox")).toBeChecked();
    await expect(panel.row("Astrid").getByRole("checkbox")).toBeFocused();
    await panel.field("horror").fill("10");
    await queueDice(gm, [4, 10], [2, 4]);
    await press("Enter");
    await panel.shows("Astrid", { horror: 10, effects: ["bloodlust"] });
    await panel.shows("Bob", { horror: 0 });
    await expect(panel.field("horror")).toBeFocused();
    await panel.field("loss").fill("?");
    await press("Enter");
    await expect(panel.root.getByRole("alert")).toBeVisible();

    const { violations } = await new AxeBuilder({ page: gm }).include("#sog-party").analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join()}`)).toEqual([]);

    // The pressed button goes away, and the focus stays in its row.
    await queueDice(gm, 6, 6, 6, [3, 10]);
    await panel.row("Astrid").locator(".sog-primary").press("Enter");
    await panel.shows("Astrid", { effects: ["bloodlust", "tremor"] });
    await expect(panel.row("Astrid").locator(":focus")).toHaveCount(1);
    await panel.undo.press("Enter");
    await panel.shows("Astrid", { horror: 0, effects: [] });
  });
}
