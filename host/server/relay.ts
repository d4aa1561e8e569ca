import type { WebSocket } from "ws";
import { findById } from "../shared/documents";
import { mapValues, type Data } from "../shared/objects";
import type { Envelope, Generation, Manifest, Notice, Write } from "../shared/protocol";
import { Connection } from "./connection";
import type { World } from "./world";

export type LoggedWrite = Write & { user: string; depth: number; time: number };

/** Takes each tab's requests to the world, and tells every tab what changed. */
export class Relay {
  readonly connections = new Set<Connection>();
  readonly log: LoggedWrite[] = [];
  /** Tabs must count round trips from the same depth, or one tab's past would be added to a measurement. */
  private depth = 0;

  constructor(
    private readonly world: World,
    private readonly generation: Generation,
    private readonly manifest: Manifest,
    private readonly packs: Record<string, Data[]>,
  ) {}

  accept(socket: WebSocket, userId: string): void {
    const connection: Connection = new Connection(userId, socket, (request) => {
      this.handle(connection, request);
    });
    this.broadcast({ kind: "activity", userId, active: true });
    this.connections.add(connection);
    const indexes = mapValues(this.packs, (sources) =>
      (sources as Data[]).map(({ _id, name, img, type, sort, folder }) => ({
        _id,
        name,
        img,
        type,
        sort,
        folder,
      })),
    ) as Record<string, Data[]>;
    connection.send({
      kind: "welcome",
      depth: this.depth,
      generation: this.generation,
      manifest: this.manifest,
      userId,
      active: this.activeUsers(),
      world: this.world.data,
      indexes,
    });
    socket.on("close", () => {
      this.connections.delete(connection);
      if (!this.activeUsers().includes(userId)) this.broadcast({ kind: "activity", userId, active: false });
    });
  }

  private activeUsers(): string[] {
    return [...this.connections].map(({ userId }) => userId);
  }

  private broadcast(notice: Notice, except?: Connection): void {
    this.depth = Math.max(this.depth, notice.depth ?? 0);
    for (const connection of this.connections) if (connection !== except) connection.send(notice);
  }

  private handle(from: Connection, request: Envelope): void {
    const { id: replyTo, depth } = request;
    const { userId } = from;
    try {
      const user = findById(this.world.data.users, userId);
      if (!user) throw new Error("This user no longer exists");
      if (request.kind === "write") {
        const written = this.world.write(user, request);
        this.log.push({ ...request, user: user.name as string, time: performance.now() });
        from.send({ ...written, replyTo, depth });
        this.broadcast({ ...written, depth }, from);
      } else if (request.kind === "pack") {
        from.send({ kind: "reply", replyTo, depth, result: this.packs[request.name] });
        this.broadcast({ kind: "reply", depth }, from);
      } else if (request.kind === "targets")
        this.broadcast({ kind: "targets", userId, ids: request.ids }, from);
      else if (this.manifest.socket && request.event === `system.${this.manifest.id}`)
        this.broadcast({ ...request, userId }, from);
    } catch (error) {
      from.send({ kind: "reply", replyTo, depth, error: (error as Error).message });
    }
  }
}
