import { addUser, expect, queueDice, reload, test } from "./support";
import { seated, withShortcuts } from "./support/game";

// Bob: Swords 16, damage 1d6 + 2, DR 2, 12 HP, HT 13. Astrid: Daggers 14, damage 1d4 − 2. A goblin: Defence 1, 10 HP.
const table = async (join, ...names) => {
  const pages = [];
  for (const name of names) pages.push(await withShortcuts(await join(name)));
  if (names[0] === "Gamemaster") await seated(pages[0]);
  return pages;
};
const hpOf = (page, name) => expect.poll(() => page.evaluate((name) => hp(name), name), { timeout: 20_000 });
const isActorWrite = (request) => request.type === "Actor";

test("scenario 1, promise 4: one goblin is wounded, and undo restores it or names the conflict", async ({
  join,
}) => {
  const [gm, bob] = await table(join, "Gamemaster", "Bob");
  const before = await gm.evaluate(() => stored());
  await queueDice(bob, 3, 3, 4, 5);
  const result = await bob.evaluate(() => strike("Bob", "Goblin 3"));
  expect(result).toMatchObject({
    status: "settled",
    hit: true,
    damage: 7,
    checks: [{ target: 16, total: 10, margin: 6, success: true, critical: false }],
  });
  expect(
    await bob.evaluate(() => [
      hp("Goblin 1"),
      hp("Goblin 2"),
      hp("Goblin 3"),
      game.actors.getName("Goblin").system.hp.value,
    ]),
  ).toEqual([10, 10, 3, 10]);

  await reload(bob);
  const rolls = await bob.evaluate(
    (id) => game.messages.get(id).rolls.map((roll) => [roll.constructor.name, roll.total, roll.margin]),
    result.id,
  );
  expect(rolls).toEqual([
    ["CheckRoll", 10, 6],
    ["DamageRoll", 5, undefined],
  ]);

  expect(await bob.evaluate((id) => refusal(game.system.api.undo(id)), result.id)).toBe("gmOnly");
  await gm.evaluate(() => who("Goblin 3").update({ "system.hp.value": 5 }));
  const conflict = await gm.evaluate(
    (id) => game.system.api.undo(id).catch((error) => error.message),
    result.id,
  );
  expect(conflict).toMatch(/Goblin.*HP/);
  await hpOf(gm, "Goblin 3").toBe(5);
  await gm.evaluate(() => who("Goblin 3").update({ "system.hp.value": 3 }));

  // Correcting the modifier keeps the dice: 10 against 16 − 6 is margin 0, short of Defence 1.
  expect(await gm.evaluate((id) => game.system.api.amend(id, { modifier: "−6" }), result.id)).toMatchObject({
    hit: false,
    checks: [{ target: 10, total: 10 }],
  });
  expect(await gm.evaluate(() => stored())).toEqual(before);
  expect(await gm.evaluate((id) => refusal(game.system.api.undo(id)), result.id)).toBe("alreadyUndone");
  await queueDice(gm, 1);
  const again = () =>
    game.system.api.amend(game.messages.contents.findLast(({ system }) => system.request).id, {
      modifier: 0,
    });
  expect(await gm.evaluate(again)).toMatchObject({ hit: true, damage: 7 });
});

test("promise 4: undo takes back what an action caused, and withdraws its owed rolls", async ({ join }) => {
  const [gm, bob] = await table(join, "Gamemaster", "Bob");
  await gm.evaluate(() => who("Bob").update({ "system.hp.value": 2 }));
  const before = await gm.evaluate(() => stored());
  const wound = () => gm.evaluate(() => strike("Goblin 1", "Bob", {}, { dice: [1, 2, 3, 6] }));

  const first = await wound();
  expect(await gm.evaluate(() => [hp("Bob"), who("Bob").system.vitals.owed.length])).toEqual([-2, 1]);
  await gm.evaluate((id) => game.system.api.undo(id), first.id);
  expect(await gm.evaluate(() => stored())).toEqual(before);

  const second = await wound();
  await hpOf(bob, "Bob").toBe(-2);
  expect(await bob.evaluate(() => refusal(strike("Bob", "Goblin 1")))).toBe("owesRoll");
  await queueDice(bob, 5, 5, 4);
  await bob.evaluate(() => act("Bob", { type: "owed" }));
  expect(
    await bob.evaluate(() => [
      who("Bob").statuses.has("unconscious"),
      who("Bob").items.getName("Sword").system.state,
    ]),
  ).toEqual([true, "dropped"]);
  expect(await bob.evaluate(() => refusal(act("Bob", { type: "owed" })))).toBe("noDebt");
  await gm.evaluate((id) => game.system.api.undo(id), second.id);
  expect(await gm.evaluate(() => stored())).toEqual(before);
});

