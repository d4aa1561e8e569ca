import { expect, openTab, queueDice, target, test } from "./support";
import { addStrangers, changeSetting, lastCard, onSheet, openParty, play, sheetTab } from "./support/party";

// Bob: ST 12, HT 13, Will 10, so 12 HP, 10 MP and 50 sanity. Astrid: ST 8, IQ 11, Will 10, so 8 HP.
const pack = (gm) =>
  gm.evaluate(async () => {
    const [bob, astrid] = ["Bob", "Astrid"].map((name) => game.actors.getName(name));
    const calm = { status: "calm", unit: "default" };
    const spell = (name, mpCost) => ({
      name,
      type: "talent",
      system: { manoeuvre: "concentrate", spell: true, mpCost },
    });
    await bob.createEmbeddedDocuments("Item", [
      { name: "Sedative", type: "consumable", system: { riders: [calm] } },
    ]);
    await astrid.createEmbeddedDocuments("Item", [
      spell("Great ward", 10),
      spell("Spark", 1),
      { name: "Bandages", type: "gear", system: { serves: "firstAid" } },
    ]);
    await astrid.update({ "system.skills.medicine.modifier": 1 });
  });

test("H2, H3, H7, T1, T10, M2, M3, M5, M9, M10, R1, R2, scenario 16: a whole expedition by clicks", async ({
  join,
}) => {
  test.slow();
  const [gm, bob, astrid] = await Promise.all([
    join("Gamemaster", { language: "ru" }),
    join("Bob", { language: "ru" }),
    join("Astrid"),
  ]);
  await Promise.all([pack(gm), addStrangers(gm)]);
  await changeSetting(gm, "woundModel", "trauma");
  const panel = await openParty(gm);
  const onCard = async (page, name, ...dice) => {
    await queueDice(page, ...dice);
    const chat = await openTab(page, "chat");
    await play(page, chat.getByRole("button", { name }));
  };

  await test.step("horror passes 10: Bob breaks and Astrid is inspired", async () => {
    for (const horror of ["4", "4", "2"]) await panel.give("addHorror", { horror });
    await panel.shows("Astrid", { horror: 10, effects: [] });
    // Difficulty 20 is −5, so each needs 5 or less: 10 rolls in 216.
    await onCard(bob, "Спасбросок Воли: 10 очков ужаса 5%", 4, 4, 4, [3, 10]);
    await panel.shows("Bob", { horror: 10, effects: ["tremor"] });
    await onCard(astrid, "Will save at 10 horror 5%", 1, 2, 2, [10, 10]);
    await panel.shows("Astrid", { horror: 3, effects: ["experience"] });
  });

  await test.step("horror reaches 20, and that wound leads to a trauma", async () => {
    await panel.tick("Bob");
    await panel.give("addHorror", { horror: "4" });
    // Six points at once bring a Brief Madness: 9 is Apathy, for 3 hours.
    await queueDice(gm, [9, 10], [3, 4]);
    await panel.give("addHorror", { horror: "6" });
    await panel.shows("Bob", { horror: 20, effects: ["tremor", "apathy"] });
    // Difficulty 18 is −4, so 9 fails and costs all 12 HP, past his armour.
    await onCard(bob, "Спасбросок Воли: 20 очков ужаса 9%", 3, 3, 3);
    await panel.shows("Bob", { hp: 0, horror: 17 });
    // His bands are 14, 19 and 23, so 15 is a light trauma; 2 is the leg.
    await onCard(bob, "Стоять насмерть", [15, 20], [2, 4]);
    await panel.shows("Bob", { hp: 0, effects: ["tremor", "apathy", "hurtLeg"] });
    await expect(lastCard(bob)).toContainText("лёгкая от 14, тяжёлая от 19, смерть от 23");
    await panel.tick("Bob", false);
  });

  await test.step("a sedative suspends the madness", async () => {
    await onSheet(bob, "Bob", "main", "Sedative");
    await expect(panel.row("Bob").locator('[data-status="calm"]')).toContainText("1 час");
    for (const status of ["apathy", "tremor"])
      await expect(panel.row("Bob").locator(`[data-status="${status}"]`)).toContainText("не проявляется");
  });

  await test.step("a sanity check fails", async () => {
    await panel.give("sanity", { loss: "0/1д6" });
    await onCard(astrid, "Sanity check: 0/1d6 50%", [73, 100], 4);
    await onCard(bob, "Проверка рассудка: 0/1д6 50%", [50, 100]);
    await panel.shows("Astrid", { sanity: 46 });
    await panel.shows("Bob", { sanity: 50 });
  });

  await test.step("a caster faints at 0 MP and wakes 6 hours later", async () => {
    await onSheet(astrid, "Astrid", "main", "Great ward");
    await panel.shows("Astrid", { mp: 0, effects: ["experience", "unconscious", "prone"] });
    const sheet = await sheetTab(astrid, "Astrid", "main");
    await sheet.locator("[data-sog-act]", { hasText: "Spark" }).click({ force: true });
    await expect(astrid.locator("#notifications")).toContainText(/MP.*1.*0/);
    await panel.shows("Astrid", { mp: 0 });
    await panel.give("hour");
    await expect(panel.row("Bob").locator('[data-status="apathy"]')).toContainText("2 часа");
    await panel.give("pass", { count: "4", span: "hour" });
    await panel.shows("Astrid", { mp: 0, effects: ["experience", "unconscious", "prone"] });
    await panel.shows("Bob", { effects: ["tremor", "hurtLeg"] });
    await panel.give("hour");
    await panel.shows("Astrid", { mp: 2, effects: ["experience", "prone"] });
  });

  await test.step("the party sleeps and goes home", async () => {
    await panel.give("sleep");
    await expect(panel.clock).toHaveText("День 1, 14:00");
    await panel.shows("Bob", { hp: 2, horror: 12, effects: ["hurtLeg"] });
    await panel.shows("Astrid", { mp: 4, horror: 0 });
    await panel.give("fortress");
    await panel.shows("Bob", { hp: 12, horror: 0, effects: ["hurtLeg"] });
    await panel.shows("Astrid", { mp: 10, sanity: 46, effects: [] });
    await target(astrid, "Bob");
    await queueDice(astrid, 4, 4, 4);
    // Medicine 12, with bandages at hand. A light trauma then needs 7 days.
    await onSheet(astrid, "Astrid", "health", "Hurt leg 74%");
    await expect(panel.row("Bob")).toContainText("Повреждение ноги · 7 дней");
  });

  await test.step("a month in therapy", async () => {
    // Astrid: 40 of 60% gives 2, and medication 3. Bob: 98 costs 4, and medication gives 1.
    await queueDice(gm, [40, 100], [2, 3], [3, 3], [98, 100], 4, [1, 3]);
    await panel.give("month", { therapist: { label: "Doctor · 60%" }, medication: true });
    await expect(panel.clock).toHaveText("День 29, 14:00");
    await panel.shows("Astrid", { sanity: 51, effects: ["medicated"] });
    await panel.shows("Bob", { sanity: 47, effects: ["medicated"] });
    await expect(lastCard(astrid)).toContainText(/Astrid\s+· Sanity\s+46 → 48/);
  });
});

