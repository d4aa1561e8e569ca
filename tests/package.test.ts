import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { releaseManifest } from "../scripts/build/manifest";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const manifest = read("system.json");
const environment = {
  GITHUB_REF_TYPE: "tag",
  GITHUB_REF_NAME: `v${manifest.version}`,
  GITHUB_SERVER_URL: "https://example.com",
  GITHUB_REPOSITORY: "owner/fork",
};

test("the manifest, the package and the changelog name one version", () => {
  expect(manifest.version).toBe(read("package.json").version);
  expect(readFileSync("CHANGELOG.md", "utf8")).toContain(`## ${manifest.version}`);
});

test("a tag's manifest points at the repository that built it", () => {
  expect(releaseManifest(manifest, environment)).toMatchObject({
    manifest: "https://example.com/owner/fork/releases/latest/download/system.json",
    download: `https://example.com/owner/fork/releases/download/v${manifest.version}/season-of-gates.zip`,
  });
  expect(releaseManifest(manifest, { ...environment, GITHUB_REF_TYPE: "branch" })).not.toHaveProperty(
    "download",
  );
  expect(() => releaseManifest(manifest, { ...environment, GITHUB_REF_NAME: "v9.9.9" })).toThrow(/tag/);
});

test("the zip holds all that the manifest names, and neither the stand-in nor template.json", () => {
  const files = Object.keys(unzipSync(readFileSync("build/season-of-gates.zip")));
  const named = [
    "system.json",
    "LICENSE",
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
  ];
  expect(files).toEqual(expect.arrayContaining(named));
  expect(files.filter((name) => /^(host|template\.json)/.test(name))).toEqual([]);
});

test("start-up loads at most 56 kB of gzipped JS and CSS, with no forecast, advice, export or import", () => {
  const files = new Set(
    [...manifest.esmodules, ...manifest.styles.map(({ src }) => src)].map((name) => join("dist", name)),
  );
  for (const file of files) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from|import)\s*"(\.[^"]+)"/g))
      files.add(join(dirname(file), path));
  }
  expect([...files].join(" ")).toContain("core-");
  expect([...files].join(" ")).not.toMatch(/forecast|advice|export|import/);
  expect(
    [...files].reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0),
  ).toBeLessThanOrEqual(56_000);
  const lazy = readdirSync("dist/chunks").join(" ");
  for (const name of ["forecast-worker", "advice", "export-window", "import-window"])
    expect(lazy).toContain(name);
});
