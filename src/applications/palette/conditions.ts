import type { Character } from "../../rules/model/character";
import type { Effect } from "../../rules/model/effect";
import type { StatusId } from "../../rules/model/status-ids";
import type { World } from "../../rules/model/world";
import { STATUSES } from "../../rules/statuses/table";
import { effectTitle, roundsText, spanText, t } from "../../text/labels";
import { ruleText } from "../shared/rule-text";
import type { Onlooker } from "./onlooker";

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

/** An effect's title. Instances of Fatigue and Exhaustion are levels, counted from the oldest (S7, S21). */
export function titleAmong(effects: readonly Effect[], effect: Effect): string {
  const { status, id } = effect;
  const levels = effects.filter((each) => each.status === status).sort((a, b) => a.since - b.since);
  const level = levels.findIndex((each) => each.id === id) + 1;
  const degree =
    status === "fatigue"
      ? t(level > 1 ? "Level.heavy" : "Level.light")
      : status === "exhaustion" && t("Level.numbered", { level });
  return effectTitle({ ...effect, label: [degree, effect.label].filter(Boolean).join(", ") });
}

export function conditionOf(
  world: World,
  character: Character,
  effect: Effect,
  { nameOf }: Onlooker,
): Condition {
  const { status, source } = effect;
  const name = source && source !== character.id ? nameOf(source) : "";
  const from =
    name && t(status === "holding" || status === "concentrating" ? "Tracker.on" : "Tracker.from", { name });
  return {
    status,
    title: titleAmong(character.effects, name === t("Story.someone") ? { ...effect, label: "" } : effect),
    about: [from, timeLeft(world, effect)].filter(Boolean).join("; "),
    text: ruleText(status, world),
    benign: !!STATUSES[status].benign,
  };
}

/** A character's effects, as far as this user may know them. */
export const conditionsOf = (world: World, character: Character, onlooker: Onlooker): Condition[] =>
  character.effects
    .filter(({ status }) => !STATUSES[status].secret || onlooker.secrets.isPrivy(character.id))
    .map((effect) => conditionOf(world, character, effect, onlooker));
