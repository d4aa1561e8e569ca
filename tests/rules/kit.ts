import { createCharacter, type Outline } from "../../src/rules/character/create";
import { defenceOf, MELEE } from "../../src/rules/character/defence";
import { hpOf, mpOf, sanityOf } from "../../src/rules/character/pools";
import { profileOf } from "../../src/rules/character/profile";
import { reversed, withChanges, type Change } from "../../src/rules/engine/changes";
import { preview } from "../../src/rules/engine/preview";
import { resolve, runWith, type KeyedRequest } from "../../src/rules/engine/resolve";
import { summarise } from "../../src/rules/engine/summary";
import type { Call } from "../../src/rules/engine/table";
import type { Action } from "../../src/rules/model/action";
import type { Character, Vitals } from "../../src/rules/model/character";
import { byId, type Effect } from "../../src/rules/model/effect";
import type { EventOf, GameEvent } from "../../src/rules/model/event";
import { FRESH_MEMBER, type Fight } from "../../src/rules/model/fight";
import { objectionTo } from "../../src/rules/model/refusal";
import { DEFAULT_SETTINGS, type Settings } from "../../src/rules/model/settings";
import type { StatusId } from "../../src/rules/model/status-ids";
import type { World } from "../../src/rules/model/world";
import type { DiceRequest } from "../../src/rules/rolls/dice";
import { newEffect } from "../../src/rules/statuses/lifecycle";

export { createItem as item } from "../../src/rules/character/create";

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export type Dice = (request: KeyedRequest) => readonly number[] | null;

export function seededDice(seed: number): (request: DiceRequest) => number[] {
  const random = seededRandom(seed);
  return ({ formula }) => formula.dice.map((die) => 1 + Math.floor(random() * Math.abs(die)));
}

/** One entry for each roll: its faces, or the sum of its dice. With an edge, a sum stands for both sets. */
export type Script = (number | number[])[];

function facesFor({ formula: { dice }, check, purpose }: DiceRequest, sum: number): number[] {
  const own = check ? [6, 6, 6] : dice;
  let left = sum - own.length;
  const faces = own.map((die) => {
    const share = Math.max(0, Math.min(left, Math.abs(die) - 1));
    left -= share;
    return 1 + share;
  });
  if (left) throw new Error(`The dice for ${purpose} (${own.join(", ")}) cannot show ${sum}`);
  return check?.edge ? [...faces, ...faces] : faces;
}

/** Takes each answer off the script. */
export const scriptedDice =
  (script: Script): Dice =>
  (request) => {
    const next = script.shift();
    if (next === undefined) throw new Error(`No dice left for ${request.key}`);
    return typeof next === "number" ? facesFor(request, next) : next;
  };

/** A fight that has not started. NPCs are the enemies, and whoever is in none of `melees` stands alone. */
export function fightOf(characters: Character[], melees: string[][] = [], id = "fight"): Fight {
  const members = characters.map(({ id: character, type }) => {
    const group = melees.find((melee) => melee.includes(character))?.[0] ?? character;
    const side = type === "npc" ? ("enemies" as const) : ("players" as const);
    return [character, { ...FRESH_MEMBER, id: `${id}.${character}`, character, side, group }] as const;
  });
  return { id, round: 0, first: "players", phase: "players", tick: 0, clock: 0, members: new Map(members) };
}

/** A world that keeps what each action does to it. */
export class Game {
  readonly characters = new Map<string, Character>();
  readonly fights = new Map<string, Fight>();
  settings: Settings;
  time = 0;
  /** The fight that actions belong to. */
  current = "fight";
  #actions = 0;

  constructor(cast: Record<string, Outline>, settings: Partial<Settings> = {}) {
    for (const [id, outline] of Object.entries(cast)) this.characters.set(id, createCharacter(id, outline));
    this.settings = { ...DEFAULT_SETTINGS, ...settings };
  }

  /** A snapshot, which later actions leave as it is. */
  get world(): World {
    const characters = new Map(this.characters);
    const fights = [...this.fights.values()];
    return {
      settings: this.settings,
      time: this.time,
      fight: this.fights.get(this.current) ?? null,
      character: (id) => characters.get(id),
      fightsOf: (id) => fights.filter(({ round, members }) => round && members.has(id)).map((f) => f.id),
    };
  }

