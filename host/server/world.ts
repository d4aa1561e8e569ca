import {
  applyChanges,
  applyDelta,
  applyWrite,
  collectionOf,
  embeddedIn,
  findById,
  listIn,
  WORLD_TYPES,
} from "../shared/documents";
import { asData, asList, deepClone, randomID, type Data } from "../shared/objects";
import { isGM, OWNER, ownLevel, permits } from "../shared/permissions";
import type { Manifest, WorldData, Write, Written } from "../shared/protocol";
import { sanitize } from "./sanitize";

interface Step {
  type: string;
  source: Data;
}

/** The database: it knows Foundry's permissions, and nothing of the system's models. */
export class World {
  constructor(
    readonly data: WorldData,
    private readonly manifest: Manifest,
    private readonly coreVersion: string,
  ) {
    for (const type of WORLD_TYPES)
      for (const source of listIn(data, collectionOf(type))) this.stampNew(type, source, null, true);
  }

  /** Checks every entry before it changes any. */
  write(user: Data, { action, type, parentUuid, entries, options }: Write): Written {
    const path = this.resolve(parentUuid);
    const parent = path.at(-1);
    const token = path.find((step) => step.type === "Token")?.source;
    const synthetic = token && type === "Actor" ? this.actorOf(token) : undefined;
    const allowedHere = parent
      ? embeddedIn(parent.type).some(([, child]) => child === type)
      : WORLD_TYPES.includes(type);
    if (!allowedHere && !(synthetic && action === "update"))
      throw new Error(`Cannot ${action} ${type} in ${parentUuid ?? "the world"}`);
    const list = synthetic ? [synthetic] : listIn(parent?.source ?? this.data, collectionOf(type));

    const taken = new Set(list.map((source) => source._id));
    for (const entry of entries) {
      if (action === "create") {
        if (!options.keepId || !entry._id) entry._id = randomID();
        if (taken.has(entry._id))
          throw new Error(`The _id [${entry._id as string}] already exists within the ${type} collection`);
        taken.add(entry._id);
      }
      const source = action === "create" ? entry : findById(list, entry._id);
      if (!source) throw new Error(`${type} "${entry._id as string}" does not exist!`);
      const owns = this.owns(
        user,
        action === "create" && type !== "Combatant" ? path : [...path, { type, source }],
      );
      if (!permits(user, action, type, { source, changes: entry, owns, embedded: Boolean(parent) }))
        throw new Error(
          `User ${user.name as string} lacks permission to ${action} ${type} [${entry._id as string}]`,
        );
      sanitize(this.manifest, type, entry, source);
      if (action === "create") this.stampNew(type, entry, user._id as string);
      else if (action === "update" && type !== "Token") {
        Reflect.deleteProperty(entry, "==_stats");
        entry._stats = { modifiedTime: Date.now(), lastModifiedBy: user._id };
      }
    }

    applyWrite(list, type, action, entries);
    const written: Written = {
      kind: "written",
      action,
      type,
      parentUuid,
      entries,
      options,
      userId: user._id as string,
    };
    if (token) written.delta = this.recordDelta(token, synthetic ?? path[2]?.source ?? {}, path[3], written);
    return written;
  }

  private resolve(uuid: string | null): Step[] {
    const parts = uuid?.split(".") ?? [];
    const path: Step[] = [];
    while (parts.length) {
      const [type = "", id] = parts.splice(0, 2);
      const parent = path.at(-1);
      const source =
        parent?.type === "Token"
          ? this.actorOf(parent.source)
          : findById((parent?.source ?? this.data)[collectionOf(type)], id);
      if (!source) throw new Error(`The parent ${uuid ?? ""} does not exist`);
      path.push({ type, source });
    }
    return path;
  }

  private actorOf(token: Data): Data | undefined {
    const base = findById(this.data.actors, token.actorId);
    return base && !token.actorLink ? applyDelta(base, asData(token.delta)) : base;
  }

  private owns(user: Data, path: Step[]): boolean {
    if (isGM(user)) return true;
    for (const { type, source } of path.toReversed()) {
      if (type === "Token" || type === "Combatant") {
        const token =
          type === "Token"
            ? source
            : findById(findById(this.data.scenes, source.sceneId)?.tokens, source.tokenId);
        const actor = token ? this.actorOf(token) : findById(this.data.actors, source.actorId);
        return ownLevel(user, actor ?? {}) === OWNER;
      }
      // An owned item answers to its actor, whatever its own `ownership` says.
      const level = type === "Item" && source !== path[0]?.source ? undefined : ownLevel(user, source);
      if (level !== undefined) return level === OWNER;
    }
    return false;
  }

  /** A delta holds the changed fields of the actor, whole copies of its changed items and effects, and tombstones. */
  private recordDelta(token: Data, actor: Data, holder: Step | undefined, { type, entries }: Written): Data {
    const delta = (token.delta ??= {}) as Data;
    const adopt = (key: string, id: unknown) => {
      const kept = asList(delta[key]).filter((entry) => entry._id !== id);
      const index = asList(delta[key]).findIndex((entry) => entry._id === id);
      const current = findById(actor[key], id);
      const inherited = findById(findById(this.data.actors, token.actorId)?.[key], id);
      if (current || inherited)
        kept.splice(index < 0 ? kept.length : index, 0, current ?? { _id: id, _tombstone: true });
      delta[key] = kept;
    };
    for (const entry of entries) {
      if (holder) adopt(collectionOf(holder.type), holder.source._id);
      else if (type !== "Actor") adopt(collectionOf(type), entry._id);
      else {
        applyChanges(delta, {
          ...entry,
          _id: undefined,
          _stats: undefined,
          items: undefined,
          effects: undefined,
        });
        for (const [key] of embeddedIn(type)) for (const child of asList(entry[key])) adopt(key, child._id);
      }
    }
    return deepClone(delta);
  }

  private stampNew(type: string, source: Data, userId: string | null, loading = false): void {
    source._id ??= randomID();
    if (type !== "Token" && !(loading && source._stats)) {
      const now = Date.now();
      source._stats = {
        ...asData(source._stats),
        coreVersion: this.coreVersion,
        systemId: this.manifest.id,
        systemVersion: this.manifest.version,
        createdTime: now,
        modifiedTime: now,
        lastModifiedBy: userId,
      };
    }
    for (const [key, child] of embeddedIn(type))
      for (const entry of listIn(source, key)) this.stampNew(child, entry, userId, loading);
  }
}
