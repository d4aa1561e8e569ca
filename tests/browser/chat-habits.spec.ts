import { expect, openSheet, queueDice, target, test } from "./support";
import { expectAccessible } from "./support/axe";
import { actAs, joinChat, lastCard, select, SPEAR, startFight, SWORD, valueOf } from "./support/chat";

const type = (page, text) => page.evaluate((text) => ui.chat.processMessage(text).then(Boolean), text);

// Strings and lazy chunks are fetched by URL, which must respect a route prefix.
test.use({ prefix: process.env.FOUNDRY_URL ? "" : "table" });

test("inline links and chat commands work in both languages", async ({ join }) => {
  const gm = await joinChat(join, "Gamemaster");
  const bob = await joinChat(join, "Bob", { language: "ru" });
  const content = `<p>[[/check swords -2]] [[/save will difficulty=15]]{Hold on} [[/урон 2д6 огонь]] [[/heal 1d6]]
    [[/horror 3]] [[/sanity 0/1d6]] [[/condition poisoned 10 minutes]] [[/damage 2d6 custard]]</p>`;
  await gm.evaluate(async (content) => {
    await ChatMessage.create({ content });
    await JournalEntry.create({ name: "Trap", pages: [{ name: "Trap", type: "text", text: { content } }] });
  }, content);
  await expect(bob.locator("#chat .sog-link")).toHaveText([
    "Проверка: Мечи −2",
    "Hold on",
    "Урон: 2д6, огонь",
    "Лечение: 1д6",
    "Ужас: 3",
    "Проверка рассудка: 0/1д6",
    "Состояние: Отравление (10 минут)",
    "/damage 2d6 custard",
  ]);
  const link = (page, name, within = "#chat") => page.locator(`${within} .sog-link`, { hasText: name });

  await queueDice(bob, 4, 4, 3, 3, 4);
  await link(bob, "Мечи").press("Enter");
  await expect(lastCard(gm)).toContainText("11 vs 14");
  await link(bob, "Урон").dblclick();
  await expect(lastCard(gm)).toContainText("12 → 7");
  await link(bob, "Отравление").click();
  await expect(lastCard(gm)).toContainText(/Poisoned\s+10 minutes/);
  await link(bob, "custard").click();
  await expect(bob.locator("#notifications")).toContainText("Нет типа урона «custard»");
  await type(bob, "/лечение 2");
  await expect(lastCard(gm)).toContainText("7 → 9");
  await type(bob, "/heal 999999d6");
  await expect(bob.locator("#notifications")).toContainText("слишком велика");

  await type(gm, "/horror 3");
  await expect(gm.locator("#notifications")).toContainText("Select a token");
  await select(gm, "Bob", "Astrid");
  await type(gm, "/horror 3");
  await expect.poll(() => valueOf(bob, "Astrid", "horror.value")).toBe(3);

  await gm.evaluate(() => game.journal.getName("Trap").sheet.render({ force: true }).then(Boolean));
  await select(gm, "Bob", "Goblin 1");
  await queueDice(gm, 2, 2, 3);
  await link(gm, "Hold on", ".window-content").click();
  await expect(lastCard(bob)).toContainText("7 против 8");
  await queueDice(bob, 3, 3, 3);
  await lastCard(bob)
    .getByRole("button", { name: /Спасбросок: Воля, сложность 15/ })
    .click();
  await expect(lastCard(gm)).toContainText("9 vs 8");

  await select(gm, "Goblin 2");
  await queueDice(gm, [80, 100], 2);
  await link(gm, "Sanity", ".window-content").click();
  await expect(lastCard(gm)).toContainText("50 → 48");
  await expect(lastCard(bob)).toContainText("Провал");
  await expect(lastCard(bob)).not.toContainText("50");
});

