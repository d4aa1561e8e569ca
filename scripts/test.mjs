import { existsSync } from "node:fs";
import { findChromium } from "./chromium.mjs";
import { install, run } from "./setup.mjs";

install();
if (!findChromium()) {
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version"))
    run("apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core", {
      DEBIAN_FRONTEND: "noninteractive",
    });
  else run("npx playwright install chromium");
}
for (const script of ["types", "lint", "build", "test:unit", "test:browser"]) run(`npm run ${script}`);
