import { setting } from "../data/settings";
import { preview, type Preview } from "../rules/engine/preview";
import type { Step } from "../rules/model/action";
import { objectionTo, type Objection } from "../rules/model/refusal";
import type { World } from "../rules/model/world";
import { uuidOf, type ActionInput, type ActOptions, type Performer } from "./act";
import { currentWorld } from "./provisional";
import { combatFor, owns, vetStep } from "./vet";

/** A preview, less what this user may not know: odds against a secret Defence are null. */
export interface Odds extends Omit<Preview, "chance" | "followThrough" | "expectedDamage"> {
  chance: number | null;
  followThrough: number | null;
  expectedDamage: number | null;
}

/** Whether this user may know a character's Defence and the odds against it. */
export const mayKnowDefence = (world: World, id: string): boolean =>
  setting("showDefence") || world.character(id)?.type !== "npc" || owns(game.user, id);

/** The odds of a clean step in a world that the caller already has. Use it for many options at once. */
export function oddsIn(world: World, step: Step, force = false): Odds {
  const odds = preview(world, step, { gm: game.user.isGM, force });
  const { action } = step;
  const targets = ["target" in action && action.target, "second" in action && action.second];
  const secret =
    (odds.defence ?? action.type === "contest") && targets.some((id) => id && !mayKnowDefence(world, id));
  return secret ? { ...odds, chance: null, followThrough: null, expectedDamage: null, defence: null } : odds;
}

const refused = (objection: Objection): Odds => ({
  chance: 0,
  followThrough: 0,
  expectedDamage: 0,
  check: null,
  defence: null,
  objection,
});

/** The exact odds of an action, or why it would be refused. */
export function oddsOf(performer: Performer, input: ActionInput, options: ActOptions = {}): Odds {
  let odds!: Odds;
  const objection = objectionTo(() => {
    const step = vetStep(game.user, uuidOf(performer), input);
    const world = currentWorld(combatFor(step, options.combat ?? game.combats.viewed), step.actor);
    odds = oddsIn(world, step, game.user.isGM && options.force);
  });
  return objection ? refused(objection) : odds;
}
