import { actorFrom } from "../../data/roles";
import type { CharacterId } from "../../rules/model/ids";

/** Targets picked in the tracker, for a fight with no map. The latest way of picking wins. */
let picked: CharacterId[] = [];

const uuidsOf = (tokens: Iterable<foundry.canvas.placeables.Token.Implementation>): CharacterId[] =>
  [...tokens].flatMap(({ actor }) => (actor?.isCharacter ? actor.uuid : []));

/** Whom this user is aiming at. */
export function targetIds(): CharacterId[] {
  const present = picked.filter(actorFrom);
  return present.length ? present : uuidsOf(game.user.targets);
}

export function pickTargets(ids: CharacterId[]): void {
  picked = ids;
  Hooks.callAll("season-of-gates.targets");
}

/** Whom a link or a command is for: the selected tokens, or else the user's own character. */
export function subjectIds(): CharacterId[] {
  const selected = uuidsOf(canvas.tokens?.controlled ?? []);
  const own = game.user.character;
  return selected.length || !own ? [...new Set(selected)] : [own.uuid];
}

export function followMapTargets(): void {
  Hooks.on("targetToken", (user) => {
    if (user === game.user) pickTargets([]);
  });
}
