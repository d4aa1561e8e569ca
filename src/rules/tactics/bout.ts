import { isChoice, optionsOf } from "../engine/debts";
import { play } from "../engine/perform";
import { runWith } from "../engine/resolve";
import { Table } from "../engine/table";
import { tidy } from "../engine/tidy";
import type { Action } from "../model/action";
import type { Character } from "../model/character";
import type { Debt } from "../model/debt";
import type { Member, Side } from "../model/fight";
import type { CharacterId } from "../model/ids";
import { Refusal, type Reason } from "../model/refusal";
import type { World } from "../model/world";
import type { DiceRequest } from "../rolls/dice";
import type { Random } from "./random";
import type { Means } from "./strikes";

export interface Fighter {
  readonly character: Character;
  readonly member: Member;
  /** Items that it has run out of uses, MP or ammunition for. */
  readonly exhausted: Means["item"][];
  fell: boolean;
}

const CALL = { id: "forecast00000000", gm: true };

/** One fight, played on a table of its own. */
export class Bout {
  readonly table: Table;
  readonly sides: Record<Side, Fighter[]> = { players: [], enemies: [] };
  readonly fighters: Fighter[] = [];

  constructor(
    world: World,
    readonly random: Random,
  ) {
    this.table = new Table(world, CALL);
    for (const member of this.table.members()) {
      const fighter = { character: this.table.get(member.character), member, exhausted: [], fell: false };
      this.fighters.push(fighter);
      this.sides[member.side].push(fighter);
    }
    runWith(tidy(this.table), this.#dice);
  }

  readonly #dice = ({ formula }: DiceRequest): number[] =>
    formula.dice.map((die) => 1 + Math.floor(this.random() * Math.abs(die)));

  pick<T>(list: readonly T[]): T | undefined {
    return list[Math.floor(this.random() * list.length)];
  }

  /** Plays an action. Returns why it was refused, if it was. */
  attempt(actor: CharacterId | null, action: Action): Reason | undefined {
    try {
      runWith(play(this.table, { actor, action }), this.#dice);
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error.objection.reason;
      throw error;
    }
  }

  isDown({ character }: Fighter): boolean {
    if (!character.effects.length) return false;
    const { statuses } = this.table.profile(character);
    return statuses.has("unconscious") || statuses.has("dead") || statuses.has("petrified");
  }

  isFighting(fighter: Fighter): boolean {
    return !fighter.member.escaped && !this.isDown(fighter);
  }

  /** Makes the choices that a character owes; its rolls are made by the rules themselves. */
  settle({ character }: Fighter): void {
    for (let debt = character.vitals.owed[0]; debt; debt = character.vitals.owed[0]) {
      if (isChoice(debt)) this.attempt(character.id, this.#answer(character, debt));
      else runWith(tidy(this.table), this.#dice);
      if (character.vitals.owed.includes(debt))
        this.attempt(character.id, { type: "owed", debt: debt.id, waive: true });
    }
  }

  #answer(character: Character, debt: Debt): Action {
    if (debt.kind === "collapse") return { type: "owed", choice: "stand" };
    if (debt.kind === "pursuit") return { type: "owed", choice: "nobody" };
    const options = optionsOf(this.table, character, debt) ?? [];
    const any = () => this.pick(options)?.id ?? "";
    if (debt.kind !== "redirect") return { type: "owed", choice: any() };
    return { type: "owed", targets: Array.from({ length: debt.targets }, any) };
  }
}
