import type { Browser } from "@playwright/test";
import type { WorldData } from "../host/shared/protocol";
import { openTab } from "../tests/browser/support";
import { closeWindows, type Feature } from "./features";
import { median, profile, type Cost } from "./profile";
import { Session } from "./session";

export interface Timing {
  first: Cost;
  warm: Cost;
  /** Round trips in sequence, up to the last write. It is the median, since some runs also prune the ledger. */
  trips: number;
}

const summary = ([first, ...rest]: Cost[], trips = 0): Timing => ({
  first,
  warm: { own: median(rest.map(({ own }) => own)), total: median(rest.map(({ total }) => total)) },
  trips,
});

async function timeFeature(session: Session, feature: Feature, runs: number, label: string): Promise<Timing> {
  const { user = "Gamemaster", name } = feature;
  const { host } = session;
  await session.leave(user);
  const page = await session.join(user);
  await closeWindows(page);
  await openTab(page, feature.tab ?? "combat");
  await session.quiet();
  await feature.stage?.(page);
  const trips: number[] = [];
  const costs = await profile(page, `${name} ${label}`, async (timed) => {
    for (let run = 0; run < runs; run++) {
      await feature.before?.(page, run);
      if (!run || feature.before || feature.after) await session.quiet();
      const written = host.log.length;
      await timed(async () => {
        await feature.timed(page, run);
        if (feature.shows) await page.locator(feature.shows).first().waitFor({ state: "attached" });
        await session.quiet();
      });
      if (feature.writes && host.log.length === written) throw new Error(`"${name}" wrote nothing`);
      trips.push(host.roundTrips(host.log.slice(written)));
      await feature.after?.(page);
      if (feature.after && feature.before) await session.quiet();
    }
  });
  return summary(costs, median(trips));
}

export const WORLD_LOAD = "world load";

async function timeLoad(session: Session, runs: number, label: string): Promise<Timing> {
  const page = await session.open("Gamemaster");
  // A profile cannot follow the page to another site.
  await page.goto(`${session.host.url}/join`);
  const costs: Cost[] = [];
  // A profile keeps only the last page that was loaded.
  for (let run = 0; run < runs; run++)
    costs.push(
      ...(await profile(page, `${WORLD_LOAD} ${label}`, (timed) => timed(() => session.load("Gamemaster")))),
    );
  return summary(costs);
}

export interface Plan {
  label: string;
  features: Feature[];
  /** Of each feature, the first included. */
  runs: number;
  loads: number;
}

/** Does each feature several times, one after another in the same tab. */
export const timeAll = (browser: Browser, world: WorldData, { label, features, runs, loads }: Plan) =>
  Session.run(browser, world, async (session) => {
    const timings = new Map<string, Timing>();
    if (loads) timings.set(WORLD_LOAD, await timeLoad(session, loads, label));
    for (const feature of features) {
      if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${label}: ${feature.name}\r`);
      timings.set(feature.name, await timeFeature(session, feature, runs, label));
    }
    return timings;
  });
