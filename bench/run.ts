import { cpus, loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/chromium.mjs";
import { countAttack, countRedraws, weighLoad } from "./counts";
import { FEATURES } from "./features";
import { timeForecast } from "./forecast";
import { findingsTable, timingsTable, type Finding } from "./report";
import { timeAll, WORLD_LOAD, type Timing } from "./timings";
import { grown, playedWorld, TENFOLD, USUAL } from "./worlds";

/** Two medians of a few runs differ by this much with no cause. */
const NOISE = 1.25;

const filter = new RegExp(process.argv.slice(2).join(" "), "i");
const features = FEATURES.filter(({ name }) => filter.test(name));
const loads = filter.test(WORLD_LOAD) ? 2 : 0;
const started = performance.now();
const loadBefore = loadavg()[0];

const browser = await chromium.launch({ executablePath: findChromium() });
const played = await playedWorld(browser);
const world = grown(played, USUAL);

function noDearer(name: string, one?: Timing, other?: Timing): Finding[] {
  if (!one || !other) return [];
  const ratio = one.warm.own / other.warm.own;
  return [{ name, result: `×${ratio.toFixed(2)}`, target: `×1, within ${NOISE}`, met: ratio <= NOISE }];
}

/** Each size gets a new tab, so that both are equally warm. */
async function attackGrowth(): Promise<Finding[]> {
  const plan = { features: FEATURES.filter(({ name }) => name === "API: attack"), runs: 8, loads: 0 };
  const crowded = grown(played, { ...USUAL, actors: TENFOLD.actors, messages: TENFOLD.messages });
  const [few] = (await timeAll(browser, world, { ...plan, label: "alone" })).values();
  const [many] = (await timeAll(browser, crowded, { ...plan, label: "crowded" })).values();
  return noDearer("an attack, with ten times the actors and messages", many, few);
}

const MEASURES: Record<string, () => Promise<Finding[]>> = {
  "round trips, clicks": () => countAttack(browser, world),
  "growth with actors and messages": attackGrowth,
  "parts redrawn": () => countRedraws(browser, world),
  "size at load": async () => [
    ...(await weighLoad(browser, "demo", "demo world")),
    ...(await weighLoad(browser, world, "in a fight")),
  ],
  forecast: () => timeForecast(browser, world),
};

try {
  const findings: Finding[] = [];
  if (features.length || loads) {
    const usual = await timeAll(browser, world, { label: "usual", features, runs: 6, loads });
    const tenfold = await timeAll(browser, grown(played, TENFOLD), {
      label: "tenfold",
      features,
      runs: 3,
      loads,
    });
    const rows = [...usual].map(([name, timing]) => ({
      name,
      frame: name !== WORLD_LOAD && features.find((each) => each.name === name).frame !== false,
      usual: timing,
      tenfold: tenfold.get(name),
    }));
    console.log(`${timingsTable(rows)}\n`);

    const [few, many] = [usual, tenfold].map((timings) => timings.get("tracker: close a phase")?.trips);
    const name = "round trips to close a phase, 10 and 100 combatants";
    if (few) findings.push({ name, result: `${few} and ${many}`, target: "the same", met: few === many });
    findings.push(
      ...noDearer(
        "a year's jump against a day's",
        usual.get("clock: jump a year"),
        usual.get("clock: jump a day"),
      ),
    );
  }
  for (const [name, measure] of Object.entries(MEASURES))
    if (filter.test(name)) findings.push(...(await measure()));
  if (findings.length) console.log(`${findingsTable(findings)}\n`);

  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(
    `On the stand-in, in Chromium ${browser.version()}; ${cpus().length} × ${cpus()[0].model}; ` +
      `load ${loadBefore.toFixed(1)} before and ${loadavg()[0].toFixed(1)} after; ${seconds} s.`,
  );
} finally {
  await browser.close();
}
