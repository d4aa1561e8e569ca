import type { Scenario } from "../../rules/tactics/scenario";
import { Simulation } from "../../rules/tactics/simulation";

/** A worker is told what to play once, and then which fights. It answers each batch with a tally. */
export type Job = { scenario: Scenario; seed: number } | { from: number; count: number };

let simulation: Simulation | undefined;

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  if ("scenario" in job) simulation = new Simulation(job.scenario, job.seed);
  else postMessage(simulation?.run(job.from, job.count));
});
