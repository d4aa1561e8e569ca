import { traumaBands } from "../character/pools";
import type { Table } from "../engine/table";
import type { Character } from "../model/character";
import type { Wound } from "../model/debt";
import { LIGHT_TRAUMAS, SEVERE_TRAUMAS } from "../model/status-ids";
import { roll, rollOn, type Rule } from "../rolls/dice";
import { untilFightEnds } from "../statuses/durations";
import { gain } from "../statuses/lifecycle";

/** T2, and the tables of T4–T7. */
export function* rollTrauma(table: Table, character: Character, { below, amount, fire }: Wound): Rule {
  const profile = table.profile(character);
  const bands = traumaBands(profile);
  const total = yield* roll(table, character, "trauma", { dice: [20], bonus: below });
  Object.assign(table.events.at(-1) ?? {}, { bands });
  if (total >= bands.death) {
    yield* gain(table, character, "dead");
    return;
  }
  if (total >= bands.severe) {
    yield* gain(table, character, yield* rollOn(table, character, "severeTrauma", SEVERE_TRAUMAS), {});
    if (amount > profile.fullHp / 2) yield* gain(table, character, "criticalTrauma", {});
  } else if (total >= bands.light) {
    yield* gain(table, character, yield* rollOn(table, character, "lightTrauma", LIGHT_TRAUMAS), {});
  } else {
    table.note(character, "noTrauma");
    return;
  }
  if (fire && amount > 1) yield* gain(table, character, "burn", { amount: Math.floor(amount / 2) });
}

/** T1. Collapsing gives back only what this wound took below zero; later wounds still count. */
export function* collapseOrStand(table: Table, character: Character, wound: Wound, collapses: boolean): Rule {
  if (collapses) {
    const { vitals } = character;
    table.shift(character, "hp", Math.min(wound.below, Math.max(0, -table.pool(character, "hp"))));
    vitals.owed = vitals.owed.map((debt) =>
      debt.kind === "trauma" ? { ...debt, below: Math.max(0, debt.below - wound.below) } : debt,
    );
    yield* gain(table, character, "unconscious", untilFightEnds(table, character, "aboveZero"));
  } else {
    table.note(character, "stands");
  }
  yield* rollTrauma(table, character, { ...wound, below: collapses ? 0 : wound.below });
}
