import { asData, asList, getProperty, setProperty, type Data } from "../../shared/objects";
import { CONFIG } from "../core/config";
import { i18n } from "../core/i18n";
import { time } from "../core/settings";
import { isV14, requireGeneration } from "../core/session";
import {
  AnyField,
  ArrayField,
  HTMLField,
  SchemaField,
  SetField,
  StringField,
  type Schema,
} from "../data/fields";
import type { Actor } from "./actor";
import { Document } from "./document";
import { common, flag, image, name, number, text, typed } from "./schema";

const TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const UNITS = ["seconds", "rounds", "turns"];
export interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

/** Types of both generations: common/documents/active-effect. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data;

  static override defineSchema(): Schema {
    const nullableText = () => new StringField({ required: true, nullable: true });
    return {
      ...common(),
      ...typed("ActiveEffect", "base"),
      name: name(),
      img: image(),
      description: new HTMLField(),
      disabled: flag(),
      origin: nullableText(),
      tint: text("#ffffff"),
      transfer: flag(true),
      statuses: new SetField(name()),
      sort: number(0),
      ...(isV14()
        ? {
            showIcon: number(1),
            start: new AnyField({ initial: null }),
            duration: new SchemaField({
              value: number(),
              units: text("seconds"),
              expiry: nullableText(),
              expired: flag(),
            }),
          }
        : {
            changes: new ArrayField(
              new SchemaField({ key: text(), value: text(), mode: number(2), priority: number() }),
            ),
            duration: new SchemaField({
              startTime: number(),
              seconds: number(),
              combat: nullableText(),
              rounds: number(),
              turns: number(),
              startRound: number(),
              startTurn: number(),
            }),
          }),
    };
  }

  /** v14 migrates data in v13's shape. */
  static override migrateData(source: Data): Data {
    if (isV14()) {
      if (source.changes)
        setProperty(
          source,
          "system.changes",
          asList(source.changes).map(({ mode, ...change }) => ({
            type: TYPES[Number(mode ?? 2)],
            phase: "initial",
            ...change,
          })),
        );
      const duration = asData(source.duration);
      const units = UNITS.find((unit) => typeof duration[unit] === "number");
      if (units) Object.assign(duration, { units, value: duration[units] });
    }
    return super.migrateData(source);
  }

  static fromStatusEffect(id: string, options: { parent?: Document } = {}): Promise<Document> {
    const status = CONFIG.statusEffects.find((entry) => entry.id === id);
    if (!status)
      return Promise.reject(new Error(`Invalid status ID "${id}" provided to ActiveEffect.fromStatusEffect`));
    return Promise.resolve(
      new this.implementation(
        {
          showIcon: 2,
          ...status,
          name: i18n.localize(status.name),
          statuses: [id, ...(status.statuses ?? [])],
        },
        options,
      ),
    );
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }
  get active() {
    return !this.disabled && !this.isSuppressed;
  }
  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }
  get isTemporary() {
    return isV14()
      ? Boolean(this.duration.value)
      : this.statuses.size > 0 || UNITS.some((unit) => this.duration[unit]);
  }
  get isExpiryTrackable() {
    requireGeneration(14, "ActiveEffect#isExpiryTrackable");
    return this.isTemporary;
  }

  /** The changes in one shape, whichever the generation. */
  get normalChanges(): Change[] {
    return asList(getProperty(this, isV14() ? "system.changes" : "changes")).map((change) => {
      const type = (isV14() ? (change.type ?? "add") : TYPES[change.mode as number]) as string;
      return {
        key: change.key as string,
        value: change.value,
        type,
        phase: (change.phase ?? "initial") as string,
        priority: (change.priority ?? 10 * TYPES.indexOf(type === "subtract" ? "add" : type)) as number,
      };
    });
  }

  override async _preCreate(...args: Parameters<Document["_preCreate"]>) {
    if (this.parent?.documentName === "Actor") {
      const start = isV14() ? "start.time" : "duration.startTime";
      this.updateSource({ [start]: getProperty(this._source, start) ?? time.worldTime });
    }
    return super._preCreate(...args);
  }
}

/** The result is cleaned by the field that it targets, if the schema has one. */
export function applyChange(actor: Actor, { key, type, value }: Change): unknown {
  const current = getProperty(actor, key);
  const field = key.startsWith("system.")
    ? actor.typeModel?.schema.getField(key.slice("system.".length))
    : undefined;
  const numeric = typeof current === "number";
  const delta = numeric
    ? Number(value) || 0
    : typeof current === "boolean"
      ? value === true || value === "true"
      : value;
  const [a, b] = [current as number, delta as number];
  const results: Data = numeric
    ? {
        add: a + b,
        subtract: a - b,
        multiply: a * b,
        upgrade: Math.max(a, b),
        downgrade: Math.min(a, b),
        override: b,
      }
    : { override: delta, add: typeof current === "string" ? current + String(delta) : delta };
  if (!key || !(type in results)) return undefined;
  const result = field ? field.initialize(field.clean(results[type])) : results[type];
  setProperty(actor, key, result);
  return result;
}
