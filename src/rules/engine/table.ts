import type { Origin } from "../character/influences";
import { READ, STORE, type StoredPool } from "../character/pools";
import { Profiles, profilesOf, type Profile } from "../character/profile";
import type { Character } from "../model/character";
import type { GameEvent, Note } from "../model/event";
import type { FightState, Member } from "../model/fight";
import type { CharacterId } from "../model/ids";
import type { Item, ItemState } from "../model/item";
import type { Trait } from "../model/modifier";
import { Refusal, type Objection, type Reason } from "../model/refusal";
import type { Settings } from "../model/settings";
import type { World } from "../model/world";

/** Who asks, and on what terms. */
export interface Call {
  /** The action's id: 16 letters and digits. Whatever the action creates gets an id made from it. */
  id: string;
  gm: boolean;
  /** Illegal moves go through, with their reasons noted. */
  force?: boolean;
  /** No GM is there: NPCs' rolls stay open, and damage is rolled ahead in case a miss becomes a hit. */
  provisional?: boolean;
}

/** A working copy of the world. Rules change it freely; the world itself is never touched. */
export class Table {
  readonly settings: Settings;
  readonly fight: (FightState & { readonly id: string }) | null;
  readonly events: GameEvent[] = [];
  readonly characters = new Map<CharacterId, Character>();
  readonly changedMembers = new Map<CharacterId, Member>();
  /** Characters that have been looked at since their effects and debts were last tidied. */
  readonly untidy = new Set<Character>();
  time: number;
  /** The target has already been picked by madness, so it is not picked again. */
  redirected = false;
  #created = 0;
  readonly #profiles = new Map<Character, Profiles>();

  constructor(
    readonly world: World,
    readonly call: Call,
  ) {
    const { settings, time, fight } = world;
    this.settings = settings;
    this.time = time;
    this.fight = fight && {
      id: fight.id,
      round: fight.round,
      first: fight.first,
      phase: fight.phase,
      tick: fight.tick,
      clock: fight.clock,
    };
  }

  find(id: CharacterId | null | undefined): Character | undefined {
    if (!id) return undefined;
    let character = this.characters.get(id);
    if (!character) {
      const stored = this.world.character(id);
      if (!stored) return undefined;
      this.characters.set(id, (character = { ...stored, vitals: { ...stored.vitals } }));
    }
    this.untidy.add(character);
    return character;
  }

  /** A character to read, not to change. */
  peek(id: CharacterId): Readonly<Character> | undefined {
    return this.characters.get(id) ?? this.world.character(id);
  }

  get(id: CharacterId | null | undefined, reason: Reason = "noTarget"): Character {
    const character = this.find(id);
    if (!character) throw new Refusal(reason);
    return character;
  }

  profile(character: Character): Profile {
    let profiles = this.#profiles.get(character);
    if (!profiles?.fit(character, this.settings)) {
      // Only the world's own state is worth keeping beyond this table.
      profiles = profiles ? new Profiles(character, this.settings) : profilesOf(character, this.settings);
      this.#profiles.set(character, profiles);
    }
    return profiles.of(character);
  }

  /** A character's place in the fight, started or not. */
  seat(id: CharacterId): Member | undefined {
    let member = this.changedMembers.get(id);
    if (!member) {
      const stored = this.world.fight?.members.get(id);
      if (stored) this.changedMembers.set(id, (member = { ...stored }));
    }
    return member;
  }

  /** A character's place in a started fight. */
  member({ id }: Character): Member | undefined {
    return this.fight?.round ? this.seat(id) : undefined;
  }

  /** The members that pass a test. Only those are copied. One whose character is gone takes no part. */
  members(test: (member: Readonly<Member>) => boolean = () => true): Member[] {
    const found: Member[] = [];
    for (const [id, stored] of this.world.fight?.members ?? []) {
      const member = test(this.changedMembers.get(id) ?? stored) && this.peek(id) && this.seat(id);
      if (member) found.push(member);
    }
    return found;
  }

  /** The started fight that a character is in: this one, if it can be. */
  fightOf(character: Character): string | null {
    return (this.member(character) && this.fight?.id) ?? this.world.fightsOf(character.id)[0] ?? null;
  }

  newId(): string {
    return this.call.id.slice(0, 12) + (this.#created++).toString(36).padStart(4, "0");
  }

  tell(event: GameEvent): void {
    this.events.push(event);
  }

  note(who: Character, note: Note, details?: { target?: CharacterId; item?: string; count?: number }): void {
    this.events.push({ type: "note", who: who.id, note, ...details });
  }

  /** Refuses an illegal move, unless the GM forces it or the world only warns. Call it before any dice. */
  object(reason: Reason, details?: Omit<Objection, "reason">): void {
    if (!this.call.force && !this.settings.lenient) throw new Refusal(reason, details);
    const event = {
      type: "objection",
      who: null,
      objection: { reason, ...details },
      overruled: true,
    } as const;
    // One action may test the same thing more than once.
    const told = this.events.slice(this.events.findLastIndex(({ type }) => type === "act") + 1);
    if (!told.some((each) => JSON.stringify(each) === JSON.stringify(event))) this.tell(event);
  }

  /** Objects if the character is under this restriction, naming its cause. */
  forbid(character: Character, trait: Trait, applies?: (origin: Origin) => boolean): void {
    const origins = this.profile(character).traits[trait];
    const origin = applies ? origins?.find(applies) : origins?.[0];
    // An implied status is blamed on the one that the character actually has.
    if (origin)
      this.object("prevented", {
        cause: origin.effect ? { kind: "status", id: origin.effect.status } : origin.cause,
      });
  }

  pool(character: Character, pool: StoredPool): number {
    return READ[pool](character, this.profile(character));
  }

  /** Moves a pool as far as its limits allow, and returns how far that was. */
  shift(character: Character, pool: StoredPool, amount: number): number {
    if (!amount) return 0;
    const before = this.pool(character, pool);
    Object.assign(
      character.vitals,
      STORE[pool](character, this.profile(character), before + amount, this.time),
    );
    const value = this.pool(character, pool);
    if (value !== before) this.tell({ type: "pool", who: character.id, pool, change: value - before, value });
    return value - before;
  }

  item<T extends Item>(character: Character, id: string | undefined, isKind: (item: Item) => item is T): T {
    const item = character.items.find((each) => each.id === id);
    if (!item || !isKind(item)) throw new Refusal("noItem");
    return item;
  }

  changeItem(character: Character, { id }: Item, state: Partial<ItemState>): void {
    character.items = character.items.map((item) => (item.id === id ? { ...item, ...state } : item));
  }
}
