import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";

const SAMPLE_MICROSECONDS = 250;

/** Milliseconds of script on the page's main thread. */
export interface Cost {
  /** The system's code and templates, with the browser's built-ins that they call. */
  own: number;
  /** That, with the stand-in's code and garbage collection. */
  total: number;
}

type Owner = "system" | "templates" | "host" | "nobody";

/** A function with no file, such as a built-in, belongs to its caller. */
function ownerOf({ url, functionName }, caller: Owner): Owner {
  // Handlebars comes with the host, but what it runs is ours.
  if (caller === "templates" || functionName === "renderTemplate") return "templates";
  if (url.includes("/systems/")) return "system";
  return url.includes("/host/") || functionName === "(garbage collector)" ? "host" : caller;
}

function costBetween({ nodes, samples, timeDeltas, startTime }, [from, to, share]: number[]): Cost {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const owners = new Map<number, Owner>();
  const visit = ({ id, callFrame, children = [] }, caller: Owner) => {
    owners.set(id, ownerOf(callFrame, caller));
    for (const child of children) visit(byId.get(child), owners.get(id));
  };
  visit(nodes[0], "nobody");

  const spent = { system: 0, templates: 0, host: 0, nobody: 0 };
  let time = startTime;
  samples.forEach((id, index) => {
    time += timeDeltas[index];
    if (time > from && time <= to) spent[owners.get(id)] += (share * (timeDeltas[index + 1] ?? 0)) / 1000;
  });
  const own = spent.system + spent.templates;
  return { own, total: own + spent.host };
}

/** Reads the time, and how long the page's tasks have taken by one of the browser's clocks. */
async function meter(page: Page, timeDomain: "timeTicks" | "threadTicks") {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain });
  return {
    close: () => devtools.detach(),
    async read() {
      const { metrics } = await devtools.send("Performance.getMetrics");
      const seconds = (wanted: string) => metrics.find(({ name }) => name === wanted).value;
      return { now: seconds("Timestamp") * 1e6, tasks: seconds("TaskDuration") };
    },
  };
}

/** Profiles a page while `work` runs, and gives the cost of each stretch that it passes to `timed`. */
export async function profile(
  page: Page,
  name: string,
  work: (timed: (stretch: () => Promise<unknown>) => Promise<void>) => Promise<void>,
): Promise<Cost[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  const meters = [await meter(page, "timeTicks"), await meter(page, "threadTicks")];
  const read = () => Promise.all(meters.map((each) => each.read()));

  const stretches: number[][] = [];
  await devtools.send("Profiler.start");
  await work(async (stretch) => {
    const [wallBefore, threadBefore] = await read();
    await stretch();
    const [wall, thread] = await read();
    // Samples go by the wall clock, which also runs while other programs have the processor.
    const share = (thread.tasks - threadBefore.tasks) / (wall.tasks - wallBefore.tasks);
    stretches.push([wallBefore.now, wall.now, share > 0 ? Math.min(1, share) : 1]);
  });
  const { profile } = await devtools.send("Profiler.stop");
  await Promise.all([devtools.detach(), ...meters.map((each) => each.close())]);

  const folder = process.env.BENCH_PROFILES;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    const file = join(folder, `${name.replace(/\W+/g, "-")}.cpuprofile`);
    writeFileSync(file, JSON.stringify({ ...profile, stretches }));
  }
  return stretches.map((stretch) => costBetween(profile, stretch));
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
