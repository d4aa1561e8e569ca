import { actorFrom } from "../../data/roles";
import type { Effect } from "../../rules/model/effect";
import { DAY, type CharacterId } from "../../rules/model/ids";
import { STATUSES } from "../../rules/statuses/table";
import { spanText, t } from "../../text/labels";
import type { Subject } from "./subject";

/** Who treats this character: the one picked on the sheet, or else the character itself. */
export const healerOf = ({ choices: { healer }, self }: Subject): CharacterId =>
  healer && actorFrom(healer)?.isOwner ? healer : self.id;

/** Whom this user could have treat the character. */
export function healersFor({ self, world }: Subject): CharacterId[] {
  const heroes = game.actors.filter(({ type }) => type === "character").map(({ uuid }) => uuid);
  const present = (canvas.tokens?.placeables ?? []).flatMap(({ actor }) => actor?.uuid ?? []);
  const others = [...heroes, ...present, ...(world.fight?.members.keys() ?? [])];
  return [...new Set([self.id, ...others.filter((id) => actorFrom(id)?.isOwner)])];
}

export function isTreatable({ status, expires, fixed }: Effect): boolean {
  const { mends } = STATUSES[status];
  return !!mends && !fixed && (mends === "atOnce" || expires === null);
}

/** How a trauma mends (T9, T10); blank for any other effect. */
export function treatmentText({ world: { settings } }: Subject, { status, expires }: Effect): string {
  const { mends } = STATUSES[status];
  if (!mends) return "";
  if (mends === "atOnce") return t("Sheet.Treatment.atOnce");
  if (expires !== null) return t("Sheet.Treatment.given");
  const days = mends === "light" ? settings.lightTraumaDays : settings.severeTraumaDays;
  return t("Sheet.Treatment.needed", { time: spanText(days * DAY) });
}
