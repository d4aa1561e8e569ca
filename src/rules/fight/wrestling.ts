import { freeHands, isInHand } from "../character/equipment";
import { statusSource } from "../character/influences";
import { ACROBATICS, betterOf } from "../character/skills";
import type { Table } from "../engine/table";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import { rulePart } from "../model/modifier";
import { Refusal } from "../model/refusal";
import { contest, passes, type CheckSpec } from "../rolls/check";
import type { Rule } from "../rolls/dice";
import { dropItem } from "../statuses/deeds";
import { effectsOf, gain, lose, loseStatus } from "../statuses/lifecycle";
import { isTooStrongToHold, seize } from "../statuses/riders";
import { finishAttack } from "./assault";
import { commit } from "./turn";

const weaponInHand = ({ items }: Character) => items.find((item) => item.type === "weapon" && isInHand(item));

/** What a grappled character struggles with: ST, or under S26 Acrobatics if that is better. */
const struggleOf = (table: Table, held: Character) =>
  table.settings.conditionVariants ? betterOf(held, table.profile(held), "st", ACROBATICS) : "st";

/** The objections that belong to a grapple, a ram or a disarm. */
export function checkWrestling(
  table: Table,
  attacker: Character,
  action: ActionOf<"attack">,
  ranged?: boolean,
): void {
  const { form, allOut } = action;
  const target = table.get(action.target);
  if (allOut === "double" ? form !== "grapple" : allOut === "strong") table.object("badCombination");
  if (form === "ram") table.forbid(attacker, "noRam");
  if (form === "grapple" && isTooStrongToHold(table, attacker, target)) table.object("tooStrong");
  if (form === "grapple" && action.twoHands && freeHands(attacker, table.profile(attacker)) < 2)
    table.object("handsFull");
  if (form === "disarm" && ranged) table.object("needsMelee");
  if (form === "disarm" && !weaponInHand(target)) table.object("nothingToDisarm");
}

/** What a hit does in place of damage (F16–F18, S26). */
export function* wrestle(
  table: Table,
  attacker: Character,
  target: Character,
  { form, twoHands }: ActionOf<"attack">,
): Rule {
  function* overpowers(parts: CheckSpec["parts"], of = "st"): Rule<boolean> {
    return (
      (yield* contest(table, attacker, { of: "st", kind: "check", parts }, target, { of, kind: "save" })) ===
      attacker
    );
  }
  if (form === "ram") {
    const charged = table.member(attacker)?.spent.includes("move");
    if (yield* overpowers(charged ? [rulePart("charge", 2)] : []))
      yield* gain(table, target, "prone", { source: attacker.id });
  } else if (form === "disarm") {
    const weapon = weaponInHand(target);
    if (weapon && (!table.settings.disarmNeedsContest || (yield* overpowers([]))))
      dropItem(table, target, weapon);
  } else if (!table.settings.conditionVariants) {
    yield* seize(table, attacker, target, twoHands ? 2 : 0);
  } else if (
    yield* overpowers(twoHands ? [] : [rulePart("oneHand", 0, "disadvantage")], struggleOf(table, target))
  ) {
    yield* seize(table, attacker, target, 0);
  } else {
    table.note(attacker, "holdFailed", { target: target.id });
  }
}

/** S3, S26. A hold with no known holder, such as a net, yields to a plain check. */
export function* breakFree(table: Table, held: Character, action: ActionOf<"breakFree">): Rule {
  const holds = effectsOf(held, "grappled");
  const hold = holds.find(({ source }) => source === action.target) ?? holds[0];
  if (!hold) throw new Refusal("lacksStatus", { cause: statusSource("grappled") });
  const holder = table.find(hold.source ?? action.target);
  if (!(yield* commit(table, held, { type: "breakFree" }, { manoeuvres: ["attack"] }))) return;

  const struggle: CheckSpec = { of: struggleOf(table, held), kind: "check", options: action };
  const grip = holder?.effects.find(({ bond, status }) => status === "holding" && bond === hold.bond)?.amount;
  const freed = holder
    ? (yield* contest(table, held, struggle, holder, {
        of: "st",
        kind: "check",
        parts: grip ? [rulePart("twoHands", grip)] : [],
      })) === held
    : yield* passes(table, held, "check", struggle);
  if (freed) yield* lose(table, held, hold);
  yield* finishAttack(table, held);
}

export function* release(table: Table, holder: Character): Rule {
  if (!effectsOf(holder, "holding").length)
    throw new Refusal("lacksStatus", { cause: statusSource("holding") });
  yield* loseStatus(table, holder, "holding");
}
