import { spawn } from "node:child_process";
import { parseArgs } from "node:util";
import { startHost } from "./index";

const USAGE = "Options: --port N (default 30100)  --generation 13|14 (default 14)  --no-open";

function openBrowser(url: string): void {
  const command = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open";
  spawn(command, [url], { stdio: "ignore", detached: true })
    .on("error", () => {
      console.log("Open the demo's address in a browser.");
    })
    .unref();
}

/** What `npm start` and `npx season-of-gates` run, once the build is in `root`. */
export async function serve(root: string): Promise<void> {
  try {
    const { values } = parseArgs({
      options: {
        port: { type: "string", default: "30100" },
        generation: { type: "string", default: "14" },
        "no-open": { type: "boolean" },
        help: { type: "boolean" },
      },
    });
    if (values.help) {
      console.log(USAGE);
      return;
    }
    const generation = Number(values.generation);
    if (generation !== 13 && generation !== 14) throw new Error("--generation must be 13 or 14.");
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535)
      throw new Error("--port must be a number from 0 to 65535.");
    const { url } = await startHost({ root, generation, port: Number(values.port) });
    console.log(`Demo table (a stand-in for Foundry v${generation}; nothing is saved): ${url}/join`);
    console.log(`Manifest URL for Foundry's "Install System": ${url}/system.json`);
    if (!values["no-open"]) openBrowser(`${url}/join`);
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exitCode = 1;
  }
}
