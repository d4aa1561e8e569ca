import { existsSync } from "node:fs";
import { findChromium } from "./chromium.mjs";
import { install, run } from "./setup.mjs";

async function getChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version"))
    await run(
      "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium chromium-headless-shell fonts-dejavu-core",
      {
        DEBIAN_FRONTEND: "noninteractive",
      },
    );
  else await run("npx playwright install chromium");
}

await install();
// Types and lint each keep only one core busy.
await Promise.all([getChromium(), run("npm run types && npm run build"), run("npm run lint")]);
await run("npm run test:unit");
await run("npm run test:browser");
