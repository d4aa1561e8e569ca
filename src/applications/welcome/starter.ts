import { keepBackground } from "../../compat";
import { MAP_FILE, SYSTEM_ID, systemPath } from "../../constants";
import { t } from "../../text/labels";

/** The one document of a pack, in the reader's language. */
async function soleDocument<Found>(kind: "adventure" | "rules"): Promise<Found> {
  const name = `${SYSTEM_ID}.${kind}-${t("Format.locale")}`;
  const [document] = (await game.packs.get(name)?.getDocuments()) ?? [];
  if (!document) throw new Error(t("Welcome.noPack", { name }));
  return document as Found;
}

export const starterAdventure = (): Promise<Adventure.Implementation> => soleDocument("adventure");

/** Left of the sidebar, so that the tracker stays in view. */
async function showJournal(journal: JournalEntry.Implementation | undefined): Promise<void> {
  const sheet = journal?.sheet as foundry.applications.api.ApplicationV2 | undefined;
  await sheet?.render({ force: true, position: { left: 110, width: 800 } });
}

export const showRulebook = async (): Promise<void> => {
  await showJournal(await soleDocument("rules"));
};

/** What the world holds of the adventure. Ids are the same in both languages. */
export function importedParts(adventure: Adventure.Implementation) {
  const { journal, scenes, combats } = adventure.toObject();
  return {
    journal: game.journal.get(journal[0]?._id ?? ""),
    scene: game.scenes.get(scenes[0]?._id ?? ""),
    combat: game.combats.get(combats[0]?._id ?? ""),
  };
}

/** Imports what the world lacks of the adventure, then shows its journal, its map and its first fight. */
export async function playStarter(): Promise<void> {
  const adventure = await starterAdventure();
  const before = importedParts(adventure);
  if (!before.journal || !before.scene) {
    // A whole import would put the heroes back as they were before play.
    const { toCreate } = await adventure.prepareImport({});
    const documentCount = Object.values(toCreate).flat().length;
    await adventure.importContent({ toCreate, toUpdate: {}, documentCount });
  }
  const { journal, scene, combat } = importedParts(adventure);
  if (scene && !before.scene) await keepBackground(scene, systemPath(MAP_FILE));
  await scene?.activate();
  if (combat) {
    await combat.activate();
    ui.combat.activate();
  }
  await showJournal(journal);
}
