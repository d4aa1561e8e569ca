import type { GatesActor } from "./documents/actor";
import type { GatesItem } from "./documents/item";
import type { ActResult } from "./referee/result";
import type { ItemType } from "./rules/model/item";
import type { Action } from "./rules/model/action";

/** Registers a sub-type's name. Its fields are declared on the model itself. */
type SubTypes<Name extends string, Parent extends foundry.abstract.Document.Any> = Record<
  Name,
  typeof foundry.abstract.TypeDataModel<Record<never, never>, Parent>
>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof GatesActor;
    Item: typeof GatesItem;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: GatesActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: GatesItem<SubType>;
  }

  interface DataModelConfig {
    Actor: SubTypes<"character" | "npc", Actor.Implementation>;
    Item: SubTypes<ItemType, Item.Implementation>;
    ChatMessage: SubTypes<"action", ChatMessage.Implementation>;
  }

  namespace Hooks {
    interface HookConfig {
      "season-of-gates.preAct": (actor: Actor.Implementation | null, action: Action) => unknown;
      "season-of-gates.settled": (result: ActResult, message: ChatMessage.Implementation) => void;
      "season-of-gates.undone": (id: string, message: ChatMessage.Implementation) => void;
      /** The waiting requests, or what they would come to, have changed. */
      "season-of-gates.queue": () => void;
      /** This user has picked other targets. */
      "season-of-gates.targets": () => void;
      /** A world setting of this system has changed. */
      "season-of-gates.settings": () => void;
    }
  }
}
