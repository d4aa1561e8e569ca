import { currentWorld } from "../../referee/provisional";
import { combatsOf } from "../../referee/world";
import { isOneOf } from "../../rules/model/ids";
import { STATUS_IDS } from "../../rules/model/status-ids";
import { statusName, t } from "../../text/labels";
import { conditionsOf } from "../shared/conditions";
import { ruleText } from "../shared/rule-text";
import { onlookerOf } from "../shared/onlooker";

function addPaletteButton(hud: HTMLElement, actor: Actor.Implementation): void {
  const button = Object.assign(hud.ownerDocument.createElement("button"), {
    type: "button",
    className: "control-icon sog-hud-palette",
    ariaLabel: t("Palette.title"),
    innerHTML: '<i class="fa-solid fa-hand-fist" inert></i>',
    onclick: async () => (await import("./palette-window")).openPalette(actor),
  });
  button.dataset.tooltipText = t("Palette.title");
  hud.querySelector(".sog-hud-palette")?.remove();
  hud.querySelector(".col.left")?.append(button);
}

/** Gives each condition in the menu its rule and, if the token has it, its source and time left. */
function explainConditions(hud: HTMLElement, { uuid }: Actor.Implementation): void {
  const world = currentWorld(combatsOf(uuid)[0]);
  const character = world.character(uuid);
  const conditions = character ? conditionsOf(world, character, onlookerOf([uuid])) : [];
  for (const icon of hud.querySelectorAll<HTMLElement>("[data-status-id]")) {
    const status = icon.dataset.statusId;
    if (!isOneOf(STATUS_IDS, status)) continue;
    const instances = conditions
      .filter((each) => each.status === status)
      .map(({ title, about }) => (about ? `${title}: ${about}` : title));
    icon.dataset.tooltipText = [
      ...(instances.length ? instances : [statusName(status)]),
      ruleText(status, world),
    ].join(". ");
  }
}

export function extendTokenHud(hud: HTMLElement, actor: Actor.Implementation): void {
  addPaletteButton(hud, actor);
  explainConditions(hud, actor);
}
