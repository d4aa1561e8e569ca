import type { Character } from "./character";
import type { Fight } from "./fight";
import type { CharacterId } from "./ids";
import type { Settings } from "./settings";

/** What a rule may look at. Characters are fetched one by one, so a large world costs nothing. */
export interface World {
  readonly settings: Settings;
  readonly time: number;
  /** The fight that the action belongs to. */
  readonly fight: Fight | null;
  character(id: CharacterId): Readonly<Character> | undefined;
  /** The ids of the started fights that a character is in. */
  fightsOf(id: CharacterId): readonly string[];
}

/** The same world, with this character in place of the stored one. */
export const withCharacter = (world: World, character: Character): World => ({
  ...world,
  character: (id) => (id === character.id ? character : world.character(id)),
});
