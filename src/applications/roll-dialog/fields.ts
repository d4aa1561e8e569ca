import type { ActOptions } from "../../referee/act";
import { currentWorld } from "../../referee/provisional";
import { combatFor } from "../../referee/vet";
import { preview } from "../../rules/engine/preview";
import { resolve } from "../../rules/engine/resolve";
import type { RollOptions, Step } from "../../rules/model/action";
import { SWITCHES, type Switch } from "../../rules/model/modifier";
import { objectionTo } from "../../rules/model/refusal";
import { KIT_FOR } from "../../rules/rolls/check";

/** What can be adjusted about one action. */
export interface Fields {
  /** It makes a 3d6 roll that takes a modifier and advantage. */
  roll: boolean;
  /** Only those that would change this roll. */
  switches: Switch[];
  /** It rolls dice of any kind. */
  dice: boolean;
}

/** Found by trying each adjustment on the rule itself, past any objection that could be overruled. */
export function fieldsOf(step: Step, options: ActOptions): Fields {
  const world = currentWorld(combatFor(step, options.combat ?? game.combats.viewed), step.actor);
  const call = { id: "", gm: game.user.isGM, force: true };
  const tried = (extra: RollOptions) =>
    preview(world, { ...step, action: { ...step.action, ...extra } }, call);
  const numbers = (switches: Switch[]) => {
    const { check, defence } = tried({ switches });
    return JSON.stringify([check?.parts, defence?.value]);
  };
  const { check } = tried({ modifier: 0 });
  const roll = !!check && check.target !== tried({ modifier: 1 }).check?.target;
  const plain = roll && numbers([]);
  // "Without the right tools" would change any roll, but only some skills have tools.
  const matters = (id: Switch) =>
    id === "improvised" ? !!KIT_FOR[check?.of.id ?? ""] : numbers([id]) !== plain;
  let dice = false;
  objectionTo(() => (dice = !resolve(world, step, call).next(null).done));
  return { roll, switches: roll ? SWITCHES.filter(matters) : [], dice };
}
