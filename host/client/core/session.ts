import type { Manifest, Welcome } from "../../shared/protocol";

/** What the server said on joining; filled before any of the system's code runs. */
export const session = {
  generation: 14,
  userId: "",
  manifest: {} as Manifest,
  documentsReady: false,
  ready: false,
};
export const isV14 = (): boolean => session.generation >= 14;
export const beginSession = ({ generation, userId, manifest }: Welcome): void => {
  Object.assign(session, { generation, userId, manifest });
};
export const getRoute = (path: string): string =>
  `${document.body.dataset.base ?? ""}/${path.replace(/^\/+|\/+$/g, "")}`;

/** Reading a member that is not there throws, unless it is one that only a module would add. */
export function strict<T extends object>(name: string, members: T, optional: string[] = []): T {
  const probes = new Set(["then", "toJSON", "toHTML", "nodeType", ...optional]);
  return new Proxy(members, {
    get(target, key) {
      if (typeof key === "symbol" || key in target || probes.has(key))
        return Reflect.get(target, key) as unknown;
      throw new Error(`${name}.${key} is not in the stand-in host for Foundry v${session.generation}`);
    },
  });
}

export function requireGeneration(generation: number, what: string): void {
  if (session.generation !== generation)
    throw new Error(`${what} is deprecated or absent in Foundry v${session.generation}`);
}
