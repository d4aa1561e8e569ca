import { z } from "zod";
import { DEFAULT_SETTINGS } from "../src/rules/model/settings";
import type { Character } from "../src/rules/model/character";
import type { World } from "../src/rules/model/world";
import { forecast, stage, type Scenario } from "../src/rules/tactics/forecast";
import { Simulation } from "../src/rules/tactics/simulation";
import { encounters, type PartySize } from "./adventure/source";
import { characterOf } from "./library/characters";
import { library } from "./library/source";
import { readYaml } from "./yaml";

const SEED = 1;
const DUELS = 50;
const GROUP_FIGHTS = 100;
/** A group is within the party's strength if the party fails to beat it no more often than this. */
const GROUP_FAILURES = 10;
const ADVENTURE_FIGHTS = 400;
const LARGEST_GROUP = 30;

const NEW_WORLD: World = {
  settings: DEFAULT_SETTINGS,
  time: 0,
  fight: null,
  character: () => undefined,
  fightsOf: () => [],
};

const percent = (share: number) => Math.round(share * 100);

/** Rested heroes go first, and everybody starts apart. */
function scenario(heroes: Character[], foes: Character[], count = 1): Scenario {
  return stage(NEW_WORLD, [
    ...heroes.map((character) => ({ character, side: "players" as const, count: 1 })),
    ...foes.map((character) => ({ character, side: "enemies" as const, count })),
  ]);
}

function isSafe(fight: Scenario): boolean {
  const simulation = new Simulation(fight, SEED);
  let failures = 0;
  for (let index = 0; index < GROUP_FIGHTS && failures <= GROUP_FAILURES; index++)
    if (!simulation.run(index, 1).won.length) failures++;
  return failures <= GROUP_FAILURES;
}

const creatureRating = z.strictObject({
  /** How often one of them beats a lone ready character, in per cent. */
  duel: z.int(),
  /** The most of them that the six ready characters beat nine times in ten. */
  group: z.int(),
});

const fightRating = z.strictObject({ wins: z.int(), rounds: z.int(), falls: z.number() });

export function rateCreature(slug: string): z.infer<typeof creatureRating> {
  const heroes = library().heroes.map((hero) => characterOf(hero.slug));
  const foes = [characterOf(slug)];
  const duels = heroes.map((hero) => forecast(scenario([hero], foes), DUELS, SEED).loss.value);
  let [group, tooMany] = [0, LARGEST_GROUP + 1];
  while (tooMany - group > 1) {
    const count = Math.floor((group + tooMany) / 2);
    if (isSafe(scenario(heroes, foes, count))) group = count;
    else tooMany = count;
  }
  return { duel: percent(duels.reduce((sum, share) => sum + share) / duels.length), group };
}

export function rateFights(
  size: PartySize,
  fights = ADVENTURE_FIGHTS,
): Record<string, z.infer<typeof fightRating>> {
  return Object.fromEntries(
    encounters(size).map(({ slug, heroes, foes }) => {
      const { win, meanRounds, heroes: fates } = forecast(scenario(heroes, foes), fights, SEED);
      const falls = fates.reduce((sum, fate) => sum + fate.falls.value, 0);
      return [
        slug,
        {
          wins: percent(win.value),
          rounds: Math.round(meanRounds?.value ?? 0),
          falls: Number(falls.toFixed(1)),
        },
      ];
    }),
  );
}

const schema = z.strictObject({
  creatures: z.record(z.string(), creatureRating),
  six: z.record(z.string(), fightRating),
  four: z.record(z.string(), fightRating),
});
export type Ratings = z.infer<typeof schema>;

let read: Ratings | undefined;

/** As `npm run rate` last wrote them, so that a build plays no fights. */
export const storedRatings = (): Ratings => (read ??= readYaml("ratings.yaml", schema));
