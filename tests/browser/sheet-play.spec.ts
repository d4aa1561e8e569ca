import { expect, openSheet, queueDice, target, test } from "./support";
import { controlIn, giveItems, setSetting } from "./support/fight";
import { seated, withShortcuts } from "./support/game";
import { ability, button, enter, field, figure, notice, row, turnTo } from "./support/sheets";

async function table(join) {
  const gm = await withShortcuts(await join("Gamemaster"));
  await seated(gm);
  const bob = await withShortcuts(await join("Bob"));
  return { gm, bob, sheet: await openSheet(bob, "Bob") };
}

const chance = (control) => control.locator(".sog-chance");
const lastCheck = (page) =>
  page.evaluate(() => game.messages.contents.at(-1)?.system.events.find(({ type }) => type === "check"));

test("C2, C8, F3: everything on the sheet shows its chance, explains itself and rolls with one click", async ({
  join,
}) => {
  const { gm, bob, sheet } = await table(join);

  // On 3d6: 12 or less is 160 of 216, 14 is 196, 16 is 212.
  await expect(chance(ability(sheet, "st"))).toHaveText("74%");
  await expect(chance(controlIn(sheet, "Sword"))).toHaveText("98%");
  await expect(chance(controlIn(sheet, "Fist"))).toHaveText("91%");
  await expect(sheet.locator(".sog-aim")).toContainText("Choose a target");
  await controlIn(sheet, "Sword").click();
  await notice(bob, "Choose a target.");

  await expect(figure(sheet, "melee")).toHaveText("4");
  await expect(figure(sheet, "ranged")).toHaveText("2");
  for (const [id, parts] of [
    ["melee", "Base 1, Reflex +1, Parry +2"],
    ["dr", "Leather armour +2"],
    ["speed", "Base 30"],
    ["load", "Leather armour 10, Sword 3. The limit is 36 kg"],
  ]) {
    await figure(sheet, id).click();
    await expect(sheet.locator(".sog-explanation")).toContainText(parts);
  }

  // The goblin's Defence of 1 asks for 15 or less.
  await target(bob, "Goblin 2");
  await expect(chance(controlIn(sheet, "Sword"))).toHaveText("95%");
  await expect(controlIn(sheet, "Sword")).toHaveAccessibleDescription(/^Roll 15 or less. Target number 16/);
  await queueDice(bob, 3, 3, 3, 4);
  await controlIn(sheet, "Sword").click();
  await expect.poll(() => gm.evaluate(() => [1, 2, 3].map((n) => hp(`Goblin ${n}`)))).toEqual([10, 4, 10]);
  // At 0 HP its Defence is 0, and the odds follow.
  await gm.evaluate(() =>
    who("Goblin 2")
      .update({ "system.hp.value": 0 })
      .then(() => null),
  );
  await expect(chance(controlIn(sheet, "Sword"))).toHaveText("98%");

  await button(sheet, "Stow: Sword").click();
  await expect(figure(sheet, "melee")).toHaveText("3");
  await button(sheet, "Draw: Sword").click();
  await expect(figure(sheet, "melee")).toHaveText("4");

  const skills = await turnTo(sheet, "skills");
  await expect(chance(ability(skills, "acrobatics"))).toHaveText("74%");
  await expect(chance(ability(skills, "stealth"))).toHaveText("16%");
  await queueDice(bob, 2, 2, 2);
  await ability(skills, "stealth").click();
  await expect.poll(() => lastCheck(bob)).toMatchObject({ target: 7, total: 6, success: true });

  await button(skills, "Add a skill").click();
  await enter(skills.getByLabel("Skill name"), "Riding");
  await field(skills, "system.ownSkills.0.attribute").selectOption("dx");
  await enter(field(skills, "system.ownSkills.0.modifier"), "−2");
  const riding = skills.getByRole("button", { name: "Riding 10 50%" });
  await riding.click();
  await expect.poll(() => lastCheck(bob)).toMatchObject({ target: 10, of: { id: "Riding" } });

  // Scenario 17: a renamed skill still parries.
  await skills.getByLabel("Rename a book skill").selectOption("swords");
  await enter(skills.getByLabel("Its name on this sheet"), "Fencing");
  await expect(ability(skills, "swords")).toContainText("Fencing 16");
  expect(await bob.evaluate(() => game.user.character.system.defence.melee)).toBe(4);
  await enter(skills.getByLabel("Its name on this sheet"), "");
  await expect(ability(skills, "swords")).toContainText("Swords 16");
  const tire = () => bob.evaluate(() => game.user.character.toggleStatusEffect("fatigue").then(() => null));
  await tire();
  await expect(ability(skills, "swords")).toHaveText("Swords 16 → 14 91%");
  await tire();
  await expect(ability(skills, "swords")).toHaveText("Swords 16 98%");

  await controlIn(skills, "Contest").click();
  await expect.poll(() => lastCheck(bob)).toMatchObject({ purpose: "contest", target: 12 });

  const boon = (of) => ({ status: "boon", modifiers: [{ on: "attribute", op: "add", value: 2, of: [of] }] });
  const gift = { manoeuvre: "free", pickOne: true, sanityCost: "1", riders: [boon("dx"), boon("ht")] };
  await giveItems(gm, "Bob", { name: "Gift", type: "talent", system: gift });
  await button(await turnTo(sheet, "talents"), "Study: Gift").click();
  await expect(field(sheet, "system.sanity.value")).toHaveValue("49");
  await controlIn(sheet, "Use (Health)").click();
  await expect(sheet.locator('[data-ability="ht"] .sog-effective')).toHaveText("15");

  await turnTo(sheet, "skills");
  await riding.click({ modifiers: ["Shift"] });
  await expect(bob.locator(".application.sog:not(.sog-sheet)", { hasText: "Riding" })).toBeVisible();
});

