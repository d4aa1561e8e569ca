import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { findById } from "../shared/documents";
import { deepClone, type Data } from "../shared/objects";
import { BUILDS, type Generation, type Manifest, type WorldData } from "../shared/protocol";
import type { Connection } from "./connection";
import { demoWorld, emptyWorld } from "./demo-world";
import { readPack } from "./packs";
import { gamePage, joinPage, PLACEHOLDER_ICON } from "./pages";
import { Relay, type LoggedWrite } from "./relay";
import { World } from "./world";

export interface HostOptions {
  /** By default, any free port. */
  port?: number;
  generation?: Generation;
  world?: "demo" | "empty" | WorldData;
  /** Foundry's route prefix, without slashes. */
  prefix?: string;
  /** The folder that holds `dist/` and `build/`. */
  root?: string;
  /** The built system, if it is not `dist/`. */
  system?: string;
}

export interface Host {
  url: string;
  /** Every accepted write, oldest first. */
  log: LoggedWrite[];
  /** How many round trips, one after another, these writes took. */
  roundTrips(writes: LoggedWrite[]): number;
  /** A user's open tabs, oldest first. */
  tabs(user: string): Connection[];
  dump(): WorldData;
  close(): Promise<void>;
}

export async function startHost(options: HostOptions = {}): Promise<Host> {
  const {
    port = 0,
    generation = 14,
    world: seed = "demo",
    prefix,
    root = process.cwd(),
    system = join(root, "dist"),
  } = options;
  const base = prefix ? `/${prefix}` : "";
  const manifest = JSON.parse(await readFile(join(system, "system.json"), "utf8")) as Manifest;
  const packs = Object.fromEntries(
    await Promise.all(
      (manifest.packs ?? []).map(async ({ name, path, type }): Promise<[string, Data[]]> => [
        name,
        await readPack(join(system, path), type),
      ]),
    ),
  );
  const data = seed === "demo" ? demoWorld() : seed === "empty" ? emptyWorld() : deepClone(seed);
  const relay = new Relay(
    new World(data, manifest, `${generation}.${BUILDS[generation]}`),
    generation,
    manifest,
    packs,
  );
  const userNamed = (name: string | null) => data.users?.find((user) => user.name === name);
  const zip = `/${manifest.id}.zip`;
  const folders = Object.entries({
    [`/systems/${manifest.id}/`]: sirv(system, { dev: true }),
    "/host/": sirv(join(root, "build/host/client"), { dev: true }),
  });

  function respond(request: IncomingMessage, response: ServerResponse): void {
    const { pathname, searchParams } = new URL(request.url ?? "/", url);
    const path = pathname.startsWith(base) ? pathname.slice(base.length) : "/outside";
    const send = (type: string, body: string | Buffer) =>
      response.writeHead(200, { "content-type": type }).end(body);
    const user = userNamed(searchParams.get("user")) ?? findById(data.users, searchParams.get("userid"));
    const folder = folders.find(([start]) => path.startsWith(start));
    if (folder) {
      request.url = path.slice(folder[0].length - 1);
      folder[1](request, response);
    } else if (path === "/game" && user) send("text/html", gamePage(base, user._id as string));
    else if (path === "/join") send("text/html", joinPage(base, data.users ?? []));
    else if (["", "/", "/game"].includes(path)) response.writeHead(302, { location: `${base}/join` }).end();
    else if (path === "/system.json")
      send(
        "application/json",
        JSON.stringify({ ...manifest, manifest: `${url}/system.json`, download: url + zip }, null, 2),
      );
    else if (path === zip)
      readFile(join(root, "build", zip)).then(
        (file) => send("application/zip", file),
        () => response.writeHead(404).end(),
      );
    else if (path.startsWith("/icons/svg/")) send("image/svg+xml", PLACEHOLDER_ICON);
    else response.writeHead(404).end();
  }

  const server = createServer(respond).listen(port, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`;
  const sockets = new WebSocketServer({ server, path: `${base}/socket` }).on(
    "connection",
    (socket, request) => {
      const userId = new URL(request.url ?? "/", url).searchParams.get("userid");
      // There are no passwords, so pages of other sites must stay out.
      const { origin, host = "" } = request.headers;
      if (userId && findById(data.users, userId) && (!origin || origin === `http://${host}`))
        relay.accept(socket, userId);
      else socket.close();
    },
  );

  return {
    url,
    log: relay.log,
    roundTrips: (writes) => {
      const depths = writes.map(({ depth }) => depth);
      return depths.length && Math.max(...depths) - Math.min(...depths) + 1;
    },
    tabs: (name) => [...relay.connections].filter(({ userId }) => userId === userNamed(name)?._id),
    dump: () => deepClone(data),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
