import { expect, queueDice, test } from "./support";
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

// Bob: ST 12, DX 12, Swords 16, Brawling 14, Defence 4 (3 with no sword), DR 2, Strength Bonus +2, 12 HP.
// Astrid: ST 8, DX 13, Daggers 14, Brawling 11, Shooting and Magic Attack 8, Defence 2, Strength Bonus −2, 8 HP.
// Goblins: ST 10, DX 11, Polearms 12, Brawling 9, Throwing and Stealth 6, Defence 1, 10 HP.
async function equip(gm) {
  await giveItems(
    gm,
    "Bob",
    { name: "Flurry", type: "talent", system: { traits: ["doubleAttack"] } },
    { name: "Potion", type: "consumable", system: { healing: "1d4" } },
  );
  await giveItems(
    gm,
    "Astrid",
    {
      name: "Bow",
      type: "weapon",
      system: { skill: "shooting", ranged: true, hands: 2, accuracy: 2, state: "stowed" },
    },
    {
      name: "Bolt",
      type: "talent",
      system: { manoeuvre: "attack", reach: "ranged", check: "magicAttack", damage: "1d4", mpCost: 1 },
    },
  );
  await gm.evaluate(async () => {
    await canvas.scene.tokens
      .getName("Goblin 1")
      .actor.items.getName("Spear")
      .update({ "system.thrown": true });
  });
}

