import type { CharacterId } from "../rules/model/ids";
import type { Side } from "../rules/model/fight";
import { act } from "./act";
import { stepBack } from "./orders";

/** Combatants whose tokens touch on the map. Each group starts the fight in melee. */
function adjacentGroups(combat: Combat.Implementation): CharacterId[][] {
  const placed = combat.combatants.contents.flatMap(({ token, actor }) => {
    const size = token?.parent?.grid.size;
    if (!token || !size || !actor?.isCharacter) return [];
    const { x, y, width, height, parent: scene } = token;
    return {
      id: actor.uuid,
      scene,
      left: x / size,
      top: y / size,
      right: x / size + width,
      bottom: y / size + height,
    };
  });
  const groups: (typeof placed)[] = [];
  for (const one of placed) {
    const touches = (other: (typeof placed)[number]) =>
      one.scene === other.scene &&
      Math.max(
        one.left - other.right,
        other.left - one.right,
        one.top - other.bottom,
        other.top - one.bottom,
      ) < 0.5;
    const neighbours = groups.filter((group) => group.some(touches));
    for (const group of neighbours) groups.splice(groups.indexOf(group), 1);
    groups.push([one, ...neighbours.flat()]);
  }
  return groups.filter((group) => group.length > 1).map((group) => group.map(({ id }) => id));
}

/** Sides take turns and nobody rolls initiative, so core's turn controls all become actions. `turn` stays null. */
export class GatesCombat extends Combat {
  /** With no turn, nobody is up next, so core has no player to alert. */
  override get nextCombatant(): undefined {
    return undefined;
  }

  override async startCombat({ first }: { first?: Side } = {}): Promise<this> {
    await act(null, { type: "start", first, groups: adjacentGroups(this) }, { combat: this });
    return this;
  }

  /** Closes the phase. */
  override async nextTurn({ rollOwed }: { rollOwed?: boolean } = {}): Promise<this> {
    await act(null, { type: "phase", rollOwed }, { combat: this });
    return this;
  }

  override async nextRound(): Promise<this> {
    const { round } = this;
    await this.nextTurn();
    return this.round === round ? this.nextTurn() : this;
  }

  override async previousTurn(): Promise<this> {
    await stepBack(this);
    return this;
  }

  override async previousRound(): Promise<this> {
    const { round } = this;
    await this.previousTurn();
    return this.round === round ? this.previousTurn() : this;
  }

  override rollInitiative(): Promise<this> {
    return Promise.resolve(this);
  }
}
