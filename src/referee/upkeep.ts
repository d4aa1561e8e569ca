import { ruleSettings } from "../data/settings";
import { resolve, runWith } from "../rules/engine/resolve";
import { act } from "./act";
import { audienceFor } from "./audience";
import { pages } from "./ledger";
import { storedWorld } from "./world";

/** The action that set the clock to where it stands, if that was the last thing to happen. */
function clockMover(): string | undefined {
  const page = pages().at(-1);
  const entry = page?.state === "done" ? page.entry : undefined;
  return entry?.step &&
    entry.writes.flat().some((write) => write.kind === "time" && write.after === game.time.worldTime)
    ? page?.id
    : undefined;
}

/** Those of these actors for whom something has run out or come due. */
export function dueAmong(actors: Iterable<Actor.Implementation>): Actor.Implementation[] {
  const world = storedWorld();
  const weekly = ruleSettings().woundModel === "investigator";
  return [...actors].filter((actor) => {
    if (!actor.isCharacter) return false;
    const { effects, vitals } = actor.system.snapshot;
    if (!effects.length && !vitals.mpLost && !(weekly && vitals.hpLost)) return false;
    const step = { actor: null, action: { type: "upkeep" as const, characters: [actor.uuid] } };
    const { changes, events } = runWith(resolve(world, step, { id: "", gm: true }), () => null);
    return changes.length + events.length > 0;
  });
}

export async function keepUp(due: readonly Actor.Implementation[]): Promise<void> {
  const cause = due.length ? clockMover() : undefined;
  // Players have no business knowing which NPCs exist elsewhere in the world.
  const post = (npc: boolean) => {
    const characters = due.filter(({ type }) => (type !== "character") === npc).map(({ uuid }) => uuid);
    const audience = audienceFor(npc ? "gm" : "public");
    return characters.length ? act(null, { type: "upkeep", characters }, {}, { cause, audience }) : undefined;
  };
  await Promise.all([post(false), post(true)]);
}
