import type { Character } from "../../rules/model/character";
import type { Effect } from "../../rules/model/effect";
import type { StatusId } from "../../rules/model/status-ids";
import type { World } from "../../rules/model/world";
import { VARIANT_ROWS } from "../../rules/statuses/conditions";
import { STATUSES } from "../../rules/statuses/table";
import { effectTitle, roundsText, spanText, t } from "../../text/labels";
import type { Onlooker } from "./onlooker";

export const ruleText = (status: StatusId, { settings }: World): string =>
  t(`Status.${status}.${settings.conditionVariants && status in VARIANT_ROWS ? "variant" : "text"}`);

export function timeLeft({ fight, time }: World, effect: Effect): string {
  const { tick, expires, ends } = effect;
  const [ending] = ends;
  if (tick !== null && fight?.id === effect.fight) return roundsText(Math.ceil((tick - fight.tick) / 2));
  if (expires !== null && !ending?.startsWith("turn")) return spanText(expires - time);
  return ending ? t(`Ending.${ending}`) + (effect.beats > 1 ? ` (×${effect.beats})` : "") : "";
}

export interface Condition {
  status: StatusId;
  title: string;
  /** Its source and the time left. */
  about: string;
  text: string;
  benign: boolean;
}

/** A character's effects, as far as this user may know them. */
export function conditionsOf(world: World, character: Character, { secrets, nameOf }: Onlooker): Condition[] {
  return character.effects
    .filter(({ status }) => !STATUSES[status].secret || secrets.isPrivy(character.id))
    .map((effect) => {
      const { status, source } = effect;
      const name = source && source !== character.id ? nameOf(source) : "";
      const from =
        name &&
        t(status === "holding" || status === "concentrating" ? "Tracker.on" : "Tracker.from", { name });
      return {
        status,
        title: effectTitle(name === t("Story.someone") ? { ...effect, label: "" } : effect),
        about: [from, timeLeft(world, effect)].filter(Boolean).join("; "),
        text: ruleText(status, world),
        benign: !!STATUSES[status].benign,
      };
    });
}
