import type { Character } from "../model/character";
import { FRESH_MEMBER, type Fight, type Member, type Side } from "../model/fight";
import type { CharacterId } from "../model/ids";
import { Refusal } from "../model/refusal";
import type { Settings } from "../model/settings";
import type { World } from "../model/world";

/** Where a forecast starts. It is plain data, so it can be sent to a worker. */
export interface Scenario {
  settings: Settings;
  time: number;
  fight: Fight;
  characters: ReadonlyMap<CharacterId, Character>;
}

/** Characters who join the fight, each standing alone. */
export interface Recruits {
  character: Character;
  side: Side;
  count: number;
}

/** The id of one of several copies. The first keeps the character's own. */
export const copyId = (id: CharacterId, copy: number): CharacterId => (copy ? `${id}#${copy + 1}` : id);

const unstarted = (first: Side): Fight => ({
  id: "forecast",
  round: 0,
  first,
  phase: first,
  tick: 0,
  clock: 0,
  members: new Map(),
});

/**
 * The world's fight, if it has one, cut down or filled up to this cast. Those who are in it keep their
 * place and their turn. `first` counts only if the fight has not started.
 */
export function stage(world: World, cast: readonly Recruits[], first: Side = "players"): Scenario {
  const fight = world.fight?.round ? world.fight : { ...(world.fight ?? unstarted(first)), first };
  const characters = new Map<CharacterId, Character>();
  const members = new Map<CharacterId, Member>();
  for (const { character, side, count } of cast) {
    for (let copy = 0; copy < count; copy++) {
      const id = copyId(character.id, copy);
      const seated = fight.members.get(id) ?? { ...FRESH_MEMBER, id, character: id, group: id };
      characters.set(id, { ...character, id });
      members.set(id, { ...seated, side });
    }
  }
  // A hold or a spell kept up from outside the fight lasts only while its keeper can be found.
  for (const { source } of cast.flatMap(({ character }) => character.effects)) {
    const keeper = source && !characters.has(source) && world.character(source);
    if (keeper) characters.set(keeper.id, keeper);
  }
  const settings = { ...world.settings, lenient: false, autoRoll: true };
  return { settings, time: world.time, fight: { ...fight, members }, characters };
}

/** The world's fight as it stands. */
export function scenarioOf(world: World): Scenario {
  if (!world.fight) throw new Refusal("noFight");
  const cast = [...world.fight.members.values()].flatMap(({ character: id, side }) => {
    const character = world.character(id);
    return character ? [{ character, side, count: 1 }] : [];
  });
  return stage(world, cast, world.fight.first);
}

export const worldOf = ({ settings, time, fight, characters }: Scenario): World => ({
  settings,
  time,
  fight,
  character: (id) => characters.get(id),
  fightsOf: (id) => (fight.round && fight.members.has(id) ? [fight.id] : []),
});
