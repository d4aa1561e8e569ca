import { mayKnowDefence } from "../../referee/odds";
import type { Action } from "../../rules/model/action";
import type { CharacterId } from "../../rules/model/ids";
import type { World } from "../../rules/model/world";
import { rankPlans } from "../../rules/tactics/advice";
import { actionName, numberText, t } from "../../text/labels";
import type { Situation } from "./offers";

/** Plans shown whatever their Defence. Below these, only those that are safer than all above. */
const TOP = 4;

/** `Move + Sword (Precise)`, `Defend + Defend`. */
export function planText(world: World, actor: CharacterId, actions: readonly Action[]): string {
  const itemName = (id?: string) => world.character(actor)?.items.find((item) => item.id === id)?.name;
  return actions
    .flatMap((action) => {
      if (action.type !== "attack" && action.type !== "use")
        return "item" in action
          ? `${actionName(action)}: ${itemName(action.item) ?? ""}`
          : actionName(action);
      const strike = action.type === "attack" ? action : undefined;
      const name = itemName(action.type === "use" ? action.item : action.weapon) ?? t("Palette.fist");
      const how = [
        strike?.form && t(`Form.${strike.form}`),
        strike?.thrown && t("Palette.throw"),
        action.allOut && t(`AllOut.${action.allOut}`),
      ].filter(Boolean);
      const blow = how.length ? `${name} (${how.join(", ")})` : name;
      return action.approach ? [t("Manoeuvre.move"), blow] : blow;
    })
    .join(" + ");
}

/** This turn's manoeuvre pairs by expected damage, with the Defence that each leaves. */
export function adviceFor({ world, self, target }: Situation): object {
  if (!target) return { note: t("Refusal.noTarget") };
  if (!mayKnowDefence(world, target)) return { note: t("Advice.secret") };
  const plans = rankPlans(world, self.id, target)
    .filter(({ outclassed }, rank) => rank < TOP || !outclassed)
    .map(({ actions, expectedDamage, defence }) => ({
      plan: planText(world, self.id, actions),
      damage: numberText(expectedDamage, 1),
      ...defence,
    }));
  return plans.length ? { plans } : { note: t("Advice.nothing") };
}
