import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { zipSync, type Zippable } from "fflate";

export async function writeZip(folder: string, archive: string): Promise<void> {
  const files: Zippable = {};
  for (const name of await readdir(folder, { recursive: true })) {
    const path = join(folder, name);
    if ((await stat(path)).isFile()) files[name.replaceAll(sep, "/")] = await readFile(path);
  }
  await mkdir(dirname(archive), { recursive: true });
  await writeFile(archive, zipSync(files));
}
