import type { Character } from "../model/character";
import type { Effect } from "../model/effect";
import type { Item } from "../model/item";
import type { Part, Source, Stat, Trait } from "../model/modifier";
import type { Settings } from "../model/settings";
import type { StatusId } from "../model/status-ids";
import type { Row, RowModifier, Trigger } from "../statuses/row";
import { rowOf } from "../statuses/table";

/** A modifier in force. It holds for a roll whose tags include any of `of` and all of `when`. */
interface Influence {
  part: Part;
  of: readonly string[];
  when: readonly string[];
}

export interface Origin {
  cause: Source;
  effect: Effect | null;
}

export interface ActiveTrigger {
  trigger: Trigger;
  status: StatusId;
  effect: Effect;
}

/** All that a character's effects and items add up to. */
export interface Influences {
  /** Statuses in force, implied ones included, with how many instances count. */
  statuses: Map<StatusId, number>;
  modifiers: Partial<Record<Stat, Influence[]>>;
  traits: Partial<Record<Trait, Origin[]>>;
  triggers: ActiveTrigger[];
  /** Effects that are present but do nothing for now. */
  suspended: readonly Effect[];
}

export const statusSource = (id: StatusId): Source => ({ kind: "status", id });
export const namedSource = (id: string): Source => ({ kind: "named", id });

/** The modifiers on `stat` that hold for these tags. */
export function partsFor(
  { modifiers }: Influences,
  stat: Stat,
  tags: readonly string[],
  into: Part[] = [],
): Part[] {
  const influences = modifiers[stat];
  if (!influences) return into;
  const tagged = (tag: string) => tags.includes(tag);
  for (const { part, of, when } of influences) {
    if ((!of.length || of.some(tagged)) && when.every(tagged)) into.push(part);
  }
  return into;
}

export const isImmune = (influences: Influences, status: StatusId): boolean =>
  influences.modifiers.status?.some(({ of }) => of.includes(status)) ?? false;

/** Whether amnesia has taken this skill or talent (H8). */
export const isForgotten = ({ traits }: Influences, id: string): boolean =>
  traits.forgetful?.some(({ effect }) => effect?.choice === id || effect?.item === id) ?? false;

export function isInUse(item: Item): boolean {
  if (item.type === "armour") return item.worn;
  if (item.type === "weapon" || item.type === "shield") return item.state === "ready";
  return item.type !== "consumable" && item.quantity > 0;
}

function addModifiers(
  into: Influences,
  modifiers: readonly RowModifier[],
  origin: Origin,
  repeated = false,
): void {
  const { cause, effect } = origin;
  for (const { on, op, value, of, when, scaled, only } of modifiers) {
    // A further instance adds only what is tied to its own source or choice (S1).
    if (repeated && !only) continue;
    const tie = only && (effect?.[only] ?? "");
    if (tie === "") continue;
    const part = {
      kind: cause.kind,
      id: cause.id,
      op,
      value: scaled ? value * (effect?.amount ?? 0) : value,
    };
    (into.modifiers[on] ??= []).push({ part, of: tie ? [tie] : of, when });
  }
}

function addTraits(into: Influences, traits: readonly Trait[], origin: Origin): void {
  for (const trait of traits) (into.traits[trait] ??= []).push(origin);
}

function gather(
  character: Character,
  effects: readonly Effect[],
  settings: Settings,
  wounded: boolean,
): Influences {
  const into: Influences = { statuses: new Map(), modifiers: {}, traits: {}, triggers: [], suspended: [] };
  const seen = new Set<string>();

  const addRow = (status: StatusId, row: Row, origin: Origin, repeated: boolean) => {
    const { effect } = origin;
    addModifiers(into, row.modifiers ?? [], origin, repeated);
    addTraits(into, row.traits ?? [], origin);
    if (!effect) return;
    if (!repeated) for (const trigger of row.triggers ?? []) into.triggers.push({ trigger, status, effect });
    for (const implied of row.implies ?? []) addStatus(implied, effect);
    if (effect.amount) for (const implied of row.impliesWhileOn ?? []) addStatus(implied, effect);
    const chosenRow = row.byChoice?.[effect.choice];
    if (chosenRow) addRow(status, chosenRow, origin, !isFirst(`${status}:${effect.choice}`));
  };
  const isFirst = (key: string) => seen.size < seen.add(key).size;
  const addStatus = (status: StatusId, effect: Effect | null) => {
    const row = rowOf(status, settings);
    const count = into.statuses.get(status) ?? 0;
    const repeated = count >= (row.stacks ?? 1);
    if (!repeated) into.statuses.set(status, count + 1);
    addRow(status, row, { cause: statusSource(status), effect }, repeated);
  };

  for (const effect of effects) {
    addStatus(effect.status, effect);
    if (effect.modifiers.length && isFirst(JSON.stringify([effect.label, effect.modifiers]))) {
      const cause = effect.label ? namedSource(effect.label) : statusSource(effect.status);
      addModifiers(into, effect.modifiers, { cause, effect });
    }
  }
  if (wounded) addStatus("wounded", null);
  for (const item of character.items) {
    if (!isInUse(item) || isForgotten(into, item.id)) continue;
    const origin = { cause: namedSource(item.name), effect: null };
    addModifiers(into, item.modifiers, origin);
    addTraits(into, item.traits, origin);
  }
  return into;
}

export function influencesOn(character: Character, settings: Settings, wounded: boolean): Influences {
  const { effects } = character;
  const dormant = effects.flatMap(({ status }) => rowOf(status, settings).suspends ?? []);
  if (!settings.horror) dormant.push("psychosis", "inspiration");
  if (!settings.sanity) dormant.push("insane");
  const awake = effects.filter(
    ({ status, ends }) =>
      !dormant.includes(status) &&
      !dormant.includes(rowOf(status, settings).group) &&
      (settings.magicPoints || !ends.includes("mana")),
  );
  let influences = gather(character, awake, settings, wounded);
  // Only what is awake gives immunity.
  const active = awake.filter(({ status }) => !isImmune(influences, status));
  if (active.length < awake.length) influences = gather(character, active, settings, wounded);
  if (active.length < effects.length) influences.suspended = effects.filter((each) => !active.includes(each));
  return influences;
}
