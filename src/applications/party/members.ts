import { actorFrom } from "../../data/roles";
import { saveSetting, setting } from "../../data/settings";
import type { CharacterId } from "../../rules/model/ids";
import { t } from "../../text/labels";

type Member = Actor.Implementation;

const collator = new Intl.Collator(t("Format.locale"), { numeric: true });

export const byName = (a: { name: string }, b: { name: string }): number => collator.compare(a.name, b.name);

/** Unlinked tokens share their actor's name, so they go by their own. */
export const memberName = (actor: Member): string => actor.token?.name ?? actor.name;

function usualMembers(): Member[] {
  const heroes = game.actors.contents.filter(({ type }) => type === "character");
  const owned = heroes.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return owned.length ? owned : heroes;
}

/** Only the GM's changes are stored, so a hero made later joins without being asked. */
export function partyMembers(): Member[] {
  const { added, removed } = setting("party");
  const members = new Set([...usualMembers(), ...added.flatMap((id) => actorFrom(id) ?? [])]);
  return [...members].filter(({ uuid }) => !removed.includes(uuid)).sort(byName);
}

let saving: Promise<unknown> = Promise.resolve();

/** Each change waits for the one before, since both rewrite the same setting. */
export function setMembership(id: CharacterId, belongs: boolean): Promise<unknown> {
  const save = () => {
    const others = (ids: CharacterId[]) => ids.filter((each) => each !== id && actorFrom(each));
    const { added, removed } = setting("party");
    const party = { added: others(added), removed: others(removed) };
    party[belongs ? "added" : "removed"].push(id);
    return saveSetting("party", party);
  };
  return (saving = saving.then(save, save));
}

/** Whom an order is for: those who are ticked or, with no ticks, everyone alive. */
export function recipients(members: readonly Member[], ticked: ReadonlySet<CharacterId>): Member[] {
  const chosen = members.filter(({ uuid }) => ticked.has(uuid));
  return chosen.length ? chosen : members.filter(({ system }) => !system.profile.statuses.has("dead"));
}
