import type { Step } from "../model/action";
import type { EventOf, GameEvent, Purpose } from "../model/event";
import { Refusal, type Objection } from "../model/refusal";
import type { World } from "../model/world";
import type { DiceRequest } from "../rolls/dice";
import { judge, reaches } from "../rolls/judge";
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

/** The faces of the next roll, or of both rolls of a contest, and their chance. */
interface Answer {
  rolls: number[][];
  chance: number;
}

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

const THROWS = ([-1, 0, 1] as const).map((edge) =>
  totalChances(edge).map(([total, chance]) => {
    const faces = facesFor([6, 6, 6], total - 3);
    return { total, chance, faces: edge ? [...faces, ...faces] : faces };
  }),
);

/** One answer for each way in which a check can change what follows. */
function checkAnswers(
  { target, edge, bar = 0, rival }: NonNullable<DiceRequest["check"]>,
  crowd: boolean,
): Answer[] {
  const classes: Record<number, Answer> = {};
  const add = (key: number, chance: number, ...rolls: number[][]) =>
    ((classes[key] ??= { rolls, chance: 0 }).chance += chance);
  for (const { total, chance, faces } of THROWS[edge + 1] ?? []) {
    const result = judge(target, total);
    if (rival && !rival.fails) {
      for (const theirs of THROWS[rival.edge + 1] ?? []) {
        const lead = result.margin - judge(rival.target, theirs.total).margin;
        add(1 + Math.sign(lead), chance * theirs.chance, faces, theirs.faces);
      }
    } else if (reaches(result, bar)) add(2 + Number(result.margin >= bar), chance, faces);
    // A success that falls short matters only to later attackers (F7).
    else add(Number(crowd && result.success), chance, faces);
  }
  return Object.values(classes);
}

/** Other dice, such as a duration's or a table's, change neither the chance nor the damage. */
const DECISIVE: readonly Purpose[] = ["damage", "extraDamage", "sanity", "speech", "target"];

/** Formulas are remembered once parsed, so a weapon's dice are one list however often they are asked for. */
const sumsByDice = new WeakMap<readonly number[], Answer[]>();

/** The same for any other dice. */
function sumAnswers({ formula: { dice }, purpose, percentile }: DiceRequest): Answer[] {
  if (!DECISIVE.includes(purpose)) return [{ rolls: [facesFor(dice, 0)], chance: 1 }];
  if (percentile !== undefined) return sumClasses(dice, percentile);
  let known = sumsByDice.get(dice);
  if (!known) sumsByDice.set(dice, (known = sumClasses(dice)));
  return known;
}

function sumClasses(dice: readonly number[], percentile?: number): Answer[] {
  const classes: Record<number, { sum: number; chance: number }> = {};
  const chances = distributionOf(dice);
  const width = Math.ceil(chances.length / MOST_SUMS);
  chances.forEach((chance, above) => {
    if (!chance) return;
    const key = percentile === undefined ? Math.floor(above / width) : Number(above < percentile);
    const known = (classes[key] ??= { sum: 0, chance: 0 });
    known.sum += above * chance;
    known.chance += chance;
  });
  return Object.values(classes).map(({ sum, chance }) => ({
    rolls: [facesFor(dice, Math.round(sum / chance))],
    chance,
  }));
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
  { roller, purpose, slot = 0, formula, check, percentile = 0 }: DiceRequest,
  events: readonly GameEvent[],
  { achieved, won, damage }: ReturnType<typeof measure>,
): string {
  const last = events.at(-1);
  const inHand = last?.type === "roll" ? last.total : 0;
  let key = `${roller} ${purpose} ${slot} ${formula.dice.length} ${formula.bonus} ${Number(achieved)} ${Number(won)} ${damage} ${inHand}`;
  for (const event of events)
    key += event.type === "effect" ? event.effect.status : event.type === "blow" ? "/" : "";
  return check ? `${key} ${check.target} ${check.edge} ${check.bar ?? 0}` : `${key} ${percentile}`;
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
        const key = paths.length > 1 ? signature(next.value, table.events, measured) : "";
        const fork = forks.get(key) ?? { answers, chance: 0, request: next.value };
        fork.chance += chance;
        forks.set(key, fork);
      }
      paths = [...forks.values()].flatMap(({ answers, chance, request }) =>
        (request.check ? checkAnswers(request.check, step.action.type === "group") : sumAnswers(request)).map(
          (answer) => ({
            answers: answers.concat(answer.rolls),
            chance: chance * answer.chance,
          }),
        ),
      );
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...result, chance: 0, followThrough: 0, expectedDamage: 0, objection: error.objection };
  }
  return { ...result, chance: Math.min(1, result.chance) };
}
