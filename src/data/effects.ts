import { alwaysShownIcon, coreExpiry } from "../compat";
import { DATA_VERSION, statusIcon, SYSTEM_ID } from "../constants";
import { byId, type Effect } from "../rules/model/effect";
import { isOneOf } from "../rules/model/ids";
import { CONDITIONS, STATUS_IDS, type StatusId } from "../rules/model/status-ids";
import { newEffect } from "../rules/statuses/lifecycle";
import { STATUSES } from "../rules/statuses/table";
import { statusName, t } from "../text/labels";
import { upgrade } from "./migrations";
import { ruleSettings } from "./settings";

/** Where an ActiveEffect keeps our source and expiry. */
export const EFFECT_PATH = `flags.${SYSTEM_ID}.effect`;

/** Where one ActiveEffect has several statuses, each gets the id `<effect>:<status>`. */
export const documentIdOf = (effectId: string): string => effectId.split(":")[0] ?? "";

export const storedEffectOf = (effect: object): Partial<Effect> | undefined =>
  (foundry.utils.getProperty(effect, EFFECT_PATH) as Partial<Effect> | null | undefined) ?? undefined;

/** Every applied effect with one of our statuses counts, wherever it came from. */
export function readEffects(actor: Actor.Implementation): Effect[] {
  const { roundSeconds } = ruleSettings();
  return actor.appliedEffects
    .flatMap((document) => {
      const stored = upgrade("effect", { ...storedEffectOf(document) });
      const expires = coreExpiry(document, roundSeconds) ?? stored.expires ?? null;
      const statuses = [...document.statuses].filter((status) => isOneOf(STATUS_IDS, status));
      const details = { ...stored, expires, fixed: document.parent instanceof Item };
      const id = document.id ?? "";
      if (!statuses.length && isOneOf(STATUS_IDS, stored.status))
        return newEffect(id, stored.status, details);
      // An ordinary timed effect ends by itself too.
      if (!statuses.length)
        return expires === null ? [] : newEffect(id, "boon", { ...details, label: document.name });
      return statuses.map((status) =>
        newEffect(statuses.length > 1 ? `${id}:${status}` : id, status, details),
      );
    })
    .sort(byId);
}

export function storedForm(effect: Effect): object {
  const kept = Object.entries(effect).filter(([key]) => key !== "id" && key !== "fixed");
  return { ...Object.fromEntries(kept), version: DATA_VERSION };
}

/** The ActiveEffect that marks an effect. A secret one has no status or icon, since anyone can see a token. */
export function effectDocument(effect: Effect): Record<string, unknown> {
  const { id, status } = effect;
  const face = STATUSES[status].secret
    ? { name: t(`Group.${STATUSES[status].group}`) }
    : { name: statusName(status), img: statusIcon(status), statuses: [status], ...alwaysShownIcon() };
  return { _id: id, ...face, flags: { [SYSTEM_ID]: { effect: storedForm(effect) } } };
}

/** The rest need a roll, a choice or a duration, so the sheet adds them. */
const IN_TOKEN_MENU: readonly StatusId[] = [...CONDITIONS, "bleeding", "passiveBleeding", "insane", "dead"];

export function registerStatuses(): void {
  CONFIG.statusEffects = STATUS_IDS.map((id) => ({
    id,
    name: `SOG.Status.${id}.name`,
    img: statusIcon(id),
    hud: IN_TOKEN_MENU.includes(id),
  }));
  Object.assign(CONFIG.specialStatusEffects, { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blinded" });
}
