import { isImmune, partsFor, statusSource } from "../character/influences";
import type { Table } from "../engine/table";
import { harm } from "../health/damage";
import type { Character } from "../model/character";
import { BLANK_EFFECT, byId, type Effect } from "../model/effect";
import { hasOp } from "../model/modifier";
import type { StatusId } from "../model/status-ids";
import { roll, type Rule } from "../rolls/dice";
import { carryOut } from "./deeds";
import type { Moment, Row } from "./row";
import { rowOf, STATUSES } from "./table";

export const has = (table: Table, character: Character, status: StatusId): boolean =>
  table.profile(character).statuses.has(status);

export const isDead = (table: Table, character: Character): boolean =>
  character.effects.some(({ status }) => status === "dead") && has(table, character, "dead");

export const effectsOf = (character: Character, status: StatusId): Effect[] =>
  character.effects.filter((effect) => effect.status === status);

// With every key in place, since a copy that gains keys is slow to make.
const TEMPLATE: Effect = { ...BLANK_EFFECT, id: "", status: "boon" };

/** A new instance of a status, ending as its row says unless `details` say otherwise. */
export function newEffect(id: string, status: StatusId, details?: Partial<Effect>): Effect {
  const { ends = BLANK_EFFECT.ends, beats = 1, modifiers } = STATUSES[status];
  const amount = modifiers?.some(({ scaled }) => scaled) ? 1 : 0;
  return { ...TEMPLATE, ends, beats, amount, ...details, id, status };
}

export function changeEffect(character: Character, id: string, changes: Partial<Effect>): void {
  character.effects = character.effects.map((effect) =>
    effect.id === id && !effect.fixed ? { ...effect, ...changes } : effect,
  );
}

/** Runs a row's own triggers, and those of what it implies. */
export function* fireRow(table: Table, character: Character, row: Row, effect: Effect, moment: Moment): Rule {
  for (const trigger of row.triggers ?? [])
    if (trigger.when === moment) yield* carryOut(table, character, trigger, effect);
  for (const implied of row.implies ?? [])
    yield* fireRow(table, character, rowOf(implied, table.settings), effect, moment);
}

/** Runs the triggers of every status in force. */
export function* fire(table: Table, character: Character, moment: Moment): Rule {
  for (const { trigger, effect } of table.profile(character).triggers) {
    if (trigger.when === moment && !isDead(table, character))
      yield* carryOut(table, character, trigger, effect);
  }
}

function isBlocked(table: Table, character: Character, status: StatusId, { blockedBy }: Row): boolean {
  const profile = table.profile(character);
  const resistance = blockedBy ? partsFor(profile, "damageTaken", [blockedBy, "mundane"]) : [];
  return isImmune(profile, status) || hasOp(resistance, "halve") || hasOp(resistance, "zero");
}

function* loseHpInstead(table: Table, character: Character, status: StatusId, cause: string): Rule {
  const amount = yield* roll(table, character, "damage", "1d6");
  const before = table.pool(character, "hp");
  yield* harm(table, character, { amount, damageType: null, loss: true, cause: statusSource(status) });
  // While the cause lasts, these HP cannot come back (S7).
  const levels = effectsOf(character, status);
  const holder = levels.find(({ label }) => label) ?? (cause ? levels[0] : undefined);
  const lost = before - table.pool(character, "hp");
  if (holder)
    changeEffect(character, holder.id, { label: holder.label || cause, amount: holder.amount + lost });
}

export function* gain(
  table: Table,
  character: Character,
  status: StatusId,
  details?: Partial<Effect>,
): Rule<Effect | null> {
  const row = rowOf(status, table.settings);
  if (isDead(table, character)) return null;
  if (isBlocked(table, character, status, row)) {
    table.note(character, "immune", { item: status });
    return null;
  }
  const present = effectsOf(character, status);
  if (row.beyondLimit && present.length >= (row.stacks ?? 1)) {
    yield* loseHpInstead(table, character, status, details?.label ?? "");
    return null;
  }
  // Falling twice is falling once; only instances with their own source or end are worth keeping apart (S1).
  if (!details && !row.stacks && present.some((each) => each.expires === null && !each.ends.length))
    return null;
  if (row.group === "madness")
    yield* loseWhere(table, character, (old) => STATUSES[old.status].group === "madness");

  let id = table.newId();
  // An author picks the message's id, and must not be able to overwrite an effect with it.
  while (character.effects.some((old) => old.id === id)) id = table.newId();
  const effect = newEffect(id, status, {
    since: table.time,
    fight: table.fightOf(character),
    ...details,
  });
  if (!row.instant) character.effects = [...character.effects, effect].sort(byId);
  const told = table.events.length;
  table.tell({
    type: "effect",
    who: character.id,
    gained: true,
    effect,
    ...(row.secret && { secret: true }),
  });
  if (row.group !== "madness" || !table.profile(character).suspended.includes(effect)) {
    yield* fireRow(table, character, row, effect, "gain");
  }
  // Triggers may have rolled its amount or choice.
  const final = character.effects.find(({ id }) => id === effect.id) ?? effect;
  Object.assign(table.events[told] ?? {}, { effect: final });
  if (row.atLimit && present.length + 1 >= (row.stacks ?? 1)) yield* gain(table, character, "dead");
  return final;
}

/** The two statuses that hold the far end of a bond. */
const isAnchor = ({ status }: Effect) => status === "holding" || status === "concentrating";

export function* lose(table: Table, character: Character, { id }: Effect): Rule {
  const effect = character.effects.find((each) => each.id === id);
  if (!effect || effect.fixed) return;
  const row = rowOf(effect.status, table.settings);
  character.effects = character.effects.filter((each) => each !== effect);
  table.tell({
    type: "effect",
    who: character.id,
    gained: false,
    effect,
    ...(row.secret && { secret: true }),
  });
  if (!isDead(table, character)) yield* fireRow(table, character, row, effect, "lose");
  // Looking the partner up puts it in line to be tidied, which ends its half.
  if (effect.bond) table.find(effect.source);
}

export function* loseWhere(table: Table, character: Character, test: (effect: Effect) => boolean): Rule {
  for (const effect of character.effects.filter(test)) yield* lose(table, character, effect);
}

export const loseStatus = (table: Table, character: Character, status: StatusId): Rule =>
  loseWhere(table, character, (effect) => effect.status === status);

/** Whether a hold or a sustained spell has lost its other end, or the one who keeps it up cannot. */
export function isBondBroken(table: Table, character: Character, effect: Effect): boolean {
  if (!effect.bond) return false;
  const partner = table.peek(effect.source ?? "");
  const joined =
    partner?.effects.some((other) => other.bond === effect.bond && isAnchor(other) !== isAnchor(effect)) ||
    // The spell is kept up while its target's save is still to come.
    partner?.vitals.owed.some((debt) => debt.kind === "resist" && debt.origin.bond === effect.bond);
  if (!partner || !joined) return true;
  const keeper = table.profile(isAnchor(effect) ? character : partner);
  const isHold = effect.status === "holding" || effect.status === "grappled";
  return isHold ? !keeper.able : !!keeper.traits.noActions;
}