test("F2, F13: in a fight the first tab holds the palette without scrolling, and stowing costs a Ready", async ({
  join,
}) => {
  const { gm, bob, sheet } = await table(join);
  await giveItems(
    gm,
    "Bob",
    { name: "Buckler", type: "shield" },
    { name: "Potion", type: "consumable", system: { healing: "1d6" } },
  );
  await gm.evaluate(async () => {
    await fight("Bob", "Goblin 1");
    await act("Bob", { type: "condition", status: "poisoned", unit: "rounds", duration: "2" });
  });
  await target(bob, "Goblin 1");
  await expect(sheet.locator(".sog-briefs")).toContainText("2 rounds");
  await controlIn(sheet.locator(".sog-palette"), "Defend").click();
  await expect(figure(sheet, "melee")).toHaveText("6");
  const overflow = await sheet.evaluate((element) => {
    const page = element.querySelector(".sog-page");
    return [page.scrollHeight - page.clientHeight, Math.max(0, element.getBoundingClientRect().bottom - 768)];
  });
  expect(overflow).toEqual([0, 0]);

  await button(await turnTo(sheet, "gear"), "Stow: Sword").click();
  await expect(button(sheet, "Draw: Sword")).toHaveAttribute("aria-disabled", "true");
  expect(await bob.evaluate(() => who("Bob").items.getName("Sword").system.state)).toBe("stowed");
});

test("R2, R3, T3, T10, H1, M5, M8: wounds, traumas, horror and sanity are all worked from the sheet", async ({
  join,
}) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  await seated(gm);
  await setSetting(gm, "woundModel", "trauma");
  const sheet = await openSheet(gm, "Bob");
  const pool = (id) => field(sheet, `system.${id}.value`);

  let page = await turnTo(sheet, "health");
  // HT 13 with 12 HP.
  await expect(page.locator(".sog-bands dd")).toHaveText(["14+", "19+", "23+"]);
  await page.getByLabel("Amount").fill("9");
  await button(page, "Damage").click();
  await expect(pool("hp")).toHaveValue("5");
  await expect(page.getByLabel("Amount")).toHaveValue("");
  await page.getByLabel("Amount").fill("1д1");
  await button(page, "Healing").click();
  await expect(pool("hp")).toHaveValue("6");

  // Astrid's untrained Medicine is 6, and 3 without a kit.
  await page.getByLabel("Healer").selectOption({ label: "Astrid" });
  await expect(controlIn(page, "Treat wounds")).toHaveAttribute(
    "aria-description",
    /Roll 4 or less. Target number 3/,
  );
  await queueDice(gm, 1, 1, 1, 3);
  await controlIn(page, "Treat wounds").click();
  await expect(pool("hp")).toHaveValue("9");

  await page.getByLabel("Points; a minus removes them").fill("4");
  await gm.keyboard.press("Enter");
  await expect(pool("horror")).toHaveValue("4");
  await controlIn(page, "Sleep").click();
  await expect(pool("hp")).toHaveValue("11");
  await expect(pool("horror")).toHaveValue("0");

  await page.getByLabel("Loss: pass/fail").fill("0/1к6");
  await queueDice(gm, [90, 100], 4);
  await button(page, "Sanity check").click();
  await expect(pool("sanity")).toHaveValue("46");
  await enter(page.getByLabel("Mythos, %"), "9");
  await expect(sheet.locator('[data-pool="sanity"]')).toContainText("/ 90");
  await queueDice(gm, 2, 3);
  await button(await turnTo(sheet, "skills"), "Mastery: Swords").click();
  await expect(pool("sanity")).toHaveValue("51");

  page = await turnTo(sheet, "effects");
  async function add(status, more = async () => {}) {
    await page.locator('[data-choice="status"]').selectOption({ label: status });
    await more();
    await button(page, "Apply").click();
    const added = page.locator(".sog-effect", { has: gm.locator("b", { hasText: status }) });
    await expect(added).toBeVisible();
    return added;
  }
  const leg = await add("Hurt leg");
  await expect(leg).toContainText("Untreated");
  await queueDice(gm, 1, 1, 1);
  await controlIn(leg, "Treat").click();
  await expect(leg).toContainText(/7 days.*Treated/s);

  const poison = await add("Poisoned", async () => {
    await page.locator('[data-field="unit"]').selectOption("hours");
    await page.getByLabel("How many").fill("3");
    await page.getByLabel("Source").selectOption({ label: "Goblin 1" });
  });
  await expect(poison).toContainText(/Goblin 1.*3 hours.*disadvantage/s);
  await button(poison, "Edit: Poisoned").click();
  await enter(poison.getByLabel("Cause or name"), "Dart");
  await poison.getByLabel("Duration").selectOption("minutes");
  await poison.getByLabel("How many").fill("5");
  await button(poison, "Set from now").click();
  await expect(poison).toContainText(/Poisoned \(Dart\).*5 minutes/s);
  await button(poison, "Remove effect: Poisoned (Dart)").click();
  await expect(poison).toHaveCount(0);

  // Burning meets half of DR 2.
  const fire = await add("Burning");
  await queueDice(gm, 4);
  await button(page, "A turn passes").click();
  await expect(pool("hp")).toHaveValue("8");

  const fear = await add("Fear of the dark");
  await controlIn(fear, "Darkness falls").click();
  await expect(page.locator(".sog-effect b", { hasText: "Paralysed" })).toBeVisible();

  const tremor = await add("Tremor");
  await add("Calm");
  await expect(tremor).toContainText("suspended");

  for (const key of ["horror", "sanity", "magicPoints"]) await setSetting(gm, key, false);
  await expect(sheet.locator("[data-pool]")).toHaveCount(1);
  await expect((await turnTo(sheet, "health")).getByText(/horror|sanity/i)).toHaveCount(0);

  await turnTo(sheet, "effects");
  await button(fire, "Rule S2: Burning").click();
  await expect(gm.getByRole("heading", { name: "S2. Burning" })).toBeInViewport();
});

