import { expect, openSheet, openTab, queueDice, reload, target, test } from "./support";
import { expectAccessible } from "./support/axe";
import { actAs, joinChat, lastCard, messageOf, SPEAR, startFight, SWORD, valueOf } from "./support/chat";

const button = (card, name) => card.getByRole("button", { name });
const says = async (card, ...texts) => {
  for (const text of texts) await expect(card).toContainText(text, { useInnerText: true });
};
const goblinsHp = (page) => Promise.all([1, 2, 3].map((n) => valueOf(page, `Goblin ${n}`)));
const setSetting = (gm, key, value) =>
  gm.evaluate(([key, value]) => game.settings.set("season-of-gates", key, value), [key, value]);
const editActor = (gm, name, changes) =>
  gm.evaluate(
    ([name, changes]) => canvas.scene.tokens.getName(name).actor.update(changes).then(Boolean),
    [name, changes],
  );

test("D1–D4, C2, C8, C10, F3, W3: the worked examples give their printed numbers", async ({ join }) => {
  const gm = await joinChat(join, "Gamemaster");
  const example = async (name, action, dice, ...texts) =>
    says(messageOf(gm, await actAs(gm, name, action, { dice })), ...texts);
  const check = (of, modifier?) => ({ type: "check", of, modifier });

  await example("Bob", check("st", 1), [4, 4, 3], "11 vs 13", "Success", "Strength 12, Situation +1");
  await example("Bob", check("st", 1), [1, 1, 1], "Critical success", "Dice entered by the GM");
  await example("Astrid", check("sleightOfHand"), [4, 4, 4], "vs 15", "Dexterity 13, Sleight of Hand +2");
  await example("Bob", check("naturalist"), [4, 4, 4], "vs 6", "Intelligence 11, Untrained −5", "Failure");
  await example("Astrid", check("artistry"), [4, 4, 3], "11 vs 12, margin +1");
  await example(
    "Astrid",
    { type: "contest", of: "st", target: "Bob" },
    [4, 3, 3, 5, 5, 5],
    "10 vs 8, margin −2",
    "15 vs 12, margin −3",
    "Astrid wins",
  );

  await example("Bob", { type: "heal", amount: 2 }, [], "Nothing changes");

  await editActor(gm, "Goblin 1", { "system.defence.bonus": 2 });
  const stab = { type: "attack", weapon: "Dagger0000000000", target: "Goblin 1" };
  await example("Astrid", stab, [4, 4, 4], "12 vs 14, margin +2", "Defence 3", "Miss");
  await example("Astrid", stab, [4, 4, 3, 4], "11 vs 14, margin +3", "Hit");

  const thrust = { ...SPEAR, target: "Bob" };
  const parts = "Base 1, Reflex +1, Parry +2";
  await example("Goblin 2", thrust, [2, 2, 2, 3], "Defence 4", parts, "Damage 3, DR −2", "12 → 11");
  await editActor(gm, "Bob", { "system.hp.value": -1 });
  await example("Bob", { ...SWORD, target: "Goblin 2" }, [5, 5, 5], "15 vs 14", "Badly wounded −2");
  await actAs(gm, "Bob", { type: "drop", item: SWORD.weapon });
  await editActor(gm, "Bob", { "system.hp.value": 12 });
  await example("Goblin 2", thrust, [6, 6, 4], "Defence 3", "Base 1, Reflex +1, Parry +1");
});

test("scenarios 1 and 17, promises 4 and 8: one click wounds one goblin; the GM corrects and undoes it", async ({
  join,
}) => {
  const gm = await joinChat(join, "Gamemaster", { language: "ru", theme: "dark" });
  const bob = await joinChat(join, "Bob");
  await target(bob, "Goblin 3");
  await queueDice(bob, 4, 4, 3, 5);
  const sheet = await openSheet(bob, "Bob");
  await sheet.locator(`[data-item-id="${SWORD.weapon}"] [data-sog-act]`).first().click();

  await says(
    lastCard(bob),
    "Goblin 3",
    "11 vs 16, margin +5",
    "Defence 1",
    "Hit",
    "Damage 5, Strength Bonus +2",
  );
  await says(lastCard(gm), "11 против 16, величина +5", "КЗ 1", "Попадание", "1д6", "10 → 3");
  expect(await goblinsHp(gm)).toEqual([10, 10, 3]);
  await expect(lastCard(bob)).not.toContainText("HP");
  await expect(lastCard(bob).getByRole("button")).toHaveCount(1);
  const stored = await bob.evaluate(() => {
    const { content, rolls } = game.messages.contents.at(-1);
    return { content, totals: rolls.map(({ total }) => total) };
  });
  expect(stored).toEqual({ content: expect.stringContaining("Попадание"), totals: [11, 5] });
  expect(stored.content).not.toContain("ЕЖ");

  await setSetting(gm, "showDefence", false);
  await expect(lastCard(bob)).not.toContainText("Defence");

  const correct = async (typed) => {
    await gm.getByRole("textbox", { name: "Модификатор" }).fill(typed);
    await gm.locator("dialog").getByRole("button", { name: "Исправить" }).click();
  };
  await button(lastCard(gm), "Исправить модификатор").click();
  await correct("минус");
  await expect(gm.locator("dialog").getByRole("alert")).toContainText("«минус»");
  await correct("−5");
  await says(lastCard(bob), "11 vs 11, margin 0", "Situation −5", "Miss");
  await says(bob.locator("#chat .sog-card").first(), "Undone");
  expect(await goblinsHp(gm)).toEqual([10, 10, 10]);

  await actAs(gm, "Bob", { ...SWORD, target: "Goblin 3" }, { dice: [4, 4, 3, 5] });
  await expect(gm.locator("#chat .sog-card")).toHaveCount(3);
  await button(lastCard(gm), "Исправить модификатор").click();
  await correct("+1");
  await says(lastCard(gm), "11 против 17", "10 → 3");
  for (const page of [gm, bob]) await expectAccessible(page, "#chat .sog-card");
  await button(lastCard(gm), "Отменить").press("Enter");
  await says(lastCard(bob), "Undone");
  expect(await goblinsHp(bob)).toEqual([10, 10, 10]);
  await expect(gm.locator("#chat .chat-message")).toHaveCount(4);
});

