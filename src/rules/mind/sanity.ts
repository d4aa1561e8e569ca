import type { Table } from "../engine/table";
import { parseLoss, type Formula } from "../input/formula";
import type { Character } from "../model/character";
import { rollAmount, rollPercentile, type Rule } from "../rolls/dice";
import { effectsOf, gain, isDead } from "../statuses/lifecycle";
import { goMad } from "./horror";

/** M11. */
export function* loseSanity(table: Table, character: Character, loss: Formula | string): Rule {
  if (!table.settings.sanity || isDead(table, character)) return;
  const amount = yield* rollAmount(table, character, "sanityLoss", loss);
  if (!amount) return;
  table.shift(character, "sanity", -amount);
  if (amount >= table.settings.madnessSanity) yield* goMad(table, character);
  const broken = table.settings.insaneAtZero && !table.pool(character, "sanity");
  if (broken) yield* gain(table, character, "insane");
}

export function* gainSanity(
  table: Table,
  character: Character,
  amount: Formula | string,
  limit = Infinity,
): Rule {
  table.shift(
    character,
    "sanity",
    Math.min(limit, yield* rollAmount(table, character, "sanityGain", amount)),
  );
}

/** M5. */
export function* checkSanity(table: Table, character: Character, loss: string): Rule {
  const [pass, fail] = parseLoss(loss);
  const sanity = table.pool(character, "sanity");
  const total = yield* rollPercentile(table, character, "sanity", sanity);
  yield* loseSanity(table, character, total <= sanity ? pass : fail);
}

/** One month of M9. Says whether therapy can go on: medication only suspends Insane, so it does not open it. */
export function* undergoTherapy(table: Table, therapist: Character, patient: Character): Rule<boolean> {
  if (effectsOf(patient, "insane").length) {
    table.note(patient, "noTherapy");
    return false;
  }
  const skill = Math.min(95, therapist.sheet.psychoanalysis);
  const total = yield* rollPercentile(table, therapist, "therapy", skill);
  if (total > 95) yield* loseSanity(table, patient, "1d6");
  else if (total <= skill) yield* gainSanity(table, patient, "1d3");
  return true;
}
