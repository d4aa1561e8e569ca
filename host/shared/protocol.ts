import type { Action } from "./documents";
import type { Data } from "./objects";

export type Generation = 13 | 14;
/** Source data by collection name: `actors`, `messages` and so on. */
export type WorldData = Record<string, Data[]>;

export interface PackMetadata {
  name: string;
  label: string;
  path: string;
  type: string;
  ownership?: Record<string, string>;
  flags?: Data;
}
export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  esmodules: string[];
  styles: { src: string; layer?: string }[];
  languages: { lang: string; name: string; path: string }[];
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }> | undefined>;
  packs?: PackMetadata[];
  grid?: Data;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Write {
  kind: "write";
  action: Action;
  type: string;
  parentUuid: string | null;
  entries: Data[];
  options: Data;
}
export type Request =
  | Write
  | { kind: "pack"; name: string }
  | { kind: "targets"; ids: string[] }
  | { kind: "emit"; event: string; payload: unknown };
/** `depth` counts the round trips that had to finish, one after another, before this one could start. */
export type Envelope = Request & { id: number; depth: number };

export interface Written extends Omit<Write, "kind"> {
  kind: "written";
  userId: string;
  /** The token's new ActorDelta, if the write was to a synthetic actor. */
  delta?: Data;
}
export interface Welcome {
  kind: "welcome";
  generation: Generation;
  userId: string;
  active: string[];
  manifest: Manifest;
  world: WorldData;
  indexes: Record<string, Data[]>;
}
export type Notice = (
  | Welcome
  | Written
  | { kind: "reply"; result?: unknown; error?: string }
  | { kind: "activity"; userId: string; active: boolean }
  | { kind: "targets"; userId: string; ids: string[] }
  | { kind: "emit"; userId: string; event: string; payload: unknown }
) & { replyTo?: number; depth?: number };

/** The close code after which a client connects again, as socket.io does after a network fault. */
export const RECONNECT = 4000;
export const BUILDS = { 13: 347, 14: 366 };
