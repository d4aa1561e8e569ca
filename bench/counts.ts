import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import type { WorldData } from "../host/shared/protocol";
import { openSheet, openTab } from "../tests/browser/support";
import { aim, SWORD } from "./features";
import type { Finding } from "./report";
import { Session } from "./session";

const MOST_KILOBYTES = 56;
const MOST_TRIPS = 3;
const PEER_CLICKS = 2;

/** A string that only the code of each on-demand feature holds, however the chunks are cut. */
const ON_DEMAND = {
  advice: "outclassed",
  forecast: "sog-forecast",
  export: "bbcode",
  import: "StatBlock.tooLong",
};

const kilobytes = (files: Buffer[]) => files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;

async function loadedCode(session: Session, user: string) {
  const page = await session.open(user);
  const paths = new Set<string>();
  page.on("request", (request) =>
    paths.add(/\/systems\/[^/]+\/(.*\.(?:m?js|css))$/.exec(request.url())?.[1]),
  );
  const fetched = () => [...paths].filter(Boolean).map((path) => readFileSync(`dist/${path}`));
  await session.load(user);
  const atLoad = fetched();
  await openTab(page, "combat");
  await session.quiet();
  await session.leave();
  return { atLoad, withTracker: fetched() };
}

/** The system's scripts and styles that a tab really asks for, each gzipped by itself. The heavier user counts. */
export const weighLoad = (browser: Browser, world: WorldData | "demo", label: string): Promise<Finding[]> =>
  Session.run(browser, world, async (session) => {
    const loads = [await loadedCode(session, "Gamemaster"), await loadedCode(session, "Bob")];
    const [size, later] = ["atLoad", "withTracker"].map((when) =>
      Math.max(...loads.map((load) => kilobytes(load[when]))),
    );
    const code = loads.flatMap(({ withTracker }) => withTracker).join();
    const chunks = readdirSync("dist/chunks")
      .map((name) => readFileSync(`dist/chunks/${name}`))
      .join();
    const lost = Object.values(ON_DEMAND).find((mark) => !chunks.includes(mark));
    if (lost) throw new Error(`No chunk holds "${lost}" any more`);
    const early = Object.keys(ON_DEMAND).filter((name) => code.includes(ON_DEMAND[name]));
    return [
      {
        name: `JS and CSS at load, ${label}`,
        result: `${size.toFixed(1)} kB${later > size ? `; ${later.toFixed(1)} once the tracker is shown` : ""}`,
        target: `${MOST_KILOBYTES} kB`,
        met: size <= MOST_KILOBYTES,
      },
      {
        name: "…of advice, forecast, export, import",
        result: early.join(", ") || "none",
        target: "none",
        met: !early.length,
      },
    ];
  });

/** Bob's player attacks from the sheet with a real mouse, while the GM only watches. */
export const countAttack = (browser: Browser, world: WorldData): Promise<Finding[]> =>
  Session.run(browser, world, async (session) => {
    const { host } = session;
    const pages = [await session.join("Gamemaster"), await session.join("Bob")];
    const [, bob] = pages;
    const sheet = await openSheet(bob, "Bob");
    await aim(bob, 0);
    await session.quiet();
    for (const page of pages)
      await page.evaluate(() => {
        globalThis.clicks = 0;
        addEventListener("click", () => globalThis.clicks++, true);
      });
    const written = host.log.length;
    await sheet.locator(SWORD).first().click();
    await session.quiet();
    const writes = host.log.slice(written);
    const wound = writes.findIndex(
      ({ entries }) =>
        JSON.stringify(entries[0].system ?? entries[0]).includes('"hpLost"') && !entries[0].flags,
    );
    if (wound < 0) throw new Error("The attack changed no HP");
    const trips = host.roundTrips(writes.slice(0, wound + 1));
    const [gm, player] = await Promise.all(pages.map((page) => page.evaluate("clicks")));
    return [
      {
        name: "round trips from click to HP change",
        result: `${trips}`,
        target: `${MOST_TRIPS}`,
        met: trips <= MOST_TRIPS,
      },
      {
        name: "clicks for an attack",
        result: `player ${player}, GM ${gm}`,
        target: `under ${PEER_CLICKS}`,
        met: gm + player < PEER_CLICKS,
      },
    ];
  });

/** The parts, and the tracker's rows, that show Bob's HP. */
const SHOW_HP = ["sheet header", "tracker row of Bob", "party roster"];

function watchRedraws() {
  globalThis.redrawn = new Set();
  const note = (name: string, { target, addedNodes, attributeName, oldValue }: MutationRecord) => {
    const added = [...addedNodes].find(({ dataset }) => dataset?.applicationPart);
    const element = added ?? (target instanceof Element ? target : target.parentElement);
    if (attributeName && element.getAttribute(attributeName) === oldValue) return;
    const row = element?.closest("[data-row]")?.querySelector(".sog-name").textContent.trim();
    const part = element?.closest("[data-application-part], [data-message-id]")?.dataset;
    // A window's frame is Foundry's.
    if (part) globalThis.redrawn.add(`${name} ${row ? `row of ${row}` : (part.applicationPart ?? "card")}`);
  };
  const everything = { subtree: true, childList: true, characterData: true, attributeOldValue: true };
  const windows = { sheet: ".sog-sheet", tracker: "#combat", party: "#sog-party", chat: "#chat" };
  for (const [name, selector] of Object.entries(windows))
    new MutationObserver((records) => records.forEach((record) => note(name, record))).observe(
      document.querySelector(selector),
      everything,
    );
}

/** What is rewritten on the GM's page when Bob loses 1 HP, with his sheet, the tracker and the party panel open. */
export const countRedraws = (browser: Browser, world: WorldData): Promise<Finding[]> =>
  Session.run(browser, world, async (session) => {
    const gm = await session.join("Gamemaster");
    await openSheet(gm, "Bob");
    await openTab(gm, "combat");
    await gm.evaluate(() => game.system.api.openParty());
    await session.quiet();
    await gm.evaluate(watchRedraws);
    await gm.evaluate(() =>
      who("Bob")
        .modifyTokenAttribute("hp", -1, true)
        .then(() => null),
    );
    await session.quiet();
    const redrawn: string[] = await gm.evaluate(() => [...globalThis.redrawn].sort());
    const met = redrawn.join() === SHOW_HP.toSorted().join();
    return [{ name: "a change of HP redraws", result: redrawn.join(", "), target: "what shows it", met }];
  });
