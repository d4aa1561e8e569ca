import { build } from "vite";

/** Bundles the stand-in for Foundry: its page, and its server with all that is not native code. */
export async function buildHost(): Promise<void> {
  const shared = { configFile: false, publicDir: false, logLevel: "warn", base: "./" } as const;
  await build({
    ...shared,
    build: {
      target: "es2023",
      outDir: "build/host/client",
      minify: false,
      modulePreload: false,
      chunkSizeWarningLimit: 1000,
      // Hooks are named after classes.
      rolldownOptions: {
        input: { client: "host/client/main.ts" },
        output: { keepNames: true, entryFileNames: "[name].js", assetFileNames: "[name][extname]" },
      },
    },
  });
  await build({
    ...shared,
    ssr: { noExternal: true, external: ["classic-level"] },
    build: {
      target: "node20",
      ssr: "host/server/cli.ts",
      outDir: "build/host/server",
      rolldownOptions: { output: { entryFileNames: "cli.mjs" } },
    },
  });
}
