import { isForgotten, namedSource } from "../character/influences";
import { findAbility } from "../character/skills";
import { owe } from "../engine/debts";
import type { Table } from "../engine/table";
import { beginAttack, checkAllOut, checkHostility, finishAttack } from "../fight/assault";
import { dealDamage, swing, type Arm, type Blow } from "../fight/blow";
import { requireInFight, requireNear } from "../fight/movement";
import { checkAble, commit, isRedirected, requireAlive } from "../fight/turn";
import { heal } from "../health/recovery";
import { highestOf, parseFormula, parseLoss } from "../input/formula";
import { addHorror } from "../mind/horror";
import { faintIfDrained, manaCost } from "../mind/mana";
import { loseSanity } from "../mind/sanity";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import { isPower, type Power } from "../model/item";
import { Refusal } from "../model/refusal";
import { passes } from "../rolls/check";
import { roll, rollAmount, type Rule } from "../rolls/dice";
import { fire, gain, isDead, lose, loseStatus } from "../statuses/lifecycle";
import { applyRiders, checkFormulas } from "../statuses/riders";
import { STATUSES } from "../statuses/table";
import { speaks } from "./checks";

type Use = ActionOf<"use">;

/** Whether a power is used against its target rather than for it. */
export const isHostile = (power: Power): boolean =>
  power.reach !== "self" &&
  (!!power.damage ||
    !!power.sanityLoss ||
    power.riders.some(({ status }) => !STATUSES[status].benign) ||
    (!!power.horror && highestOf(parseFormula(power.horror)) > 0));

const armOf = (power: Power): Arm => ({
  name: power.name,
  skill: power.check,
  damage: power.damage,
  damageType: power.damageType,
  ranged: power.reach === "ranged",
  static: power.static,
  crushing: false,
  magical: power.spell,
  accuracy: 0,
});

function checkUsable(table: Table, user: Character, power: Power): void {
  const cause = namedSource(power.name);
  if (power.manoeuvre === "passive") throw new Refusal("passive", { cause });
  checkFormulas([power.damage, power.healing, power.mana, power.horror, power.sanityCost], power.riders);
  if (power.sanityLoss) parseLoss(power.sanityLoss);
  if (power.check) findAbility(user, power.check);
  if (isForgotten(table.profile(user), power.id)) table.forbid(user, "forgetful");
  if (!power.quantity) table.object("usedUp", { cause });
  if (power.usesPerDay && power.used >= power.usesPerDay) table.object("noUses", { cause });
  if (power.words) table.forbid(user, "noSpeech");
  if (power.gestures) table.forbid(user, "noGestures");
}

/** Pays the manoeuvre. Says whether the power is used now. */
function* begin(table: Table, user: Character, power: Power, action: Use, target: Character): Rule<boolean> {
  const { manoeuvre } = power;
  if (manoeuvre === "attack") return yield* beginAttack(table, user, action, target, power.reach === "melee");
  if (action.allOut) throw new Refusal("badCombination");
  if (power.reach === "melee") requireNear(table, user, target);
  if (manoeuvre === "concentrate" || manoeuvre === "ready") {
    return yield* commit(table, user, action, {
      manoeuvres: [manoeuvre],
      whole: manoeuvre === "concentrate",
    });
  }
  requireAlive(table, user);
  checkAble(table, user, "ready");
  return !(yield* isRedirected(table, user, action));
}

