import type { Card } from "./card";
import { flag, listOf, oneOf, optionalRecord, record, stamped, type Schema } from "./fields";
import { Model } from "./gates-model";

export class ActionModel extends Model<ChatMessage.Implementation> {
  static override kind = "card" as const;

  static override defineSchema(): Schema {
    return stamped({
      status: oneOf(["waiting", "settled", "local", "refused", "undone"], "waiting"),
      request: optionalRecord(),
      order: optionalRecord(),
      inert: flag(),
      events: listOf(record()),
      cast: listOf(record()),
      objection: optionalRecord(),
      entered: flag(),
    });
  }
}

/** The card that a message holds, if it is one of ours. */
export function cardOf(message: ChatMessage.Implementation | undefined): Card | undefined {
  const system: unknown = message?.system;
  return system instanceof ActionModel ? (system as ActionModel & Card) : undefined;
}
