import { fightOf } from "../../data/fight-model";
import { actorFrom } from "../../data/roles";
import { storedWorld } from "../../referee/world";
import { parseNumber, type NumberRange } from "../../rules/input/number";
import { SIDES, type Side } from "../../rules/model/fight";
import type { CharacterId } from "../../rules/model/ids";
import { Refusal } from "../../rules/model/refusal";
import { copyId, stage, type Scenario } from "../../rules/tactics/scenario";
import { objectionText, t } from "../../text/labels";
import type { ForecastSubject } from "./open";

export const LIMITS = { fights: 100_000, seed: 1_000_000, combatants: 200 } as const;

/** Input that stops a forecast. Its message is for the GM. */
export class BadInput extends Error {}

export function readNumber(label: string, typed: string, range: NumberRange): number {
  try {
    return parseNumber(typed, range);
  } catch (error) {
    throw error instanceof Refusal ? new BadInput(`${label}: ${objectionText(error.objection)}`) : error;
  }
}

export interface Entry {
  actor: Actor.Implementation;
  name: string;
  side: Side;
  /** As it was typed. */
  count: string;
}

/** Who takes part in a forecast. */
export class Cast {
  readonly entries = new Map<CharacterId, Entry>();
  readonly combat: Combat.Implementation | undefined;
  first: Side;

  constructor({ combat, actors = [] }: ForecastSubject) {
    const fight = fightOf(combat)?.snapshot;
    this.combat = combat;
    this.first = fight?.first ?? "players";
    for (const { id, character, side } of fight?.members.values() ?? [])
      this.add(actorFrom(character), side, combat?.combatants.get(id)?.name);
    for (const actor of actors) this.add(actor);
  }

  get isReady(): boolean {
    return SIDES.every((side) => [...this.entries.values()].some((entry) => entry.side === side));
  }

  /** Adding someone who is already there adds a copy, or moves them if another side is named. */
  add(actor: Actor.Implementation | null | undefined, side?: Side, name?: string): void {
    if (!actor?.isCharacter) return;
    const known = this.entries.get(actor.uuid);
    if (known && side && side !== known.side) known.side = side;
    else if (known) known.count = String((Number(known.count) || 0) + 1);
    else
      this.entries.set(actor.uuid, {
        actor,
        name: name ?? actor.token?.name ?? actor.name,
        side: side ?? (actor.type === "character" ? "players" : "enemies"),
        count: "1",
      });
  }

  /** The fight as it would begin now, and what to call each character in it. */
  stage(): { scenario: Scenario; names: Map<CharacterId, string> } {
    const names = new Map<CharacterId, string>();
    const recruits = [...this.entries].map(([id, { actor, name, side, count: typed }]) => {
      const count = readNumber(name, typed, { min: 0, max: LIMITS.combatants });
      for (let copy = 0; copy < count; copy++)
        names.set(copyId(id, copy), count > 1 ? `${name} (${copy + 1})` : name);
      return { character: (actorFrom(id) ?? actor).system.snapshot, side, count };
    });
    if (!SIDES.every((side) => recruits.some((each) => each.side === side && each.count)))
      throw new BadInput(t("Forecast.needsSides"));
    if (names.size > LIMITS.combatants)
      throw new BadInput(t("Forecast.tooMany", { limit: LIMITS.combatants }));
    return { scenario: stage(storedWorld(this.combat), recruits, this.first), names };
  }
}

/** Every actor that can be added: the world's, then each compendium's. */
export function candidates(): { label: string; actors: { uuid: string; name: string }[] }[] {
  const listed = (actors: { uuid: string; name?: string }[]) =>
    actors.map(({ uuid, name = "" }) => ({ uuid, name })).sort((a, b) => a.name.localeCompare(b.name));
  return [
    { label: t("Forecast.world"), actors: listed(game.actors.filter((actor) => actor.isCharacter)) },
    ...game.packs
      .filter((pack) => pack.documentName === "Actor")
      .map((pack) => ({ label: pack.title, actors: listed(pack.index.contents) })),
  ].filter(({ actors }) => actors.length);
}