function* takeEffect(
  table: Table,
  user: Character,
  power: Power,
  blow: Blow,
  critical: boolean,
  option = 0,
): Rule {
  const { target } = blow;
  for (const status of power.cures) yield* loseStatus(table, target, status);
  if (power.damage) yield* dealDamage(table, user, blow, critical);
  if (power.healing) yield* heal(table, target, yield* rollAmount(table, user, "healing", power.healing));
  if (power.mana) table.shift(target, "mp", yield* rollAmount(table, user, "mana", power.mana));

  const riders = power.pickOne ? power.riders.slice(option, option + 1) : power.riders;
  const bond = power.sustained && riders.length ? table.newId() : null;
  if (bond) {
    yield* loseStatus(table, user, "concentrating");
    yield* gain(table, user, "concentrating", { source: target.id, label: power.name, bond });
  }
  const mana = (power.spell && isHostile(power) && power.mpCost) || 0;
  yield* applyRiders(table, user, target, riders, { label: power.name, bond, mana });

  if (power.horror && table.settings.horror)
    yield* addHorror(table, target, yield* roll(table, user, "horror", power.horror));
  if (power.sanityLoss && table.settings.sanity) {
    owe(table, target, { kind: "request", action: { type: "sanity", loss: power.sanityLoss } });
  }
}

/** The power's own roll: none, a check, or an attack against Defence. Null when it fails. */
function* lands(table: Table, user: Character, power: Power, blow: Blow): Rule<{ critical: boolean } | null> {
  if (power.check && isHostile(power) && !power.ignoresDefence) return yield* swing(table, user, blow);
  const spec = { of: power.check, kind: "check" as const, options: blow.strike, tags: blow.tags };
  return !power.check || (yield* passes(table, user, "cast", spec)) ? { critical: false } : null;
}

/** E6, E7. Its costs are paid whether or not it works (M1, M5). */
export function* use(table: Table, user: Character, action: Use): Rule {
  const power = table.item(user, action.item, isPower);
  const hostile = isHostile(power);
  const target = power.reach === "self" ? user : table.get(action.target ?? (hostile ? undefined : user.id));
  const arm = armOf(power);
  checkUsable(table, user, power);
  if (power.pickOne && (action.option ?? 0) >= power.riders.length) throw new Refusal("noChoice");
  if (hostile) checkHostility(table, user, target);
  else if (target !== user) requireInFight(table, user, target);
  if (!hostile && isDead(table, target) && !power.cures.includes("dead")) table.object("targetDead");
  if (action.allOut === "double") table.object("badCombination");
  checkAllOut(table, user, action, [arm]);
  const mp = manaCost(table, user, power.mpCost);
  // A power for oneself has no target for madness to change, whoever happens to be selected.
  const aimed = power.reach === "self" ? { ...action, target: undefined } : action;
  if (!(yield* begin(table, user, power, aimed, target))) return;

  table.shift(user, "mp", -mp);
  if (power.usesPerDay) table.changeItem(user, power, { used: power.used + 1 });
  if (power.type === "consumable" && power.quantity)
    table.changeItem(user, power, { quantity: power.quantity - 1 });

  const blow: Blow = {
    arm,
    target,
    strike: action,
    slot: 0,
    manoeuvre: power.manoeuvre,
    tags: power.manoeuvre === "concentrate" ? ["concentration"] : [],
  };
  const landed = (!power.words || (yield* speaks(table, user))) && (yield* lands(table, user, power, blow));
  if (power.words || hostile) yield* fire(table, user, "reveal");
  if (landed) yield* takeEffect(table, user, power, blow, landed.critical, action.option);
  if (power.manoeuvre === "attack") yield* finishAttack(table, user);
  if (power.sanityCost) yield* loseSanity(table, user, power.sanityCost);
  yield* faintIfDrained(table, user, mp);
}

/** Each attempt to learn a dread spell costs what casting it does (M5). */
export function* learn(table: Table, student: Character, action: ActionOf<"learn">): Rule {
  yield* loseSanity(table, student, table.item(student, action.item, isPower).sanityCost || "0");
}

/** M1. */
export function* shakeOff(table: Table, character: Character, action: ActionOf<"shakeOff">): Rule {
  const effect = character.effects.find(({ id, mana }) => id === action.effect && mana);
  if (!effect || !table.settings.magicPoints) throw new Refusal("noEffect");
  requireAlive(table, character);
  const mp = manaCost(table, character, effect.mana);
  table.shift(character, "mp", -mp);
  yield* lose(table, character, effect);
  yield* faintIfDrained(table, character, mp);
}
