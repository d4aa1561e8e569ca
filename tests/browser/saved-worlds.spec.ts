import { readFileSync } from "node:fs";
import { expect, openSheet, queueDice, test } from "./support";
import { Tracker } from "./support/fight";
import { seated, withShortcuts } from "./support/game";

// The saved world must never be regenerated: it stands for worlds that GMs already have.
test.use({ world: JSON.parse(readFileSync("tests/worlds/format-1.json", "utf8")) });

test("a world of format 1 opens whole, and its fight, owed roll, waiting request and undo all work", async ({
  join,
}) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  await seated(gm);
  const loaded = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(
    loaded.filter((url) => /chunks\/(?!core|rolldown|migrate)/.test(url)),
    "loaded before it is needed",
  ).toEqual([]);

  expect(
    await gm.evaluate(() => {
      const { system: bob } = who("Bob");
      const { system: astrid } = who("Astrid");
      const { round, phase, members } = game.combats.contents[0].system;
      return {
        model: game.settings.get(game.system.id, "woundModel"),
        time: game.time.worldTime,
        hp: ["Bob", "Astrid", "Goblin 1", "Goblin 2", "Goblin 3"].map(hp),
        bob: [bob.skills.swords.level, bob.dr.value, bob.vitals.owed.map(({ kind }) => kind), bob.biography],
        astrid: [astrid.mp.value, astrid.sanity.value, astrid.horror.value, astrid.ownSkills[0].level],
        spell: who("Astrid").items.getName("Spark").system.used,
        statuses: ["Astrid", "Goblin 2"].map((name) => [...who(name).statuses].sort()),
        fight: [round, phase, Object.keys(members).length],
        pages: ledger().pages.size,
      };
    }),
  ).toEqual({
    model: "trauma",
    time: 6,
    hp: [-1, 8, 3, 10, 10],
    bob: [16, 2, ["collapse"], "<p>A swordsman.</p>"],
    astrid: [8, 47, 4, 13],
    spell: 1,
    statuses: [["hurtLeg"], ["poisoned"]],
    fight: [2, "players", 5],
    pages: 9,
  });

  await expect((await openSheet(gm, "Astrid")).getByText("Spark").first()).toBeVisible();
  const tracker = await Tracker.of(gm);
  await expect(tracker.hp("Goblin 1")).toHaveText("3");
  // Astrid's waiting attack deals 2. Bob stands, and 1 + 1 on the trauma die is below HT + 1.
  await gm.evaluate(() => game.system.api.settleWaiting());
  await queueDice(gm, [1, 20]);
  await gm.evaluate(() => act("Bob", { type: "owed", choice: "stand" }));
  await gm.evaluate(() =>
    game.system.api.undo(game.messages.find(({ system }) => system.request?.action.type === "damage").id),
  );
  expect(await gm.evaluate(() => [hp("Bob"), hp("Goblin 3"), who("Bob").system.vitals.owed])).toEqual([
    12,
    8,
    [],
  ]);
});