test("F1–F18, S2–S4, S13, S26, E6, E7: a GM and two players use every manoeuvre and form by clicks", async ({
  join,
}) => {
  test.slow();
  const gm = await Tracker.of(await join("Gamemaster"));
  const bob = await Tracker.of(await join("Bob"));
  const astrid = await Tracker.of(await join("Astrid"));
  await equip(gm.page);
  await addTokens(gm.page, ...EVERYONE);

  async function open(round, side) {
    await gm.settling(gm.button(round === 1 && side === "players" ? "Players first" : "Close the phase"));
    for (const each of [gm, bob, astrid]) await each.expectPhase(round, side);
  }
  async function afflict(name, status, label) {
    const hud = await openHud(gm.page, name);
    await hud.locator('[data-action="togglePalette"][data-palette="effects"]').click();
    await hud.locator(`[data-status-id="${status}"]`).click();
    await expect(gm.tags(name)).toContainText([label]);
    await gm.page.keyboard.press("Escape");
  }

  await test.step("round 1: Move + Attack, surrounding, Precise, Evaluate, disarm, a joint attack", async () => {
    await open(1, "players");
    await astrid.act("Astrid", "Act last");
    await expect(bob.tags("Astrid")).toHaveText(["Acts last"]);

    await bob.target("Goblin 1");
    // 15 or less is 206 of 216; 1d6 + 2 averages 5.5.
    await expect(controlIn(await bob.palette("Bob"), "Move + Sword")).toContainText(/95%\s*≈5\.2/);
    await bob.act("Bob", "Move + Sword", 3, 3, 3, 1);
    await expect(gm.hp("Goblin 1")).toHaveText("7");
    await expect(bob.row("Bob").locator(".sog-slots")).toHaveAccessibleName("Manoeuvres: Move, Attack");
    await expect(astrid.tags("Goblin 1")).toHaveText(["Surrounded −1"]);
    await expect(astrid.defence("Goblin 1")).toHaveText("0");

    await (
      await astrid.palette("Astrid")
    )
      .getByRole("combobox", { name: "Target" })
      .selectOption({ label: "Goblin 1" });
    await astrid.act("Astrid", "Move to target");
    await astrid.allOut("Astrid", "precise");
    await astrid.act("Astrid", "Dagger", 5, 5, 6, [4, 4]);
    await expect(gm.hp("Goblin 1")).toHaveText("5");
    await expect(gm.defence("Astrid")).toHaveText("0");
    await expect(astrid.root.locator('[data-all-out][aria-pressed="true"]')).toHaveCount(0);
    await expect(gm.melee()).toHaveText(["Astrid", "Bob", "Goblin 1"]);

    await open(1, "enemies");
    await gm.target("Bob");
    await gm.act("Goblin 1", "Evaluate");
    // 9 against 12 + 1 just reaches Defence 4; then ST margins +4 and 0.
    await gm.act("Goblin 1", "Disarm", 3, 3, 3, 2, 2, 2, 4, 4, 4);
    await expect(bob.defence("Bob")).toHaveText("2");
    for (const name of ["Goblin 2", "Goblin 3"]) await gm.row(name).getByRole("checkbox").check();
    // Margin 2 against Defence 2, then margin 1 against Defence 1; 5 and 4 less DR 2.
    await queueDice(gm.page, 3, 3, 4, 5, 4, 4, 3, 4);
    await gm.settling(gm.button("Attack Bob together (2)"));
    await expect(astrid.hp("Bob")).toHaveText("7");
    await expect(bob.tags("Bob")).toHaveText(["Surrounded −3"]);
  });

  await test.step("round 2: pick up, drop, two-hand grapple, Defend, break free, Idle, ram, Ready, Escape, pursuit", async () => {
    await open(2, "players");
    await expect(bob.defence("Bob")).toHaveText("3");
    await bob.act("Bob", "Pick up: Sword");
    await expect(bob.defence("Bob")).toHaveText("4");
    const palette = await astrid.palette("Astrid", "more");
    await expect(controlIn(palette, "Two-hand grapple")).toHaveAccessibleDescription(
      "Not enough free hands.",
    );
    await astrid.act("Astrid", "Drop: Dagger");
    await astrid.act("Astrid", "Two-hand grapple", 3, 3, 4);
    await astrid.act("Astrid", "Defend");
    await expect(gm.tags("Goblin 1")).toContainText(["Grappled"]);
    await expect(gm.defence("Astrid")).toHaveText("3");

    await open(2, "enemies");
    // +1 against ST 8 + 2 rolling 10.
    await gm.act("Goblin 1", "Break free", 3, 3, 3, 3, 3, 4);
    await expect(gm.tags("Astrid")).toHaveText(["Defend +1"]);
    await gm.act("Goblin 1", "Idle");
    await gm.target("Astrid");
    await gm.act("Goblin 2", "Ram", 2, 2, 2, 3, 3, 3, 3, 3, 3);
    await expect(astrid.tags("Astrid")).toContainText(["Prone"]);
    await gm.act("Goblin 2", "Ready");
    await gm.act("Goblin 3", "Escape", 3, 3, 3);
    await queueDice(gm.page, 4, 4, 4);
    await bob.act("Bob", "Pursue: Goblin 3", 3, 3, 3);
    await expect(bob.melee(1)).toHaveText(["Bob", "Goblin 3"]);
  });

  await test.step("round 3: Double, standing up, grapple, letting go, leaving, dual strike, stow, Concentrate", async () => {
    await open(3, "players");
    await expect(bob.row("Bob").locator(".sog-slots")).toHaveAccessibleName("Manoeuvres: Move, free");
    await bob.target("Goblin 3");
    await bob.allOut("Bob", "double");
    await bob.act("Bob", "Sword", 4, 4, 4, 1, 4, 4, 4, 1);
    await expect(gm.hp("Goblin 3")).toHaveText("4");
    await astrid.act("Astrid", "Stand up");
    await expect(astrid.tags("Astrid")).toHaveCount(0);

    await open(3, "enemies");
    await gm.act("Goblin 1", "Grapple", 2, 2, 3);
    await expect(astrid.tags("Astrid")).toHaveText(["Surrounded −1", "Grappled"]);
    await gm.act("Goblin 1", "Let go");
    await expect(astrid.tags("Astrid")).toHaveText(["Surrounded −1"]);
    await gm.act("Goblin 1", "Move away", 3, 3, 3);
    await expect(gm.side("enemies").locator(".sog-name")).toHaveText(["Goblin 1"]);
    // The spear at 12 − 4 makes margin 1 and deals 1; the fist at 9 − 4 misses.
    await gm.act("Goblin 2", "Dual strike", 2, 2, 3, 1, 4, 4, 4);
    await expect(astrid.hp("Astrid")).toHaveText("7");
    await gm.palette("Goblin 2", "more");
    await gm.act("Goblin 2", "Stow: Spear");
    await expect(controlIn(gm.root, "Draw: Spear")).toBeVisible();
    await gm.act("Goblin 3", "Concentrate");
    await expect(gm.root.locator(".sog-phase")).toContainText("still to act: 0");
  });

  await test.step("round 4: putting out fire, draw, Aim, hiding, a bandage", async () => {
    await open(4, "players");
    await afflict("Bob", "burning", "Burning");
    await bob.act("Bob", "Put out fire");
    await expect(bob.tags("Bob")).toHaveCount(0);
    await astrid.act("Astrid", "Draw: Bow");
    await astrid.act("Astrid", "Aim");
    await expect(astrid.tags("Astrid")).toHaveText(["Aim: Goblin 1"]);

    await open(4, "enemies");
    await gm.palette("Goblin 1", "more");
    await gm.act("Goblin 1", "Hide", 1, 1, 2);
    await expect(bob.tags("Goblin 1")).toHaveText(["Hidden"]);
    await afflict("Goblin 2", "bleeding", "Active bleeding");
    await gm.act("Goblin 2", "Bandage");
    await expect(gm.tags("Goblin 2")).toHaveText(["Passive bleeding"]);
  });

  await test.step("round 5: a search, a potion, Strong, an aimed shot, waking, a throw", async () => {
    await open(5, "players");
    await bob.act("Bob", "Search: Goblin 1", 2, 2, 4);
    await expect(astrid.tags("Goblin 1")).toHaveCount(0);
    await bob.act("Bob", "Potion ×1", [3, 4]);
    await expect(bob.hp("Bob")).toHaveText("10");
    await bob.allOut("Bob", "strong");
    // 1 + 2 + 2 takes the goblin to −1, and it fails its HT check.
    await queueDice(gm.page, 5, 5, 5);
    await bob.act("Bob", "Sword", 3, 3, 3, 1);
    await expect(gm.hp("Goblin 3")).toHaveText("−1");
    await expect(gm.tags("Goblin 3")).toContainText(["Unconscious"]);
    // 8 + 2 for Aim − 2 for range; 3 − 2 damage.
    await astrid.act("Astrid", "Bow", 2, 2, 3, 3);
    await expect(gm.hp("Goblin 1")).toHaveText("4");
    await arrangeScene(gm.page, "Goblin 2", { type: "condition", status: "possession" });
    await astrid.target("Goblin 2");
    await astrid.act("Astrid", "Wake: Goblin 2");
    await expect(gm.row("Goblin 2").locator(".sog-marks")).not.toContainText("Possessed sleep");

    await open(5, "enemies");
    await gm.target("Bob");
    await gm.act("Goblin 1", "Throw: Spear", 1, 1, 2, 4);
    await expect(bob.hp("Bob")).toHaveText("8");
    await expect(controlIn(gm.root, "Pick up: Spear")).toBeVisible();
  });

  await test.step("rounds 6 and 7: first aid, a spell, dragging", async () => {
    await open(6, "players");
    await afflict("Bob", "passiveBleeding", "Passive bleeding");
    await bob.palette("Bob", "more");
    await bob.act("Bob", "First aid: Bob (Passive bleeding)", 1, 1, 1);
    await expect(bob.tags("Bob")).toHaveCount(0);
    await astrid.target("Goblin 1");
    await expect(controlIn(await astrid.palette("Astrid"), "Bolt")).toContainText("1 MP");
    await astrid.act("Astrid", "Bolt", 1, 2, 2, [2, 4]);
    await expect(gm.hp("Goblin 1")).toHaveText("2");

    await open(6, "enemies");
    await gm.target("Astrid");
    await gm.act("Goblin 1", "Grapple", 2, 2, 3);
    await setSetting(gm.page, "conditionVariants", true);
    await open(7, "players");
    await open(7, "enemies");
    await gm.target("Bob");
    await gm.act("Goblin 1", "Drag");
    await expect(astrid.melee()).toHaveText(["Astrid", "Bob", "Goblin 1", "Goblin 3"]);
  });

  expect(await gm.page.evaluate(() => game.time.worldTime)).toBe(6 * 6);
  for (const { page } of [gm, bob, astrid])
    expect(await page.evaluate(() => globalThis.queuedDice)).toEqual([]);
});
