import { SYSTEM_ID } from "../../constants";
import { ITEM_TYPES } from "../../rules/model/item";
import { copyStatBlock } from "../stat-block/open";
import { lazySheet } from "./lazy-sheet";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

class CharacterSheet extends lazySheet<Actor.Implementation>(
  ActorSheetV2,
  async (sheet) => new (await import("../actor-sheet/actor-body")).ActorBody(sheet),
) {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 780, height: 700 },
    window: {
      controls: [
        {
          action: "copyStatBlock",
          icon: "fa-solid fa-copy",
          label: "SOG.Sheet.copy",
          ownership: "OBSERVER",
        },
      ],
    },
    actions: {
      async copyStatBlock(this: CharacterSheet) {
        await copyStatBlock(this.document);
      },
    },
  };
}

class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { position: { width: 560, height: 640 } };
}

class GatesItemSheet extends lazySheet<Item.Implementation>(
  ItemSheetV2,
  async (sheet) => new (await import("../item-sheet/item-body")).ItemBody(sheet),
) {
  static override DEFAULT_OPTIONS = { position: { width: 560, height: 620 } };
}

export function registerSheets(): void {
  const register = (Document: typeof Actor | typeof Item, Sheet: unknown, types: string[]) => {
    foundry.applications.apps.DocumentSheetConfig.registerSheet(Document, SYSTEM_ID, Sheet as never, {
      types,
      makeDefault: true,
      label: "SOG.Sheet.label",
    });
  };
  register(Actor, CharacterSheet, ["character"]);
  register(Actor, NpcSheet, ["npc"]);
  register(Item, GatesItemSheet, [...ITEM_TYPES]);
}
