import { z } from "zod";
import type { Character } from "../../src/rules/model/character";
import { characterOf } from "../library/characters";
import { glyph, slug } from "../library/schema";
import { readYaml, translated } from "../yaml";

/** Column and row, counted from the top left corner of the map. */
const square = z.tuple([z.number(), z.number()]);

/** One token. A `spare` one stays out when four characters play instead of six. */
const piece = z.strictObject({ actor: slug, at: square, spare: z.boolean().default(false) });

const schema = z.strictObject({
  name: translated,
  icon: glyph,
  summary: translated,
  /** The first is set up in the tracker. `wins` is the band, in per cent, that a test keeps the party's chance in. */
  fights: z.record(slug, z.strictObject({ wins: z.tuple([z.int(), z.int()]), foes: z.array(piece).min(1) })),
  party: z.array(piece),
  map: z.strictObject({
    name: translated,
    size: square,
    rooms: z.array(
      z.strictObject({
        at: square,
        size: square,
        floor: z.enum(["stone", "steps", "crypt", "water", "pit"]),
        round: z.boolean().default(false),
      }),
    ),
    props: z.array(z.strictObject({ icon: glyph, size: z.number().default(1), at: z.array(square) })),
  }),
});

const pagesSchema = z.record(slug, z.strictObject({ name: translated, text: translated }));

export type Piece = z.infer<typeof piece>;
export type Adventure = z.infer<typeof schema> & { pages: z.infer<typeof pagesSchema> };

let read: Adventure | undefined;

export const adventure = (): Adventure =>
  (read ??= {
    ...readYaml("adventure/adventure.yaml", schema),
    pages: readYaml("adventure/pages.yaml", pagesSchema),
  });

export type PartySize = 4 | 6;

export interface Encounter {
  slug: string;
  wins: [least: number, most: number];
  heroes: Character[];
  foes: Character[];
}

/** The adventure's fights as the rules see them, for a party of six or of four. */
export function encounters(partySize: PartySize = 6): Encounter[] {
  const { party, fights } = adventure();
  const cast = (pieces: Piece[]) =>
    pieces
      .filter(({ spare }) => !spare || partySize === 6)
      .map(({ actor }, index) => characterOf(actor, `${actor}-${index}`));
  return Object.entries(fights).map(([key, { wins, foes }]) => ({
    slug: key,
    wins,
    heroes: cast(party),
    foes: cast(foes),
  }));
}
