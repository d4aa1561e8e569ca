import { actorFrom } from "../../data/roles";
import { oddsOf } from "../../referee/odds";
import type { Action } from "../../rules/model/action";
import { isPower } from "../../rules/model/item";
import { objectionText } from "../../text/labels";
import { notify } from "../../text/notify";
import { actOnClick } from "../shared/controls";
import { subjectIds, targetIds } from "../shared/targets";

/** What a sheet hands over when one of its actions is dragged. */
export interface ActionDrag {
  actor: string;
  action: object;
  name: string;
  img?: string | null;
}

/** Puts a macro for an action in a hotbar slot, reusing the user's own if there is an equal one. */
export async function assignMacro({ actor, action, name, img }: ActionDrag, slot: number): Promise<void> {
  // The target is whoever is targeted when the macro runs.
  const lasting = { ...action, target: undefined, approach: undefined };
  const command = `game.system.api.press(${JSON.stringify(actor)}, ${JSON.stringify(lasting)}, event);`;
  const macro =
    game.macros.find((each) => each.isAuthor && each.command === command) ??
    (await Macro.create({ type: "script", name, img: img ?? undefined, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function aimed(actor: Actor.Implementation, action: Action): Action {
  const power = action.type === "use" ? actor.items.get(action.item)?.snapshot : undefined;
  const reaches = action.type === "attack" || (power && isPower(power) && power.reach !== "self");
  if (!reaches) return action;
  const targeted = { target: targetIds()[0], ...action } as Action;
  const isFar = oddsOf(actor, targeted).objection?.reason === "outOfReach";
  const charge = { ...targeted, approach: true } as Action;
  return isFar && !oddsOf(actor, charge).objection ? charge : targeted;
}

/** Does what a click on the sheet would: aims at the user's target, moves in if need be, and heeds modifier keys. */
export async function press(uuid: string, action: Action, event?: Event): Promise<void> {
  const named = actorFrom(uuid);
  // A macro made from a sidebar actor serves whichever of its tokens is selected.
  const actor =
    (!named?.isToken &&
      subjectIds()
        .map(actorFrom)
        .find((each) => each?.id === named?.id)) ||
    named;
  if (!actor) {
    notify("warn", objectionText({ reason: "noActor" }));
    return;
  }
  const click = event instanceof MouseEvent ? event : new MouseEvent("click");
  await actOnClick(click, document.createElement("button"), {
    actor: actor.uuid,
    action: aimed(actor, action),
  });
}
