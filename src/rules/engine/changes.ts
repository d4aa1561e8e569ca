import type { Character, Vitals } from "../model/character";
import { byId, type Effect } from "../model/effect";
import type { FightState, MemberState } from "../model/fight";
import type { CharacterId } from "../model/ids";
import type { ItemState } from "../model/item";
import type { World } from "../model/world";
import type { Table } from "./table";

interface Pair<T> {
  before: T;
  after: T;
}

/** What to write. Each change holds only the fields that differ. */
export type Change =
  | ({ kind: "vitals"; character: CharacterId } & Pair<Partial<Vitals>>)
  | ({ kind: "item"; character: CharacterId; item: string } & Pair<Partial<ItemState>>)
  | ({ kind: "effect"; character: CharacterId; effect: string } & Pair<Effect | null>)
  | ({ kind: "member"; fight: string; character: CharacterId; member: string } & Pair<Partial<MemberState>>)
  | ({ kind: "fight"; fight: string } & Pair<Partial<FightState>>)
  | ({ kind: "time" } & Pair<number>);

function difference<T extends object>(old: T, now: T): Pair<Partial<T>> | undefined {
  let pair: Pair<Partial<T>> | undefined;
  for (const key in now) {
    if (old[key] === now[key] || JSON.stringify(old[key]) === JSON.stringify(now[key])) continue;
    pair ??= { before: {}, after: {} };
    pair.before[key] = old[key];
    pair.after[key] = now[key];
  }
  return pair;
}

function* characterChanges(old: Character, now: Character): Generator<Change> {
  const character = now.id;
  const vitals = difference(old.vitals, now.vitals);
  if (vitals) yield { kind: "vitals", character, ...vitals };
  for (const [index, item] of old.items === now.items ? [] : now.items.entries()) {
    const pair = old.items[index] !== item && difference<object>(old.items[index] ?? {}, item);
    if (pair) yield { kind: "item", character, item: item.id, ...pair };
  }
  if (old.effects === now.effects) return;
  for (const effect of new Set([...old.effects, ...now.effects].map(({ id }) => id))) {
    const before = old.effects.find(({ id }) => id === effect) ?? null;
    const after = now.effects.find(({ id }) => id === effect) ?? null;
    if (!before || !after || difference(before, after))
      yield { kind: "effect", character, effect, before, after };
  }
}

/** How a table now differs from the world that it was copied from. */
export function changesOn(table: Table): Change[] {
  const { world } = table;
  const changes: Change[] = [];
  for (const [id, character] of table.characters) {
    changes.push(...characterChanges(world.character(id) ?? character, character));
  }
  if (world.fight && table.fight) {
    const fight = table.fight.id;
    for (const [character, member] of table.changedMembers) {
      const pair = difference(world.fight.members.get(character) ?? member, member);
      if (pair) changes.push({ kind: "member", fight, character, member: member.id, ...pair });
    }
    const pair = difference<FightState>(world.fight, table.fight);
    if (pair) changes.push({ kind: "fight", fight, ...pair });
  }
  if (table.time !== world.time) changes.push({ kind: "time", before: world.time, after: table.time });
  return changes;
}

export const reversed = <T extends Pair<unknown>>(changes: readonly T[]): T[] =>
  changes.map((change) => ({ ...change, before: change.after, after: change.before })).reverse();

function changed(character: Character, change: Change): Character {
  if (change.kind === "vitals") return { ...character, vitals: { ...character.vitals, ...change.after } };
  if (change.kind === "item") {
    const items = character.items.map((item) =>
      item.id === change.item ? { ...item, ...change.after } : item,
    );
    return { ...character, items };
  }
  if (change.kind !== "effect") return character;
  const others = character.effects.filter(({ id }) => id !== change.effect);
  return { ...character, effects: change.after ? [...others, change.after].sort(byId) : others };
}

/** The world as it would be after these changes. */
export function withChanges(world: World, changes: readonly Change[]): World {
  if (!changes.length) return world;
  const characters = new Map<CharacterId, Character>();
  const character = (id: CharacterId) => characters.get(id) ?? world.character(id);
  const members = new Map(world.fight?.members);
  const fight = world.fight && { ...world.fight, members };
  let { time } = world;
  for (const change of changes) {
    if (change.kind === "time") time = change.after;
    else if (change.kind === "fight") {
      if (change.fight === fight?.id) Object.assign(fight, change.after);
    } else if (change.kind === "member") {
      const member = change.fight === fight?.id && members.get(change.character);
      if (member) members.set(change.character, { ...member, ...change.after });
    } else {
      const current = character(change.character);
      if (current) characters.set(change.character, changed(current, change));
    }
  }
  const fightsOf = (id: CharacterId) => {
    const others = world.fightsOf(id).filter((each) => each !== fight?.id);
    return fight?.round && members.has(id) ? [fight.id, ...others] : others;
  };
  return { settings: world.settings, time, fight, character, fightsOf };
}
