import { ruleSettings } from "../../data/settings";
import type { StatBlock } from "../../rules/stat-block/read";
import { vocabularyOf, type Vocabulary } from "../../rules/stat-block/vocabulary";
import { writeStatBlock } from "../../rules/stat-block/write";
import { t } from "../../text/labels";
import { LANGUAGES, loadStrings, type Language } from "../../text/languages";

/** Stat blocks are read in every language, and written in the user's. */
export interface Wording {
  vocabulary: Vocabulary;
  write: (block: StatBlock) => string;
}

let vocabulary: Vocabulary | undefined;

export async function loadWording(): Promise<Wording> {
  const languages = await Promise.all(LANGUAGES.map(loadStrings));
  const own = await loadStrings(t("Format.locale") as Language);
  const known = (vocabulary ??= vocabularyOf(languages));
  return { vocabulary: known, write: (block) => writeStatBlock(block, own, known, ruleSettings()) };
}
