import { expect, test } from "../browser/support";

test.use({ system: "tests/host/system", world: "empty" });

test("round trips count only writes that waited for one another @once", async ({ join, host }) => {
  const early = await join("Gamemaster");
  await early.evaluate(async () => {
    for (const seconds of [1, 2, 3]) await game.time.advance(seconds);
    Hooks.once("createChatMessage", () =>
      Promise.all(["A", "B"].map((name) => JournalEntry.create({ name }))),
    );
  });
  const late = await join("Gamemaster");
  await late.evaluate(() => void ChatMessage.create({ content: "Go" }));
  await expect.poll(() => host.log.length).toBe(6);
  expect(host.roundTrips(host.log.slice(3))).toBe(2);
});
