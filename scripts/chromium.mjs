import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The machine's own Chromium. Without one, Playwright uses the copy that it downloads. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell opens a tab in about half the time.
  const candidates = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap(
    (name) => folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
}
