import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { format } from "prettier";
import { demoWorld } from "../../host/server/demo-world";
import { expect, reload, test } from "./support";
import { seated, withShortcuts } from "./support/game";

test("template.json holds each type's default data @once", async ({ join }, { config }) => {
  const gm = await join("Gamemaster");
  const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
  const template = await gm.evaluate((documentTypes) => {
    const describe = (name) => {
      const types = Object.keys(documentTypes[name]);
      const defaults = types.map((type) => [
        type,
        new CONFIG[name].documentClass({ name: type, type }).toObject().system,
      ]);
      return [name, { types, ...Object.fromEntries(defaults) }];
    };
    return Object.fromEntries(["Actor", "Item"].map(describe));
  }, documentTypes);
  // `npm run template` writes the file.
  if (config.updateSnapshots === "all")
    writeFileSync(
      "template.json",
      await format(JSON.stringify(template), { parser: "json", printWidth: 110 }),
    );
  expect(JSON.parse(readFileSync("template.json", "utf8"))).toEqual(template);
  expect(readdirSync("dist")).not.toContain("template.json");
});

test("C5, M1, M7: pools start full, follow their attribute under an effect, and take typed values", async ({
  join,
}) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  const seen = await gm.evaluate(async () => {
    const pools = ({ system: { hp, mp, sanity } }) => [hp.value, hp.max, mp.value, mp.max, sanity.value];
    const seen = {};
    const attributes = { st: { base: 14 }, will: { base: 12 } };
    const actor = await Actor.create({ name: "New", type: "character", system: { attributes } });
    seen.fresh = pools(actor);
    seen.created = pools(
      await Actor.create({
        name: "Hurt",
        type: "npc",
        system: { attributes, hp: { value: 3 }, sanity: { value: 70 } },
      }),
    );
    await actor.update({ "system.hp.value": "−2", "system.mp.value": " 5 " });
    const bonuses = ["st", "will"].map((id) => ({ key: `system.attributes.${id}.bonus`, value: "2" }));
    const changes =
      game.release.generation < 14
        ? { changes: bonuses.map((change) => ({ ...change, mode: 2 })) }
        : { system: { changes: bonuses.map((change) => ({ ...change, type: "add" })) } };
    const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Might", ...changes }]);
    seen.underEffect = pools(actor);
    await act("New", { type: "heal", amount: 4 });
    await effect.delete();
    seen.after = pools(actor);
    await actor.update({
      "system.attributes.st.base": 20,
      "system.hp.value": 18,
      "system.attributes.will.base": 13,
    });
    seen.together = pools(actor);
    for (const bad of ["", "ten", 1e9]) await actor.update({ "system.attributes.st.base": bad });
    seen.kept = actor.system.attributes.st.base;
    return seen;
  });
  expect(seen).toEqual({
    fresh: [14, 14, 12, 12, 60],
    created: [3, 14, 12, 12, 70],
    underEffect: [0, 16, 7, 14, 60],
    after: [2, 14, 5, 12, 60],
    together: [18, 20, 6, 13, 65],
    kept: 20,
  });
});

test("S1: statuses count however they came, and one with a core duration ends by itself", async ({
  join,
}) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  const swords = () =>
    gm.evaluate(
      async () => (await game.system.api.preview(who("Bob"), { type: "check", of: "swords" })).check,
    );
  await gm.evaluate(() => {
    const timing =
      game.release.generation < 14
        ? { duration: { seconds: 60, startTime: 0 } }
        : { duration: { value: 1, units: "minutes" }, start: { time: 0 } };
    return who("Bob").createEmbeddedDocuments("ActiveEffect", [
      { name: "Swamp gas", statuses: ["poisoned"], ...timing },
      { name: "Net", statuses: ["prone", "fatigue"] },
    ]);
  });
  expect(await swords()).toMatchObject({ target: 14, edge: -1 });
  await gm.evaluate(() => game.time.advance(60));
  await expect.poll(swords).toMatchObject({ target: 14, edge: 0 });
  const { id } = await gm.evaluate(() => act("Bob", { type: "stand" }));
  expect(await gm.evaluate(() => [...who("Bob").statuses])).toEqual(["fatigue"]);
  await gm.evaluate((id) => game.system.api.undo(id), id);
  expect(await gm.evaluate(() => [...who("Bob").statuses].sort())).toEqual(["fatigue", "prone"]);
});

