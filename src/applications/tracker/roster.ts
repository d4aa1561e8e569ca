import { SYSTEM_ID } from "../../constants";
import { t } from "../../text/labels";
import { notify } from "../../text/notify";
import { partyMembers } from "../party/members";
import { state } from "./state";

type Fighter = Actor.Implementation;

/** Marks an actor that was made for one fight. */
const COPY = `flags.${SYSTEM_ID}.fightCopy`;
const isCopy = (actor: Fighter) => foundry.utils.getProperty(actor, COPY) === true;

const isIn = (combat: Combat.Implementation, actor: Fighter) =>
  combat.combatants.some((combatant) => combatant.actor === actor);

/** The lowest number that neither an actor nor a combatant goes by. */
function freeNumber(...names: string[]): number {
  const taken = new Set([
    ...game.actors.map(({ name }) => name),
    ...game.combats.contents.flatMap(({ combatants }) =>
      combatants.contents.flatMap(({ name, actor }) => [name, actor?.prototypeToken.name]),
    ),
  ]);
  let number = 1;
  while (names.some((name) => taken.has(`${name} ${number}`))) number++;
  return number;
}

/** A character joins as itself. An NPC gets a numbered copy, so that two goblins do not share their wounds. */
async function fighterFor(source: Fighter): Promise<Fighter | undefined> {
  if (!source.pack && (source.type === "character" || isCopy(source))) return source;
  const data: object = source.pack
    ? game.actors.fromCompendium(source, { clearFolder: true })
    : { ...source.toObject(), _id: undefined };
  if (source.type !== "character") {
    const known = source.prototypeToken.name || source.name;
    const number = freeNumber(source.name, known);
    foundry.utils.mergeObject(data, {
      name: `${source.name} ${number}`,
      prototypeToken: { name: `${known} ${number}`, actorLink: true },
      [COPY]: true,
    });
  }
  return Actor.implementation.create(data as Actor.CreateData);
}

async function enlistNow(combat: Combat.Implementation, source: Fighter, hidden: boolean): Promise<void> {
  const actor = source.isCharacter ? await fighterFor(source) : undefined;
  if (!actor) return;
  if (isIn(combat, actor)) {
    notify("info", t("Tracker.alreadyIn"));
    return;
  }
  // With its token, the combatant can be found on the map, and the map's own toggle does not add it twice.
  const token = canvas.scene?.tokens.find((each) => each.actorLink && each.actorId === actor.id);
  const place = token && { tokenId: token.id, sceneId: token.parent?.id };
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, hidden, ...place }]);
}

let enlisting: Promise<void> = Promise.resolve();

/** Adds an actor to a fight. Each waits for the one before, so that quick clicks get different numbers. */
export function enlist(combat: Combat.Implementation, source: Fighter, hidden = false): Promise<void> {
  const add = () => enlistNow(combat, source, hidden);
  return (enlisting = enlisting.then(add, add));
}

export async function enlistParty(combat: Combat.Implementation): Promise<void> {
  for (const actor of partyMembers()) if (!isIn(combat, actor)) await enlist(combat, actor);
}

/** Copies that nothing will use once this fight is over. */
export const spentCopies = (ending: Combat.Implementation): Fighter[] =>
  game.actors.filter(
    (actor) =>
      isCopy(actor) &&
      !actor.placedTokens.length &&
      !game.combats.some((combat) => combat !== ending && isIn(combat, actor)),
  );

/** Ends a fight. Copies that are kept become ordinary actors, and are not asked about again. */
export async function endFight(combat: Combat.Implementation, clear: boolean): Promise<void> {
  const ids = spentCopies(combat).map(({ id }) => id ?? "");
  if (ids.length && clear) await Actor.deleteDocuments(ids);
  else if (ids.length) await Actor.updateDocuments(ids.map((_id) => ({ _id, [COPY]: false })));
  await combat.delete();
}

/** Everyone who could be added, for a list: the world's actors, then each compendium's. */
export function recruits(): object[] {
  const group = (label: string, entries: { uuid: string; name?: string }[]) => ({
    label,
    options: entries
      .map(({ uuid, name = "" }) => ({ uuid, name, selected: uuid === state.recruit }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  });
  const own = (type: string) => game.actors.filter((actor) => actor.type === type && !isCopy(actor));
  return [
    ...["npc", "character"].map((type) => group(game.i18n.localize(`TYPES.Actor.${type}`), own(type))),
    ...game.packs
      .filter(({ documentName }) => documentName === "Actor")
      .map(({ title, index }) => group(title, index.contents)),
  ].filter(({ options }) => options.length);
}
