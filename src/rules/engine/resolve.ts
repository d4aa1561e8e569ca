import type { Step } from "../model/action";
import type { GameEvent } from "../model/event";
import type { World } from "../model/world";
import type { DiceRequest } from "../rolls/dice";
import { changesOn, type Change } from "./changes";
import { play } from "./perform";
import { Table, type Call } from "./table";
import { tidy } from "./tidy";

export interface Outcome {
  changes: Change[];
  events: GameEvent[];
}

/** A request with the key under which its dice are kept: the roller, the purpose and a count. */
export interface KeyedRequest extends DiceRequest {
  key: string;
}

/** Answer a request with its faces, or with null to leave the roll open and stop there. */
export type Resolution = Generator<KeyedRequest, Outcome, readonly number[] | null>;

/** Runs an action on a snapshot. Throws a `Refusal` if it cannot be done. */
export function* resolve(world: World, step: Step, call: Call): Resolution {
  const table = new Table(world, call);
  const counts = new Map<string, number>();
  // After an open roll the turn may still have to end.
  for (const rule of [play(table, step), tidy(table)]) {
    for (let next = rule.next([]); !next.done;) {
      const request = next.value;
      const name = `${request.roller} ${request.purpose} ${request.slot ?? ""}`;
      const count = counts.get(name) ?? 0;
      counts.set(name, count + 1);
      const faces = yield { ...request, key: `${name} ${count}` };
      if (!faces) {
        table.tell({ type: "open", who: request.roller, purpose: request.purpose });
        break;
      }
      next = rule.next(faces);
    }
  }
  return { changes: changesOn(table), events: table.events };
}

/** Drives a rule with dice that are at hand. */
export function runWith<Request, Faces, Result>(
  rule: Generator<Request, Result, Faces>,
  dice: (request: Request) => Faces,
): Result {
  let next = rule.next();
  while (!next.done) next = rule.next(dice(next.value));
  return next.value;
}
