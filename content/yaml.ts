import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";

export const words = z.string().trim().min(1);
export const translated = z.strictObject({ en: words, ru: words });
export type Translated = z.infer<typeof translated>;

/** A file under `content/`, checked against its schema. */
export function readYaml<Data>(file: string, schema: z.ZodType<Data>): Data {
  const result = schema.safeParse(parse(readFileSync(new URL(file, import.meta.url), "utf8")));
  if (!result.success) throw new Error(`content/${file}:\n${z.prettifyError(result.error)}`);
  return result.data;
}
