/** Every difference between Foundry v13 and v14. The types are v13's, so v14's shapes are written out here. */
import { DAY, HOUR, MINUTE } from "./rules/model/ids";

const isV14 = () => game.release.generation >= 14;

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** The visibility that the user has picked under the chat log. */
export function chosenVisibility(): Visibility {
  const settings = game.settings as unknown as { get(namespace: string, key: string): string };
  const mode = settings.get("core", isV14() ? "messageMode" : "rollMode").replace(/roll$/, "");
  return VISIBILITIES.find((visibility) => visibility === mode) ?? "public";
}

/** What an effect needs for its icon to show on a token although it has no core duration. */
export function alwaysShownIcon(): object {
  const constants = CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } };
  return isV14() ? { showIcon: constants.ACTIVE_EFFECT_SHOW_ICON.ALWAYS } : {};
}

interface V14Timing {
  start: { time: number | null } | null;
  duration: { value: number | null; units: string };
}

/** The world time at which a duration set in Foundry's own effect window runs out. */
export function coreExpiry(effect: ActiveEffect, roundSeconds: number): number | null {
  if (isV14()) {
    const { start, duration } = effect._source as unknown as V14Timing;
    const units: Record<string, number | undefined> = {
      seconds: 1,
      minutes: MINUTE,
      hours: HOUR,
      days: DAY,
      months: 30 * DAY,
      years: 365 * DAY,
    };
    if (start?.time == null || !duration.value) return null;
    return start.time + duration.value * (units[duration.units] ?? roundSeconds);
  }
  const { startTime, seconds, rounds, turns } = effect._source.duration;
  const length = seconds ?? (rounds ?? turns ?? 0) * roundSeconds;
  return startTime != null && length ? startTime + length : null;
}

/** What was typed in chat, from what the `chatMessage` hook is given: text in v13, HTML in v14. */
export const typedInChat = (message: string): string =>
  isV14() ? new DOMParser().parseFromString(message, "text/html").body.textContent : message;

/** The translation key of one of core's context menu entries. */
export const contextEntryLabel = (entry: { name?: string; label?: string }): string =>
  entry.label ?? entry.name ?? "";

interface V14Scene {
  levels?: { contents: { background: { src: string | null }; update(data: object): Promise<unknown> }[] };
}

/** Gives a scene of v13's shape its picture, if v14 has not moved that to the scene's level by itself. */
export async function keepBackground(scene: Scene.Implementation, src: string): Promise<void> {
  const level = (scene as V14Scene).levels?.contents[0];
  if (level && !level.background.src) await level.update({ background: { src } });
}
