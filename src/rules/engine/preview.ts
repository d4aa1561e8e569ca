import type { Step } from "../model/action";
import type { EventOf, GameEvent } from "../model/event";
import { Refusal, type Objection } from "../model/refusal";
import type { World } from "../model/world";
import type { DiceRequest } from "../rolls/dice";
import { judge } from "../rolls/judge";
import { distributionOf, totalChances } from "../rolls/odds";
import { isGmOnly, perform } from "./perform";
import { summarise } from "./summary";
import { Table, type Call } from "./table";

export interface Preview {
  /** The chance of a hit, a won contest or a passed check, whichever the action is for; 1 if it needs no roll. */
  chance: number;
  /** The chance that a hit also wins its contest: a ram's fall, a disarm, a hold under S26. */
  followThrough: number;
  expectedDamage: number;
  /** The action's own roll, with every modifier, and the Defence that it is against. */
  check: EventOf<"check"> | null;
  defence: EventOf<"blow">["defence"] | null;
  /** Why the action would be refused. The odds are then 0. */
  objection: Objection | null;
}

type Answer = [faces: number[], chance: number];

/** Sums beyond this many are grouped, which keeps a formula of dozens of dice quick at the price of exactness. */
const MOST_SUMS = 60;

/** Faces of these dice that come to `above` more than their lowest sum. */
function facesFor(dice: readonly number[], above: number): number[] {
  return dice.map((die) => {
    const share = Math.min(above, Math.abs(die) - 1);
    above -= share;
    return die > 0 ? 1 + share : -die - share;
  });
}

/** One answer for each way in which a roll can change what follows. */
function answersTo({ formula: { dice }, check, percentile }: DiceRequest): Answer[] {
  const classes = new Map<string | number, { sum: number; chance: number }>();
  const chances = check ? totalChances(check.edge).map(([, chance]) => chance) : distributionOf(dice);
  const width = Math.ceil(chances.length / MOST_SUMS);
  const classOf = (above: number) => {
    if (percentile !== undefined) return Number(above < percentile);
    if (!check) return Math.floor(above / width);
    const { success, critical, margin } = judge(check.target, above + 3);
    const passed = check.bars?.filter((bar) => margin >= bar).length;
    return passed === undefined
      ? above
      : `${success} ${passed} ${success && critical && passed < (check.bars?.length ?? 0)}`;
  };
  chances.forEach((chance, above) => {
    const key = classOf(above);
    const known = classes.get(key) ?? { sum: 0, chance: 0 };
    classes.set(key, { sum: check ? above : known.sum + above * chance, chance: known.chance + chance });
  });
  return [...classes.values()]
    .filter(({ chance }) => chance > 0)
    .map(({ sum, chance }) => {
      const faces = check ? facesFor([6, 6, 6], sum) : facesFor(dice, Math.round(sum / chance));
      return [check?.edge ? [...faces, ...faces] : faces, chance];
    });
}

/** The checks that only stand in the way of an action's own roll. */
const isHurdle = (step: Step, { purpose }: EventOf<"check">) =>
  purpose === "pain" || (purpose === "leave" && step.action.type !== "move" && step.action.type !== "escape");

function measure(step: Step, events: readonly GameEvent[]) {
  const { hit, damage } = summarise(events);
  const check = events.find(
    (event): event is EventOf<"check"> => event.type === "check" && !isHurdle(step, event),
  );
  const blow = events.find((event) => event.type === "blow");
  const contest = events.find((event) => event.type === "contest");
  const won = contest && contest.winner === contest.who;
  const stopped = events.some(
    (event) => event.type === "note" && ["heldInMelee", "manoeuvreLost", "speechFailed"].includes(event.note),
  );
  const decisive = check ?? events.find((event) => event.type === "percentile");
  const achieved = blow
    ? hit
    : check?.purpose === "seek"
      ? events.some((event) => event.type === "note" && event.note === "found")
      : (won ?? decisive?.success ?? !stopped);
  return { achieved, won: !!won, damage, check, blow };
}

/** All that the rest of an action can depend on. Paths that share it are followed once. */
function signature(
  request: DiceRequest,
  events: readonly GameEvent[],
  { achieved, won, damage }: ReturnType<typeof measure>,
): string {
  const last = events.at(-1);
  const inHand = last?.type === "roll" ? last.total : 0;
  const marks = events.map((event) =>
    event.type === "effect" ? event.effect.status : event.type === "blow" ? "/" : "",
  );
  return JSON.stringify([request, achieved, won, damage, inHand]) + marks.join("");
}

/** Exact odds, found by running the action's own rule over every roll that matters. Changes nothing. */
export function preview(world: World, step: Step, call: Omit<Call, "id"> = { gm: true }): Preview {
  const result: Preview = {
    chance: 0,
    followThrough: 0,
    expectedDamage: 0,
    check: null,
    defence: null,
    objection: null,
  };
  if (isGmOnly(step.action) && !call.gm) return { ...result, objection: { reason: "gmOnly" } };
  let paths = [{ answers: [] as number[][], chance: 1 }];
  try {
    while (paths.length) {
      const forks = new Map<string, { answers: number[][]; chance: number; request: DiceRequest }>();
      for (const { answers, chance } of paths) {
        const table = new Table(world, { id: "preview", gm: call.gm, force: call.force });
        // The odds are against the chosen target, should madness leave the choice alone.
        table.redirected = true;
        const rule = perform(table, step);
        const next = answers.reduce((_, faces) => rule.next(faces), rule.next([]));
        const measured = measure(step, table.events);
        result.check ??= measured.check ?? null;
        result.defence ??= measured.blow?.defence ?? null;
        if (next.done) {
          result.chance += measured.achieved ? chance : 0;
          result.followThrough += measured.won ? chance : 0;
          result.expectedDamage += measured.damage * chance;
          continue;
        }
        const key = signature(next.value, table.events, measured);
        const fork = forks.get(key) ?? { answers, chance: 0, request: next.value };
        fork.chance += chance;
        forks.set(key, fork);
      }
      // A table that says "roll again" has no last step.
      paths = [...forks.values()]
        .filter(({ chance }) => chance > 1e-15)
        .flatMap(({ answers, chance, request }) =>
          answersTo(request).map(([faces, share]) => ({
            answers: [...answers, faces],
            chance: chance * share,
          })),
        );
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...result, chance: 0, followThrough: 0, expectedDamage: 0, objection: error.objection };
  }
  return { ...result, chance: Math.min(1, result.chance) };
}
