import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "es2023",
    lib: {
      entry: "src/main.ts",
      formats: ["es"],
      fileName: () => "season-of-gates.mjs",
      cssFileName: "season-of-gates",
    },
    rolldownOptions: {
      output: {
        // Foundry revives a stored roll by the name of its class.
        keepNames: true,
        minify: true,
        assetFileNames: "[name][extname]",
        chunkFileNames: "chunks/[name]-[hash].mjs",
      },
    },
  },
});
