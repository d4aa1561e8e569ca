import { defineConfig } from "vite";

const CLASS_NAMES = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  worker: {
    format: "es",
    rolldownOptions: { output: { minify: true, entryFileNames: "chunks/forecast-worker-[hash].mjs" } },
  },
  build: {
    target: "es2023",
    minify: false,
    cssMinify: true,
    lib: {
      entry: "src/main.ts",
      formats: ["es"],
      fileName: () => "season-of-gates.mjs",
      cssFileName: "season-of-gates",
    },
    rolldownOptions: {
      output: {
        // Foundry revives a stored roll, and remembers a chosen sheet, by the name of its class.
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES }, codegen: true },
        // One file for all that start-up needs: it compresses better than the pieces that windows share.
        codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
        assetFileNames: "[name][extname]",
        chunkFileNames: "chunks/[name]-[hash].mjs",
      },
    },
  },
});
