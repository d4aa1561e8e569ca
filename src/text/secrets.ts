import type { Role } from "../data/card";
import type { GameEvent } from "../rules/model/event";
import type { CharacterId } from "../rules/model/ids";

/** Whom a story is told to. */
export interface Viewer {
  gm: boolean;
  owns(id: CharacterId): boolean;
  /** The world lets players see an NPC's Defence. */
  showDefence: boolean;
}

/** A player who owns nothing, in a world that keeps all it can. */
export const STRANGER: Viewer = { gm: false, owns: () => false, showDefence: false };

/** What a viewer may know of a cast. Whoever is missing from it is taken for an NPC. */
export class Secrets {
  readonly #roles: ReadonlyMap<CharacterId, Role>;

  constructor(
    cast: readonly Role[],
    readonly viewer: Viewer,
  ) {
    this.#roles = new Map(cast.map((role) => [role.id, role]));
  }

  isPrivy(id: CharacterId): boolean {
    return this.viewer.gm || this.viewer.owns(id);
  }

  isHidden(id: CharacterId | null | undefined): boolean {
    return !!id && !!this.#roles.get(id)?.hidden && !this.isPrivy(id);
  }

  role(id: CharacterId | null | undefined): Role | undefined {
    return id && !this.isHidden(id) ? this.#roles.get(id) : undefined;
  }

  /** Whether the character's pools are kept from the viewer. */
  isGuarded(id: CharacterId): boolean {
    return this.#roles.get(id)?.npc !== false && !this.isPrivy(id);
  }

  showsDefence(id: CharacterId): boolean {
    return !this.isHidden(id) && (this.viewer.showDefence || !this.isGuarded(id));
  }

  /** Whether an event is told at all. `actor` is whose action it belongs to. */
  tells(event: GameEvent, actor: CharacterId | null): boolean {
    const who = "who" in event ? (event.who ?? actor) : null;
    if (!who || this.isPrivy(who)) return true;
    if (this.isHidden(who) || "secret" in event) return false;
    if (!this.isGuarded(who)) return true;
    switch (event.type) {
      // An objection can quote a pool: "there are 2 MP".
      case "objection":
      case "pool":
        return false;
      // A trauma roll adds the HP below zero, and weeks of healing stop at full health.
      case "roll":
        return event.purpose !== "trauma" && (event.purpose !== "healing" || !!actor);
      // The wound at 20 horror is a share of maximum HP.
      case "damage":
        return event.cause?.id !== "horror";
      default:
        return true;
    }
  }
}
