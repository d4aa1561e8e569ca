import { seededRandom } from "../rules/kit";
import { addUser, expect, openTab, queueDice, reload, test } from "./support";
import { controlIn, setSetting, Tracker } from "./support/fight";
import { seated, withShortcuts } from "./support/game";

const leave = async (gm, ...players) => {
  await gm.context().close();
  for (const page of players) await page.waitForFunction(() => !game.users.activeGM);
};

/** A third player, whose character is a copy of Bob. */
async function addCora(gm) {
  await gm.evaluate(async () => {
    const { id } = await Actor.create({ ...who("Bob").toObject(), name: "Cora", ownership: { default: 0 } });
    await game.scenes.contents[0].createEmbeddedDocuments("Token", [
      { name: "Cora", actorId: id, actorLink: true },
    ]);
  });
  await addUser(gm, "Cora", { character: "Cora" });
}

test("three players take their phase by clicks with no GM, and one click stores what they saw @once", async ({
  join,
}) => {
  let gm = await withShortcuts(await join("Gamemaster"));
  await addCora(gm);
  await gm.evaluate(() => fight("Astrid", "Bob", "Cora", "Goblin 1", "Goblin 2"));
  await gm.context().close();

  // Astrid's 4 on 1d4 less 2 and Bob's 6 + 2 take all of the first goblin's 10 HP; Cora's 2 + 2 leave the second 6.
  const turns = [
    ["Astrid", "Goblin 1", "Dagger", [4, 4], 1],
    ["Bob", "Goblin 1", "Sword", 6, 2],
    ["Cora", "Goblin 2", "Sword", 2, 1],
  ];
  let page, tracker;
  for (const [name, goblin, weapon, damage, surround] of turns) {
    page = await join(name);
    tracker = await Tracker.of(page);
    await expect(controlIn(await tracker.palette(name), weapon)).toContainText("%");
    await tracker.target(goblin);
    await queueDice(page, 3, 3, 3, damage);
    await controlIn(await tracker.palette(name), weapon).click();
    await expect(tracker.tags(goblin)).toContainText([`Surrounded −${surround}`]);
    await reload(page);
    tracker = await Tracker.of(page);
    await expect(controlIn(await tracker.palette(name), weapon)).toHaveAttribute("aria-disabled", "true");
    await controlIn(await tracker.palette(name), "Defend").click();
    await expect(tracker.row(name).locator(".sog-free")).toHaveCount(0);
  }
  const cards = (await openTab(page, "chat")).locator(".sog-card:has(.sog-card-story .sog-card-line)");
  const attacks = cards.filter({ hasText: "Attack" });
  await expect(attacks).toContainText(["Provisional", "Provisional", "Provisional"]);
  await expect(attacks.nth(1)).toContainText(/Surrounded −1.*HT check.*depends on an open roll/s);
  await expect(cards.filter({ hasText: "depends" })).toHaveCount(1);
  const seen = async () => ({
    blows: await attacks.locator('[data-line="blow"], [data-line="damage"]').allTextContents(),
    turns: await tracker.root.locator('.sog-fighter[data-side="players"] .combatant').allTextContents(),
  });
  const shown = await seen();
  expect([shown.blows.length, shown.turns.length]).toEqual([6, 3]);

  gm = await withShortcuts(await join("Gamemaster"));
  expect(await gm.evaluate(() => [hp("Goblin 1"), hp("Goblin 2")])).toEqual([10, 10]);
  await queueDice(gm, 5, 5, 5);
  await (await Tracker.of(gm)).button("Settle all").click();
  await expect(page.locator("#chat")).not.toContainText("Provisional");
  await expect(attacks.nth(1)).toContainText(/15 vs 10.*Unconscious/s);
  expect(await gm.evaluate(() => [hp("Goblin 1"), hp("Goblin 2")])).toEqual([0, 6]);
  await reload(page);
  await Tracker.of(page);
  await expect.poll(seen).toEqual(shown);
});

test("with no GM, a check needs nobody, one's own sheet settles at once, and the rest waits", async ({
  join,
}) => {
  const bob = await withShortcuts(await join("Bob"));
  await queueDice(bob, 3, 4, 4, 3, 3, 4, 5);
  expect(await bob.evaluate(() => act("Bob", { type: "check", of: "ST", modifier: "+1" }))).toMatchObject({
    status: "settled",
    checks: [{ target: 13, total: 11, margin: 2 }],
  });
  const own = await bob.evaluate(() => act("Bob", { type: "damage", amount: 3 }));
  expect([own.status, await bob.evaluate(() => hp("Bob"))]).toEqual(["settled", 11]);
  expect(await bob.evaluate(() => strike("Bob", "Goblin 1"))).toMatchObject({
    status: "pending",
    provisional: true,
    hit: true,
    damage: 7,
  });

  const gm = await withShortcuts(await join("Gamemaster"));
  await seated(gm);
  expect(await gm.evaluate((id) => refusal(game.system.api.undo(id)), own.id)).toBe("notInLedger");
  expect(await gm.evaluate(() => [hp("Bob"), hp("Goblin 1")])).toEqual([11, 10]);
  await gm.evaluate(() =>
    game.system.api.rejectWaiting(game.messages.find(({ system }) => system.status === "waiting").id),
  );
  await gm.evaluate(() => game.system.api.settleWaiting());
  expect(await gm.evaluate(() => hp("Goblin 1"))).toBe(10);
});

