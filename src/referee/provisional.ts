import { cardOf } from "../data/action-model";
import type { Role } from "../data/card";
import { withChanges, type Change } from "../rules/engine/changes";
import { resolve, runWith } from "../rules/engine/resolve";
import type { GameEvent } from "../rules/model/event";
import type { CharacterId } from "../rules/model/ids";
import { objectionTo, type Objection } from "../rules/model/refusal";
import type { World } from "../rules/model/world";
import { keptFaces } from "./dice-cup";
import { heldMessages } from "./queue";
import { castOf, vetRequest } from "./vet";
import { storedWorld } from "./world";

/** What a waiting request would come to, if the GM settled everything now. */
export interface Provisional {
  id: string;
  last: boolean;
  changes: Change[];
  events: GameEvent[];
  cast: Role[];
  /** Why it would be refused. */
  objection: Objection | null;
  /** Characters whose open rolls, from earlier requests, could change this outcome. */
  dependsOn: CharacterId[];
}

let laid: Provisional[] | undefined;

/** Call when anything that a rule reads has changed. */
export function forgetProvisional(): void {
  laid = undefined;
}

function layOver(): Provisional[] {
  const changes: Change[] = [];
  const uncertain = new Set<CharacterId>();
  return heldMessages().map((message) => {
    const request = cardOf(message)?.request ?? {};
    const entry: Provisional = {
      id: message.id ?? "",
      last: "last" in request && !!request.last,
      changes: [],
      events: [],
      cast: [],
      objection: null,
      dependsOn: [],
    };
    entry.objection =
      objectionTo(() => {
        const { step, combat, call, dice } = vetRequest(message, request);
        const outcome = runWith(
          resolve(withChanges(storedWorld(combat), changes), step, { ...call, provisional: true }),
          (asked) => {
            const faces = keptFaces(dice, asked);
            return faces.length === asked.formula.dice.length ? faces : null;
          },
        );
        Object.assign(entry, outcome, { cast: castOf(step, outcome.events) });
      }) ?? null;
    changes.push(...entry.changes);

    entry.dependsOn = entry.cast.map(({ id }) => id).filter((id) => uncertain.has(id));
    const isOpen = (event: GameEvent) =>
      event.type === "open" ||
      (event.type === "owed" && entry.cast.some(({ id, npc }) => npc && id === event.who));
    // Whatever an open roll does to one of them can reach the others: a hold, a drawn-out turn.
    const wholeCast = entry.dependsOn.length > 0 || entry.events.some(({ type }) => type === "open");
    for (const { id } of entry.cast) {
      if (wholeCast || entry.events.some((event) => isOpen(event) && "who" in event && event.who === id))
        uncertain.add(id);
    }
    return entry;
  });
}

/** The waiting requests, laid in order over the stored state. Every client works out the same list. */
export const provisionalOutcomes = (): Provisional[] => (laid ??= layOver());

export const provisionalOf = (id: string | null): Provisional | undefined =>
  provisionalOutcomes().find((each) => each.id === id);

/**
 * The world as this user should see it and act on it. The GM's own actions go ahead of the queue,
 * so the GM sees what is stored. A player who is not acting last goes ahead of those who are.
 */
export function currentWorld(combat?: Combat.Implementation, actor?: CharacterId | null): World {
  const stored = storedWorld(combat);
  const outcomes = game.user.isGM ? [] : provisionalOutcomes();
  const after = (list: Provisional[]) =>
    withChanges(
      stored,
      list.flatMap(({ changes }) => changes),
    );
  const whole = after(outcomes);
  if (!actor || whole.fight?.members.get(actor)?.last || !outcomes.some(({ last }) => last)) return whole;
  return after(outcomes.filter(({ last }) => !last));
}