test("W2, scenarios 4, 21 and 26: an owed roll is made from the card, after a reload or popped out", async ({
  join,
}) => {
  const name = `Д'Арк "Тень" <b>`;
  const [gm, bob, astrid] = await Promise.all(
    ["Gamemaster", "Bob", "Astrid"].map((user) => joinChat(join, user)),
  );
  await gm.evaluate((name) => canvas.scene.tokens.getName("Bob").update({ name }).then(Boolean), name);
  await editActor(gm, name, { "system.hp.value": 2 });
  const id = await actAs(gm, "Goblin 1", { ...SPEAR, target: name }, { dice: [2, 2, 2, 6] });
  const owed = (page) => button(messageOf(page, id), /HT check to stay conscious/);

  await says(messageOf(astrid, id), `→ ${name}`, "2 → −2", "HT check to stay conscious");
  await expect(owed(astrid)).toHaveCount(0);
  await expect(owed(gm)).toBeVisible();
  await reload(bob);
  await openTab(bob, "chat");
  // 181 of the 216 rolls are 13 or less.
  await expect(owed(bob)).toContainText("84%");
  await expectAccessible(bob, "#chat .sog-card");
  await queueDice(bob, 5, 5, 5);
  await owed(bob).click();
  for (const page of [gm, bob, astrid]) {
    await says(lastCard(page), "15 vs 13", "Failure", "Unconscious");
    await says(messageOf(page, id), "no longer owed");
  }

  await button(lastCard(gm), "Undo").click();
  await expect(owed(bob)).toBeVisible();
  const popOut = async (page) => {
    await page.evaluate(async (id) => {
      await new foundry.applications.sidebar.apps.ChatPopout({ message: game.messages.get(id) }).render({
        force: true,
      });
    }, id);
    return page.locator(".chat-popout");
  };
  const [bobs, gms] = [await popOut(bob), await popOut(gm)];
  await queueDice(bob, 3, 3, 3);
  await button(bobs, /HT check/).dblclick();
  await says(lastCard(gm), "9 vs 13", "Success");
  await says(gms, "no longer owed");
  await button(gms, "Undo").dblclick();
  await says(bobs, "Undone");
  await says(lastCard(bob), "Undone");
  expect(await valueOf(bob, name)).toBe(2);
  await expect(astrid.locator("#chat .chat-message")).toHaveCount(3);
});

