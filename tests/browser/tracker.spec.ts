import { AxeBuilder } from "@axe-core/playwright";
import { expect, queueDice, test } from "./support";
import { expectAccessible } from "./support/axe";
import {
  addTokens,
  arrangeScene,
  controlIn,
  EVERYONE,
  giveItems,
  openHud,
  setSetting,
  Tracker,
} from "./support/fight";

async function startedFight(join, options?) {
  const gm = await Tracker.of(await join("Gamemaster", options));
  await addTokens(gm.page, ...EVERYONE);
  await gm.settling(gm.root.locator('[data-do="playersFirst"]'));
  return gm;
}

/** The sidebar shows one tab at a time, so a drop from a directory is made by its event. */
const dropActor = (tracker, uuid) =>
  tracker.root.evaluate((element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, uuid);

const actorNames = (page) => page.evaluate(() => game.actors.map(({ name }) => name).sort());

test("promise 7, scenarios 7, 21 and 22: a fight with no map, from the first drop to the last copy", async ({
  join,
}) => {
  const gm = await Tracker.of(await join("Gamemaster"));
  const odd = `Д'Арк "Тень" <b>`;
  const [goblin, hero] = await gm.page.evaluate(async (name) => {
    await canvas.scene.delete();
    return [game.actors.getName("Goblin").uuid, (await Actor.create({ name, type: "character" })).uuid];
  }, odd);
  const bob = await Tracker.of(await join("Bob"));
  await expect(bob.root).toContainText("No fight");

  await dropActor(gm, goblin);
  await expect(gm.row("Goblin 1")).toBeVisible();
  await dropActor(gm, hero);
  await gm.button("Add combatants").click();
  await gm.root.getByRole("combobox", { name: "Whom to add" }).selectOption(goblin);
  await gm.button("Add").dblclick();
  await gm.button("Add the party").click();
  await expect(bob.side("enemies").locator(".sog-name")).toHaveText(["Goblin 1", "Goblin 2", "Goblin 3"]);
  await expect(bob.side("players").locator(".sog-name")).toHaveText(["Astrid", "Bob", odd]);
  await gm.button("Add combatants").click();

  await test.step("the GM arranges by dragging, or by the row's own fields", async () => {
    await gm.row("Goblin 1").locator(".sog-portrait").dragTo(gm.row("Bob"));
    for (const each of [gm, bob]) await expect(each.melee()).toHaveText(["Bob", "Goblin 1"]);
    await gm.row("Goblin 3").locator(".sog-portrait").dragTo(gm.side("players").getByRole("heading"));
    await expect(bob.side("players").locator(".sog-name")).toHaveText(["Astrid", "Goblin 3", odd]);
    await (await gm.details("Goblin 3")).getByRole("button", { name: "To the enemies' side" }).click();
    await expect(gm.side("enemies").locator(".sog-name")).toHaveText(["Goblin 2", "Goblin 3"]);
    const distance = (await gm.details("Goblin 3")).getByRole("textbox");
    await distance.fill(" 2 ");
    await distance.press("Enter");
    await expect(bob.tags("Goblin 3")).toHaveText(["Moves away: 2"]);
    await (await gm.details("Goblin 2")).getByRole("combobox").selectOption({ label: "Bob, Goblin 1" });
    await expect(bob.melee()).toHaveText(["Bob", "Goblin 1", "Goblin 2"]);
  });

  await test.step("each copy has its own wounds", async () => {
    await gm.settling(gm.button("Players first"));
    await bob.target("Goblin 2");
    await bob.act("Bob", "Sword", 3, 3, 3, 4);
    await expect(gm.root.locator('[data-row][data-side="enemies"] .sog-hp b')).toHaveText(["10", "4", "10"]);
    expect(await gm.page.evaluate(() => game.actors.getName("Goblin").system.hp.value)).toBe(10);
  });

  await test.step("scenario 7: after each restart the enemies go first", async () => {
    for (let time = 0; time < 2; time++) {
      await gm.button("Restart the fight").click();
      await gm.settling(gm.button("Enemies first"));
      await bob.expectPhase(1, "enemies");
      await gm.settling(gm.button("Close the phase"));
      await bob.expectPhase(1, "players");
    }
  });

  await test.step("an escaped combatant is brought back", async () => {
    await gm.act("Astrid", "Escape");
    await gm.settling(controlIn(gm.row("Astrid"), "Nobody"));
    await expect(bob.root.getByRole("region", { name: "Out of the fight" })).toContainText("Astrid");
    await (await gm.details("Astrid")).getByRole("button", { name: "Bring back" }).click();
    await expect(bob.side("players")).toContainText("Astrid");
  });

  await test.step("scenario 22: a combatant whose actor is gone", async () => {
    await gm.page.evaluate(() =>
      game.actors
        .getName("Goblin 1")
        .delete()
        .then(() => null),
    );
    const stray = gm.root.locator(".sog-stray");
    await expect(stray).toContainText("its actor is gone");
    await gm.settling(gm.button("Close the phase"));
    await bob.expectPhase(2, "enemies");
    await stray.getByRole("button", { name: "Remove from the fight" }).click();
    await expect(stray).toHaveCount(0);
  });

  await test.step("a reinforcement comes from a compendium", async () => {
    const { uuid, name } = await gm.page.evaluate(() =>
      game.packs.get("season-of-gates.bestiary-en").index.find(({ name }) => !name.includes("Goblin")),
    );
    await dropActor(gm, uuid);
    await gm.act(`${name} 1`, "Defend");
    await expect(bob.tags(`${name} 1`)).toHaveText(["Defend +1"]);
  });

  await gm.button("End the fight").click();
  await expect(gm.root).toContainText("NPC copies made for it: 3");
  await gm.button("End and delete the copies").click();
  await expect(bob.root).toContainText("No fight");
  expect(await actorNames(gm.page)).toEqual(["Astrid", "Bob", "Goblin", odd]);
});

test("promises 4 and 5, scenarios 3 and 6: phases, owed rolls, forcing and stepping back", async ({
  join,
}) => {
  const gm = await startedFight(join);
  const bob = await Tracker.of(await join("Bob"));
  const rider = {
    status: "stunned",
    unit: "turnEnd",
    duration: "1",
    save: "",
    saveModifier: 0,
    modifiers: [],
  };
  await giveItems(gm.page, "Bob", {
    name: "Sap",
    type: "weapon",
    system: { damage: "1", static: true, riders: [rider] },
  });

  await bob.target("Goblin 1");
  await bob.act("Bob", "Move + Sap", 3, 3, 3);
  await expect(await gm.details("Goblin 1")).toContainText(
    "Stunned (Sap) (source: Bob; until the turn ends)",
  );
  await gm.settling(gm.button("Close the phase"));
  await expect(bob.tags("Goblin 1")).toContainText(["Stunned"]);
  await expect(gm.row("Goblin 2").locator(".sog-slots")).toHaveAccessibleName("Manoeuvres: free, free");

  await test.step("a player is told why not; the GM can allow it", async () => {
    const defend = controlIn(await bob.palette("Bob"), "Defend");
    await expect(defend).toBeDisabled();
    await expect(defend).toHaveAccessibleDescription("It is the other side's phase.");
    await defend.click({ modifiers: ["Shift"], force: true });
    await expect(bob.page.locator(".sog-roll-dialog")).toContainText("It is the other side's phase.");
    await expect(bob.page.locator(".sog-roll-dialog input")).toHaveCount(0);

    await controlIn(await gm.palette("Goblin 1"), "Defend").click({ force: true });
    const dialog = gm.page.locator(".sog-roll-dialog");
    await expect(dialog).toContainText("Prevented by: Stunned.");
    await expect(dialog.getByRole("button", { name: "Do it" })).toBeDisabled();
    await dialog.getByLabel("Allow it anyway").check();
    await dialog.getByRole("button", { name: "Do it" }).click();
    await expect(bob.tags("Goblin 1")).toContainText(["Defend +1"]);
    await expect(dialog).toHaveCount(0);
  });

  await test.step("closing the phase offers to make what is owed", async () => {
    await arrangeScene(gm.page, "Bob", { type: "damage", amount: "13", ignoreDr: true });
    await expect(controlIn(bob.row("Bob"), "HT check to stay conscious")).toContainText("84%");
    await gm.button("Close the phase").click();
    await expect(gm.root).toContainText("Rolls are still owed: Bob.");
    // Everyone fails, so only its duration can have ended the goblin's stun.
    await queueDice(gm.page, 5, 5, 5, 5, 5, 5);
    await gm.settling(gm.button("Roll them and close the phase"));
    await bob.expectPhase(2, "players");
    await expect(bob.tags("Bob")).toContainText(["Unconscious"]);
    await expect(bob.tags("Goblin 1")).toHaveText(["Defend +1"]);
    await expect(bob.root.locator(".sog-phase")).toContainText("still to act: 1");
  });

  await gm.button("Step back a phase").click();
  await bob.expectPhase(1, "enemies");
  await expect(bob.tags("Goblin 1")).toContainText(["Stunned"]);
  await expect(controlIn(bob.row("Bob"), "HT check to stay conscious")).toBeVisible();
});

test("promise 6: secrets, advice, and a phase played with the GM away", async ({ join }) => {
  let gm = await startedFight(join);
  await gm.page.evaluate(async () => {
    await game.actors.getName("Goblin").update({ name: "Cult leader" });
  });
  await arrangeScene(gm.page, "Astrid", { type: "condition", status: "paranoia" });
  await arrangeScene(gm.page, "Bob", { type: "condition", status: "charmed", source: "Goblin 3" });
  await (await gm.details("Goblin 3")).getByRole("button", { name: "Hide from players" }).click();
  await expect(gm.tags("Goblin 3")).toHaveText(["Hidden from players"]);
  const bob = await Tracker.of(await join("Bob"));
  const astrid = await Tracker.of(await join("Astrid"));
  await bob.target("Goblin 1");
  await bob.palette("Bob", "more");

  await expect(await bob.details("Bob")).toContainText("Charmed (source: Someone)");
  expect(await bob.root.innerHTML()).not.toMatch(/Goblin ?3|Cult leader|Paranoia/i);
  await expect(astrid.tags("Astrid")).toHaveText(["Paranoia"]);
  await expect(bob.root.locator(".sog-hp b")).toHaveText(["8", "12"]);
  await expect(bob.root.locator('[data-do="palette"]')).toHaveText(["Bob"]);

  await test.step("advice ranks the turn and the order, unless it is off or would tell a secret", async () => {
    const palette = await bob.palette("Bob", "advice");
    // 206/216 of 1d6 + 2, and of 2 more for Strong.
    await expect(palette.getByRole("row", { name: /^Move \+ Sword \(Strong\)/ })).toContainText("≈7.2");
    await expect(palette.getByRole("row", { name: /^Move \+ Sword ≈/ })).toContainText(/≈5\.2\s*4/);
    await bob.button("Best order of attack").click();
    await expect(bob.root.locator(".sog-order li")).toHaveCount(2);

    await setSetting(gm.page, "showDefence", false);
    await expect(bob.defence("Goblin 1")).toHaveCount(0);
    await expect(palette.locator(".sog-palette-attack")).not.toContainText(/%|≈/);
    await expect(controlIn(palette, "Move + Sword")).not.toHaveAccessibleDescription(/Defence/);
    await expect(bob.root.getByText("The target's Defence is secret")).toHaveCount(2);
    await setSetting(gm.page, "advice", false);
    await expect(bob.root).not.toContainText(/Advice|Best order/);
    await setSetting(gm.page, "showDefence", true);
  });

  await gm.page.close();
  await expect.poll(() => bob.page.evaluate(() => !game.users.activeGM)).toBe(true);
  await queueDice(bob.page, 3, 3, 3, 2);
  await controlIn(await bob.palette("Bob"), "Move + Sword").click();
  await expect(astrid.root).toContainText("Actions waiting for the GM: 1");
  await expect(astrid.melee()).toHaveText(["Bob", "Goblin 1"]);
  await expect(astrid.tags("Goblin 1")).toHaveText(["Provisional", "Surrounded −1"]);

  gm = await Tracker.of(await join("Gamemaster"));
  await expect(gm.root).toContainText("Requests waiting: 1");
  await expect(gm.hp("Goblin 1")).toHaveText("10");
  await gm.button("Settle all").click();
  await expect(gm.hp("Goblin 1")).toHaveText("6");
  await expect(astrid.tags("Goblin 1")).toHaveText(["Surrounded −1"]);

  await setSetting(gm.page, "confirmOutcomes", true);
  await controlIn(await astrid.palette("Astrid"), "Defend").click();
  await expect(gm.root).toContainText("Requests waiting: 1");
  await gm.button("Close the phase").click();
  await gm.button("Settle them and close the phase").click();
  await astrid.expectPhase(1, "enemies");
  await expect(gm.tags("Astrid")).toContainText(["Defend +1"]);
});

test("two fights, reinforcements, a deleted token, the pop-out and a burst of changes", async ({ join }) => {
  const gm = await Tracker.of(await join("Gamemaster"));
  const bob = await Tracker.of(await join("Bob"));
  await gm.button("New fight").click();
  await expect(gm.root).toContainText("Before the fight");
  await addTokens(gm.page, "Bob", "Goblin 1");
  await gm.settling(gm.button("Players first"));
  await gm.button("Another fight").click();
  await expect(gm.button("Fight 2")).toHaveAttribute("aria-pressed", "true");
  await addTokens(gm.page, "Astrid", "Goblin 2");
  await gm.settling(gm.button("Enemies first"));
  await gm.expectPhase(1, "enemies");

  await expect(bob.button("Fight 1")).toHaveAttribute("aria-pressed", "true");
  await bob.act("Bob", "Defend");
  await expect(bob.defence("Bob")).toHaveText("5");
  await bob.button("Fight 2").click();
  await expect(bob.root.locator(".sog-name")).toHaveText(["Astrid", "Goblin 2"]);

  await addTokens(gm.page, "Goblin 3");
  await gm.act("Goblin 3", "Defend");
  await gm.page.evaluate(() =>
    canvas.scene.tokens
      .getName("Goblin 2")
      .delete()
      .then(() => null),
  );
  await expect(bob.root.locator(".sog-name")).toHaveText(["Astrid", "Goblin 3"]);

  for (const [button, title] of [
    ["Forecast", /forecast/i],
    ["Copy for a forum", /forum/i],
  ]) {
    await gm.button(button).click();
    await expect(gm.page.locator(".window-title").filter({ hasText: title })).toBeVisible();
    await gm.page.keyboard.press("Escape");
  }

  await gm.page.evaluate(() => ui.combat.renderPopout().then(() => null));
  const popout = new Tracker(gm.page, gm.page.locator("#combat-popout"));
  await popout.act("Goblin 3", "Defend");
  for (const each of [gm, popout, bob]) await expect(each.defence("Goblin 3")).toHaveText("3");

  await gm.page.evaluate(async () => {
    await Actor.createDocuments(Array.from({ length: 100 }, () => ({ name: "Extra", type: "npc" })));
  });

  await test.step("a change in mid-click does not swallow the click", async () => {
    await bob.button("Details: Astrid").hover();
    await bob.page.mouse.down();
    await arrangeScene(gm.page, "Astrid", { type: "arrange", target: "Goblin 3" });
    await expect(gm.melee()).toHaveCount(2);
    await bob.page.mouse.up();
    await expect(bob.root.locator(".sog-melee .sog-details")).toBeVisible();
  });

  await bob.page.evaluate(async () => {
    // Lets the redraws that are already due go by.
    await new Promise((resolve) => {
      Hooks.once("renderCombatTracker", () => resolve(null));
      ui.combat.render();
    });
    globalThis.renders = 0;
    Hooks.on("renderCombatTracker", () => globalThis.renders++);
  });
  await gm.page.evaluate(async () => {
    await Actor.updateDocuments(game.actors.map(({ id }) => ({ _id: id, "system.hp.value": 3 })));
  });
  await expect(bob.hp("Astrid")).toHaveText("3");
  expect(await bob.page.evaluate(() => globalThis.renders)).toBeLessThanOrEqual(2);
});

test("scenario 12: the token HUD takes negative HP, explains conditions and opens the palette", async ({
  join,
}) => {
  const gm = await startedFight(join);
  await arrangeScene(gm.page, "Bob", {
    type: "condition",
    status: "poisoned",
    source: "Goblin 1",
    unit: "rounds",
    duration: "2",
  });
  await arrangeScene(gm.page, "Bob", { type: "damage", amount: "10", ignoreDr: true });
  const hud = await openHud(gm.page, "Bob");
  await expect(hud.locator('[data-status-id="poisoned"]')).toHaveAttribute(
    "data-tooltip-text",
    "Poisoned: source: Goblin 1; 2 rounds. Checks and attacks have disadvantage; saves do not.",
  );
  await hud.locator('[name="bar1"]').fill("-5");
  await hud.locator('[name="bar1"]').press("Tab");
  await expect(gm.hp("Bob")).toHaveText("−3");

  await hud.getByRole("button", { name: "Manoeuvres" }).click();
  const window = gm.page.locator("#sog-palette-window");
  await expect(window.locator(".sog-palette")).toBeVisible();
  await expectAccessible(gm.page, "#sog-palette-window");
  await controlIn(window, "Defend").click();
  // 4, less 2 below zero, and 1 for Defend.
  await expect(gm.defence("Bob")).toHaveText("3");
  await expect(controlIn(window, "Concentrate")).toHaveAccessibleDescription("This takes the whole turn.");
  await window.getByRole("button", { name: "Rule: Concentrate" }).click();
  await expect(gm.page.locator(".application").getByRole("heading", { name: /F14/ })).toBeInViewport();
});

test("X1, X2, S15: the roll dialog", async ({ join }) => {
  const gm = await startedFight(join);
  await gm.target("Goblin 1");
  await controlIn(await gm.palette("Bob"), "Move + Sword").click({ modifiers: ["Shift"] });
  const dialog = gm.page.locator(".sog-roll-dialog");
  const chance = dialog.locator('[data-part="chance"]');
  await expect(dialog.getByLabel("Modifier")).toBeFocused();
  await expect(chance).toHaveText("95%");
  await expect(dialog.getByRole("checkbox")).toHaveCount(0);

  await dialog.getByLabel("Modifier").fill("five");
  await expect(dialog).toContainText("“five” is not a number");
  await gm.page.keyboard.press("Enter");
  await expect(dialog.getByLabel("Modifier")).toHaveValue("five");
  // 16 − 5 against Defence 1 needs 10 or less: a half, or three quarters with advantage.
  await dialog.getByLabel("Modifier").fill(" − 5");
  await expect(chance).toHaveText("50%");
  await expect(dialog).toContainText("Situation −5");
  await dialog.getByLabel("Advantage", { exact: true }).check();
  await expect(chance).toHaveText("75%");

  await dialog.getByLabel("Who sees it").selectOption("gm");
  await dialog.getByLabel("Dice rolled elsewhere").fill("6 6 7");
  await dialog.getByRole("button", { name: "Roll", exact: true }).click();
  await expect(dialog).toContainText("A die with 6 sides cannot show 7.");
  await dialog.getByLabel("Dice rolled elsewhere").fill("6 6 6, 3 3 4, 5");
  await gm.page.keyboard.press("Enter");
  await expect(gm.hp("Goblin 1")).toHaveText("3");
  await expect(dialog).toHaveCount(0);
  expect(await gm.page.evaluate(() => game.messages.contents.at(-1).whisper.length)).toBeGreaterThan(0);

  await arrangeScene(gm.page, "Bob", { type: "condition", status: "blinded" });
  await (await gm.details("Bob")).getByRole("button", { name: "Open the sheet" }).click();
  await gm.page.locator('.application [data-ability="per"] [data-sog-act]').click({ modifiers: ["Shift"] });
  await dialog.getByLabel("Difficulty").fill("15");
  await expect(chance).toHaveText("26%");
  await expect(dialog.getByRole("checkbox")).toHaveCount(2);
  await dialog.getByLabel("Needs sight").check();
  await expect(chance).toHaveText("0%");
});

for (const [language, theme] of [
  ["en", "light"],
  ["ru", "dark"],
]) {
  test(`the keyboard runs a turn, and axe finds nothing serious: ${language}, ${theme} @once`, async ({
    join,
  }) => {
    const gm = await startedFight(join, { language, theme });
    const { keyboard } = gm.page;
    const audit = async (...selectors) => {
      const axe = selectors.reduce(
        (builder, each) => builder.include(each),
        new AxeBuilder({ page: gm.page }),
      );
      const { violations } = await axe.analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    };
    const focused = gm.page.locator(":focus");

    await gm.row("Bob").locator('[data-do="palette"]').press("Enter");
    await expect(focused).toHaveAttribute("aria-expanded", "true");
    for (let stop = 0; stop < 3; stop++) await keyboard.press("Tab");
    await keyboard.press("ArrowDown");
    await expect(gm.row("Goblin 1").locator('[data-do="target"]')).toHaveAttribute("aria-pressed", "true");
    await expect(focused).toHaveAttribute("data-pick", "target");
    await queueDice(gm.page, 3, 3, 3, 1);
    await gm.root.locator(".sog-weapons .sog-control").first().press("Space");
    await expect(gm.hp("Goblin 1")).toHaveText("7");
    await expect(gm.row("Bob").locator(":focus")).toHaveCount(1);

    await arrangeScene(gm.page, "Astrid", { type: "condition", status: "prone" });
    await arrangeScene(gm.page, "Bob", { type: "damage", amount: "12", ignoreDr: true });
    await gm.palette("Astrid", "more");
    await gm.palette("Astrid", "advice");
    await gm.allOut("Astrid", "double");
    await gm.details("Astrid");
    await gm.root.locator('[data-do="adding"]').click();
    await gm.root.locator('[data-do="close"]').press("Enter");
    await expect(focused).toHaveAttribute("data-do", "rollAndClose");
    await gm.root.locator(".sog-weapons .sog-control").first().click({ force: true });
    await expect(gm.page.locator(".sog-roll-dialog form")).toBeVisible();
    await audit("#combat", ".sog-roll-dialog form");
    // Contrast is measured only on what is in view.
    await gm.root.locator(".sog-melee").scrollIntoViewIfNeeded();
    await audit("#combat");
  });
}
