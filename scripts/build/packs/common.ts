import { marked } from "marked";
import { z } from "zod";
import { stableId } from "../../../content/ids";
import type { Entry } from "../../../content/library/source";
import { readYaml, translated, type Translated } from "../../../content/yaml";
import { SYSTEM_ID, systemPath } from "../../../src/constants";
import manifest from "../../../system.json";
import type { Language } from "../languages";
import { ruleLink } from "../rulebook";

export type Source = Record<string, unknown> & { _id: string };

/** A pack's documents and the folders that hold them. */
export interface Pack {
  documents: Source[];
  folders?: Source[];
}

/** Foundry refuses a document from a newer core, and migrates one that names none. */
export const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: SYSTEM_ID,
  systemVersion: manifest.version,
};

export const iconPath = (name: string): string => systemPath(`icons/${name}.svg`);

const LABELS = readYaml("labels.yaml", z.record(z.string(), translated));

export function label(key: string, language: Language, values: Record<string, string | number> = {}): string {
  const text = LABELS[key]?.[language];
  if (!text) throw new Error(`content/labels.yaml has no "${key}"`);
  return text.replace(/{(\w+)}/g, (_, name: string) => String(values[name]));
}

export const html = (markdown: string, language: Language): string =>
  marked
    .parse(
      markdown.replace(/@rule\[(\w+)]/g, (_, id: string) => ruleLink(id, language)),
      { async: false },
    )
    .trim();

/** An entry's text, anything `more`, and the note on whose figures these are. */
export function description({ text, printed }: Entry, language: Language, ...more: string[]): string {
  const origin = printed
    ? label("printed", language, { printed: printed[language] })
    : label("ours", language);
  return html([text?.[language] ?? "", ...more, `*${origin}*`].join("\n\n"), language);
}

export const folderId = (type: string, name: Translated): string => stableId("folder", type, name.en);

export const folderSource = (type: string, name: Translated, language: Language): Source => ({
  _id: folderId(type, name),
  name: name[language],
  type,
  sorting: "a",
  _stats: STATS,
});

/** The entries as a pack, in folders unless they all share one. */
export function filed<Filed extends Entry>(
  type: string,
  entries: Filed[],
  language: Language,
  source: (entry: Filed, language: Language) => Source,
): Pack {
  const names = [...new Set(entries.map(({ folder }) => folder))];
  if (names.length === 1) return { documents: entries.map((entry) => source(entry, language)) };
  return {
    documents: entries.map((entry) => ({ ...source(entry, language), folder: folderId(type, entry.folder) })),
    folders: names.map((name) => folderSource(type, name, language)),
  };
}
