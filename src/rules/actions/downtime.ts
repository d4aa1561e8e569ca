import type { Table } from "../engine/table";
import { tidy } from "../engine/tidy";
import { advanceClock, catchUp } from "../health/clock";
import { returnToFortress, sleep } from "../health/recovery";
import { gainSanity, undergoTherapy } from "../mind/sanity";
import type { ActionOf } from "../model/action";
import type { Character } from "../model/character";
import { DAY, HOUR, MONTH } from "../model/ids";
import type { Rule } from "../rolls/dice";
import { changeEffect, effectsOf, gain, isDead, loseStatus } from "../statuses/lifecycle";

/** One character's rest. It leaves the clock alone, or four sleepers would take 32 hours. */
export function* rest(table: Table, character: Character, { kind }: ActionOf<"rest">): Rule {
  if (table.fightOf(character)) table.object("inFight");
  yield* kind === "sleep" ? sleep(table, character, 1) : returnToFortress(table, character);
}

/** M9, M10. Months stop being rolled once there is nothing left to gain. */
function* undergoCourses(table: Table, patient: Character, action: ActionOf<"pass">, seconds: number): Rule {
  const therapist = action.therapist ? table.get(action.therapist) : undefined;
  const isWhole = () => table.pool(patient, "sanity") >= table.profile(patient).maxSanity;
  const months = therapist || action.medication ? Math.floor(seconds / MONTH) : 0;
  let attends = therapist !== patient;
  for (let month = 0; month < months && !isWhole(); month++) {
    if (therapist && attends) attends = yield* undergoTherapy(table, therapist, patient);
    if (action.medication) yield* gainSanity(table, patient, "1d3");
  }
  // The course carries on for a month, unless downtime without it comes first.
  const [course] = effectsOf(patient, "medicated");
  const expires = table.time + MONTH;
  if (!action.medication) {
    if (seconds >= DAY) yield* loseStatus(table, patient, "medicated");
  } else if (course) changeEffect(patient, course.id, { expires });
  else yield* gain(table, patient, "medicated", { expires });
}

/** The party lets time go by, with a night's sleep in each full day. */
export function* pass(table: Table, action: ActionOf<"pass">): Rule {
  const party = [...new Set(action.characters)].map((id) => table.get(id));
  if (party.some((character) => table.fightOf(character))) table.object("inFight");
  const seconds = Math.round(action.hours * HOUR);
  const nights = Math.max(Math.floor(seconds / DAY), action.sleep ? 1 : 0);
  if (action.therapist) table.get(action.therapist);
  advanceClock(table, seconds);
  // What runs out goes first, so that the rest undoes its after-effects and heals what it capped.
  yield* tidy(table);
  for (const { id } of party) {
    const character = table.get(id);
    if (isDead(table, character)) continue;
    yield* sleep(table, character, nights);
    yield* catchUp(table, character, action.care);
    if (table.settings.sanity) yield* undergoCourses(table, character, action, seconds);
  }
}

/** Brings characters up to the clock, after something else has moved it. */
export function* upkeep(table: Table, { characters }: ActionOf<"upkeep">): Rule {
  const party = characters.flatMap((id) => table.find(id) ?? []);
  yield* tidy(table);
  for (const { id } of party) yield* catchUp(table, table.get(id));
}
