import { reportOn, type Forecast } from "../../rules/tactics/report";
import type { Scenario } from "../../rules/tactics/scenario";
import { addTally, emptyTally, type Tally } from "../../rules/tactics/tally";
import type { Job } from "./worker";

const BATCH = 50;
const MOST_WORKERS = 4;

export interface Order {
  scenario: Scenario;
  fights: number;
  seed: number;
  signal: AbortSignal;
  onProgress: (played: number) => void;
}

/** Plays the fights in workers. The result does not depend on how many there are; it is null if cancelled. */
export async function runForecast(order: Order): Promise<Forecast | null> {
  const { scenario, fights, seed, signal, onProgress } = order;
  const size = Math.min(MOST_WORKERS, navigator.hardwareConcurrency, Math.ceil(fights / BATCH));
  const workers: Worker[] = [];
  const total = emptyTally();
  let dealt = 0;

  function deal(worker: Worker): void {
    const count = Math.min(BATCH, fights - dealt);
    if (count) worker.postMessage({ from: dealt, count } satisfies Job);
    dealt += count;
  }

  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => {
        resolve(null);
      });
      while (workers.length < size) {
        // The URL is relative to this chunk, so it holds under any route prefix.
        const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        workers.push(worker);
        worker.addEventListener("error", ({ message }) => {
          reject(new Error(message || "The forecast's worker did not load"));
        });
        worker.addEventListener("message", ({ data }: MessageEvent<Tally>) => {
          deal(worker);
          onProgress(addTally(total, data).fights);
          if (total.fights === fights) resolve(reportOn(scenario, total));
        });
        worker.postMessage({ scenario, seed } satisfies Job);
        deal(worker);
      }
    });
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
