import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Imports run one way: a layer may not import the ones named here. */
const layer = (files, above) => ({
  files,
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [...above, "host", "content"].map((folder) => `**/${folder}/**`) },
    ],
  },
});

export default defineConfig(
  { ignores: ["dist", "build", "test-results", "playwright-report"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { "no-undef": "off" } },
  {
    files: ["src/**/*.ts", "host/**/*.ts", "scripts/**/*.ts", "content/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-unused-vars": [
        "error",
        { varsIgnorePattern: "^Typed", argsIgnorePattern: "^_" },
      ],
      // Both fire on idioms that Foundry's types require.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/no-useless-constructor": "off",
    },
  },
  {
    files: ["src/**"],
    ignores: ["src/text/notify.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "ui", property: "notifications", message: "Use `notify`, which escapes the text." },
      ],
    },
  },
  layer(["src/**"], []),
  layer(["src/referee/**"], ["applications"]),
  layer(["src/{data,documents,dice,text}/**"], ["applications", "referee"]),
  layer(["src/rules/**"], ["applications", "referee", "data", "documents", "text"]),
  {
    // The folder's own tsconfig leaves out Foundry and the DOM; these two remain.
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
