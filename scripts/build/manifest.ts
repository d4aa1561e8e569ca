import { readFile, writeFile } from "node:fs/promises";

type Manifest = Record<string, unknown> & { id: string; version: string };

/** The variables that GitHub Actions sets. */
type Environment = Partial<
  Record<"GITHUB_REF_TYPE" | "GITHUB_REF_NAME" | "GITHUB_SERVER_URL" | "GITHUB_REPOSITORY", string>
>;

/** A tag's manifest points at the releases of whichever repository built it. Any other build has no addresses. */
export function releaseManifest(manifest: Manifest, environment: Environment): Manifest {
  const {
    GITHUB_REF_TYPE,
    GITHUB_REF_NAME: tag,
    GITHUB_SERVER_URL: server,
    GITHUB_REPOSITORY: repository,
  } = environment;
  if (GITHUB_REF_TYPE !== "tag" || !server || !repository) return manifest;
  if (tag !== `v${manifest.version}`)
    throw new Error(`The tag must be v${manifest.version}, as in system.json.`);
  const url = `${server}/${repository}`;
  return {
    ...manifest,
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${manifest.id}.zip`,
  };
}

export async function writeManifest(path: string): Promise<void> {
  const manifest = JSON.parse(await readFile("system.json", "utf8")) as Manifest;
  // Only our own workflow asks for it: another project's tag build may install this package from git.
  const environment = process.env.RELEASE ? process.env : {};
  await writeFile(path, JSON.stringify(releaseManifest(manifest, environment), null, 2));
}
