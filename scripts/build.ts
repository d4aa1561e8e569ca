import { cp } from "node:fs/promises";
import { build } from "vite";
import { writeLanguages } from "./build/languages";
import { writeZip } from "./build/zip";

await build();
await Promise.all([
  cp("system.json", "dist/system.json"),
  cp("templates", "dist/templates", { recursive: true }),
  writeLanguages("dist/lang"),
]);
await writeZip("dist", "build/season-of-gates.zip");
