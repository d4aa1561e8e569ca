import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { collectionOf, embeddedIn } from "../shared/documents";
import type { Data } from "../shared/objects";

/** Reads a compiled pack, laid out as in foundryvtt-cli's lib/package.mjs. LevelDB locks its folder, hence the copy. */
export async function readPack(folder: string, type: string): Promise<Data[]> {
  const copy = await mkdtemp(join(tmpdir(), "pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    const entries = new Map(await database.iterator().all());
    await database.close();
    const assemble = (kind: string, level: string, id: string): Data => {
      const source = entries.get(`!${level}!${id}`);
      if (!source) throw new Error(`${folder} lacks !${level}!${id}`);
      for (const [key, child] of embeddedIn(kind))
        source[key] = ((source[key] ?? []) as string[]).map((childId) =>
          assemble(child, `${level}.${key}`, `${id}.${childId}`),
        );
      return source;
    };
    const level = collectionOf(type);
    return [...entries.keys()]
      .filter((key) => key.startsWith(`!${level}!`))
      .map((key) => assemble(type, level, key.slice(level.length + 2)));
  } finally {
    await rm(copy, { recursive: true });
  }
}