test("promise 6, scenarios 10 and 11: cards keep private rolls, true names and hidden combatants", async ({
  join,
}) => {
  const [gm, bob, astrid] = await Promise.all(
    ["Gamemaster", "Bob", "Astrid"].map((user) => joinChat(join, user)),
  );
  const entitled = { blind: [gm], gm: [gm, bob], self: [bob] };
  for (const [visibility, readers] of Object.entries(entitled)) {
    for (const action of [
      { type: "check", of: "swords" },
      { ...SWORD, target: "Goblin 1" },
    ]) {
      await queueDice(bob, 4, 4, 3, ...(action.type === "attack" ? [1] : []));
      const id = await actAs(bob, "Bob", action, { visibility });
      for (const page of [gm, bob, astrid]) {
        const content = messageOf(page, id).locator(".message-content");
        if (readers.includes(page)) await says(content, "11 vs 16");
        else await expect(content).toHaveText("Hidden from you");
      }
    }
  }
  // The GM cannot read the last of them, but can take its 3 damage back.
  await button(lastCard(gm), "Undo").click();
  await expect.poll(() => valueOf(gm, "Goblin 1")).toBe(4);

  await gm.evaluate(async () => {
    await game.actors.getName("Goblin").update({ name: "Cult leader" });
    await canvas.scene.tokens.getName("Goblin 2").update({ name: "Stranger" });
    await canvas.scene.tokens.getName("Goblin 3").update({ name: "Lurker", hidden: true });
  });
  const sneak = await actAs(gm, "Lurker", { type: "check", of: "stealth" });
  const thrust = { ...SPEAR, target: "Bob" };
  await actAs(gm, "Stranger", { type: "check", of: "will" });
  await actAs(bob, "Bob", { type: "contest", of: "st", target: "Stranger" });
  await actAs(gm, "Stranger", { type: "condition", status: "prone" });
  const steps = ["Stranger", "Lurker"].map((actor) => ({ actor, action: thrust }));
  await actAs(gm, null, { type: "group", steps }, { dice: [6, 6, 5, 2, 2, 2, 5] });
  await says(lastCard(gm), "Lurker", "Critical failure");
  await says(lastCard(astrid), "Stranger", "12 → 9");
  await expect(messageOf(astrid, sneak)).toBeHidden();
  expect(await astrid.locator("#chat").innerHTML()).not.toMatch(/Cult leader|Lurker|Stealth/);

  await expect(lastCard(gm).getByText("Polearms +1").first()).toBeHidden();
  await button(lastCard(gm), "Details").click();
  await expect(lastCard(gm).getByText("Polearms +1").first()).toBeVisible();
});

test("with no GM, cards show provisional outcomes, which the GM then settles or rejects", async ({
  join,
}) => {
  let gm = await joinChat(join, "Gamemaster");
  const [bob, astrid] = await Promise.all(["Bob", "Astrid"].map((user) => joinChat(join, user)));
  await editActor(gm, "Goblin 1", { "system.hp.value": 5 });
  await startFight(gm);
  await gm.close();
  for (const page of [bob, astrid]) await page.waitForFunction(() => !game.users.activeGM);

  await queueDice(bob, 4, 4, 3, 5);
  const first = await actAs(bob, "Bob", { ...SWORD, target: "Goblin 1", approach: true });
  await says(messageOf(astrid, first), "Hit", "Provisional", "depends on an open roll");
  await expect(button(messageOf(bob, first), /Settle|HT check/)).toHaveCount(0);
  const second = await actAs(astrid, "Astrid", { type: "defend" });
  await expect(messageOf(bob, second)).toContainText("Provisional");
  await expect(messageOf(bob, second)).not.toContainText("depends");
  const third = await actAs(astrid, "Astrid", { type: "evaluate" });

  gm = await joinChat(join, "Gamemaster");
  await says(messageOf(gm, first), "5 → −2", "Provisional");
  await expectAccessible(gm, "#chat .sog-card");
  await button(messageOf(gm, second), "Reject").click();
  await says(messageOf(astrid, second), "The GM rejected the request");
  await queueDice(gm, 3, 3, 3);
  await messageOf(gm, first).getByRole("button", { name: "Settle", exact: true }).click();
  await says(messageOf(bob, first), "Staying conscious", "9 vs 10");
  expect(await valueOf(gm, "Goblin 1")).toBe(-2);
  await button(messageOf(gm, third), "Settle all").click();
  await expect(bob.locator("#chat")).not.toContainText("Provisional");
});

test("promises 3 and 5: a forged card breaks nothing and gives no button; an overruled rule is named", async ({
  join,
}) => {
  const [gm, bob] = await Promise.all(["Gamemaster", "Bob"].map((user) => joinChat(join, user)));
  const ids = await bob.evaluate(async () => {
    const who = game.actors.getName("Astrid").uuid;
    const cast = [{ id: who, name: "<i id=forged>", img: '"><i id=forged>', npc: false }];
    const post = async (...events) =>
      (await ChatMessage.create({ type: "action", system: { status: "settled", events, cast } })).id;
    return [
      await post({ type: "check", who }),
      await post({ type: "act", who, action: null }, { type: "owed", who }),
      await post({ type: "owed", who, debt: { id: "x", kind: "threshold" } }),
    ];
  });
  for (const id of ids.slice(0, 2)) await says(messageOf(gm, id), "This card cannot be read");
  await says(messageOf(gm, ids[2]), "<i id=forged>");
  await expect(gm.locator("#forged, #chat [data-sog-act], #chat [data-card=undo]")).toHaveCount(0);

  await actAs(gm, "Bob", { type: "drop", item: SWORD.weapon });
  await actAs(gm, "Bob", { ...SWORD, target: "Goblin 1" }, { force: true, dice: [6, 6, 6] });
  await says(lastCard(bob), "Against the rules", "Not in hand: Sword");
});
