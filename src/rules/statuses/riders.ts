import { owe } from "../engine/debts";
import type { Table } from "../engine/table";
import { parseFormula } from "../input/formula";
import type { Character } from "../model/character";
import type { Effect, Rider } from "../model/effect";
import type { StatusId } from "../model/status-ids";
import type { Rule } from "../rolls/dice";
import { expiryOf } from "./durations";
import { gain, loseWhere } from "./lifecycle";
import { STATUSES } from "./table";

/** F16. */
export const isTooStrongToHold = (table: Table, holder: Character, target: Character): boolean =>
  table.profile(target).attributes.st >= 2 * table.profile(holder).attributes.st;

/** Starts a hold. `grip` is the holder's bonus in later contests. */
export function* seize(
  table: Table,
  holder: Character,
  target: Character,
  grip: number,
  details?: Partial<Effect>,
): Rule {
  const bond = details?.bond ?? table.newId();
  // A new grip takes the place of the old, so that one contest breaks it.
  yield* loseWhere(table, holder, ({ status, source }) => status === "holding" && source === target.id);
  const held = yield* gain(table, target, "grappled", { ...details, source: holder.id, bond });
  // A sustained spell is its own anchor.
  if (held && !details?.bond)
    yield* gain(table, holder, "holding", { source: target.id, bond, amount: grip });
}

/** The rolls that led to a secret status, from this event on, would give it away. */
export function hushSince(table: Table, told: number, status: StatusId): void {
  if (STATUSES[status].secret)
    for (const event of table.events.slice(told)) Object.assign(event, { secret: true });
}

/** Puts a status on the target for its duration, with no save. */
export function* impose(
  table: Table,
  roller: Character,
  target: Character,
  rider: Pick<Rider, "status"> & Partial<Rider>,
  origin: Partial<Effect>,
): Rule {
  const { status, modifiers = [] } = rider;
  const holder = status === "grappled" ? table.find(origin.source) : undefined;
  if (holder && isTooStrongToHold(table, holder, target)) {
    table.note(target, "immune", { item: status });
    return;
  }
  const told = table.events.length;
  const details = { ...origin, modifiers, ...(yield* expiryOf(table, roller, target, rider)) };
  hushSince(table, told, status);
  if (holder && holder !== target) yield* seize(table, holder, target, 0, details);
  else yield* gain(table, target, status, details);
}

/** Refuses a formula that cannot be read, before any dice. Blank ones are not used. */
export function checkFormulas(formulas: readonly string[], riders: readonly Rider[]): void {
  for (const formula of formulas) if (formula) parseFormula(formula);
  for (const { unit, duration } of riders) if (duration && unit !== "default") parseFormula(duration);
}

/** Applies what a hit or a power carries; a rider with a save waits for the target's roll. */
export function* applyRiders(
  table: Table,
  user: Character,
  target: Character,
  riders: readonly Rider[],
  origin: Partial<Effect>,
): Rule {
  for (const rider of riders) {
    // On fatigue a label would be a cause that no rest removes.
    const from = { ...origin, source: user.id, ...(rider.status === "fatigue" && { label: "" }) };
    if (rider.save) owe(table, target, { kind: "resist", rider, origin: from });
    else yield* impose(table, user, target, rider, from);
  }
}
