import type { WebSocket } from "ws";
import { RECONNECT, type Envelope, type Notice } from "../shared/protocol";

/** One browser tab, with the controls that tests use to stage network faults. */
export class Connection {
  #delay = 0;
  #holdFrom: ((request: Envelope) => boolean) | undefined;
  #heldRequests: Envelope[] | undefined;
  #heldNotices: string[] | undefined;

  constructor(
    readonly userId: string,
    private readonly socket: WebSocket,
    private readonly handle: (request: Envelope) => void,
  ) {
    socket.on("error", console.error);
    socket.on("message", (text: Buffer) => {
      this.#later(() => {
        this.#receive(JSON.parse(text.toString()) as Envelope);
      });
    });
  }

  send(notice: Notice): void {
    const text = JSON.stringify(notice);
    if (this.#heldNotices) this.#heldNotices.push(text);
    else
      this.#later(() => {
        this.socket.send(text);
      });
  }

  /** Adds this many milliseconds in each direction. */
  delay(milliseconds: number): void {
    this.#delay = milliseconds;
  }

  /** Keeps back the first request that matches and all after it. Resolves when that request arrives. */
  hold(matches: (request: Envelope) => boolean = () => true): Promise<Envelope> {
    return new Promise((resolve) => {
      this.#holdFrom = (request) => {
        const found = matches(request);
        if (found) resolve(request);
        return found;
      };
    });
  }

  /** Keeps back all that the server sends, so that the tab acts on stale data. */
  holdIncoming(): void {
    this.#heldNotices ??= [];
  }

  release(): void {
    const [requests = [], notices = []] = [this.#heldRequests, this.#heldNotices];
    this.#holdFrom = this.#heldRequests = this.#heldNotices = undefined;
    for (const text of notices) this.socket.send(text);
    for (const request of requests) this.handle(request);
  }

  /** Cuts the line; what was held is lost. A tab that reconnects has missed whatever happened meanwhile. */
  drop({ reconnect = false } = {}): void {
    this.#heldRequests = [];
    this.socket.close(reconnect ? RECONNECT : 1000);
  }

  #receive(request: Envelope): void {
    if (!this.#heldRequests && this.#holdFrom?.(request)) this.#heldRequests = [];
    if (this.#heldRequests) this.#heldRequests.push(request);
    else this.handle(request);
  }

  #later(task: () => void): void {
    if (this.#delay) setTimeout(task, this.#delay);
    else task();
  }
}
