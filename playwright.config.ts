import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.mjs";

// A real Foundry has one world and one generation.
const real = Boolean(process.env.FOUNDRY_URL);

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: real ? 1 : 2,
  timeout: real ? 300_000 : 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: findChromium() },
  },
  projects: real
    ? [{ name: "foundry" }]
    : [
        { name: "v13", use: { generation: 13 }, grepInvert: /@once/ },
        { name: "v14", use: { generation: 14 } },
      ],
});
