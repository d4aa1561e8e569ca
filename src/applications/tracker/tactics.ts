import { setting } from "../../data/settings";
import { mayKnowDefence, oddsIn } from "../../referee/odds";
import type { Step } from "../../rules/model/action";
import type { Member } from "../../rules/model/fight";
import type { CharacterId } from "../../rules/model/ids";
import { Refusal } from "../../rules/model/refusal";
import { bestOrder } from "../../rules/tactics/advice";
import { meansOf, reaching } from "../../rules/tactics/strikes";
import { numberText, t } from "../../text/labels";
import { planText } from "../palette/advice";
import { sceneOf, targetIn, tickedIn, type Scene } from "./scene";

/** The order of attack that makes most of surrounding (F7). */
export function suggestedOrder(scene: Scene, toAct: Member[]): object {
  const { world, secrets, nameOf } = scene;
  const target = targetIn(scene);
  if (!target || target.side === scene.fight.phase) return { note: t("Advice.needsEnemy") };
  if (!mayKnowDefence(world, target.character)) return { note: t("Advice.secret") };
  const known = toAct.map(({ character }) => character).filter((id) => !secrets.isGuarded(id));
  const { order, expectedDamage } = bestOrder(world, known, target.character);
  return {
    note: order.length
      ? t("Advice.orderTotal", { name: nameOf(target.character), damage: numberText(expectedDamage, 1) })
      : t("Advice.nobody"),
    steps: order.map(({ actor, actions, expectedDamage: damage }) => ({
      name: nameOf(actor),
      plan: planText(world, actor, actions),
      damage: numberText(damage, 1),
    })),
  };
}

/** A member's most damaging attack with a weapon or a fist. Spells and consumables are the GM's to spend. */
function bestAttack({ world, fight }: Scene, actor: CharacterId, target: Member): Step {
  const character = world.character(actor);
  const near = fight.members.get(actor)?.group === target.group;
  const attacks = (character ? meansOf(character, target.character) : [])
    .map((means) => ({ actor, action: reaching(means, near) }))
    .filter(({ action }) => action.type === "attack")
    .map((step) => {
      const { objection, expectedDamage } = oddsIn(world, step);
      return { step, worth: objection ? -1 : (expectedDamage ?? 0) };
    })
    .sort((a, b) => b.worth - a.worth);
  return attacks[0]?.step ?? { actor, action: { type: "attack", target: target.character } };
}

/** Sends the ticked NPCs at the target, in the best order unless advice is off. */
export function jointAttack(combat: Combat.Implementation): Step {
  const scene = sceneOf(combat);
  const target = scene && targetIn(scene);
  if (!target) throw new Refusal("noTarget");
  const ids = tickedIn(scene).map(({ character }) => character);
  const advised = setting("advice") ? bestOrder(scene.world, ids, target.character).order : [];
  const order = new Set([...advised.map(({ actor }) => actor), ...ids]);
  return {
    actor: null,
    action: { type: "group", steps: [...order].map((id) => bestAttack(scene, id, target)) },
  };
}