test("a weapon or a skill dropped on the hotbar makes one macro, which aims at the current target", async ({
  join,
}) => {
  const [gm, bob] = await Promise.all(["Gamemaster", "Bob"].map((user) => joinChat(join, user)));
  const slot = (number) => bob.locator(`#hotbar [data-slot="${number}"]`);
  const drop = async (number, data) => {
    const dataTransfer = await bob.evaluateHandle((data) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify(data));
      return transfer;
    }, data);
    await slot(number).dispatchEvent("drop", { dataTransfer });
    await expect(slot(number).locator("img")).toBeVisible();
  };
  const actor = await bob.evaluate(() => game.user.character.uuid);
  const dragged = (name, action) => ({ type: "season-of-gates.action", actor, name, action });
  await drop(1, { type: "Item", uuid: `${actor}.Item.${SWORD.weapon}` });
  await drop(2, dragged("Sword", { ...SWORD, target: actor }));
  const sheet = await openSheet(bob, "Bob");
  const dataTransfer = await bob.evaluateHandle(() => new DataTransfer());
  await sheet.locator('[data-ability="swords"]').first().dispatchEvent("dragstart", { dataTransfer });
  await drop(3, JSON.parse(await dataTransfer.evaluate((transfer) => transfer.getData("text/plain"))));
  await bob.evaluate(() => game.user.character.sheet.close().then(Boolean));
  expect(await bob.evaluate(() => game.macros.map(({ name }) => name))).toEqual(["Sword", "Swords"]);

  await slot(1).click();
  await expect(bob.locator("#notifications")).toContainText("Choose a target");
  await queueDice(bob, 2, 2, 2, 4, 4, 3, 1);
  await slot(3).click();
  await expect(lastCard(gm)).toContainText("6 vs 16");
  await startFight(gm);
  await expect(lastCard(bob)).toContainText("Round 1");
  await target(bob, "Goblin 2");
  await slot(2).click();
  await expect(lastCard(gm)).toContainText("Joins the melee: Goblin 2");
  expect(await valueOf(gm, "Goblin 2")).toBe(7);
});

test("promise 6: an action, a round or a fight is copied for a forum, in either language", async ({
  join,
}) => {
  const gm = await joinChat(join, "Gamemaster", {
    theme: "dark",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await startFight(gm);
  const slash = { ...SWORD, target: "Goblin 1", approach: true };
  const mistake = await actAs(gm, "Bob", slash, { dice: [6, 6, 6] });
  await gm.evaluate((id) => game.system.api.undo(id), mistake);
  await actAs(gm, "Bob", slash, { dice: [4, 4, 3, 2] });
  await gm.evaluate(() => game.combat.nextTurn().then(Boolean));
  await actAs(gm, "Goblin 1", { ...SPEAR, target: "Bob" }, { dice: [6, 5, 4], visibility: "gm" });
  await gm.evaluate(() => game.combat.nextTurn().then(Boolean));
  await actAs(gm, "Astrid", { type: "defend" });

  await gm.locator("#chat .sog-card", { hasText: "11 vs 16" }).getByRole("button", { name: "Copy" }).click();
  const window = gm.locator(".sog-export");
  const text = window.getByRole("textbox");
  const choose = (name, label) => window.getByRole("combobox", { name }).selectOption({ label });
  await expect(text).toHaveValue(
    /^\[b]Bob\[\/b] — Attack: Sword → Goblin 1\n[^]*\(4 4 3\) 11 vs 16, margin \+5/,
  );

  await choose("What", "Round 2");
  await choose("Format", "Markdown");
  await choose("Language", "Русский");
  await expect(text).toHaveValue("**Раунд 2: фаза игроков**\n\n**Astrid** — Защита");

  await choose("What", "The whole fight");
  await expect(text).toHaveValue(/^\*\*Раунд 1: фаза игроков[^]*11 против 16[^]*Раунд 2/);
  await expect(text).not.toHaveValue(/ЕЖ|Spear|18 против/);
  await choose("Version", "For the GM");
  await expect(text).toHaveValue(/ЕЖ: 10 → 6[^]*15 против 12/);

  await window.getByRole("button", { name: "Copy" }).click();
  await expect.poll(() => gm.evaluate(() => navigator.clipboard.readText())).toBe(await text.inputValue());
  await expectAccessible(gm, ".sog-export");
});
