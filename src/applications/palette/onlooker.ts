import { roleFinder } from "../../data/roles";
import { setting } from "../../data/settings";
import { owns } from "../../referee/vet";
import type { CharacterId } from "../../rules/model/ids";
import { t } from "../../text/labels";
import { Secrets } from "../../text/secrets";

/** What this user may know of some characters (promise 6). */
export interface Onlooker {
  secrets: Secrets;
  /** The name that players know; a hidden or a missing character is "Someone". */
  nameOf: (id: CharacterId) => string;
}

export function onlookerOf(ids: Iterable<CharacterId>): Onlooker {
  const roleOf = roleFinder();
  const viewer = {
    gm: game.user.isGM,
    owns: (id: CharacterId) => owns(game.user, id),
    showDefence: setting("showDefence"),
  };
  const secrets = new Secrets([...ids].map(roleOf), viewer);
  return {
    secrets,
    nameOf(id) {
      const { name, hidden } = secrets.role(id) ?? roleOf(id);
      return hidden && !secrets.isPrivy(id) ? t("Story.someone") : name;
    },
  };
}
