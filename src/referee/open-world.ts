import { DATA_VERSION } from "../constants";
import { newerWorld, saveSetting, setting } from "../data/settings";
import { objectionText } from "../text/labels";
import { notify } from "../text/notify";

/** Brings the world's data to the current format. Says whether the system may work in this world. */
export async function openWorld(): Promise<boolean> {
  const objection = newerWorld();
  if (objection) {
    notify("error", objectionText(objection), { permanent: true });
    return false;
  }
  const version = setting("dataVersion");
  if (game.user.isActiveGM && version < DATA_VERSION) {
    // A world with no stamp is a new one.
    await (version ? (await import("./migrate")).migrateWorld() : saveSetting("dataVersion", DATA_VERSION));
  }
  return true;
}
