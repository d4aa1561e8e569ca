import { oddsIn } from "../../referee/odds";
import { createCharacter } from "../../rules/character/create";
import type { Action } from "../../rules/model/action";
import type { CharacterId } from "../../rules/model/ids";
import { withCharacter, type World } from "../../rules/model/world";
import { t } from "../../text/labels";
import { describeOdds } from "./controls";

/** A target with no Defence: the chance to hit it is the chance of the roll itself. */
const NOBODY = createCharacter("nobody", { bonus: { defence: -1 } });

/** What an aimed action shows while it has no target: the roll's own chance and modifiers. */
export function describeBareRoll(world: World, actor: CharacterId, action: Action) {
  const range = { ...withCharacter(world, NOBODY), fight: null, fightsOf: () => [] };
  const odds = oddsIn(range, { actor, action: { ...action, target: NOBODY.id } as Action });
  const shown = describeOdds({ ...odds, defence: null, expectedDamage: 0 });
  return { ...shown, hint: shown.refusal || `${t("Refusal.noTarget")} ${shown.hint}`.trim() };
}
