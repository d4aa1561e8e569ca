import type { Table } from "../engine/table";
import type { Action, Strike } from "../model/action";
import type { Character } from "../model/character";
import type { Rule } from "../rolls/dice";
import { fire, isDead } from "../statuses/lifecycle";
import type { Arm } from "./blow";
import { checkApproach, inMelee, isSlow, movesTo, requireInFight, requireNear, travel } from "./movement";
import { checkCost, commit, memberOf, type Cost } from "./turn";

const ATTACK: Cost = { manoeuvres: ["attack"] };
const MOVE: Cost = { manoeuvres: ["move"] };

/** Objects if the character may not harm this target. */
export function checkHostility(table: Table, attacker: Character, target: Character): void {
  if (target === attacker) table.object("selfTarget");
  if (isDead(table, target)) table.object("targetDead");
  requireInFight(table, attacker, target);
  table.forbid(attacker, "noHarm");
  table.forbid(attacker, "noHarmToSource", ({ effect }) => effect?.source === target.id);
  const holds = table.profile(attacker).traits.attackOnlySource;
  if (holds?.every(({ effect }) => effect?.source && effect.source !== target.id))
    table.forbid(attacker, "attackOnlySource");
}

/** F8, F9. */
export function checkAllOut(
  table: Table,
  attacker: Character,
  { allOut }: Strike,
  arms: readonly Arm[],
): void {
  if (!allOut) return;
  table.forbid(attacker, "noTechniques");
  if (allOut === "strong" && arms.every((arm) => arm.static)) table.object("staticDamage");
  if (allOut === "double" && table.settings.doubleNeedsTalent && !table.profile(attacker).traits.doubleAttack)
    table.object("noDouble");
}

function checkCharge(table: Table, attacker: Character, target: Character): void {
  const goal = memberOf(table, target);
  checkCost(table, attacker, MOVE);
  checkCost(table, attacker, { manoeuvres: ["move", "attack"] });
  checkApproach(table, attacker, goal);
  if (isSlow(table, attacker)) table.object("tooSlow");
  if (movesTo(memberOf(table, attacker), goal) > 1) table.object("outOfReach");
}

/** Pays for an Attack, after the Move that `approach` asks for. Says whether the blows follow. */
export function* beginAttack(
  table: Table,
  attacker: Character,
  action: Action & Strike,
  target: Character,
  melee: boolean,
): Rule<boolean> {
  if (action.approach && inMelee(table, attacker, target) === false) {
    checkCharge(table, attacker, target);
    const { traits } = table.profile(attacker);
    // Madness picks the target before anyone moves toward it; the Attack below must not ask again.
    if (!(yield* commit(table, attacker, action, MOVE))) return false;
    table.redirected ||= !!(traits.phantomTargets ?? traits.randomTarget);
    if (!(yield* travel(table, attacker, table.member(target)))) return false;
  } else {
    checkCost(table, attacker, ATTACK);
    if (melee) requireNear(table, attacker, target);
  }
  if (!(yield* commit(table, attacker, action, ATTACK))) return false;
  const member = table.member(attacker);
  if (member && action.allOut) member.exposed = true;
  return true;
}

/** What any Attack ends or sets off, whatever came of it. */
export function* finishAttack(table: Table, attacker: Character): Rule {
  const member = table.member(attacker);
  if (member) member.evaluate = member.aim = 0;
  if (!attacker.effects.length) return;
  yield* fire(table, attacker, "reveal");
  yield* fire(table, attacker, "strain");
}
