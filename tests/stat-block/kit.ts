import { readLanguage } from "../../scripts/build/languages";
import { readStatBlock } from "../../src/rules/stat-block/read";
import { vocabularyOf } from "../../src/rules/stat-block/vocabulary";
import { writeStatBlock } from "../../src/rules/stat-block/write";

export const strings = { en: await readLanguage("en"), ru: await readLanguage("ru") };
export const vocabulary = vocabularyOf([strings.en, strings.ru]);

/** A reading, with each mark as `doubt: the text that it covers`. */
export function read(text, options?) {
  const reading = readStatBlock(text, vocabulary, options);
  const doubts = reading.marks.map(({ doubt, from, to }) => `${doubt}: ${text.slice(from, to)}`);
  return { ...reading, ...reading.character, doubts };
}

export const write = (block, language = "en", settings?) =>
  writeStatBlock(block, strings[language], vocabulary, settings);
