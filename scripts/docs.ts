import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { DOCS_FOLDER, docsPages } from "../content/rulebook/docs-pages";

const pages = await docsPages();
await rm(DOCS_FOLDER, { recursive: true, force: true });
for (const [path, text] of pages) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}