test("promise 1, scenarios 2 and 5: two GMs, one in two tabs, tick once, also after a step back", async ({
  join,
}) => {
  const [gm] = await table(join, "Gamemaster");
  await addUser(gm, "Helper", { role: 4 });
  const [helper, again] = await table(join, "Helper", "Gamemaster");
  await gm.evaluate(async () => {
    await who("Bob").toggleStatusEffect("bleeding");
    await act("Bob", { type: "damage", amount: 3 });
  });
  for (const page of [gm, helper, again]) await queueDice(page, 2, 2, 2);
  await helper.evaluate(() => fight("Bob", "Goblin 1"));
  await hpOf(gm, "Bob").toBe(12 - 1 - 2);
  const cards = await gm.evaluate(() => game.messages.size);
  await gm.evaluate(() => game.combats.contents[0].nextRound());
  await hpOf(again, "Bob").toBe(7);
  expect(await gm.evaluate(() => [game.messages.size, game.time.worldTime])).toEqual([cards + 2, 6]);

  await helper.evaluate(() => game.combats.contents[0].previousTurn());
  expect(
    await helper.evaluate(() => [hp("Bob"), game.combats.contents[0].round, game.time.worldTime]),
  ).toEqual([9, 1, 0]);
  await again.evaluate(() => game.combats.contents[0].nextTurn());
  await hpOf(gm, "Bob").toBe(7);
});

test("promise 1: a write cut off by a reload is finished once, though the chat is cleared", async ({
  join,
  host,
}) => {
  const [gm, bob] = await table(join, "Gamemaster", "Bob");
  const cut = host.tabs("Gamemaster")[0].hold(isActorWrite);
  await queueDice(bob, 3, 3, 4, 5);
  await bob.evaluate(() => void strike("Bob", "Goblin 1"));
  await cut;
  await bob.evaluate(() => game.messages.contents.at(-1).delete());
  await reload(gm);
  await hpOf(bob, "Goblin 1").toBe(3);
  await expect
    .poll(() => gm.evaluate(() => ledger().pages.map((page) => page.flags[game.system.id].state)))
    .toEqual(["done"]);
});

