import {
  FRESH_MEMBER,
  SIDES,
  type Fight,
  type FightState,
  type Member,
  type MemberState,
} from "../rules/model/fight";
import type { CharacterId } from "../rules/model/ids";
import { decimal, LIMITS, oneOf, record, stamped, whole, type Schema } from "./fields";
import { Model } from "./gates-model";

/** A Combat's `system`. It keeps its own round, since Foundry lets any player change the Combat's. */
export class FightModel extends Model<Combat.Implementation> implements FightState {
  static override kind = "fight" as const;
  declare round: number;
  declare first: FightState["first"];
  declare phase: FightState["phase"];
  declare tick: number;
  declare clock: number;
  /** By combatant id. Whatever is left out is as a newcomer has it. */
  declare members: Record<string, Partial<MemberState> | undefined>;

  static override defineSchema(): Schema {
    return stamped({
      round: whole(0, 0, LIMITS.amount),
      first: oneOf(SIDES, "players"),
      phase: oneOf(SIDES, "players"),
      tick: whole(0, 0, LIMITS.amount),
      clock: decimal(0),
      members: record(),
    });
  }

  /** The fight as the rules see it. A combatant with no actor is left out; two of one actor are one member. */
  get snapshot(): Fight {
    const members = new Map<CharacterId, Member>();
    for (const combatant of this.parent.combatants) {
      const { id, actor } = combatant;
      if (!id || !actor?.isCharacter || members.has(actor.uuid)) continue;
      const side = actor.type === "character" ? "players" : "enemies";
      members.set(actor.uuid, {
        ...FRESH_MEMBER,
        side,
        group: id,
        ...this.members[id],
        id,
        character: actor.uuid,
      });
    }
    const { round, first, phase, tick, clock } = this;
    return { id: this.parent.id ?? "", round, first, phase, tick, clock, members };
  }
}

export function fightOf(combat: Combat.Implementation | null | undefined): FightModel | undefined {
  const system: unknown = combat?.system;
  return system instanceof FightModel ? system : undefined;
}