test("F1, F7: one who acts last is helped by those who post later, with damage rolled ahead", async ({
  join,
}) => {
  let gm = await withShortcuts(await join("Gamemaster"));
  await gm.evaluate(() => fight("Bob", "Astrid", "Goblin 1"));
  const [bob, astrid] = [await withShortcuts(await join("Bob")), await withShortcuts(await join("Astrid"))];
  await leave(gm, bob, astrid);

  // 14 against 14 is margin 0: a miss on Defence 1 until Bob's blow lowers it. 4 on 1d4 less 2 is 2.
  await queueDice(astrid, 4, 5, 5, [4, 4]);
  await astrid.evaluate(() => act("Astrid", { type: "last", on: true }));
  expect(await astrid.evaluate(() => strike("Astrid", "Goblin 1"))).toMatchObject({ hit: false });
  await reload(bob);
  await queueDice(bob, 3, 3, 4, 1);
  expect(await bob.evaluate(() => strike("Bob", "Goblin 1"))).toMatchObject({ hit: true, damage: 3 });

  gm = await withShortcuts(await join("Gamemaster"));
  await queueDice(gm, [1, 4]);
  await gm.evaluate(() => game.system.api.settleWaiting());
  expect(await gm.evaluate(() => hp("Goblin 1"))).toBe(10 - 3 - 2);
});

test("random phases with no GM settle as they were shown, apart from the rolls left open @once", async ({
  join,
}) => {
  const names = ["Bob", "Astrid", "Cora"];
  const goblins = ["Goblin 1", "Goblin 2", "Goblin 3"];
  const gm = await withShortcuts(await join("Gamemaster"));
  await addCora(gm);
  // Holding outcomes for the GM's click takes the same path as an absent GM, without a rejoin for each phase.
  await setSetting(gm, "confirmOutcomes", true);
  await gm.evaluate((all) => fight(...all), [...names, ...goblins]);
  const pages = [];
  for (const name of names) pages.push(await withShortcuts(await join(name)));

  const random = seededRandom(6);
  const pick = (list) => list[Math.floor(random() * list.length)];
  for (const page of [gm, ...pages]) {
    const draws = Array.from({ length: 3000 }, random);
    await page.evaluate((draws) => void (CONFIG.Dice.randomUniform = () => draws.pop()), draws);
  }
  const caughtUp = async (source) => {
    const ids = await source.evaluate(() =>
      game.messages.filter(({ system }) => system.request).map(({ id, system }) => id + system.status),
    );
    for (const page of [gm, ...pages]) {
      await page.waitForFunction(
        (ids) => ids.every((id) => game.messages.get(id.slice(0, 16))?.system.status === id.slice(16)),
        ids,
      );
    }
  };

  const counts = { compared: 0, open: 0 };
  for (let phase = 0; phase < 12; phase++) {
    const shown = [];
    const uncertain = new Set();
    const expected = await gm.evaluate(
      (goblins) => Object.fromEntries(goblins.map((name) => [name, hp(name)])),
      goblins,
    );
    for (let turn = 0; turn < 7; turn++) {
      const [index, goblin] = [Math.floor(random() * 3), pick(goblins)];
      const more = pick([
        {},
        {},
        {},
        { allOut: "strong" },
        { allOut: "precise" },
        { form: "dual" },
        { form: "grapple" },
        { form: "ram" },
      ]);
      const type = pick(["attack", "attack", "attack", "evaluate", "defend"]);
      const result = await pages[index].evaluate(
        ([name, goblin, type, more]) =>
          (type === "attack" ? strike(name, goblin, more) : act(name, { type })).catch(() => null),
        [names[index], goblin, type, more],
      );
      if (!result) continue;
      await caughtUp(pages[index]);
      const attacks = type === "attack";
      if (!attacks || !uncertain.has(goblin)) shown.push(result);
      if (attacks && !uncertain.has(goblin))
        expected[goblin] = Math.max(-10, expected[goblin] - result.damage);
      else if (attacks) delete expected[goblin];
      // What is left open: a goblin's HT check at 0 HP, and its side of a ram.
      if (attacks && result.hit && (expected[goblin] <= 0 || more.form === "ram")) uncertain.add(goblin);
    }
    await gm.evaluate(() => game.system.api.settleWaiting());
    for (const { id, checks, hit, damage } of shown) {
      const events = await gm.evaluate((id) => game.messages.get(id).system.events, id);
      const of = (type) => events.filter((event) => event.type === type);
      expect(of("check").slice(0, checks.length)).toMatchObject(checks);
      expect([
        of("blow").some((blow) => blow.hit),
        of("damage").reduce((sum, { amount }) => sum + amount, 0),
      ]).toEqual([hit, damage]);
    }
    for (const [name, value] of Object.entries(expected))
      expect(await gm.evaluate((name) => hp(name), name)).toBe(value);
    counts.compared += shown.length;
    counts.open += uncertain.size;

    await gm.evaluate(async (goblins) => {
      for (const name of goblins.filter((name) => hp(name) <= 0)) {
        await who(name).deleteEmbeddedDocuments(
          "ActiveEffect",
          who(name).effects.map(({ id }) => id),
        );
        await who(name).update({ "system.hp.value": 10 });
      }
      await game.combats.contents[0].nextRound();
    }, goblins);
    await caughtUp(gm);
  }
  expect(counts.compared).toBeGreaterThan(30);
  expect(counts.open).toBeGreaterThan(2);
});
