import { expect, openTab, test } from "./support";
import { expectAccessible } from "./support/axe";

const NAME = `Д'Арк "Тень" <b>`;
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function openImport(page, label) {
  await (await openTab(page, "actors")).getByRole("button", { name: label }).click();
  return page.locator("#sog-stat-block");
}

const copied = (page, name) =>
  page.evaluate(async (name) => {
    await game.system.api.copyStatBlock(game.actors.getName(name));
    return navigator.clipboard.readText();
  }, name);

test("scenarios 14, 19 and 21: a pasted stat block is previewed, created, copied and pasted back", async ({
  join,
}) => {
  const gm = await join("Gamemaster", { language: "ru", theme: "dark", ...CLIPBOARD });
  const window = await openImport(gm, "Вставить блок параметров");
  const text = window.getByRole("textbox");
  await expect(text).toBeFocused();
  await expect(window.getByRole("button", { name: "Создать" })).toBeDisabled();

  await text.fill("я".repeat(50_001));
  await expect(window.getByRole("alert")).toContainText("100 кБ");

  const block = [
    NAME,
    "CЛ 12, ЛB 12, ЗД 13; Мечи (ЛВ+4); СП 2; КОПЬЕ 1д6+1",
    "ЕЖ 15, боится <i>огня</i>",
    "Свои умения: Руны (ИН−1)",
    "Снаряжение: Мешок 6,25 кг",
  ].join("\n");
  await text.fill("");
  await gm.evaluate((block) => navigator.clipboard.writeText(block), block);
  await text.press("ControlOrMeta+V");
  await expect(window.locator("mark")).toHaveText(["КОПЬЕ 1д6+1", "ЕЖ 15", "боится <i>огня</i>"]);
  await expect(window.locator("li")).toHaveText([
    /Предположение.*библиотеки/,
    /Противоречие.*выходит 12/,
    /Пропущено/,
  ]);
  await expect(window).toContainText("Не указано, поэтому 10: ИН, Воля, Восп.");
  await expectAccessible(gm, "#sog-stat-block");

  const shown = await window.locator(".sog-stat-block-result").innerText();
  await window.getByRole("button", { name: "Создать как показано" }).dblclick();
  await expect(window).toHaveCount(0);
  const made = await gm.evaluate((name) => {
    const [{ type, system, items }, ...others] = game.actors.filter((actor) => actor.name === name);
    const [spear, sack] = items.contents.map((item) => item.system);
    const skills = [system.skills.swords.level, system.ownSkills[0].label, system.ownSkills[0].level];
    return [
      others.length,
      type,
      system.hp.value,
      system.dr.value,
      ...skills,
      spear.skill,
      spear.damage,
      sack.weight,
    ];
  }, NAME);
  expect(made).toEqual([0, "npc", 15, 2, 16, "Руны", 9, "polearms", "1d6+1", 6.25]);
  expect(await copied(gm, NAME)).toBe(shown);

  await gm.evaluate((name) => game.actors.getName(name).delete(), NAME);
  await openImport(gm, "Вставить блок параметров");
  await expect(text).toHaveValue("");
  await text.press("ControlOrMeta+V");
  await expect(window).toContainText("Всё распознано.");
  await window.getByLabel("Кого создать").selectOption("character");
  await window.getByRole("button", { name: "Создать", exact: true }).click();
  await expect(window).toHaveCount(0);
  expect(await copied(gm, NAME)).toBe(shown.replace("Персонаж Мастера", "Персонаж игрока"));
});

test("a player copies their own sheet, without what a passing effect adds, but creates no actor", async ({
  join,
}) => {
  const bob = await join("Bob", CLIPBOARD);
  await expect((await openTab(bob, "actors")).locator("[data-entry-id]", { hasText: "Bob" })).toBeVisible();
  await expect(bob.getByRole("button", { name: "Paste a stat block" })).toHaveCount(0);
  await bob.evaluate(() =>
    game.user.character.createEmbeddedDocuments("ActiveEffect", [{ name: "Stunned", statuses: ["stunned"] }]),
  );
  expect((await copied(bob, "Bob")).split("\n")).toEqual([
    "Bob",
    "Player character",
    "ST 12, DX 12, IQ 11, HT 13, Will 10, Per 10",
    "HP 12, MP 10, Defence 4/2, DR 2",
    "Skills: Brawling (DX+2); Swords (DX+4)",
    expect.stringMatching(/^Weapon: Sword 1d6 \(Swords, slashing/),
    expect.stringMatching(/^Armour: Leather armour \(DR 2/),
  ]);
});