  /** Starts the current fight, by default with everybody in one melee. */
  fight(melees = [[...this.characters.keys()]], first: Fight["first"] = "players", dice: Script = []): this {
    const cast = melees.flat().map((id) => this.get(id));
    this.fights.set(this.current, fightOf(cast, melees, this.current));
    this.act(null, { type: "start", first }, dice);
    return this;
  }

  /** Runs an action and keeps its changes. A script must be used up exactly. */
  act(actor: string | null, action: Action, dice: Script | Dice = [], call: Partial<Call> = {}) {
    const script = Array.isArray(dice) ? [...dice] : [];
    const id = `a${String(this.#actions++).padStart(11, "0")}0000`;
    const { changes, events } = runWith(
      resolve(this.world, { actor, action }, { id, gm: true, ...call }),
      Array.isArray(dice) ? scriptedDice(script) : dice,
    );
    if (script.length) throw new Error(`${action.type} left dice unused: ${JSON.stringify(script)}`);
    this.apply(changes);
    const all = <T extends GameEvent["type"]>(type: T) =>
      events.filter((event): event is EventOf<T> => event.type === type);
    return { changes, events, all, notes: all("note").map(({ note }) => note), ...summarise(events) };
  }

  /** Why an action is refused, if it is. It changes nothing. */
  refusal(actor: string | null, action: Action, call: Partial<Call> = {}) {
    const rule = resolve(this.world, { actor, action }, { id: "trial", gm: true, ...call });
    return objectionTo(() => rule.next())?.reason;
  }

  preview(actor: string | null, action: Action) {
    return preview(this.world, { actor, action });
  }

  /** Closes a phase. */
  phase(...dice: Script) {
    return this.act(null, { type: "phase" }, dice);
  }

  /** Closes two phases. */
  round(): this {
    this.phase();
    this.phase();
    return this;
  }

  apply(changes: readonly Change[]): void {
    const world = withChanges(this.world, changes);
    for (const id of this.characters.keys()) this.characters.set(id, world.character(id) as Character);
    if (world.fight) this.fights.set(world.fight.id, world.fight);
    this.time = world.time;
  }

  undo({ changes }: { changes: readonly Change[] }): void {
    this.apply(reversed(changes));
  }

  /** A hand edit, which triggers nothing. */
  edit(id: string, parts: Partial<Omit<Character, "vitals">> & { vitals?: Partial<Vitals> }): this {
    const old = this.get(id);
    this.characters.set(id, { ...old, ...parts, vitals: { ...old.vitals, ...parts.vitals } });
    return this;
  }

  /** Puts a status on as the token menu does: with no rule run. */
  mark(id: string, status: StatusId, details?: Partial<Effect>): this {
    const effect = newEffect(`a${String(this.#actions++).padStart(11, "0")}mark`, status, details);
    return this.edit(id, { effects: [...this.get(id).effects, effect].sort(byId) });
  }

  set(settings: Partial<Settings>): this {
    this.settings = { ...this.settings, ...settings };
    return this;
  }

  get = (id: string) => this.characters.get(id) as Character;
  profile = (id: string) => profileOf(this.get(id), this.settings);
  member = (id: string) => this.fights.get(this.current)?.members.get(id);
  hp = (id: string) => hpOf(this.get(id), this.profile(id));
  mp = (id: string) => mpOf(this.get(id), this.profile(id));
  sanity = (id: string) => sanityOf(this.get(id), this.profile(id));
  horror = (id: string) => this.get(id).vitals.horror;
  owed = (id: string) => this.get(id).vitals.owed.map(({ kind }) => kind);
  /** The statuses stored on a character; `has` also sees implied ones and leaves out suspended ones. */
  statuses = (id: string) => this.get(id).effects.map(({ status }) => status);
  has = (id: string, status: StatusId) => this.profile(id).statuses.has(status);
  effect = (id: string, status: StatusId) => this.get(id).effects.find((e) => e.status === status) as Effect;
  item = (id: string, item: string) => this.get(id).items.find((each) => each.id === item);
  defence = (id: string, threat = MELEE) =>
    defenceOf(this.get(id), this.profile(id), threat, this.member(id)).value;
}
