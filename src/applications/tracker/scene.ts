import { currentWorld, provisionalOutcomes } from "../../referee/provisional";
import { profileOf } from "../../rules/character/profile";
import type { Fight, Member } from "../../rules/model/fight";
import type { CharacterId } from "../../rules/model/ids";
import type { World } from "../../rules/model/world";
import { NAMES, onlookerOf, type Onlooker } from "../shared/onlooker";
import { targetIds } from "../shared/targets";
import { state } from "./state";

/** A fight as one user sees it. */
export interface Scene extends Onlooker {
  combat: Combat.Implementation;
  world: World;
  fight: Fight;
  /** Those whom the user may know about, by name. */
  members: Member[];
  targets: ReadonlySet<CharacterId>;
  /** Those whom a waiting request has changed. */
  provisional: ReadonlySet<CharacterId>;
}

export function sceneOf(combat: Combat.Implementation): Scene | undefined {
  const world = currentWorld(combat);
  const { fight } = world;
  if (!fight) return undefined;
  const onlooker = onlookerOf(fight.members.keys());
  const { secrets, nameOf } = onlooker;
  const changes = game.user.isGM ? [] : provisionalOutcomes().flatMap((each) => each.changes);
  return {
    ...onlooker,
    combat,
    world,
    fight,
    members: [...fight.members.values()]
      .filter(({ character }) => !secrets.isHidden(character))
      .sort((a, b) => NAMES.compare(nameOf(a.character), nameOf(b.character))),
    targets: new Set(targetIds()),
    provisional: new Set(changes.flatMap((change) => ("character" in change ? change.character : []))),
  };
}

/** Whether a member still has something to do in this phase. */
export function isToAct({ fight, world }: Scene, member: Member): boolean {
  const character = world.character(member.character);
  if (!fight.round || member.side !== fight.phase || member.done || member.escaped || !character)
    return false;
  const { able, traits } = profileOf(character, world.settings);
  return able || !(traits.idleOnly ?? (traits.noActions && traits.noMove));
}

export const targetIn = ({ members, targets }: Scene): Member | undefined =>
  members.find(({ character }) => targets.has(character));

/** Those whom the GM has ticked for a joint attack, and who can still make it. */
export const tickedIn = (scene: Scene): Member[] =>
  scene.members.filter(
    (member) => state.ticked.has(member.id) && !scene.targets.has(member.character) && isToAct(scene, member),
  );

/** Those who are still in the fight, by melee group. */
export function groupsOf(members: readonly Member[]): Map<string, Member[]> {
  const groups = new Map<string, Member[]>();
  for (const member of members.filter(({ escaped }) => !escaped)) {
    const group = groups.get(member.group);
    if (group) group.push(member);
    else groups.set(member.group, [member]);
  }
  return groups;
}
