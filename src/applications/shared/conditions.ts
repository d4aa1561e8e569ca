import type { Character } from "../../rules/model/character";
import type { Effect } from "../../rules/model/effect";
import type { StatusId } from "../../rules/model/status-ids";
import type { World } from "../../rules/model/world";
import { STATUSES } from "../../rules/statuses/table";
import { effectTitle, roundsText, spanText, t } from "../../text/labels";
import { ruleText } from "./rule-text";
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

/** Instances of Fatigue and Exhaustion are levels, oldest first (S7, S21). Other statuses have none. */
const levelsOf = (effects: readonly Effect[], status: StatusId): string[] =>
  (status === "fatigue" || status === "exhaustion" ? effects : [])
    .filter((each) => each.status === status)
    .sort((a, b) => a.since - b.since)
    .map(({ id }) => id);

/** A short list needs only the highest level. */
export const isSurpassed = (effects: readonly Effect[], { status, id }: Effect): boolean =>
  levelsOf(effects, status).slice(0, -1).includes(id);

export function titleAmong(effects: readonly Effect[], effect: Effect): string {
  const { status, id } = effect;
  const level = levelsOf(effects, status).indexOf(id) + 1;
  const name = status !== "fatigue" ? "numbered" : level > 1 ? "heavy" : "light";
  const degree = level && t(`Level.${name}`, { level });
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
    .filter((effect) => !isSurpassed(character.effects, effect))
    .map((effect) => conditionOf(world, character, effect, onlooker));
