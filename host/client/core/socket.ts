import { RECONNECT, type Notice, type Request, type Welcome } from "../../shared/protocol";
import { getRoute } from "./session";

type Listener = (...args: unknown[]) => void;
const listeners = new Map<string, Set<Listener>>();
const waiting = new Map<number, { resolve: (value: unknown) => void; reject: (error: Error) => void }>();
const unsent: string[] = [];
let line: WebSocket | undefined;
let lastId = 0;
let depth = 0;

export function fire(event: string, ...args: unknown[]): void {
  for (const listener of [...(listeners.get(event) ?? [])]) listener(...args);
}

/** `game.socket`. As with socket.io, what is sent while offline waits, and a reply lost on the way never comes. */
export const socket = {
  get connected() {
    return line?.readyState === WebSocket.OPEN;
  },
  get disconnected() {
    return !socket.connected;
  },
  on(event: string, listener: Listener) {
    listeners.set(event, (listeners.get(event) ?? new Set()).add(listener));
  },
  off(event: string, listener: Listener) {
    listeners.get(event)?.delete(listener);
  },
  once(event: string, listener: Listener) {
    const wrapped: Listener = (...args) => {
      socket.off(event, wrapped);
      listener(...args);
    };
    socket.on(event, wrapped);
  },
  emit(event: string, payload: unknown) {
    send({ kind: "emit", event, payload });
  },
};

export function send(message: Request): number {
  const text = JSON.stringify({ ...message, id: ++lastId, depth: depth + 1 });
  if (socket.connected) line?.send(text);
  else unsent.push(text);
  return lastId;
}

export const request = (message: Request): Promise<unknown> =>
  new Promise((resolve, reject) => waiting.set(send(message), { resolve, reject }));

let handle: ((notice: Notice) => unknown) | undefined;
const early: Notice[] = [];

function receive(notice: Notice): void {
  const waiter = waiting.get(notice.replyTo ?? 0);
  waiting.delete(notice.replyTo ?? 0);
  if (notice.kind === "reply") {
    if (notice.error) waiter?.reject(new Error(notice.error));
    else waiter?.resolve(notice.result);
  } else if (handle) {
    const result = handle(notice);
    waiter?.resolve(result);
  } else early.push(notice);
}

/** Starts handling notices, first those that came while the world was loading. */
export function listen(handler: (notice: Notice) => unknown): void {
  handle = handler;
  early.splice(0).forEach(handler);
}

export const connect = (): Promise<Welcome> =>
  new Promise((resolve) => {
    line = new WebSocket(
      `ws://${location.host}${getRoute("socket")}?userid=${document.body.dataset.userId ?? ""}`,
    );
    line.onopen = () => {
      for (const text of unsent.splice(0)) line?.send(text);
      fire("connect");
    };
    line.onmessage = ({ data }) => {
      const notice = JSON.parse(data as string) as Notice;
      depth = Math.max(depth, notice.depth ?? 0);
      if (notice.kind === "welcome") resolve(notice);
      else receive(notice);
    };
    line.onclose = ({ code }) => {
      fire("disconnect", "transport close");
      if (code === RECONNECT) setTimeout(() => void connect(), 1000);
    };
  });
