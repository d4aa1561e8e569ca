import { GatesTracker } from "./tracker";

/** Puts our tracker in the sidebar, and our additions on the token HUD. */
export function registerFightInterface(): void {
  Object.assign(CONFIG.ui, { combat: GatesTracker });
  Hooks.on("renderTokenHUD", (hud, element) => {
    const actor = (hud as { actor?: Actor.Implementation | null }).actor;
    if (!actor?.isCharacter) return;
    void import("../hud/token-hud").then(({ extendTokenHud }) => {
      extendTokenHud(element, actor);
    });
  });
}
