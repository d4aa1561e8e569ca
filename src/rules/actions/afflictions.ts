import { statusSource } from "../character/influences";
import { requireEnabled } from "../character/pools";
import { awaitsMastery, findAbility } from "../character/skills";
import { owe } from "../engine/debts";
import type { Table } from "../engine/table";
import { requireAlive } from "../fight/turn";
import { harm } from "../health/damage";
import { heal } from "../health/recovery";
import { highestOf, parseFormula, parseLoss } from "../input/formula";
import { addHorror } from "../mind/horror";
import { checkSanity, gainSanity } from "../mind/sanity";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import type { Effect } from "../model/effect";
import { Refusal } from "../model/refusal";
import { roll, rollAmount, type Rule } from "../rolls/dice";
import { passBeat } from "../statuses/durations";
import { changeEffect, lose } from "../statuses/lifecycle";
import { impose } from "../statuses/riders";
import { STATUSES } from "../statuses/table";

function quantity(amount: string): string {
  if (highestOf(parseFormula(amount)) < 0) throw new Refusal("outOfRange", { value: amount, limit: "0…" });
  return amount;
}

export function* takeDamage(table: Table, character: Character, action: ActionOf<"damage">): Rule {
  const { damageType = null, ignoreDr, magical } = action;
  const amount = yield* rollAmount(table, character, "damage", quantity(action.amount));
  yield* harm(table, character, { amount, damageType, ignoreDr, magical });
}

export function* regainHp(table: Table, character: Character, { amount }: ActionOf<"heal">): Rule {
  yield* heal(table, character, yield* rollAmount(table, character, "healing", quantity(amount)));
}

export function* takeHorror(table: Table, character: Character, { amount }: { amount: string }): Rule {
  requireEnabled(table.settings.horror, "horror");
  yield* addHorror(table, character, yield* roll(table, character, "horror", amount));
}

export function* testSanity(table: Table, character: Character, { loss }: ActionOf<"sanity">): Rule {
  requireEnabled(table.settings.sanity, "sanity");
  requireAlive(table, character);
  yield* checkSanity(table, character, loss);
}

export function* behold(table: Table, character: Character, { target }: ActionOf<"behold">): Rule {
  const { sheet } = table.get(target);
  const amount = table.settings.horror && sheet.horror;
  const loss = table.settings.sanity && sheet.sanityLoss;
  if (!amount && !loss) throw new Refusal("nothingToFear");
  if (amount) parseFormula(amount);
  if (loss) owe(table, character, { kind: "request", action: { type: "sanity", loss } });
  if (amount) yield* takeHorror(table, character, { amount });
}

/** M6. */
export function* award(table: Table, character: Character, { amount, target }: ActionOf<"award">): Rule {
  requireEnabled(table.settings.sanity, "sanity");
  const loss = target && table.get(target).sheet.sanityLoss;
  const own = loss ? parseLoss(loss)[1] : undefined;
  const reward = amount ? quantity(amount) : own;
  if (target && !own) throw new Refusal("nothingToFear");
  if (!reward) throw new Refusal("malformed", { value: "amount" });
  yield* gainSanity(table, character, reward, own && highestOf(own));
}

/** M8. */
export function* rewardMastery(table: Table, character: Character, { of }: ActionOf<"mastery">): Rule {
  requireEnabled(table.settings.sanity, "sanity");
  const skill = findAbility(character, of);
  if (!awaitsMastery(character, skill)) table.object("notMastered");
  character.vitals.mastered = [...character.vitals.mastered, skill];
  yield* gainSanity(table, character, "2d6");
}

export function* addCondition(table: Table, character: Character, action: ActionOf<"condition">): Rule {
  const { source = null, label = "", amount } = action;
  // A source can put a hold on somebody else's sheet.
  if (source && !table.call.gm) throw new Refusal("gmOnly");
  yield* impose(table, character, character, action, { source, label, ...(amount && { amount }) });
}

function changeable({ effects }: Character, id: string): Effect {
  const effect = effects.find((each) => each.id === id);
  if (!effect) throw new Refusal("noEffect");
  if (effect.fixed) throw new Refusal("fixedEffect", { cause: statusSource(effect.status) });
  return effect;
}

export const cure = (table: Table, character: Character, { effect }: ActionOf<"cure">): Rule =>
  lose(table, character, changeable(character, effect));

export function toggle(_: Table, character: Character, { effect, on }: ActionOf<"toggle">): void {
  const { id, status } = changeable(character, effect);
  if (!STATUSES[status].impliesWhileOn) throw new Refusal("noEffect");
  changeEffect(character, id, { amount: Number(on) });
}

/** Outside a fight, one click stands for a turn; for the dying it is their last (W6). */
export function* tick(table: Table, character: Character): Rule {
  if (table.fightOf(character)) table.object("inFight");
  const dying = character.effects.some(({ ends }) => ends.includes("roundEnd"));
  yield* passBeat(table, character, "turnStart");
  yield* passBeat(table, character, "turnEnd");
  if (dying) yield* passBeat(table, character, "roundEnd", Infinity);
}

export function request(table: Table, character: Character, { action }: ActionOf<"request">): void {
  if ("of" in action) findAbility(character, action.of);
  else requireEnabled(table.settings.sanity, "sanity");
  owe(table, character, { kind: "request", action });
}
