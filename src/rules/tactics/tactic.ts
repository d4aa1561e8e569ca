import { freeHands, handsFor, isReadyWeapon } from "../character/equipment";
import { checkHostility } from "../fight/assault";
import type { Action } from "../model/action";
import { otherSide } from "../model/fight";
import type { Power, Weapon } from "../model/item";
import { objectionTo, type Reason } from "../model/refusal";
import type { Bout, Fighter } from "./bout";
import type { Repertoire } from "./repertoire";
import type { Means } from "./strikes";

const DEFEND: Action = { type: "defend" };
const STAND: Action = { type: "stand" };
const EXTINGUISH: Action = { type: "ready", task: "extinguish" };
const BREAK_FREE: Action = { type: "breakFree" };
const RUN_OUT: readonly Reason[] = ["noAmmunition", "usedUp", "noUses", "noMana"];

/** The enemy with the fewest HP in the fighter's own melee; failing that, any. Dice settle a tie. */
function chooseTarget(bout: Bout, { character, member }: Fighter): Fighter | undefined {
  const { table } = bout;
  let best: Fighter[] = [];
  let fewest = Infinity;
  for (const enemy of bout.sides[otherSide(member.side)]) {
    if (!bout.isFighting(enemy)) continue;
    const barred =
      character.effects.length &&
      objectionTo(() => {
        checkHostility(table, character, enemy.character);
      });
    if (barred) continue;
    if (member.heading === enemy.character.id) return enemy;
    const hp = enemy.member.group === member.group ? table.pool(enemy.character, "hp") : Infinity;
    if (hp < fewest) best = [];
    if (hp <= fewest) best.push(enemy);
    fewest = Math.min(fewest, hp);
  }
  return best.length > 1 ? bout.pick(best) : best[0];
}

/** Says whether the weapon is in hand, after drawing it or picking it up if there is a hand for it. */
function takeUp(bout: Bout, { character }: Fighter, { id }: Weapon): boolean {
  const weapon = character.items.find((item) => item.id === id) as Weapon;
  if (weapon.natural || weapon.state === "ready") return true;
  // A thrown weapon lies where it fell.
  if (weapon.state === "dropped" && weapon.thrown) return false;
  if (handsFor(weapon) > freeHands(character, bout.table.profile(character))) return false;
  bout.attempt(character.id, { type: "ready", item: id });
  return character.items.some((item) => item.id === id && isReadyWeapon(item));
}

/** Spending the last MP would knock the caster out (M3). */
const canAfford = ({ table }: Bout, { character }: Fighter, { mpCost }: Power): boolean =>
  !mpCost || !table.settings.magicPoints || mpCost < table.pool(character, "mp");

/** Makes the best attack that the rules allow. Returns it, or nothing if there is none. */
function strike(bout: Bout, fighter: Fighter, ranked: readonly Means[]): Means | undefined {
  const { character, member, exhausted } = fighter;
  for (const means of ranked) {
    const { item, action } = means;
    if (exhausted.includes(item)) continue;
    if (item && !(item.type === "weapon" ? takeUp(bout, fighter, item) : canAfford(bout, fighter, item)))
      continue;
    if (member.done) return undefined;
    const reason = bout.attempt(character.id, action);
    if (!reason) return means;
    if (!RUN_OUT.includes(reason) || "form" in action) continue;
    exhausted.push(item);
    if (item?.type === "weapon") bout.attempt(character.id, { type: "drop", item: item.id });
  }
  return undefined;
}

/** One turn of the forecast's tactic, as docs/forecast.md tells it. Returns the attack that was made. */
export function takeTurn(bout: Bout, fighter: Fighter, repertoire: Repertoire): Means | undefined {
  const { character, member } = fighter;
  const { able, statuses } = bout.table.profile(character);
  if (!able) return undefined;
  if (statuses.has("burning")) bout.attempt(character.id, EXTINGUISH);
  if (statuses.has("prone")) bout.attempt(character.id, STAND);

  const target = member.done ? undefined : chooseTarget(bout, fighter);
  const near = target?.member.group === member.group;
  const made = target && strike(bout, fighter, repertoire(character.id, target.character.id, near));
  if (!made && statuses.has("grappled")) bout.attempt(character.id, BREAK_FREE);
  if (!made && target && !near) bout.attempt(character.id, { type: "move", target: target.character.id });
  bout.settle(fighter);
  while (!member.done && !bout.attempt(character.id, DEFEND));
  return made;
}
