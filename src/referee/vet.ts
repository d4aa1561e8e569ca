import type { ActionRequest, KeptDice, Role } from "../data/card";
import { fightOf } from "../data/fight-model";
import { actorFrom, roleFinder } from "../data/roles";
import type { Call } from "../rules/engine/table";
import { parseAction } from "../rules/input/action";
import { TABLE_ACTIONS, type Action, type Step } from "../rules/model/action";
import type { GameEvent } from "../rules/model/event";
import { isOneOf, type CharacterId } from "../rules/model/ids";
import { Refusal } from "../rules/model/refusal";
import { rollerOf } from "./dice-cup";
import { combatsOf, isStarted } from "./world";

export const owns = (user: User.Implementation, id: CharacterId): boolean =>
  !!actorFrom(id)?.testUserPermission(user, "OWNER");

/** Cleans an action and checks that this user may ask for it. The author's client and the referee both do. */
export function vetStep(user: User.Implementation, actorId: unknown, input: unknown): Step {
  let roleOf: ReturnType<typeof roleFinder> | undefined;
  const action = parseAction(input, (reference) => {
    const id = actorFrom(reference)?.uuid;
    // To a player, a hidden combatant is not there.
    if (!id || (!owns(user, id) && (roleOf ??= roleFinder())(id).hidden)) throw new Refusal("noTarget");
    return id;
  });
  if (isOneOf(TABLE_ACTIONS, action.type)) return { actor: null, action };
  const actor = typeof actorId === "string" ? actorFrom(actorId)?.uuid : undefined;
  if (!actor) throw new Refusal("noActor");
  if (!owns(user, actor)) throw new Refusal("notOwner");
  return { actor, action };
}

const firstStep = (step: Step): Step =>
  step.action.type === "group" ? (step.action.steps[0] ?? step) : step;

/** The fight that a step belongs to: one with both parties in it, or else its actor's, or else its target's. `preferred` settles a tie. */
export function combatFor(
  step: Step,
  preferred?: Combat.Implementation | null,
): Combat.Implementation | undefined {
  const { actor, action } = step;
  if (action.type === "group") {
    // Not all of a party need be fighting.
    for (const each of action.steps) {
      const combat = combatFor(each, preferred);
      if (combat) return combat;
    }
  }
  if (action.type === "start" || action.type === "phase") return preferred ?? undefined;
  const usable = (id?: string | null) =>
    combatsOf(id).filter((combat) => action.type === "arrange" || isStarted(combat));
  const own = usable(actor);
  const targets = usable("target" in action ? action.target : undefined);
  const found =
    [own.filter((combat) => targets.includes(combat)), own].find(({ length }) => length) ?? targets;
  return found.find((combat) => combat === preferred) ?? found[0];
}

/** These mean the same in any phase. */
const TIMELESS: readonly Action["type"][] = [
  "check",
  "contest",
  "owed",
  "damage",
  "heal",
  "horror",
  "sanity",
  "condition",
  "cure",
  "request",
  "award",
  "behold",
  "upkeep",
  "arrange",
];

export interface Vetted {
  step: Step;
  combat: Combat.Implementation | undefined;
  call: Call;
  dice: KeptDice[];
}

const isKeptDice = (dice: Partial<KeptDice> | null): dice is KeptDice =>
  typeof dice?.key === "string" && Array.isArray(dice.sides) && Array.isArray(dice.faces);

/** Reads a posted request, trusting nothing in it but its author's own dice. */
export function vetRequest(message: ChatMessage.Implementation, request: Partial<ActionRequest>): Vetted {
  const { author } = message;
  if (!author) throw new Refusal("notOwner");
  const step = vetStep(author, request.actor, request.action);
  if (request.force && !author.isGM) throw new Refusal("gmOnly");
  const seen = request.fight;
  const combat = combatFor(step, typeof seen?.id === "string" ? game.combats.get(seen.id) : undefined);
  const sameMoment = combat?.id === seen?.id && fightOf(combat)?.tick === seen?.tick;
  if (!sameMoment && !TIMELESS.includes(firstStep(step).action.type)) throw new Refusal("stale");
  const dice = (Array.isArray(request.dice) ? request.dice : []).filter(isKeptDice);
  return {
    step,
    combat,
    call: { id: message.id ?? "", gm: author.isGM, force: !!request.force },
    dice: author.isGM
      ? dice
      : dice
          .filter((each) => owns(author, rollerOf(each)))
          .map(({ key, sides, faces }) => ({ key, sides, faces })),
  };
}

/** Everyone whom a card may have to name. */
export function castOf(step: Step, events: readonly GameEvent[]): Role[] {
  const ids = new Set<unknown>([step.actor]);
  for (const each of [
    step.action,
    ...events,
    ...events.flatMap((event) =>
      event.type === "act" ? event.action : event.type === "effect" ? event.effect : [],
    ),
  ]) {
    const { who, target, second, source } = each as Partial<Record<string, unknown>>;
    ids.add(who).add(target).add(second).add(source);
  }
  return [...ids].filter((id) => typeof id === "string").map(roleFinder());
}