test("M5, M6, promise 6: a creature's sheet works on the party, and shows others only what they may know", async ({
  join,
}) => {
  const { gm, bob, sheet } = await table(join);
  const goblin = await openSheet(gm, "Goblin 1");
  const notes = await turnTo(goblin, "notes");
  await enter(notes.getByLabel("Sanity loss on sight"), "1/1д4");
  await enter(notes.getByLabel("Horror on sight"), "2");
  await controlIn(await turnTo(goblin, "main"), "The party sees it").click();
  await expect(field(sheet, "system.horror.value")).toHaveValue("2");
  await queueDice(bob, [99, 100], [3, 4]);
  await sheet.locator(".sog-owed button").click();
  await expect(field(sheet, "system.sanity.value")).toHaveValue("47");
  await queueDice(gm, [2, 4], [2, 4]);
  await controlIn(goblin, "The party has beaten it").click();
  await expect(field(sheet, "system.sanity.value")).toHaveValue("49");

  await gm.evaluate(() => {
    game.clipboard.copyPlainText = async (text) => (globalThis.copied = text);
  });
  await goblin.locator('[data-action="toggleControls"]').click();
  await gm.getByText("Copy as a stat block").click();
  await expect.poll(() => gm.evaluate(() => globalThis.copied)).toContain("DX 11");

  await gm.evaluate(async () => {
    await act("Astrid", { type: "condition", status: "paranoia" });
    await act("Astrid", { type: "condition", status: "prone" });
    await who("Astrid").update({ "ownership.default": 2 });
    const biography = '<p>Small and green.</p><section class="secret"><p>A prince.</p></section>';
    await game.actors.getName("Goblin").update({ "ownership.default": 1, "system.biography": biography });
  });
  await bob.waitForFunction(() => game.actors.getName("Goblin").limited);
  const observed = await openSheet(bob, "Astrid");
  const effects = await turnTo(observed, "effects");
  await expect(effects.locator(".sog-effect b")).toHaveText(["Prone"]);
  await expect(field(observed, "system.hp.value")).toBeDisabled();
  await expect(await turnTo(await openSheet(gm, "Astrid"), "effects")).toContainText("traitor");

  const limited = await openSheet(bob, "Goblin 3");
  await expect(limited.locator(".window-content")).toHaveText(/^\s*Goblin 3\s*Small and green\.\s*$/);
  await expect(limited.locator('[data-action="copyStatBlock"]')).toHaveCount(0);
});

test("with no GM online, the sheet shows what the waiting actions come to, marked as provisional", async ({
  join,
}) => {
  const { gm, bob, sheet } = await table(join);
  await gm.evaluate(() => fight("Bob", "Goblin 1"));
  await gm.close();
  await bob.waitForFunction(() => !game.users.activeGM);
  await controlIn(sheet, "Defend").click();
  await expect(figure(sheet, "melee")).toHaveText("5");
  await expect(sheet.locator(".sog-provisional")).toBeVisible();
  await expect(row(await turnTo(sheet, "gear"), "Sword")).toBeVisible();
});
