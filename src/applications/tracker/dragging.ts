import { act } from "../../referee/act";
import type { ActionFields } from "../../rules/model/action";
import { SIDES } from "../../rules/model/fight";
import { isOneOf } from "../../rules/model/ids";
import { reporting } from "../shared/controls";
import { enlist } from "./roster";
import { tracker } from "./state";

export const combatantAt = (element: Element | null): Combatant.Implementation | undefined =>
  tracker().viewed?.combatants.get(element?.closest<HTMLElement>("[data-row]")?.dataset.row ?? "");

export const arrange = (combatant: Combatant.Implementation, fields: object): Promise<unknown> =>
  act(combatant.uuid, { type: "arrange", ...fields }, { combat: tracker().viewed });

/** A drop on a melee or on a loner joins it; a drop on a side's heading stands apart, on that side. */
const zoneAt = (element: Element) =>
  element.closest<HTMLElement>(".sog-melee") ??
  element.closest<HTMLElement>(".sog-side [data-row], .sog-side");

function placeIn(
  zone: HTMLElement | null,
  moved: Combatant.Implementation,
): ActionFields["arrange"] | undefined {
  const side = zone?.matches(".sog-side") && zone.dataset.side;
  if (isOneOf(SIDES, side)) return { side, alone: true, escaped: false };
  const rows = zone ? [zone, ...zone.querySelectorAll("[data-row]")].map(combatantAt) : [];
  const host = rows.find(Boolean);
  return host && !rows.includes(moved) ? { target: host.uuid, escaped: false } : undefined;
}

/** Takes whatever the GM has dropped on the tracker: one of its own rows, or an actor. */
export async function dropped(data: unknown, onto: Element): Promise<void> {
  const { type, uuid = "" } = data as { type?: string; uuid?: string };
  const combat = tracker().viewed;
  const moved = type === "Combatant" && combat?.combatants.find((each) => each.uuid === uuid);
  const place = moved && placeIn(zoneAt(onto), moved);
  if (moved && place) await reporting(arrange(moved, place));
  const actor = type === "Actor" && (await foundry.utils.fromUuid(uuid));
  if (!actor) return;
  const fight = combat ?? (await Combat.implementation.create({ active: true }));
  if (fight) await enlist(fight, actor as Actor.Implementation);
}

/** Marks what is pressed or dragged, which holds redraws back. `:active` would stick after a drag. */
export function bindDragging(root: HTMLElement): void {
  const mark = (name: string, element: Element | null) => {
    root.querySelector(`.${name}`)?.classList.remove(name);
    element?.classList.add(name);
  };
  root.addEventListener("pointerdown", ({ target, button }) => {
    mark("sog-pressed", button ? null : (target as Element).closest("button, .combatant"));
  });
  for (const name of ["pointerup", "pointercancel", "pointerleave", "dragstart"]) {
    root.addEventListener(name, () => {
      mark("sog-pressed", null);
    });
  }
  root.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const row = (target as Partial<Element>).closest?.(".combatant") ?? null;
    const uuid = combatantAt(row)?.uuid;
    if (!uuid) return;
    dataTransfer?.setData("text/plain", JSON.stringify({ type: "Combatant", uuid }));
    mark("sog-dragged", row);
  });
  root.addEventListener("dragenter", ({ target }) => {
    if (root.querySelector(".sog-dragged")) mark("sog-drop", zoneAt(target as Element));
  });
  for (const name of ["dragend", "drop"]) {
    root.addEventListener(name, () => {
      mark("sog-dragged", null);
      mark("sog-drop", null);
    });
  }
}
