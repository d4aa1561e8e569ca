import { expect, openSheet, queueDice, target, test } from "./support";
import { controlIn, giveItems } from "./support/fight";
import { seated, withShortcuts } from "./support/game";
import {
  ability,
  button,
  closeSheets,
  enter,
  field,
  figure,
  notice,
  openItem,
  row,
  turnTo,
} from "./support/sheets";

const source = (page) => page.evaluate(() => game.actors.getName("Bob").toObject());
const names = (scope) => scope.locator(".sog-item-name");

test("scenarios 8, 9, 14: a sheet saves only what was typed, refuses bad input and keeps a draft", async ({
  join,
}) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  const bob = await withShortcuts(await join("Bob"));
  const sheet = await openSheet(bob, "Bob");
  const strength = field(sheet, "system.attributes.st.base");

  await test.step("scenario 8", async () => {
    await enter(strength, "10");
    await button(await turnTo(sheet, "effects"), "New effect").click();
    await expect(bob.locator(".active-effect-config")).toBeVisible();
    await bob.evaluate(async () => {
      const [effect] = who("Bob").effects;
      await effect.sheet.close();
      const change = { key: "system.attributes.st.bonus", value: "2" };
      await effect.update(
        game.release.generation < 14
          ? { changes: [{ ...change, mode: 2 }] }
          : { system: { changes: [{ ...change, type: "add" }] } },
      );
      globalThis.sent = [];
      Hooks.on("preUpdateActor", (_, { system }) => void sent.push(Object.keys(system ?? {})));
    });
    await expect(sheet.locator(".sog-effective")).toHaveText("12");
    for (const level of [2, 3, 4, 5, 6]) {
      await enter(field(sheet, "system.level"), String(level));
      await expect.poll(async () => (await source(bob)).system.level).toBe(level);
    }
    expect(await bob.evaluate(() => sent)).toEqual(Array(5).fill(["level"]));
    expect((await source(bob)).system.attributes.st).toEqual({ base: 10, bonus: 0 });
    await button(sheet, "In force: New effect").click();
    await expect(sheet.locator(".sog-effective")).toHaveCount(0);
    await expect(strength).toHaveValue("10");
  });

  await test.step("bad input", async () => {
    const before = await source(bob);
    const refused = async (input, text, message) => {
      const shown = await input.inputValue();
      await enter(input, text);
      await notice(bob, message);
      await expect(input).toHaveValue(shown);
    };
    await refused(strength, " ", "“Strength” cannot be blank");
    await refused(strength, "много", "“много” is not a number");
    await refused(strength, "999999", "999999 is outside the allowed range");
    await refused(field(sheet, "system.hp.value"), "500", "500 is outside the allowed range (-10…10)");
    await refused(field(sheet, "name"), "", "“Name” cannot be blank");
    const sword = await openItem(bob, "Bob", "Sword");
    await refused(field(sword, "system.damage"), "999999d6", "“999999d6” is too big");
    await refused(field(sword, "system.damage"), "sharp", "“sharp” is not a dice formula");
    await refused(field(sword, "system.damage"), "", "“Damage” cannot be blank");
    expect(await source(bob)).toEqual(before);

    await enter(field(sword, "system.damage"), " 2Д6 − 1");
    await expect(field(sword, "system.damage")).toHaveValue("2d6−1");
    await enter(field(sword, "system.weight"), "6,25");
    await expect(field(sword, "system.weight")).toHaveValue("6.25");
    await sword.locator('[data-action="close"]').click();
    await expect(figure(await turnTo(sheet, "main"), "load")).toHaveText("16.25");
    await enter(field(sheet, "system.hp.value"), "−3");
    await expect.poll(() => gm.evaluate(() => hp("Bob"))).toBe(-3);
  });

  await test.step("scenario 9", async () => {
    const change = (changes) =>
      gm.evaluate(
        (changes) =>
          who("Bob")
            .update(changes)
            .then(() => null),
        changes,
      );
    const notes = await turnTo(sheet, "notes");
    await notes.locator("prose-mirror button.toggle").click();
    await bob.keyboard.type("Born under");
    await change({ "system.hp.value": 4, "system.speed": 25 });
    await expect(field(notes, "system.speed")).toHaveValue("25");
    await bob.keyboard.type(" a gate");
    await turnTo(sheet, "gear");
    await turnTo(sheet, "notes");
    await notes.locator('prose-mirror [data-action="save"]').click();
    await expect.poll(async () => (await source(gm)).system.biography).toContain("Born under a gate");

    await field(sheet, "name").fill("Bob the");
    await change({ "system.hp.value": 5 });
    await expect(field(sheet, "system.hp.value")).toHaveValue("5");
    await bob.keyboard.type(" Bold");
    await closeSheets(bob);
    await expect.poll(() => gm.evaluate(() => who("Bob").name)).toBe("Bob the Bold");
  });
});

