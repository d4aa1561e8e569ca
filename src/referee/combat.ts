import type { Side } from "../rules/model/fight";
import { act } from "./act";
import { stepBack } from "./orders";

/** Sides take turns and nobody rolls initiative, so core's turn controls all become actions. `turn` stays null. */
export class GatesCombat extends Combat {
  /** With no turn, nobody is up next, so core has no player to alert. */
  override get nextCombatant(): undefined {
    return undefined;
  }

  override async startCombat({ first }: { first?: Side } = {}): Promise<this> {
    const { adjacentGroups } = await import("./adjacency");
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
