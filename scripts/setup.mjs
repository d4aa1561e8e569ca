// Plain JavaScript, because it runs before anything is installed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a command in the project's folder, and stops with it if it fails. */
export async function run(command, env = {}) {
  const child = spawn(command, {
    cwd: root,
    shell: true,
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  const [status] = await once(child, "exit");
  if (status !== 0) process.exit(status ?? 1);
}

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

export async function install() {
  // A linked node_modules belongs to somebody else.
  if (lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) return;
  const current = Object.entries(readJson("package-lock.json").packages).every(
    ([path, { version, optional }]) =>
      !path ||
      (existsSync(join(root, path, "package.json"))
        ? readJson(path, "package.json").version === version
        : optional),
  );
  if (!current) await run("npm ci --include=dev --no-audit --no-fund");
}