test.describe("damaged data", () => {
  const world = demoWorld();
  world.actors[0].system.attributes.iq.base = "clever";
  world.actors[0].items[0].system.weight = "6,25";
  test.use({ world });

  test("scenario 23: a word in a numeric field loses only that field", async ({ join }) => {
    const gm = await withShortcuts(await join("Gamemaster"));
    const bob = await gm.evaluate(async () => {
      const { system, items, sheet } = game.actors.getName("Bob");
      await sheet.render({ force: true });
      return [
        system.attributes.iq.base,
        system.attributes.ht.base,
        system.skills.swords.level,
        items.getName("Sword").system.weight,
        sheet.rendered,
      ];
    });
    expect(bob).toEqual([10, 13, 16, 6.25, true]);
  });
});

test.describe("a world from a later release", () => {
  test.use({ world: { ...demoWorld(), settings: [{ key: "season-of-gates.dataVersion", value: "99" }] } });

  test("gets a clear message and is left untouched", async ({ join, host, errors }) => {
    errors.allow(/99/);
    const gm = await withShortcuts(await join("Gamemaster"));
    await expect(gm.locator("#notifications")).toContainText("99");
    expect(await gm.evaluate(() => refusal(act("Bob", { type: "damage", amount: 5 })))).toBe("newerWorld");
    await gm.evaluate(() => who("Bob").update({ "system.hp.value": 1 }));
    expect(host.log).toEqual([]);
  });
});

test("a migration reaches every kind of data once, though it is interrupted and repeated", async ({
  join,
  host,
}) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  await seated(gm);
  await gm.evaluate(async () => {
    await Item.create({ name: "Rope", type: "gear", system: { weight: 2 } });
    await who("Goblin 1").update({ "system.speed": 20 });
    await fight("Bob", "Goblin 1");
    for (const name of ["Bob", "Goblin 1"]) await act(name, { type: "condition", status: "burn", amount: 1 });
  });
  const chunk = readdirSync("dist/chunks").find((name) => name.startsWith("migrate-"));
  const migrate = async (chunk) => {
    const { migrateWorld } = await import(`./systems/season-of-gates/chunks/${chunk}`);
    const double = (key) => (data) => key in data && (data[key] *= 2);
    const entry = (data) => data.causes.push("migrated");
    await migrateWorld([
      {
        to: 2,
        actor: double("speed"),
        item: double("weight"),
        effect: double("amount"),
        fight: double("tick"),
        entry,
      },
    ]);
  };
  const cut = host.tabs("Gamemaster")[0].hold(({ type }) => type === "Combat");
  await Promise.race([gm.evaluate(migrate, chunk), cut]);
  await reload(gm);
  await gm.evaluate(migrate, chunk);
  await gm.evaluate(migrate, chunk);
  expect(
    await gm.evaluate(() => ({
      speeds: ["Bob", "Goblin 1", "Goblin 2"].map((name) => who(name).system.speed),
      weights: [
        game.items.getName("Rope"),
        who("Bob").items.getName("Sword"),
        who("Goblin 1").items.getName("Spear"),
      ].map(({ system }) => system.weight),
      burns: ["Bob", "Goblin 1"].map((name) => who(name).system.hp.max),
      tick: game.combats.contents[0].system.tick,
      causes: ledger().pages.map((page) => JSON.parse(page.flags[game.system.id].entry).causes),
      version: game.settings.get(game.system.id, "dataVersion"),
    })),
  ).toEqual({
    speeds: [60, 40, 60],
    weights: [4, 6, 6],
    burns: [10, 8],
    tick: 2,
    causes: Array(3).fill(["migrated"]),
    version: 2,
  });
});
