import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";

const words = z.string().trim().min(1);
const translated = z.strictObject({ en: words, ru: words });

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

function read<Data>(file: string, schema: z.ZodType<Data>): Data {
  const result = schema.safeParse(parse(readFileSync(new URL(file, import.meta.url), "utf8")));
  if (!result.success) throw new Error(`content/rulebook/${file}:\n${z.prettifyError(result.error)}`);
  return result.data;
}

export function readRulebook(): Rulebook {
  const book = read("book.yaml", bookSchema);
  const chapters = book.chapters.map((slug) => ({ ...read(`chapters/${slug}.yaml`, chapterSchema), slug }));
  return { ...book, chapters };
}
