import type { Table } from "../engine/table";
import { requireNear } from "../fight/movement";
import { commit } from "../fight/turn";
import { advanceClock } from "../health/clock";
import { heal, healable } from "../health/recovery";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import { DAY, MINUTE } from "../model/ids";
import { Refusal } from "../model/refusal";
import { passes } from "../rolls/check";
import { rollAmount, type Rule } from "../rolls/dice";
import { changeEffect, isDead, loseStatus } from "../statuses/lifecycle";
import { STATUSES } from "../statuses/table";

type Treat = ActionOf<"treat">;

const TREATMENT_TIME = 30 * MINUTE;
const TREATMENTS_PER_DAY = 2;

/** The Medicine check. A `long` treatment has no place in a fight; a short one takes the whole turn. */
function* operates(table: Table, healer: Character, action: Treat, long: boolean): Rule<boolean | null> {
  if (long && table.fightOf(healer)) table.object("inFight");
  if (!(yield* commit(table, healer, action, { manoeuvres: ["ready"], whole: true }))) return null;
  return yield* passes(table, healer, "treat", {
    of: "medicine",
    kind: "check",
    options: action,
    tags: ["tools"],
  });
}

/** T9, T10. */
function* treatTrauma(table: Table, healer: Character, patient: Character, action: Treat): Rule {
  const effect = patient.effects.find(({ id }) => id === action.effect);
  if (!effect) throw new Refusal("noEffect");
  const { mends } = STATUSES[effect.status];
  if (!mends || effect.fixed || (mends !== "atOnce" && effect.expires !== null))
    throw new Refusal("untreatable");
  if (!(yield* operates(table, healer, action, mends !== "atOnce"))) return;
  if (mends === "atOnce") {
    yield* loseStatus(table, patient, effect.status);
    return;
  }
  const days = mends === "light" ? table.settings.lightTraumaDays : table.settings.severeTraumaDays;
  changeEffect(patient, effect.id, { expires: table.time + days * DAY });
  table.note(patient, "treated", { item: effect.status, count: days });
}

/** W7. */
function* giveFirstAid(table: Table, healer: Character, patient: Character, action: Treat): Rule {
  if (!patient.vitals.freshWounds) table.object("noFreshWound");
  const success = yield* operates(table, healer, action, false);
  if (success === null) return;
  patient.vitals.freshWounds = Math.max(0, patient.vitals.freshWounds - 1);
  if (success)
    yield* heal(table, patient, yield* rollAmount(table, healer, "healing", table.settings.firstAidHealing));
}

/** R3. */
function* tendWounds(table: Table, healer: Character, patient: Character, action: Treat): Rule {
  const { vitals } = patient;
  const treatments = table.time - vitals.treatedAt >= DAY ? 0 : vitals.treatments;
  if (treatments >= TREATMENTS_PER_DAY) table.object("treatedEnough");
  const success = yield* operates(table, healer, action, true);
  if (success) {
    if (!treatments) vitals.treatedAt = table.time;
    vitals.treatments = treatments + 1;
    yield* heal(table, patient, yield* rollAmount(table, healer, "healing", "1d6"));
  }
  if (success !== null) advanceClock(table, TREATMENT_TIME);
}

export function* treat(table: Table, healer: Character, action: Treat): Rule {
  const patient = table.get(action.target ?? healer.id);
  if (isDead(table, patient)) table.object("targetDead");
  requireNear(table, healer, patient);
  if (action.effect) {
    yield* treatTrauma(table, healer, patient, action);
    return;
  }
  // Refusing would tell a player that an NPC is at full HP.
  if (!healable(table, patient) && (table.call.gm || patient.type === "character")) table.object("unhurt");
  yield* (table.settings.woundModel === "investigator" ? giveFirstAid : tendWounds)(
    table,
    healer,
    patient,
    action,
  );
}
