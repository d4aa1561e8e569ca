import { GRID, ROCK } from "../../../content/adventure/map";
import { adventure, type Piece } from "../../../content/adventure/source";
import { stableId } from "../../../content/ids";
import { actorEntry } from "../../../content/library/characters";
import { findEntry, library } from "../../../content/library/source";
import { storedRatings } from "../../../content/ratings";
import { MAP_FILE, SYSTEM_ID, systemPath } from "../../../src/constants";
import type { Language } from "../languages";
import { textPages } from "../rulebook";
import { folderId, folderSource, html, iconPath, label, STATS, type Source } from "./common";
import { actorSource, entryId, tokenLook } from "./entries";

const id = (...parts: string[]) => stableId("adventure", ...parts);
const SCENE_ID = id("scene");
// Apart from the bestiary's ids, so that importing never overwrites a creature that the GM took from there.
const actorId = (slug: string) => id("actor", slug);
/** CONST.DOCUMENT_OWNERSHIP_LEVELS. */
const [NONE, OWNER] = [0, 3];

const actorLink = (slug: string, language: Language) =>
  `@UUID[Actor.${actorId(slug)}]{${actorEntry(slug).name[language]}}`;

function itemLink(slug: string, language: Language): string {
  const { name } = findEntry(library().equipment, slug);
  return `@UUID[Compendium.${SYSTEM_ID}.equipment-${language}.Item.${entryId(slug)}]{${name[language]}}`;
}

function fightSummary(slug: string, language: Language): string {
  const foes = adventure().fights[slug]?.foes;
  if (!foes) throw new Error(`The adventure has no fight "${slug}"`);
  const tally = (pieces: Piece[], name: (actor: string) => string) =>
    [...new Set(pieces.map(({ actor }) => actor))]
      .map((actor) => `${name(actor)} × ${pieces.filter((piece) => piece.actor === actor).length}`)
      .join(", ");
  const roster = label("foes", language, {
    foes: tally(foes, (actor) => actorLink(actor, language)),
    spare: tally(
      foes.filter(({ spare }) => spare),
      (actor) => actorEntry(actor).name[language],
    ),
  });
  const [six, four] = [storedRatings().six[slug], storedRatings().four[slug]];
  if (!six || !four) return roster;
  const figures = {
    six: six.wins,
    four: four.wins,
    rounds: six.rounds,
    falls: six.falls.toLocaleString(language),
  };
  return `${roster}\n\n${label("forecast", language, figures)}`;
}

const LINKS = { actor: actorLink, item: itemLink, fight: fightSummary };

function journalSource(language: Language): Source {
  const { name, pages } = adventure();
  const linked = (markdown: string) =>
    markdown.replace(/@(actor|item|fight)\[([\w-]+)]/g, (_, kind: keyof typeof LINKS, slug: string) =>
      LINKS[kind](slug, language),
    );
  return {
    _id: id("journal"),
    name: name[language],
    pages: textPages(
      Object.entries(pages).map(([slug, page]) => ({
        _id: id("page", slug),
        name: page.name[language],
        content: html(linked(page.text[language]), language),
      })),
    ).map((page) => ({ ...page, _stats: STATS })),
    ownership: { default: NONE },
    _stats: STATS,
  };
}

/** Tokens of one creature are numbered. */
function tokenSources(group: string, pieces: Piece[], hidden: boolean, language: Language) {
  return pieces.map((piece) => {
    const look = tokenLook(actorEntry(piece.actor), language);
    const twins = pieces.filter(({ actor }) => actor === piece.actor);
    const number = twins.indexOf(piece) + 1;
    return {
      ...look,
      _id: id("token", group, piece.actor, String(number)),
      name: twins.length > 1 ? `${look.name} ${number}` : look.name,
      actorId: actorId(piece.actor),
      x: piece.at[0] * GRID,
      y: piece.at[1] * GRID,
      hidden,
    };
  });
}

const PLACEABLES = ["drawings", "lights", "notes", "regions", "sounds", "templates", "tiles", "walls"];

function sceneSource(tokens: object[], language: Language): Source {
  const { name, size } = adventure().map;
  return {
    _id: SCENE_ID,
    name: name[language],
    width: size[0] * GRID,
    height: size[1] * GRID,
    // With no padding, a token's place is its place on the picture.
    padding: 0,
    background: { src: systemPath(MAP_FILE) },
    backgroundColor: ROCK,
    grid: { size: GRID, alpha: 0.1 },
    initial: { x: 9 * GRID, y: 7 * GRID, scale: 0.6 },
    // The map has no walls or lights to see by.
    tokenVision: false,
    tokens,
    // v14 has to migrate the scene, and may read whatever one that v13 has saved would hold.
    foreground: null,
    foregroundElevation: null,
    fog: { exploration: false, overlay: null, colors: { explored: null, unexplored: null } },
    environment: {},
    ...Object.fromEntries(PLACEABLES.map((collection) => [collection, []])),
    flags: {},
    _stats: STATS,
  };
}

// It is tied to no scene and names its combatants itself, because Foundry imports combats before scenes.
const combatSource = (tokens: ReturnType<typeof tokenSources>): Source => ({
  _id: id("combat"),
  type: "base",
  scene: null,
  round: 0,
  turn: null,
  combatants: tokens.map((token) => ({
    _id: id("combatant", token._id),
    type: "base",
    name: token.name,
    img: token.texture.src,
    actorId: token.actorId,
    tokenId: token._id,
    sceneId: SCENE_ID,
    _stats: STATS,
  })),
  _stats: STATS,
});

/** The starter adventure, as the source of an Adventure document. */
export function adventureSource(language: Language): Source {
  const { name, summary, party, fights } = adventure();
  const heroes = tokenSources("party", party, false, language);
  const foes = Object.entries(fights).map(([slug, fight], index) =>
    tokenSources(slug, fight.foes, index > 0, language),
  );
  const pieces = [...party, ...Object.values(fights).flatMap((fight) => fight.foes)];
  const actors = [...new Set(pieces.map(({ actor }) => actor))].map(actorEntry).map((entry) => {
    const hero = entry.outline.type === "character";
    return {
      ...actorSource(entry, language),
      _id: actorId(entry.slug),
      folder: folderId("Actor", hero ? entry.folder : name),
      // Players can take a hero at once, with nothing for the GM to set up.
      ownership: { default: hero ? OWNER : NONE },
    };
  });
  const folders = new Set([...library().heroes.map(({ folder }) => folder), name]);
  return {
    _id: id(),
    name: name[language],
    img: iconPath("adventure"),
    caption: "",
    description: html(summary[language], language),
    actors,
    folders: [...folders].map((folder) => folderSource("Actor", folder, language)),
    journal: [journalSource(language)],
    scenes: [sceneSource([...heroes, ...foes.flat()], language)],
    combats: [combatSource([...heroes, ...(foes[0] ?? [])])],
    _stats: STATS,
  };
}
