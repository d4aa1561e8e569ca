import type { Timing } from "./timings";

export interface Finding {
  name: string;
  result: string;
  target: string;
  met: boolean;
}

export const FRAME_MS = 16;
export const MOST_GROWTH = 12;

const verdict = (met: boolean) => (met ? "met" : "MISSED");
const time = (milliseconds: number) => milliseconds.toFixed(milliseconds < 10 ? 1 : 0);

function markdown([head, ...rows]: string[][]): string {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

export interface Timed {
  name: string;
  frame: boolean;
  usual: Timing;
  tenfold: Timing;
}

export const timingsTable = (features: Timed[]): string =>
  markdown([
    [
      "Own script (all script), ms",
      "First use",
      "Warm",
      `Under ${FRAME_MS}`,
      "Ten times",
      "Growth",
      `At most ×${MOST_GROWTH}`,
    ],
    ...features.map(({ name, frame, usual, tenfold }) => {
      const [first, warm, large] = [usual.first, usual.warm, tenfold.warm].map(
        ({ own, total }) => `${time(own)} (${time(total)})`,
      );
      // Less than a millisecond is too few samples to divide by.
      const growth = tenfold.warm.own / Math.max(1, usual.warm.own);
      const fits = usual.warm.own >= FRAME_MS ? "MISSED" : usual.first.own >= FRAME_MS ? "met warm" : "met";
      return [
        name,
        first,
        warm,
        frame ? fits : "",
        large,
        `×${growth.toFixed(1)}`,
        verdict(growth <= MOST_GROWTH),
      ];
    }),
  ]);

export const findingsTable = (findings: Finding[]): string =>
  markdown([
    ["Measure", "Result", "Target", ""],
    ...findings.map(({ name, result, target, met }) => [name, result, target, verdict(met)]),
  ]);