test("E6, scenario 13: a GM authors a spell by clicks, and a player casts it", async ({ join }) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  await seated(gm);
  await button(await turnTo(await openSheet(gm, "Bob"), "talents"), "Create a talent").click();
  const spell = gm.locator(".sog-sheet:has(.sog-item-rules)");
  const label = (text) => spell.getByLabel(text, { exact: true });

  await enter(label("Name"), "Frost lash");
  await label("Manoeuvre").selectOption("attack");
  await label("Reach").selectOption("ranged");
  await label("Check").selectOption({ label: "Swords" });
  await enter(label("MP cost"), "3");
  await enter(label("Damage"), "2к6");
  await label("Damage type").selectOption("cold");
  await label("Spell").check();
  await label("Cures").selectOption("burning");
  await button(spell, "Add an effect").click();
  await label("Effect").selectOption("frozen");
  await label("Duration").selectOption("minutes");
  await enter(label("How many"), "2");
  await label("Save to avoid it").selectOption("ht");
  await enter(label("Save modifier"), "−2");

  await button(spell, "Add a modifier").click();
  await label("How").selectOption("advantage");
  await label("Changes").selectOption("damageTaken");
  await expect(label("How").locator("option")).toHaveCount(4);
  await label("How").selectOption({ label: "resistance" });
  await label("Only for").selectOption("fire");
  await label("Only for").selectOption("cold");
  await button(spell, "Remove: Fire").click();
  const authored = () => gm.evaluate(() => who("Bob").items.getName("Frost lash").toObject().system);
  await expect.poll(authored).toMatchObject({
    spell: true,
    mpCost: 3,
    damage: "2d6",
    cures: ["burning"],
    riders: [{ status: "frozen", unit: "minutes", duration: "2", save: "ht", saveModifier: -2 }],
    modifiers: [{ on: "damageTaken", op: "halve", of: ["cold"] }],
  });

  const bob = await withShortcuts(await join("Bob"));
  const sheet = await openSheet(bob, "Bob");
  await target(bob, "Goblin 1");
  // Swords 16, −2 for range, against Defence 1: 13 or less.
  await expect(controlIn(sheet, "Frost lash")).toContainText("84%");
  await queueDice(bob, 3, 3, 3, 1, 2);
  await queueDice(gm, 3, 3, 3);
  await controlIn(sheet, "Frost lash").click();
  await expect(field(sheet, "system.mp.value")).toHaveValue("7");
  await expect
    .poll(() => gm.evaluate(() => [hp("Goblin 1"), ...who("Goblin 1").statuses]))
    .toEqual([7, "frozen"]);

  const victim = await turnTo(await openSheet(gm, "Goblin 1"), "effects");
  await controlIn(victim, "Shake off for 3 MP").click();
  await expect(victim.locator(".sog-effect")).toHaveCount(0);

  await openItem(gm, "Bob", "Frost lash");
  await enter(label("MP cost"), "");
  await expect(label("MP cost")).toHaveValue("0");
  await bob.waitForFunction(() => who("Bob").items.getName("Frost lash").system.mpCost === 0);
  await queueDice(bob, 3, 3, 3, 1, 1);
  await controlIn(sheet, "Frost lash").click();
  await expect.poll(() => gm.evaluate(() => [hp("Goblin 1"), who("Bob").system.mp.value])).toEqual([5, 7]);
});

