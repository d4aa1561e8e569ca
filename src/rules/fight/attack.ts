import {
  freeHands,
  handsFor,
  isInHand,
  isRanged,
  isReadyWeapon,
  supplyOf,
  workingHands,
} from "../character/equipment";
import { namedSource } from "../character/influences";
import type { Table } from "../engine/table";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import { ITEM_DEFAULTS, type Item, type Weapon } from "../model/item";
import { rulePart } from "../model/modifier";
import { Refusal } from "../model/refusal";
import type { Rule } from "../rolls/dice";
import { dropItem } from "../statuses/deeds";
import { isDead } from "../statuses/lifecycle";
import { applyRiders, checkFormulas } from "../statuses/riders";
import { beginAttack, checkAllOut, checkHostility, finishAttack } from "./assault";
import { dealDamage, swing, type Blow } from "./blow";
import { requireNear } from "./movement";
import { checkWrestling, wrestle } from "./wrestling";

type Attack = ActionOf<"attack">;

const isWeapon = (item: Item): item is Weapon => item.type === "weapon";

const FIST: Weapon = {
  ...ITEM_DEFAULTS.weapon,
  id: "",
  name: "",
  type: "weapon",
  skill: "brawling",
  damageType: "bludgeoning",
  natural: true,
};

export const fistOf = (table: Table): Weapon => ({ ...FIST, damage: table.settings.fistDamage });

/** A weapon as this attack uses it, once it is known to be at hand. */
function wield(table: Table, attacker: Character, id: string | undefined, thrown?: boolean): Weapon {
  const weapon = id ? table.item(attacker, id, isWeapon) : fistOf(table);
  const cause = namedSource(weapon.name);
  const ranged = isRanged(weapon);
  checkFormulas([weapon.damage], weapon.riders);
  if (!weapon.natural && weapon.state !== "ready") table.object("notReady", { cause });
  if (!weapon.quantity) table.object("usedUp", { cause });
  if (handsFor(weapon) > workingHands(table.profile(attacker))) table.forbid(attacker, "oneHand");
  if (ranged && handsFor(weapon) > 1) table.forbid(attacker, "noTwoHandedRanged");
  if (weapon.ammunition && !supplyOf(attacker, weapon.ammunition)) table.object("noAmmunition", { cause });
  if (!id) return weapon;
  if (thrown && !weapon.thrown) table.object("notThrowable", { cause });
  if (thrown && !ranged) return { ...weapon, skill: "throwing", ranged: true };
  return ranged === weapon.ranged ? weapon : { ...weapon, ranged };
}

/** The other hand of a dual strike: the weapon named, another that is held, or a free fist (F15). */
function offhandOf(table: Table, attacker: Character, main: Weapon, named?: string): Weapon {
  const held = attacker.items.find(
    (item) => item.id !== main.id && isReadyWeapon(item) && isInHand(item) && isRanged(item) === main.ranged,
  );
  const other = wield(table, attacker, named ?? held?.id ?? (main.natural ? main.id : undefined));
  const profile = table.profile(attacker);
  const fists = Number(!main.id) + Number(!other.id);
  const twice = other.id === main.id && !main.natural;
  if (handsFor(main) > 1 || handsFor(other) > 1 || twice || freeHands(attacker, profile) < fists)
    table.object("noSecondHand");
  else table.forbid(attacker, "oneHand");
  return other;
}

/** Spends the shot or the thrown weapon. Says whether there was one to spend. */
function loose(table: Table, attacker: Character, weapon: Weapon): boolean {
  if (weapon.ammunition) {
    const supply = supplyOf(attacker, weapon.ammunition);
    if (supply) table.changeItem(attacker, supply, { quantity: supply.quantity - 1 });
    return !!supply;
  }
  if (!weapon.thrown || !weapon.ranged) return true;
  const left = table.item(attacker, weapon.id, isWeapon);
  if (left.state !== "ready") return false;
  if (left.quantity > 1) table.changeItem(attacker, left, { quantity: left.quantity - 1 });
  else dropItem(table, attacker, left);
  return true;
}

interface Planned extends Blow {
  arm: Weapon;
  form?: Attack["form"];
}

function planBlows(table: Table, attacker: Character, strike: Attack): Planned[] {
  const { form, allOut } = strike;
  const target = table.get(strike.target);
  const bareHanded = form === "grapple" || form === "ram";
  const weapon = () => wield(table, attacker, strike.weapon, strike.thrown);
  const arm = bareHanded ? { ...fistOf(table), damage: "", crushing: form === "ram" } : weapon();
  const parts = form === "dual" ? [rulePart("dual", -4)] : undefined;
  const blows: Planned[] = [{ arm, target, strike, slot: 0, parts, form }];
  if (form === "dual")
    blows.push({ arm: offhandOf(table, attacker, arm, strike.offhand), target, strike, slot: 1, parts });
  if (allOut === "double")
    blows.push({ arm: weapon(), target: table.get(strike.second ?? strike.target), strike, slot: 2 });
  return blows;
}

export function* attack(table: Table, attacker: Character, action: Attack): Rule {
  const { form, allOut } = action;
  const blows = planBlows(table, attacker, action);
  const target = table.get(action.target);
  if (action.second && allOut !== "double") throw new Refusal("badCombination");
  checkHostility(table, attacker, target);
  for (const blow of blows) {
    if (blow.target === target) continue;
    checkHostility(table, attacker, blow.target);
    if (!blow.arm.ranged) requireNear(table, action.approach ? target : attacker, blow.target);
  }
  checkAllOut(
    table,
    attacker,
    action,
    blows.map(({ arm }) => arm),
  );
  if (form) table.forbid(attacker, "noTechniques");
  if (form && form !== "dual") checkWrestling(table, attacker, action, blows[0]?.arm.ranged);

  const melee = blows.some((blow) => blow.target === target && !blow.arm.ranged);
  if (!(yield* beginAttack(table, attacker, action, target, melee))) return;
  for (const blow of blows) {
    if (blow.slot && isDead(table, blow.target)) continue;
    // A forced first shot needs no ammunition; a later one does.
    if (!loose(table, attacker, blow.arm) && blow.slot) continue;
    const hit = yield* swing(table, attacker, blow);
    if (!hit) continue;
    if (blow.form && blow.form !== "dual") {
      yield* wrestle(table, attacker, blow.target, action);
      continue;
    }
    if (blow.arm.damage) yield* dealDamage(table, attacker, blow, hit.critical);
    if (blow.arm.riders.length)
      yield* applyRiders(table, attacker, blow.target, blow.arm.riders, { label: blow.arm.name });
  }
  yield* finishAttack(table, attacker);
}
