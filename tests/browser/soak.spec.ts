import { seededRandom } from "../rules/kit";
import { addUser, expect, test } from "./support";
import { seated, withShortcuts } from "./support/game";

// `npm run soak` is the long run.
const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 90);
const SEED = Number(process.env.SOAK_SEED ?? 1);
const ACTIONS_PER_FAULT = 15;
const PLAYERS = ["Bob", "Astrid", "Cora", "Dain", "Edda", "Finn"];
const GOBLINS = ["Goblin 1", "Goblin 2", "Goblin 3"];

/** Each request that the referee sends while settling: the page, the writes, the mark and the card. */
const STEPS = [
  ({ type, action }) => type === "JournalEntryPage" && action === "create",
  ({ type }) => type === "Actor",
  ({ type }) => type === "Combat",
  ({ type }) => type === "Setting",
  ({ type, action }) => type === "JournalEntryPage" && action === "update",
  ({ type, action }) => type === "ChatMessage" && action === "update",
];

/** Every page ever written, with its last entry and state, in order. Pruning does not hide any. */
function pagesIn(log) {
  const pages = new Map();
  for (const { type, action, entries } of log) {
    for (const { _id, flags } of type === "JournalEntryPage" && action !== "delete" ? entries : []) {
      if (action === "create") expect(pages.has(_id), "a second page for one request").toBe(false);
      pages.set(_id, { ...pages.get(_id), ...flags?.["season-of-gates"] });
    }
  }
  return pages;
}

/** Plays the ledger's writes in order over the starting values. Each must find what the last one left. */
function replay(pages, start) {
  const values = new Map(Object.entries(start));
  for (const [id, { state, entry }] of pages) {
    expect(state, `page ${id}`).toMatch(/done|undone|failed/);
    for (const write of state === "failed" ? [] : JSON.parse(entry).writes.flat()) {
      const changes =
        write.kind === "update"
          ? Object.keys(write.after).map((path) => [
              `${write.owner}|${write.within?.id ?? ""}|${path}`,
              write.before[path],
              write.after[path],
            ])
          : write.kind === "time"
            ? [["time", write.before, write.after]]
            : [[`${write.owner}|${write.id}|exists`, !!write.before, !!write.after]];
      for (const [key, before, after] of changes) {
        if (values.has(key)) expect(before, `${key} before page ${id}`).toEqual(values.get(key));
        values.set(key, after);
      }
    }
  }
  return values;
}

const readValues = (page, keys) =>
  page.evaluate(
    (keys) =>
      Object.fromEntries(
        keys.flatMap((key) => {
          if (key === "time") return [[key, game.time.worldTime]];
          const [owner, id, path] = key.split("|");
          const root = foundry.utils.fromUuidSync(owner);
          const document = id ? (root.items.get(id) ?? root.effects.get(id)) : root;
          if (path === "exists") return [[key, !!document]];
          return document ? [[key, foundry.utils.getProperty(document.toObject(), path)]] : [];
        }),
      ),
    keys,
  );