test("R3, S7, T8, T9, H10, M5, M8, M10, M11, W6, W7: the rest of body and mind, in Russian @once", async ({
  join,
}) => {
  test.slow();
  const [gm, bob] = await Promise.all(["Gamemaster", "Bob"].map((name) => join(name, { language: "ru" })));
  await gm.evaluate(async () => {
    const hero = game.actors.getName("Bob");
    await hero.createEmbeddedDocuments("Item", [
      { name: "Аптечка", type: "gear", system: { serves: "firstAid" } },
      { name: "Зов", type: "talent", system: { manoeuvre: "concentrate", spell: true, sanityCost: "1d4" } },
    ]);
    await hero.update({ "system.skills.medicine.modifier": 1 });
  });
  const panel = await openParty(gm);
  await panel.tick("Bob");
  const bobDoes = async (tab, label, ...dice) => {
    await queueDice(bob, ...dice);
    await onSheet(bob, "Bob", tab, label);
  };
  const gmGives = async (order, fields, ...dice) => {
    await queueDice(gm, ...dice);
    await panel.give(order, fields);
  };

  await test.step("bleeding, a bandage and two treatments a day", async () => {
    await gmGives("condition", { status: "bleeding" });
    await gmGives("tick", {}, 6);
    await panel.shows("Bob", { hp: 6 });
    await bobDoes("effects", "Перевязать");
    await panel.shows("Bob", { effects: ["passiveBleeding"] });
    await bobDoes("effects", "Лечить", 3, 3, 3);
    await bobDoes("health", "Обработать раны", 3, 3, 3, 2);
    await bobDoes("health", "Обработать раны", 3, 3, 3, 1);
    await panel.shows("Bob", { hp: 9, effects: [] });
    await expect(panel.clock).toHaveText("День 1, 01:00");
    const third = (await sheetTab(bob, "Bob", "health")).getByRole("button", { name: "Обработать раны" });
    await expect(third).toHaveAttribute("aria-description", /уже обработали дважды/);
  });

  await test.step("hunger outlasts a sleep and holds its HP back", async () => {
    await gmGives("condition", { status: "fatigue", cause: "голод" });
    await gmGives("condition");
    await gmGives("condition", {}, 2);
    await gmGives("day");
    await gmGives("day");
    await panel.shows("Bob", { hp: 10, effects: ["fatigue", "fatigue"] });
    await gmGives("fortress");
    await panel.shows("Bob", { hp: 12, effects: [] });
  });

  await test.step("a fear of the dark paralyses in it", async () => {
    await gmGives("condition", { status: "darkFear" }, [1, 4]);
    await bobDoes("effects", "Вокруг темнота");
    const effects = (await sheetTab(bob, "Bob", "effects")).locator(".sog-effect-head > b");
    await expect(effects).toHaveText(["Боязнь темноты", "Паралич"]);
    await gmGives("hour");
    await expect(effects).toHaveCount(0);
  });

  await test.step("sanity is lost to learning, regained by mastery, and runs out", async () => {
    await bobDoes("talents", "Изучение: Зов", [3, 4]);
    await panel.shows("Bob", { sanity: 47 });
    await queueDice(gm, 2, 3);
    await onSheet(gm, "Bob", "skills", "Мастерство: Мечи");
    await gm.evaluate(() =>
      game.actors
        .getName("Bob")
        .sheet.close()
        .then(() => null),
    );
    await panel.shows("Bob", { sanity: 52 });
    await gmGives("sanity", { loss: "0/60" });
    await gmGives("rollOwed", {}, [99, 100], [4, 10], [1, 4]);
    await panel.shows("Bob", { sanity: 0, effects: ["bloodlust", "insane"] });
    await gmGives("month", { medication: true }, [2, 3]);
    await panel.shows("Bob", { sanity: 2, effects: ["insane", "medicated"] });
    await expect(panel.row("Bob")).toContainText("Безумие · не проявляется");
    await gmGives("week", { medication: false });
    await panel.shows("Bob", { effects: ["insane"] });
  });

  await test.step("an investigator gets first aid once per wound, and dies on the GM's click", async () => {
    await changeSetting(gm, "woundModel", "investigator");
    await gmGives("damage", { hp: "6" });
    await bobDoes("health", "Обработать раны", 3, 3, 3, [3, 3]);
    await panel.shows("Bob", { hp: 12 - (6 - 2) + 3 });
    await gmGives("damage", { hp: "11", ignoreDr: true });
    await panel.shows("Bob", { hp: 0, effects: ["insane", "unconscious", "prone", "dying"] });
    await gmGives("tick");
    await expect(panel.row("Bob").locator('[data-status="dead"]')).toBeVisible();
  });
});