test("promise 1: another tab takes over from a stuck one, whose late write is mended", async ({
  join,
  host,
}) => {
  const [spare, , bob] = await table(join, "Gamemaster", "Gamemaster", "Bob");
  const stuck = host.tabs("Gamemaster")[1];
  const claims = () =>
    new Set(host.log.flatMap(({ entries }) => /"tab.{3,5}(\w{16})/.exec(JSON.stringify(entries))?.[1] ?? []));
  await expect.poll(() => claims().size).toBe(2);
  const cut = stuck.hold(isActorWrite);
  await queueDice(bob, 3, 3, 4, 1, 3, 3, 4, 2);
  const first = bob.evaluate(() => strike("Bob", "Goblin 1"));
  await cut;
  expect(await first).toMatchObject({ status: "settled", damage: 3 });
  await bob.evaluate(() => strike("Bob", "Goblin 1"));
  await hpOf(spare, "Goblin 1").toBe(3);
  const written = host.log.filter(isActorWrite).length;
  stuck.release();
  await expect.poll(() => host.log.filter(isActorWrite).length).toBe(written + 2);
  await hpOf(spare, "Goblin 1").toBe(3);
});

test("promise 1: a late write is mended even if the new referee did not see it arrive", async ({
  join,
  host,
}) => {
  const [, bob] = await table(join, "Gamemaster", "Bob");
  const [stuck] = host.tabs("Gamemaster");
  const cut = stuck.hold(isActorWrite);
  await queueDice(bob, 3, 3, 4, 1, 3, 3, 4, 2);
  const first = bob.evaluate(() => strike("Bob", "Goblin 1"));
  await cut;
  const [second] = await table(join, "Gamemaster");
  await first;
  await bob.evaluate(() => strike("Bob", "Goblin 1"));
  await second.context().close();
  await expect.poll(() => host.tabs("Gamemaster").length).toBe(1);
  stuck.release();
  await hpOf(bob, "Goblin 1").toBe(7);
  await join("Gamemaster");
  await hpOf(bob, "Goblin 1").toBe(3);
});

test("a hand edit made while a request is being settled is kept, and so is the wound", async ({
  join,
  host,
}) => {
  const [gm, bob] = await table(join, "Gamemaster", "Bob");
  const [tab] = host.tabs("Gamemaster");
  const cut = tab.hold(({ type }) => type === "JournalEntryPage");
  const settled = gm.evaluate(() => strike("Goblin 1", "Bob", {}, { dice: [1, 2, 3, 6] }));
  await cut;
  await bob.evaluate(() => who("Bob").update({ "system.hp.value": 9 }));
  tab.release();
  await settled;
  await hpOf(bob, "Bob").toBe(9 - 4);
});

test("promise 2: two attacks at the same moment both count, and the second is helped by the first", async ({
  join,
  host,
}) => {
  const [gm, bob, astrid] = await table(join, "Gamemaster", "Bob", "Astrid");
  await gm.evaluate(() => fight("Bob", "Astrid", "Goblin 1"));
  await astrid.waitForFunction(() => game.combats.contents[0]?.round);
  await bob.waitForFunction(() => game.combats.contents[0]?.round);
  // Astrid's 14 is margin 0, a miss as she sees it; the referee finds Defence 0 and rolls her damage.
  await queueDice(bob, 3, 3, 4, 1);
  await queueDice(astrid, 4, 5, 5);
  await queueDice(gm, [4, 4]);
  const [line] = host.tabs("Astrid");
  const posted = line.hold(({ type }) => type === "ChatMessage");
  const second = astrid.evaluate(() => strike("Astrid", "Goblin 1"));
  await posted;
  await bob.evaluate(() => strike("Bob", "Goblin 1"));
  line.release();
  expect(await second).toMatchObject({ hit: true, damage: 2 });
  await hpOf(gm, "Goblin 1").toBe(10 - 3 - 2);
});

test("promise 3: no borrowed power, and the queue outlives malformed requests", async ({ join }) => {
  const [gm, bob] = await table(join, "Gamemaster", "Bob");
  await queueDice(bob, 3, 3, 4, 1);
  const { id } = await bob.evaluate(() => strike("Bob", "Goblin 1"));
  const before = await gm.evaluate(() => stored());

  expect(
    await bob.evaluate(() =>
      Promise.all([
        refusal(act("Goblin 1", { type: "damage", amount: 5 })),
        refusal(act("Astrid", { type: "check", of: "dx" })),
        refusal(strike("Bob", "Goblin 1", {}, { dice: [1, 1, 1, 6] })),
        refusal(strike("Bob", "Goblin 1", {}, { force: true })),
        refusal(act(null, { type: "pass", characters: [], hours: 8 })),
      ]),
    ),
  ).toEqual(["notOwner", "notOwner", "gmOnly", "gmOnly", "gmOnly"]);

  const answers = await bob.evaluate(async (id) => {
    const [me, goblin] = [who("Bob").uuid, who("Goblin 1").uuid];
    const hurt = { type: "damage", amount: "5" };
    const forged = [
      { request: { actor: goblin, action: hurt } },
      { request: { actor: me, action: { type: "group", steps: [{ actor: goblin, action: hurt }] } } },
      { request: { actor: me, action: { type: "attack", target: goblin }, force: true } },
      { request: { actor: me, action: { type: "condition", status: "grappled", source: goblin } } },
      { order: { do: "undo", ids: [id] } },
      { request: null },
      { request: { actor: 7, action: [] } },
      { request: { actor: me, action: { type: "damage", amount: "999999d6" }, dice: 4, fight: "x" } },
      { request: { actor: "Scene.a.Nothing.b", action: hurt, dice: [null, { key: 1 }] } },
    ];
    const messages = await ChatMessage.createDocuments(forged.map((system) => ({ type: "action", system })));
    await ChatMessage.create({
      type: "action",
      system: { status: "settled", request: { actor: goblin, action: hurt } },
    });
    return messages.map((message) => message.id);
  }, id);
  await expect
    .poll(() =>
      bob.evaluate((ids) => ids.map((id) => game.messages.get(id).system.objection?.reason), answers),
    )
    .toEqual([
      "notOwner",
      "gmOnly",
      "gmOnly",
      "gmOnly",
      "gmOnly",
      "malformed",
      "malformed",
      "formulaTooBig",
      "noActor",
    ]);

  // An old request asks again, first with its page in the ledger and then with the ledger gone.
  const askAgain = async (status) => {
    await bob.evaluate((id) => game.messages.get(id).update({ "system.status": "waiting" }), id);
    await expect.poll(() => bob.evaluate((id) => game.messages.get(id).system.status, id)).toBe(status);
  };
  await askAgain("settled");
  await gm.evaluate(() => ledger().delete());
  await askAgain("refused");
  expect(await gm.evaluate(() => stored())).toEqual(before);

  // Dice forged for the goblin's side of a contest are not used.
  await queueDice(gm, 1, 1, 1);
  const contest = await bob.evaluate(async () => {
    const [actor, target] = [who("Bob").uuid, who("Goblin 1").uuid];
    const dice = [actor, target].map((id) => ({
      key: `${id} contest  0`,
      sides: [6, 6, 6],
      faces: [6, 6, 4],
    }));
    return (
      await ChatMessage.create({
        type: "action",
        system: { request: { actor, action: { type: "contest", of: "st", target }, dice } },
      })
    ).id;
  });
  await expect
    .poll(() =>
      gm.evaluate((id) => game.messages.get(id)?.system.events.flatMap(({ total }) => total ?? []), contest),
    )
    .toEqual([16, 3]);
});

test("promise 5: refusals, the GM's force, warnings and outcomes that wait for a click", async ({ join }) => {
  const [gm, bob] = await table(join, "Gamemaster", "Bob");
  const set = async (key, value) => {
    await gm.evaluate(([key, value]) => game.settings.set(game.system.id, key, value), [key, value]);
    await bob.waitForFunction(
      ([key, value]) => game.settings.get(game.system.id, key) === value,
      [key, value],
    );
  };
  await gm.evaluate(() => fight("Bob", "Goblin 1"));
  expect(await gm.evaluate(() => refusal(strike("Goblin 1", "Bob")))).toBe("notYourPhase");
  expect(
    await gm.evaluate(() => strike("Goblin 1", "Bob", {}, { force: true, dice: [1, 2, 3, 5] })),
  ).toMatchObject({ damage: 3 });

  await set("confirmOutcomes", true);
  await queueDice(bob, 3, 3, 4, 1, 3, 3, 4, 2);
  expect(await bob.evaluate(() => strike("Bob", "Goblin 1"))).toMatchObject({
    status: "pending",
    provisional: true,
    damage: 3,
  });
  expect(await bob.evaluate(() => refusal(strike("Bob", "Goblin 1")))).toBe("sameManoeuvre");
  await gm.waitForFunction(() => game.messages.contents.at(-1).system.status === "waiting");
  expect(await gm.evaluate(() => hp("Goblin 1"))).toBe(10);
  await gm.evaluate(() => game.system.api.settleWaiting());
  await hpOf(bob, "Goblin 1").toBe(7);

  await set("confirmOutcomes", false);
  await set("lenient", true);
  expect(await bob.evaluate(() => strike("Bob", "Goblin 1"))).toMatchObject({ status: "settled", damage: 4 });
});

test("promise 6: results and previews keep secrets, and a follow-up is as blind as its cause", async ({
  join,
}) => {
  const [gm, bob] = await table(join, "Gamemaster", "Bob");
  const preview = () =>
    bob.evaluate(() =>
      game.system.api.preview(who("Bob"), {
        type: "attack",
        weapon: who("Bob").items.getName("Sword").id,
        target: who("Goblin 1").token.uuid,
      }),
    );
  // A total of 15 or less reaches Defence 1: 206 of 216.
  expect((await preview()).chance).toBeCloseTo(206 / 216, 12);
  await gm.evaluate(() => game.settings.set(game.system.id, "showDefence", false));
  await expect.poll(preview).toMatchObject({ chance: null, expectedDamage: null, defence: null });
  await gm.evaluate(() => who("Goblin 1").token.update({ hidden: true }));
  await expect.poll(preview).toMatchObject({ objection: { reason: "noTarget" } });

  await queueDice(bob, 3, 3, 4, 1);
  expect(await bob.evaluate(() => strike("Bob", "Goblin 2", {}, { visibility: "blind" }))).toMatchObject({
    checks: [],
    hit: false,
    damage: 0,
  });
  await hpOf(gm, "Goblin 2").toBe(7);
  await gm.evaluate(() => act("Bob", { type: "damage", amount: 15 }, { visibility: "blind" }));
  await hpOf(bob, "Bob").toBe(-1);
  const followUp = await bob.evaluate(() => act("Bob", { type: "owed" }));
  expect(followUp.checks).toEqual([]);
  expect(await bob.evaluate((id) => game.messages.get(id).blind, followUp.id)).toBe(true);
});

test("a write that a module cancels leaves nothing half done, and hooks tell of each step", async ({
  join,
}) => {
  const [gm] = await table(join, "Gamemaster");
  const outcome = await gm.evaluate(async () => {
    const heard = [];
    for (const hook of ["preAct", "settled", "undone"])
      Hooks.on(`season-of-gates.${hook}`, () => void heard.push(hook));
    const before = JSON.stringify(stored());
    const veto = Hooks.on("preCreateActiveEffect", () => false);
    const cancelled = await refusal(act("Goblin 1", { type: "damage", amount: 12 }, { dice: [6, 6, 6] }));
    Hooks.off("preCreateActiveEffect", veto);
    const intact = JSON.stringify(stored()) === before;
    await game.system.api.undo((await act("Bob", { type: "damage", amount: "2д6" }, { dice: [2, 3] })).id);
    Hooks.once("season-of-gates.preAct", () => false);
    return {
      cancelled,
      intact,
      heard: heard.slice(0, 4),
      vetoed: await refusal(act("Bob", { type: "check", of: "st" })),
    };
  });
  expect(outcome).toEqual({
    cancelled: "writeFailed",
    intact: true,
    heard: ["preAct", "preAct", "settled", "undone"],
    vetoed: "cancelled",
  });
});
