import { profileOf, type Profile } from "../../rules/character/profile";
import { currentWorld } from "../../referee/provisional";
import { combatFor } from "../../referee/vet";
import type { Action } from "../../rules/model/action";
import type { Member } from "../../rules/model/fight";
import type { CharacterId } from "../../rules/model/ids";
import { withCharacter } from "../../rules/model/world";
import type { Situation } from "../palette/offers";
import { onlookerOf, type Onlooker } from "../shared/onlooker";
import { describeBareRoll } from "../shared/bare-roll";
import { controlFor, tokenFor, type Control } from "../shared/controls";
import { targetIds } from "../shared/targets";

/** The character on a sheet, as this user should see it now. */
export interface Subject extends Situation {
  actor: Actor.Implementation;
  profile: Profile;
  onlooker: Onlooker;
  /** Its place in a started fight. */
  member: Member | undefined;
  choices: Readonly<Record<string, string | undefined>>;
}

export function subjectOf(actor: Actor.Implementation, choices: Subject["choices"]): Subject {
  const id = actor.uuid;
  const target = targetIds().find((each) => each !== id) ?? "";
  const combat = combatFor({ actor: id, action: { type: "aim", target } }, game.combats.viewed);
  const current = currentWorld(combat, id);
  // An actor in a compendium is not at the table, but its odds can still be shown.
  const self = current.character(id) ?? actor.system.snapshot;
  const world = withCharacter(current, self);
  const onlooker = onlookerOf([]);
  return {
    actor,
    world,
    self,
    target,
    choices,
    others: target ? [target] : [],
    profile: profileOf(self, world.settings),
    member: world.fight?.round ? world.fight.members.get(id) : undefined,
    onlooker,
    nameOf: onlooker.nameOf,
  };
}

export const control = ({ world, self }: Subject, action: Action, label: string, by?: CharacterId): Control =>
  controlFor(world, { actor: by ?? self.id, action }, label);

/** A control for an action that may be aimed. With no target it still shows the roll's own chance. */
export function aimedControl(subject: Subject, action: Action, label: string): Control {
  if (!("target" in action) || action.target) return control(subject, action, label);
  const actor = subject.self.id;
  return { ...describeBareRoll(subject.world, actor, action), label, token: tokenFor({ actor, action }) };
}