test("scenarios 19, 24: gear is found, added, worn, sorted, dragged and deleted", async ({ join }) => {
  const gm = await withShortcuts(await join("Gamemaster", { language: "ru" }));
  await gm.evaluate(() => Item.create({ name: "Копье предков", type: "weapon" }).then(() => null));
  const sheet = await openSheet(gm, "Bob");
  const gear = await turnTo(sheet, "gear");
  const weapons = names(gear.locator('[data-key="weapon"]'));

  await button(gear, "Найти и добавить").click();
  const picker = gm.locator(".sog-picker");
  for (const typed of ["копье", " КОПЬЁ "]) {
    await picker.getByRole("searchbox").fill(typed);
    await expect(button(picker, "Копьё")).toBeVisible();
    await expect(button(picker, "Копье предков")).toBeVisible();
    await expect(button(picker, "Арбалет")).toBeHidden();
  }
  await button(picker, "Добавить: Копьё").click();
  await expect(weapons).toHaveText(["Sword", "Копьё"]);
  await picker.locator('[data-action="close"]').click();

  await button(gear, "Надето: Leather armour").click();
  await expect.poll(() => gm.evaluate(() => who("Bob").system.dr.value)).toBe(0);
  await button(gear, "Копьё").press("Alt+ArrowUp");
  await expect(weapons).toHaveText(["Копьё", "Sword"]);
  await expect(button(gear, "Копьё")).toBeFocused();

  await giveItems(
    gm,
    "Bob",
    ...Array.from({ length: 47 }, (_, n) => ({ name: `Камень ${n}`, type: "gear" })),
  );
  await expect(names(gear)).toHaveCount(50);
  await gm.evaluate(() => {
    Object.assign(globalThis, { writes: new Set(), redraws: [] });
    Hooks.on("updateItem", (_, __, options) => writes.add(options));
    Hooks.on("renderCharacterSheet", (_, __, ___, { parts }) => parts.length && redraws.push(parts));
  });
  await row(gear, "Sword").locator("img").dragTo(row(gear, "Копьё").locator("img"));
  await expect(weapons).toHaveText(["Sword", "Копьё"]);
  expect(await gm.evaluate(() => [writes.size, redraws.splice(0)])).toEqual([1, [["page"]]]);
  await gm.evaluate(() =>
    who("Bob")
      .update({ "system.hp.value": 9 })
      .then(() => null),
  );
  await expect(field(sheet, "system.hp.value")).toHaveValue("9");
  expect(await gm.evaluate(() => redraws)).toEqual([["header"]]);

  const astrid = await openSheet(gm, "Astrid");
  await gm.evaluate(() => {
    who("Bob").sheet.setPosition({ left: 0, width: 520 });
    who("Astrid").sheet.setPosition({ left: 530, width: 520 });
    document.addEventListener("dragstart", ({ dataTransfer }) => {
      globalThis.dragged = JSON.parse(dataTransfer.getData("text/plain"));
    });
  });
  await row(gear, "Sword").locator("img").dragTo(astrid.locator(".sog-tabs"));
  await expect(row(astrid, "Sword")).toBeVisible();
  await ability(astrid, "daggers").dragTo(astrid.locator(".sog-tabs"));
  expect(await gm.evaluate(() => dragged)).toMatchObject({
    type: "season-of-gates.action",
    actor: await gm.evaluate(() => who("Astrid").uuid),
    action: { type: "check", of: "daggers" },
    name: "Кинжалы",
  });

  await button(gear, "Удалить: Копьё").click();
  await button(gm.locator("dialog"), "Удалить").click();
  await expect(weapons).toHaveText(["Sword"]);
});

test("scenarios 17, 21: names stay text, and language changes no number", async ({ join }) => {
  const NAME = `Д'Арк "Тень" <b>`;
  const gm = await withShortcuts(await join("Gamemaster", { language: "ru" }));
  await seated(gm);
  const bob = await withShortcuts(await join("Bob"));
  const sheets = [await openSheet(gm, "Bob"), await openSheet(bob, "Bob")];
  await gm.evaluate(async (name) => {
    await who("Bob").items.getName("Sword").update({ name });
    await who("Bob").update({ "system.skills.swords.label": name });
  }, NAME);
  await enter(field(sheets[0], "name"), NAME);

  for (const sheet of sheets) {
    await expect(field(sheet, "name")).toHaveValue(NAME);
    await expect(sheet.locator(".window-title")).toContainText(NAME);
    await expect(ability(sheet, "swords")).toHaveText(`${NAME} 16 98%`);
    await expect(figure(sheet, "melee")).toHaveText("4");
    await expect(figure(sheet, "ranged")).toHaveText("2");
  }
  await target(bob, "Goblin 1");
  await queueDice(bob, 3, 3, 3, 1);
  await controlIn(sheets[1], NAME).click();
  await expect.poll(() => gm.evaluate(() => hp("Goblin 1"))).toBe(7);
  await button(await turnTo(sheets[1], "gear"), `Delete: ${NAME}`).click();
  await expect(bob.locator("dialog")).toContainText(`Delete “${NAME}”?`);
});
