import { z } from "zod";
import { readYaml, translated, words } from "../yaml";

/** What a chapter's opening and a rule have in common. All but the title is Markdown. */
const passage = z.strictObject({
  title: translated,
  text: translated,
  rulings: z.array(translated).default([]),
  defaults: z.array(translated).default([]),
  example: translated.optional(),
});

export const chapterSchema = passage.extend({
  letter: z.string().regex(/^[A-Z]$/),
  rules: z.array(passage.extend({ id: z.string().regex(/^[A-Z][1-9]\d?$/) })).min(1),
});

const bookSchema = z.strictObject({
  title: translated,
  chapters: z.array(words),
  labels: z.record(z.enum(["contents", "ruling", "default", "example"]), translated),
  preface: passage,
});

export type Passage = z.infer<typeof passage>;
export type Chapter = z.infer<typeof chapterSchema> & { slug: string };
export type Rulebook = Omit<z.infer<typeof bookSchema>, "chapters"> & { chapters: Chapter[] };

export function readRulebook(): Rulebook {
  const book = readYaml("rulebook/book.yaml", bookSchema);
  const chapters = book.chapters.map((slug) => ({
    ...readYaml(`rulebook/chapters/${slug}.yaml`, chapterSchema),
    slug,
  }));
  return { ...book, chapters };
}
