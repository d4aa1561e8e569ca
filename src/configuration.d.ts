import type { GatesActor } from "./documents/actor";
import type { GatesItem } from "./documents/item";
import type { ActResult } from "./referee/result";
import type { ItemType } from "./rules/model/item";
import type { Action } from "./rules/model/action";

/** Registers a sub-type's name. Its fields are declared on the model itself. */
declare class TypedActor extends foundry.abstract.TypeDataModel<
  { version: foundry.data.fields.NumberField },
  Actor.Implementation
> {}
declare class TypedItem extends foundry.abstract.TypeDataModel<
  { version: foundry.data.fields.NumberField },
  Item.Implementation
> {}
declare class TypedMessage extends foundry.abstract.TypeDataModel<
  { version: foundry.data.fields.NumberField },
  ChatMessage.Implementation
> {}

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
    Actor: { character: typeof TypedActor; npc: typeof TypedActor };
    Item: Record<ItemType, typeof TypedItem>;
    ChatMessage: { action: typeof TypedMessage };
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
