import { expect, openSheet, openTab, queueDice, reload, test } from "../browser/support";

test.use({ system: "tests/host/system", prefix: "table" });

// The tiny system lacks the demo world's icons.
test.beforeEach(({ errors }) => errors.allow(/404.*\.svg/));

const failure = (page, attempt) =>
  page.evaluate(`Promise.resolve().then(${attempt}).then(() => "succeeded", (error) => error.message)`);

test("the host enforces permissions, cleans data and rejects what it does not know", async ({
  join,
  errors,
  generation,
}) => {
  errors.allow(/must be a finite number/);
  const bob = await join("Bob");
  await bob.evaluate(() => ChatMessage.create({ _id: "a".repeat(16), content: "Hello" }, { keepId: true }));

  for (const [attempt, reason] of [
    [() => game.actors.getName("Astrid").update({ name: "Mine" }), /lacks permission/],
    [() => canvas.scene.tokens.getName("Goblin 1").actor.update({ name: "Mine" }), /lacks permission/],
    [() => ChatMessage.create({ author: game.users.getName("Astrid").id }), /lacks permission/],
    [() => JournalEntry.create({ name: "Mine" }), /lacks permission/],
    [() => game.time.advance(60), /lacks permission/],
    [() => ChatMessage.create({ _id: "a".repeat(16) }, { keepId: true }), /already exists/],
    [() => foundry.utils.noSuchHelper, /not in the stand-in host/],
    [() => game.i18n.localize("SOG.NoSuchKey"), /SOG.NoSuchKey/],
    [() => Handlebars.compile("{{add 1 2}}")({}), /Missing helper/],
    [
      () => game.user.character.update({ "flags.world.-=key": null }),
      generation === 13 ? /succeeded/ : /deprecated/,
    ],
    [() => ChatMessage.applyMode({}, "gm"), generation === 13 ? /absent/ : /succeeded/],
  ])
    expect(await failure(bob, attempt), String(attempt)).toMatch(reason);

  await bob.evaluate(async () => {
    const { character } = game.user;
    await character.update({
      system: { hp: { value: 6.6, max: 500 }, stray: 1, biography: '<p onclick="x()">Hi</p>' },
    });
    await character.update({ "system.hp.value": "many" });
  });
  await reload(bob);
  expect(await bob.evaluate(() => game.user.character.toObject().system)).toEqual({
    hp: { value: 7, max: 99 },
    biography: "<p>Hi</p>",
  });
});

test("an unlinked token has an actor of its own, and every user sees each write", async ({ join, host }) => {
  const [gm, bob] = await Promise.all([join("Gamemaster"), join("Bob")]);
  const sheet = await openSheet(gm, "Goblin 2");
  await sheet.getByLabel("HP").fill("4");
  await sheet.getByLabel("HP").press("Tab");
  await gm.evaluate(async () => {
    const { actor } = canvas.scene.tokens.getName("Goblin 2");
    await actor.toggleStatusEffect("dead");
    await actor.items.getName("Spear").delete();
    await game.actors.getName("Goblin").update({ "system.hp.value": 9 });
  });
  const goblins = () =>
    bob.evaluate(() =>
      canvas.scene.tokens
        .filter((token) => !token.actorLink)
        .map(({ actor }) => [actor.system.hp.value, actor.items.size, ...actor.statuses]),
    );
  const expected = [
    [9, 1],
    [4, 0, "dead"],
    [9, 1],
  ];
  await expect.poll(goblins).toEqual(expected);
  expect(host.roundTrips(host.log.slice(1))).toBe(3);
  await reload(bob);
  expect(await goblins()).toEqual(expected);

  await queueDice(bob, 6, 6, 5, 1, 2, 3);
  await bob.getByLabel("Message").fill("/r {3d6,3d6}kl - 1");
  await bob.keyboard.press("Enter");
  await expect(gm.locator(".dice-total")).toHaveText("5");

  await gm.keyboard.press("Escape");
  await gm.getByLabel("Toggle combat: Goblin 1").click();
  await expect((await openTab(bob, "combat")).locator(".combatant")).toHaveText("Goblin 1");

  const [tab] = host.tabs("Gamemaster");
  const held = tab.hold();
  await gm.evaluate(() => void game.combat.startCombat());
  await held;
  tab.drop();
  await expect.poll(() => bob.evaluate(() => [game.users.activeGM, game.combat.round])).toEqual([null, 0]);
});
