import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

interface Tree {
  [key: string]: string | Tree;
}

function flatten(tree: Tree, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/** Every string of a language by its dotted key, joined from the files of `lang/<language>/`. */
export async function readLanguage(language: Language): Promise<Record<string, string>> {
  const strings: Record<string, string> = {};
  for (const file of (await readdir(`lang/${language}`)).sort()) {
    const tree = JSON.parse(await readFile(`lang/${language}/${file}`, "utf8")) as Tree;
    for (const [key, text] of flatten(tree)) {
      if (key in strings) throw new Error(`lang/${language}/${file} repeats the key ${key}`);
      strings[key] = text;
    }
  }
  return strings;
}

export async function writeLanguages(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const language of LANGUAGES) {
    await writeFile(`${folder}/${language}.json`, JSON.stringify(await readLanguage(language), null, 1));
  }
}
