import type { Browser } from "@playwright/test";
import type { WorldData } from "../host/shared/protocol";
import { measureForecast } from "./forecast-case";
import type { Finding } from "./report";
import { Session } from "./session";

const FIGHTS = 5000;
const MOST_SECONDS = 2;
/** Browsers call a task long from here on. */
const LONG_TASK_MS = 50;

/** Runs the open window. The page's tasks are timed by how late they make a timer. */
async function runForecast(fights: number) {
  const form = document.querySelector("#sog-forecast");
  const bar = form.querySelector("progress");
  const pause = () => new Promise((resolve) => setTimeout(resolve, 4));
  const field = Object.assign(form.querySelector("[name=fights]"), { value: fights });
  field.dispatchEvent(new Event("input", { bubbles: true }));
  while (!bar.hidden) await pause();

  const start = performance.now();
  let [last, longest] = [start, 0];
  form.requestSubmit();
  do {
    await pause();
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  } while (!bar.hidden);
  while (!form.querySelector("[data-outcome], [role=alert]")) await pause();
  const problem = form.querySelector("[role=alert]")?.textContent.trim();
  if (problem) throw new Error(problem);
  return { seconds: (last - start) / 1000, longest };
}

const throughput = (name: string, seconds: number): Finding => ({
  name: `forecast: ${FIGHTS} fights, ${name}`,
  result: `${seconds.toFixed(1)} s`,
  target: `${MOST_SECONDS} s`,
  met: seconds <= MOST_SECONDS,
});

/** The world's own fight of four against six, in the real window and its workers. Bob leaves his spare items behind. */
export const timeForecast = (browser: Browser, world: WorldData): Promise<Finding[]> =>
  Session.run(browser, world, async (session) => {
    const gm = await session.join("Gamemaster");
    await gm.evaluate(async () => {
      const spare = who("Bob")
        .items.contents.slice(2)
        .map(({ id }) => id);
      await who("Bob").deleteEmbeddedDocuments("Item", spare);
      await game.system.api.openForecast({ combat: game.combats.viewed });
    });
    const few = await gm.evaluate(runForecast, FIGHTS / 10);
    const many = await gm.evaluate(runForecast, FIGHTS);
    const growth = many.seconds / few.seconds;
    return [
      throughput("in the window", many.seconds),
      throughput("one thread of Node", measureForecast(FIGHTS).milliseconds / 1000),
      {
        name: "forecast: ten times the fights",
        result: `×${growth.toFixed(1)}`,
        target: "×12",
        met: growth <= 12,
      },
      {
        name: "forecast: the page's longest pause",
        result: `${Math.round(many.longest)} ms`,
        target: `${LONG_TASK_MS} ms`,
        met: many.longest <= LONG_TASK_MS,
      },
    ];
  });
