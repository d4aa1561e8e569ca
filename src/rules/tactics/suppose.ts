import { withChanges } from "../engine/changes";
import { resolve, runWith } from "../engine/resolve";
import type { Step } from "../model/action";
import type { MemberState } from "../model/fight";
import type { CharacterId } from "../model/ids";
import { objectionTo } from "../model/refusal";
import type { World } from "../model/world";
import type { DiceRequest } from "../rolls/dice";

/** A world in which an illegal move is refused, even if this one only warns. */
export const strictly = (world: World): World => ({
  settings: world.settings.lenient ? { ...world.settings, lenient: false } : world.settings,
  time: world.time,
  fight: world.fight,
  character: (id) => world.character(id),
  fightsOf: (id) => world.fightsOf(id),
});

export function withMember(world: World, character: CharacterId, after: Partial<MemberState>): World {
  const fight = world.fight?.id ?? "";
  return withChanges(world, [{ kind: "member", fight, character, member: "", before: {}, after }]);
}

/**
 * The world once an action is paid for, with its own roll still to come; null if it is refused.
 * `clear` says whether the character gets past what stands in its way: pain, or an enemy who bars a Move.
 */
export function oncePaid(world: World, step: Step, clear = true): World | null {
  const dice = ({ purpose, formula }: DiceRequest) => {
    if (purpose === "target") return formula.dice;
    return purpose === "pain" || purpose === "leave" ? formula.dice.map((die) => (clear ? 1 : die)) : null;
  };
  let next: World | null = null;
  objectionTo(() => {
    next = withChanges(world, runWith(resolve(world, step, { id: "supposed", gm: true }), dice).changes);
  });
  return next;
}
