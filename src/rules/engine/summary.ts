import type { CheckResult, GameEvent } from "../model/event";

/** An action's outcome in brief, as macros get it. */
export interface Summary {
  checks: (CheckResult & { target: number })[];
  hit: boolean;
  /** What the action's own blows or amount dealt, after DR and resistance. */
  damage: number;
}

export function summarise(events: readonly GameEvent[]): Summary {
  const summary: Summary = { checks: [], hit: false, damage: 0 };
  for (const event of events) {
    if (event.type === "check") {
      const { target, total, margin, success, critical } = event;
      summary.checks.push({ target, total, margin, success, critical });
    } else if (event.type === "percentile") {
      const { target, total, success } = event;
      summary.checks.push({ target, total, margin: target - total, success, critical: false });
    } else if (event.type === "blow") {
      summary.hit ||= event.hit;
    } else if (event.type === "damage" && !event.cause) {
      summary.damage += event.amount;
    }
  }
  return summary;
}
