import type { Card } from "../../data/card";
import { setting } from "../../data/settings";
import { provisionalOf } from "../../referee/provisional";
import { owns } from "../../referee/vet";
import { objectionText, t } from "../../text/labels";
import { narrate, type Section } from "../../text/narrate";
import type { Viewer } from "../../text/secrets";

export interface Telling {
  sections: Section[];
  /** What to know before trusting the outcome. */
  remarks: string[];
  /** It waits for the GM's click. */
  held: boolean;
}

export const thisViewer = (): Viewer => ({
  gm: game.user.isGM,
  owns: (id) => owns(game.user, id),
  showDefence: setting("showDefence"),
});

/** What a message tells a viewer. A waiting one tells its provisional outcome. Throws on a malformed card. */
export function tellingOf(id: string | null, card: Card, viewer: Viewer): Telling {
  const provisional = card.status === "waiting" ? provisionalOf(id) : undefined;
  const { events, cast } = provisional?.events.length ? provisional : card;
  const sections = narrate(events, cast, viewer);
  const objection = card.status === "refused" ? card.objection : provisional?.objection;
  const actor = cast.find((role) => role.id === card.request?.actor);
  const isNpc = (who: string) => cast.some((role) => role.id === who && role.npc);
  const open =
    provisional?.dependsOn.length ||
    provisional?.events.some((event) => event.type === "open" || (event.type === "owed" && isNpc(event.who)));
  const remarks = [
    provisional && t("Card.status.provisional"),
    !provisional && card.status !== "settled" && card.status !== "local" && t(`Card.status.${card.status}`),
    // A reason can quote an NPC's pools.
    objection && (viewer.gm || (actor && (!actor.npc || viewer.owns(actor.id)))) && objectionText(objection),
    open && t("Card.depends"),
    card.inert &&
      actor &&
      viewer.owns(actor.id) &&
      !sections.some(({ lines }) => lines.length) &&
      t("Card.noChange"),
    card.entered && t("Card.entered"),
  ];
  return { sections, remarks: remarks.filter((each) => typeof each === "string"), held: !!provisional };
}
