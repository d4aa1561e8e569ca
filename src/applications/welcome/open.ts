import { SYSTEM_ID } from "../../constants";
import { setting } from "../../data/settings";

async function openWelcome(): Promise<void> {
  const { showWelcome } = await import("./welcome-window");
  await showWelcome();
}

/** A settings menu must be an application class. This one only fetches the real window. */
class WelcomeMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await openWelcome();
    return this;
  }
}

export function registerWelcome(): void {
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "SOG.Welcome.title",
    label: "SOG.Welcome.open",
    hint: "SOG.Welcome.hint",
    icon: "fa-solid fa-dungeon",
    type: WelcomeMenu,
    restricted: true,
  });
  Hooks.once("ready", () => {
    // A world that has actors is already under way.
    if (game.user.isGM && !setting("welcomed") && !game.actors.size) void openWelcome();
  });
}
