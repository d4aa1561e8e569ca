#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join } from "node:path";
import { install, root, run } from "./setup.mjs";

// An installed package has no sources and comes built.
if (existsSync(join(root, "src"))) {
  await install();
  await run("npm run --silent build");
}
const { serve } = await import("../build/host/server/cli.mjs");
await serve(root);
