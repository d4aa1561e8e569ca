import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mapSvg } from "../../content/adventure/map";
import { adventure } from "../../content/adventure/source";
import { library } from "../../content/library/source";
import { MAP_FILE } from "../../src/constants";
import manifest from "../../system.json";
import type { Language } from "./languages";
import { adventureSource } from "./packs/adventure";
import { filed, STATS, type Pack, type Source } from "./packs/common";
import { actorSource, itemSource } from "./packs/entries";
import { tablesPack } from "./packs/tables";
import { rulebookJournal } from "./rulebook";

function rulesPack(language: Language): Pack {
  const { pages, ...journal } = rulebookJournal(language);
  return {
    documents: [{ ...journal, pages: pages.map((page) => ({ ...page, _stats: STATS })), _stats: STATS }],
  };
}

/** Each kind of pack, with the collection that its documents are stored under. */
const KINDS: Record<string, [collection: string, make: (language: Language) => Pack | Promise<Pack>]> = {
  rules: ["journal", rulesPack],
  equipment: ["items", (language) => filed("Item", library().equipment, language, itemSource)],
  talents: ["items", (language) => filed("Item", library().talents, language, itemSource)],
  bestiary: ["actors", (language) => filed("Actor", library().bestiary, language, actorSource)],
  heroes: ["actors", (language) => filed("Actor", library().heroes, language, actorSource)],
  tables: ["tables", tablesPack],
  adventure: ["adventures", (language) => ({ documents: [adventureSource(language)] })],
};

/** The embedded documents that a pack stores under keys of their own. An Adventure holds its documents inline. */
const EMBEDDED: Partial<Record<string, string>> = { actors: "items", journal: "pages", tables: "results" };

/** The CLI silently skips a document with no `_key`. */
function keyed(collection: string, source: Source): Source {
  const field = EMBEDDED[collection];
  const withKey = (child: Source) => ({
    ...child,
    _key: `!${collection}.${field}!${source._id}.${child._id}`,
  });
  return {
    ...source,
    ...(field && { [field]: (source[field] as Source[]).map(withKey) }),
    _key: `!${collection}!${source._id}`,
  };
}

async function writePack(name: string, destination: string): Promise<void> {
  const [kind = "", language] = name.split("-");
  if (!KINDS[kind]) throw new Error(`system.json lists the pack "${name}", which nothing builds`);
  const [collection, make] = KINDS[kind];
  const { documents, folders = [] } = await make(language as Language);
  const sources = [
    ...documents.map((source) => keyed(collection, source)),
    ...folders.map((source) => keyed("folders", source)),
  ];
  const staging = await mkdtemp(join(tmpdir(), "pack-"));
  try {
    await Promise.all(
      sources.map((source) => writeFile(join(staging, `${source._id}.json`), JSON.stringify(source))),
    );
    await compilePack(staging, destination);
  } finally {
    await rm(staging, { recursive: true });
  }
}

/** Compiles every pack that the manifest lists, and draws the adventure's map. */
export async function writePacks(system: string): Promise<void> {
  const map = join(system, MAP_FILE);
  await mkdir(dirname(map), { recursive: true });
  await Promise.all([
    writeFile(map, mapSvg(adventure().map)),
    ...manifest.packs.map(({ name, path }) => writePack(name, join(system, path))),
  ]);
}
