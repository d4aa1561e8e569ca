import { hpOf, mpOf } from "../character/pools";
import type { Table } from "../engine/table";
import type { Character } from "../model/character";
import type { Beat, DurationUnit, Effect, Ending } from "../model/effect";
import { DAY, HOUR, MINUTE } from "../model/ids";
import type { StatusId } from "../model/status-ids";
import { rollAmount, type Rule } from "../rolls/dice";
import { changeEffect, fire, fireRow, isBondBroken, lose } from "./lifecycle";
import { STATUSES } from "./table";

const SECONDS = { minutes: MINUTE, hours: HOUR, days: DAY };

/** Until the fight ends or, outside one, for the minutes that W2 allows. */
export const untilFightEnds = (table: Table, bearer: Character, ...also: Ending[]): Partial<Effect> =>
  table.fightOf(bearer)
    ? { ends: ["fight", ...also] }
    : { ends: also, expires: table.time + table.settings.faintMinutes * MINUTE };

export function lasting(
  table: Table,
  bearer: Character,
  unit: Exclude<DurationUnit, "default">,
  count: number,
): Partial<Effect> {
  const member = table.member(bearer);
  const afterRounds = (rounds: number) => table.time + rounds * table.settings.roundSeconds;
  switch (unit) {
    case "fight":
      return untilFightEnds(table, bearer);
    case "sleep":
      return { ends: ["sleep"] };
    case "rounds":
      return {
        ends: [],
        expires: afterRounds(count),
        tick: member && table.fight ? table.fight.tick + 2 * count : null,
      };
    case "turnStart":
    case "turnEnd": {
      if (!member) return { ends: [unit], beats: count, expires: afterRounds(count + 1) };
      // The turn under way is not the "next" one.
      const midTurn = unit === "turnEnd" && member.side === table.fight?.phase && !member.done;
      return { ends: [unit, "fight"], beats: count + Number(midTurn) };
    }
    default:
      return { ends: [], expires: table.time + count * SECONDS[unit] };
  }
}

/** When a status applied with this duration ends. `roller` rolls the duration's dice. */
export function* expiryOf(
  table: Table,
  roller: Character,
  bearer: Character,
  { status, unit = "default", duration }: { status: StatusId; unit?: DurationUnit; duration?: string },
): Rule<Partial<Effect>> {
  const count = (formula: string) => rollAmount(table, roller, "duration", formula);
  if (unit !== "default") return lasting(table, bearer, unit, Math.max(1, yield* count(duration || "1")));
  if (status === "calm") return lasting(table, bearer, "minutes", table.settings.calmMinutes);
  if (status === "electrified") return lasting(table, bearer, "turnStart", 1);
  return STATUSES[status].group === "madness" ? lasting(table, bearer, "hours", yield* count("1d4")) : {};
}

function isInItsFight(table: Table, character: Character, { fight }: Effect): boolean {
  if (!fight) return false;
  return fight === table.fight?.id
    ? !!table.member(character)
    : table.world.fightsOf(character.id).includes(fight);
}

function hasCome(table: Table, character: Character, effect: Effect, ending: Ending): boolean {
  const profile = table.profile(character);
  if (ending === "fight") return !isInItsFight(table, character, effect);
  if (ending === "mana") return mpOf(character, profile) > 0;
  if (ending === "aboveThreshold") return hpOf(character, profile) > -profile.fullHp;
  if (ending === "aboveZero") return hpOf(character, profile) > 0;
  return ending === "aboveTwo" && hpOf(character, profile) > 2;
}

export function hasLapsed(table: Table, character: Character, effect: Effect): boolean {
  if (effect.fixed) return false;
  const { fight } = table;
  const timeIsUp =
    effect.tick !== null && isInItsFight(table, character, effect)
      ? fight?.id === effect.fight && fight.tick >= effect.tick
      : effect.expires !== null && table.time >= effect.expires;
  return (
    timeIsUp ||
    effect.ends.some((ending) => hasCome(table, character, effect, ending)) ||
    isBondBroken(table, character, effect)
  );
}

/** A turn starts or ends, or a round ends: triggers fire, then effects that count this beat run down. */
export function* passBeat(table: Table, character: Character, beat: Beat, beats = 1): Rule {
  const counting = character.effects.filter(({ ends, fixed }) => !fixed && ends.includes(beat));
  yield* fire(table, character, beat);
  for (const effect of counting) {
    if (effect.beats > beats) {
      changeEffect(character, effect.id, { beats: effect.beats - beats });
    } else {
      yield* lose(table, character, effect);
      yield* fireRow(table, character, STATUSES[effect.status], effect, "timeUp");
    }
  }
}
