// Where real Foundry is known to differ from what one would assume, or where nothing says how it behaves.
import { readdirSync, readFileSync } from "node:fs";
import { expect, needsStandIn, openSheet, openTab, test } from "./support";
import { seated, withShortcuts } from "./support/game";

test("a snapshot stays as it was, though Foundry refills a stored array in place", async ({ join }) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  const lengths = await gm.evaluate(async () => {
    const before = who("Bob").system.snapshot;
    await act("Bob", { type: "request", action: { type: "check", of: "dx" } });
    return [before, who("Bob").system.snapshot].map(({ vitals }) => vitals.owed.length);
  });
  expect(lengths).toEqual([0, 1]);
});

test("promise 6: a deleted token does not give away a hidden one", async ({ join }) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  const cast = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Lich", type: "npc" });
    const token = (name, hidden) => ({ name, hidden, actorId: actor.id, actorLink: true });
    const scene = game.scenes.contents[0];
    await scene.createEmbeddedDocuments("Token", [token("Old man", false), token("Shadow", true)]);
    await scene.tokens.getName("Old man").delete();
    const { id } = await game.system.api.act(actor, { type: "check", of: "dx" });
    return game.messages.get(id).system.cast;
  });
  expect(cast).toMatchObject([{ name: "Shadow", hidden: true }]);
});

test("promise 6: a card keeps its audience, even if core applies the picked mode to it", async ({ join }) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  const audience = await gm.evaluate(async () => {
    const core = foundry.documents.ChatMessage.prototype;
    const { _preCreate } = core;
    core._preCreate = function (...args) {
      this.updateSource({ whisper: [], blind: false });
      return _preCreate.apply(this, args);
    };
    const { id } = await act("Goblin 1", { type: "check", of: "dx" }, { visibility: "blind" });
    const { whisper, blind } = game.messages.get(id);
    return [whisper.map((user) => game.users.get(user).name), blind];
  });
  expect(audience).toEqual([["Gamemaster"], true]);
});

test("promise 6: Foundry may ask for hand-rolled dice, but never for a blind roll", async ({ join }) => {
  const bob = await withShortcuts(await join("Bob"));
  const asked = await bob.evaluate(async () => {
    const asked = [];
    const { evaluate } = Roll.prototype;
    Roll.prototype.evaluate = function (options) {
      asked.push(options.allowInteractive);
      return evaluate.call(this, options);
    };
    for (const visibility of ["public", "blind"])
      await act("Bob", { type: "check", of: "dx" }, { visibility });
    return asked;
  });
  expect(asked).toEqual([true, false]);
});

test.describe("in an empty world", () => {
  test.use({ world: "empty" });

  test("the starter's map goes on the scene's level, if v14 has left that bare @once", async ({ join }) => {
    needsStandIn();
    const gm = await join("Gamemaster");
    await gm.evaluate(() => {
      const level = { background: { src: null }, update: async (data) => Object.assign(level, data) };
      Scene.prototype.levels = { contents: [level] };
    });
    await gm.locator('#sog-welcome [data-action="play"]').click();
    await expect
      .poll(() => gm.evaluate(() => Scene.prototype.levels.contents[0].background.src))
      .toBe("systems/season-of-gates/maps/starter.svg");
  });
});

test("the referee waits for Dice So Nice only while it is throwing that message's dice", async ({ join }) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  await seated(gm);
  const place = await gm.evaluate(async () => {
    const waitedFor = [];
    game.dice3d = { waitFor3DAnimationByMessageID: async (id) => waitedFor.push(id) };
    await act("Goblin 1", { type: "damage", amount: "1d4" });
    ChatMessage.prototype._dice3danimating = true;
    const { id } = await act("Goblin 2", { type: "damage", amount: "1d4" });
    return waitedFor.indexOf(id);
  });
  expect(place).toBe(0);
});

test("scenario 17: a notification, which Foundry takes as HTML, shows typed text as it is", async ({
  join,
}) => {
  const gm = await withShortcuts(await join("Gamemaster"));
  await gm.evaluate(() =>
    who("Bob")
      .update({ "system.sight.horror": "<i>1d6</i>" })
      .then(() => null),
  );
  await expect(gm.locator("#notifications")).toContainText("<i>1d6</i>");
});

test("number settings are typed, not picked on a slider of ten thousand steps @once", async ({ join }) => {
  const gm = await join("Gamemaster");
  const types = await gm.evaluate(() => {
    const { type: field } = game.settings.settings.get("season-of-gates.roundSeconds");
    const input = Handlebars.compile("{{formInput field}}")({ field });
    return [/type="(\w+)"/.exec(input)?.[1], field.validate(10_000), Boolean(field.validate(10_001))];
  });
  expect(types).toEqual(["number", undefined, true]);
});

test("nothing in the system needs HTTPS, which many tables lack @once", () => {
  const scripts = readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(".mjs"));
  const secureOnly = /navigator\.(clipboard|locks|storage|serviceWorker)|crypto\.(subtle|randomUUID)/;
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.filter((name) => secureOnly.test(readFileSync(`dist/${name}`, "utf8")))).toEqual([]);
});

test.describe("under a route prefix", () => {
  test.use({ prefix: "far/table" });

  test("chunks, fonts and icons all load @once", async ({ join }) => {
    const gm = await withShortcuts(await join("Gamemaster", { language: "ru" }));
    await gm.evaluate(async () => {
      await fight("Bob", "Goblin 1");
      await act("Bob", { type: "condition", status: "prone" });
    });
    await expect((await openTab(gm, "combat")).locator(".sog-fighter")).toHaveCount(2);
    await expect((await openSheet(gm, "Bob")).locator(".sog-page")).toBeVisible();
    const loaded = await gm.evaluate(async () => {
      const fonts = await document.fonts.load('700 16px "Cormorant SC"', "Aя");
      const images = [...document.querySelectorAll(".sog img")];
      await Promise.all(images.map((image) => Object.assign(image, { loading: "eager" }).decode()));
      const paths = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
      return {
        fonts: fonts.map(({ status }) => status),
        icons: images.some(({ src }) => src.includes("icons/status/prone")),
        stray: paths.filter((path) => !path.startsWith("/far/table/")),
      };
    });
    expect(loaded).toEqual({ fonts: ["loaded", "loaded"], icons: true, stray: [] });
  });
});
