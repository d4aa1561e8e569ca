import { cp } from "node:fs/promises";
import { build } from "vite";
import { buildHost } from "./build/host";
import { writeIcons } from "./build/icons";
import { writeLanguages } from "./build/languages";
import { writeManifest } from "./build/manifest";
import { writePacks } from "./build/packs";
import { writeZip } from "./build/zip";

await build();
await Promise.all([
  writeManifest("dist/system.json"),
  cp("LICENSE", "dist/LICENSE"),
  cp("templates", "dist/templates", { recursive: true }),
  cp("CREDITS.md", "dist/CREDITS.md"),
  cp("node_modules/@fontsource/cormorant-sc/LICENSE", "dist/font-licence.txt"),
  writeLanguages("dist/lang"),
  writeIcons("dist/icons"),
  writePacks("dist"),
]);
await writeZip("dist", "build/season-of-gates.zip");
await buildHost();
