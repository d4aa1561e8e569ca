import { expect, test } from "../browser/support";

test.use({ prefix: "table" });

test("the built system loads under a route prefix, and its manifest points at its zip", async ({
  host,
  join,
  request,
}) => {
  const bob = await join("Bob", { language: "ru" });
  expect(await bob.evaluate(() => [game.user.character.system.attributes.st.base, game.i18n.lang])).toEqual([
    12,
    "ru",
  ]);

  const manifest = await (await request.get(`${host.url}/system.json`)).json();
  expect(manifest.manifest).toBe(`${host.url}/system.json`);
  expect((await (await request.get(manifest.download)).body()).subarray(0, 2).toString()).toBe("PK");
});