test("promise 1: a soak with delays, reloads and cut lines equals a serial replay of the ledger @once", async ({
  join,
  host,
}) => {
  test.setTimeout(120_000 + ACTIONS * 1500);
  const random = seededRandom(SEED);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const first = await withShortcuts(await join("Gamemaster"));
  await seated(first);
  await first.evaluate(async (names) => {
    const scene = game.scenes.contents[0];
    for (const name of names) {
      const { id } = await Actor.create({ ...who("Bob").toObject(), name, ownership: { default: 0 } });
      await scene.createEmbeddedDocuments("Token", [{ name, actorId: id, actorLink: true }]);
    }
    for (const { actor } of scene.tokens) await actor.update({ "system.hp.bonus": 25 });
  }, PLAYERS.slice(2));
  for (const name of PLAYERS.slice(2)) await addUser(first, name, { character: name });
  await addUser(first, "Helper", { role: 4 });
  await first.evaluate((names) => fight(...names), [...PLAYERS, ...GOBLINS]);

  const clients = [{ name: "Gamemaster", page: first }];
  for (const name of ["Helper", "Gamemaster", ...PLAYERS])
    clients.push({ name, page: await withShortcuts(await join(name)) });
  const [gms, players] = [clients.slice(0, 3), clients.slice(3)];
  const pools = await first.evaluate(() =>
    game.scenes.contents[0].tokens.map(({ actor }) => `${actor.uuid}||system.vitals.hpLost`),
  );
  const start = await readValues(first, pools);
  const reload = async ({ page }) => {
    await page.reload().catch(() => page.reload());
    await page.waitForFunction(() => globalThis.game?.ready);
  };

  /** Starts one action and does not wait for it. The page may be in the middle of a reload. */
  const startAction = () => {
    const [hero, goblin, chance] = [pick(PLAYERS), pick(GOBLINS), random()];
    const { page, name } = chance < 0.55 ? pick(players) : pick(gms);
    const doIt = ({ name, hero, goblin, chance }) => {
      const combat = game.combats.contents[0];
      const attempt = () => {
        if (chance < 0.55 && who(name).system.vitals.owed.length) return act(name, { type: "owed" });
        if (chance < 0.25) return strike(name, goblin);
        if (chance < 0.35) return act(name, { type: "defend" });
        if (chance < 0.45) return act(name, { type: "damage", amount: "1d6+2" });
        if (chance < 0.55) return act(name, { type: "heal", amount: "2d6" });
        if (chance < 0.65) return strike(goblin, hero, {}, { force: true });
        if (chance < 0.75) return act(goblin, { type: "heal", amount: "3d6" });
        if (chance < 0.83) return act(hero, { type: "condition", status: "burning", unit: "rounds" });
        if (chance < 0.93) return combat.nextTurn({ rollOwed: true });
        return game.system.api.undo(ledger().pages.contents.at(-1).id);
      };
      return Promise.race([refusal(attempt()), new Promise((resolve) => setTimeout(resolve, 150))]);
    };
    return page.evaluate(doIt, { name, hero, goblin, chance }).catch(() => undefined);
  };
  const burst = (count) => Promise.all(Array.from({ length: count }, startAction));
  const waiting = () => host.dump().messages.filter(({ system }) => system?.status === "waiting").length;

  for (let done = 0, fault = 0; done < ACTIONS; done += ACTIONS_PER_FAULT, fault++) {
    for (const { name } of clients) for (const tab of host.tabs(name)) tab.delay(pick([0, 0, 3, 20]));
    // Whichever GM tab is the referee is caught at this step.
    const tabs = ["Gamemaster", "Helper"].flatMap((name) => host.tabs(name));
    let caught;
    for (const tab of tabs)
      void tab.hold((request) => !caught && STEPS[fault % STEPS.length](request) && !!(caught = tab));
    for (let wave = 0; wave < ACTIONS_PER_FAULT; wave += 5) await burst(5);

    const remedy = pick(["reload", "reload", "drop", "late"]);
    if (remedy === "drop") caught?.drop({ reconnect: true });
    if (remedy === "late") await reload(pick(gms));
    // Once every other tab is let go, a cut line loses what it held, and a slow one delivers it late.
    for (const tab of tabs) if (tab !== caught || remedy === "late") tab.release();
    if (remedy === "reload")
      for (const gm of gms.filter(({ name }) => host.tabs(name).includes(caught))) await reload(gm);
    if (random() < 0.5) await reload(pick(players));
    await expect.poll(waiting, { timeout: 60_000 }).toBe(0);
    for (const { page } of gms) await page.waitForFunction(() => globalThis.game?.ready);
  }

  await reload(gms[0]);
  await expect(async () => {
    expect(
      host.dump().messages.filter(({ system }) => system?.status === "local"),
      "settled with no GM",
    ).toEqual([]);
    const pages = pagesIn(host.log);
    const values = replay(pages, start);
    const stored = await readValues(first, [...values.keys()]);
    expect(stored).toEqual(Object.fromEntries([...values].filter(([key]) => key in stored)));
    // Nothing lost: each request that changed something and was not refused has its page.
    const cards = host
      .dump()
      .messages.filter(({ system }) => system?.request && !system.inert && system.status !== "refused");
    expect(cards.filter(({ _id }) => !pages.has(_id))).toEqual([]);
    expect(cards.length).toBeGreaterThan(ACTIONS / 4);
    console.log(`${ACTIONS} actions tried, ${pages.size} ledger pages, ${values.size} values compared`);
  }).toPass({ timeout: 20_000 });
});
