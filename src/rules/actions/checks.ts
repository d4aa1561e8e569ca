import { statusSource } from "../character/influences";
import { findAbility } from "../character/skills";
import type { Table } from "../engine/table";
import { HIDING_DIFFICULTY } from "../fight/ready";
import { requireAlive } from "../fight/turn";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import { Refusal } from "../model/refusal";
import { contest, passes, planCheck, rollCheck } from "../rolls/check";
import { roll, type Rule } from "../rolls/dice";
import { effectsOf, fire, isDead, loseStatus } from "../statuses/lifecycle";

/** T9. */
function* exert(table: Table, character: Character, of: string): Rule {
  if (findAbility(character, of) === "athletics") yield* fire(table, character, "strain");
}

export function* check(table: Table, character: Character, action: ActionOf<"check">): Rule {
  requireAlive(table, character);
  const kind = action.save ? "save" : "check";
  const other = action.target ? table.get(action.target) : undefined;
  yield* passes(table, character, kind, {
    of: action.of,
    kind,
    options: action,
    difficulty: action.difficulty,
    other,
  });
  yield* exert(table, character, action.of);
}

export function* challenge(table: Table, character: Character, action: ActionOf<"contest">): Rule {
  const { of, against = of } = action;
  const rival = table.get(action.target);
  if (rival === character) throw new Refusal("selfTarget");
  requireAlive(table, character);
  if (isDead(table, rival)) table.object("targetDead");
  yield* contest(table, character, { of, kind: "check", options: action }, rival, {
    of: against,
    kind: "check",
  });
  yield* exert(table, character, of);
  yield* exert(table, rival, against);
}

/** S13. */
export function* seek(table: Table, seeker: Character, action: ActionOf<"seek">): Rule {
  requireAlive(table, seeker);
  const hider = table.get(action.target);
  const [hidden] = effectsOf(hider, "hidden");
  if (!hidden) throw new Refusal("lacksStatus", { cause: statusSource("hidden") });
  const plan = planCheck(table, seeker, {
    of: "per",
    kind: "check",
    difficulty: HIDING_DIFFICULTY,
    options: action,
  });
  const { success, margin } = yield* rollCheck(table, seeker, "seek", plan, hidden.amount);
  if (!success || margin < hidden.amount) return;
  table.note(seeker, "found", { target: hider.id });
  yield* loseStatus(table, hider, "hidden");
}

/** Says whether the words come out right (H8). */
export function* speaks(table: Table, character: Character): Rule<boolean> {
  const garbled =
    !!table.profile(character).traits.stutter && (yield* roll(table, character, "speech", "1d6")) <= 2;
  if (garbled) table.note(character, "speechFailed");
  return !garbled;
}

export function* speak(table: Table, character: Character): Rule {
  table.forbid(character, "noSpeech");
  if (yield* speaks(table, character)) table.note(character, "spoke");
  yield* fire(table, character, "reveal");
}
