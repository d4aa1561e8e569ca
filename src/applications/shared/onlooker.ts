import { roleFinder } from "../../data/roles";
import type { CharacterId } from "../../rules/model/ids";
import { t } from "../../text/labels";
import { Secrets } from "../../text/secrets";
import { thisViewer } from "../chat/telling";

/** Puts Goblin 2 before Goblin 10. */
export const NAMES = new Intl.Collator(undefined, { numeric: true });

/** What this user may know of some characters (promise 6). */
export interface Onlooker {
  secrets: Secrets;
  /** The name that players know; a hidden or a missing character is "Someone". */
  nameOf: (id: CharacterId) => string;
}

export function onlookerOf(ids: Iterable<CharacterId>): Onlooker {
  const roleOf = roleFinder();
  const secrets = new Secrets([...ids].map(roleOf), thisViewer());
  return {
    secrets,
    nameOf(id) {
      const { name, hidden } = secrets.role(id) ?? roleOf(id);
      return hidden && !secrets.isPrivy(id) ? t("Story.someone") : name;
    },
  };
}
