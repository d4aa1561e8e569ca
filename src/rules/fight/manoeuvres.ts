import { freeHands, isRanged, isReadyWeapon } from "../character/equipment";
import type { Table } from "../engine/table";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import type { Rule } from "../rolls/dice";
import { requireInFight } from "./movement";
import { commit, memberOf, THIS_TURN_AND_NEXT } from "./turn";

/** F10. */
export function* defend(table: Table, character: Character, action: ActionOf<"defend">): Rule {
  const member = memberOf(table, character);
  if (yield* commit(table, character, action, { manoeuvres: ["defend"] })) member.defend++;
}

/** F11. */
export function* evaluate(table: Table, character: Character, action: ActionOf<"evaluate">): Rule {
  const member = memberOf(table, character);
  const armed = character.items.some((item) => isReadyWeapon(item) && !isRanged(item));
  if (!armed && freeHands(character, table.profile(character)) < 1) table.object("needsMelee");
  if (yield* commit(table, character, action, { manoeuvres: ["evaluate"] }))
    member.evaluate = THIS_TURN_AND_NEXT;
}

/** F12. */
export function* aim(table: Table, character: Character, action: ActionOf<"aim">): Rule {
  const member = memberOf(table, character);
  const target = table.get(action.target);
  if (target === character) table.object("selfTarget");
  requireInFight(table, character, target);
  if (!(yield* commit(table, character, action, { manoeuvres: ["aim"] }))) return;
  member.aim = THIS_TURN_AND_NEXT;
  member.aimTarget = target.id;
}

/** F14. Concentrating on a particular power is that power's `use`. */
export function* wait(table: Table, character: Character, action: ActionOf<"concentrate" | "idle">): Rule {
  yield* commit(table, character, action, {
    manoeuvres: [action.type],
    whole: action.type === "concentrate",
  });
}
