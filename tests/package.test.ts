import { readFileSync } from "node:fs";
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
