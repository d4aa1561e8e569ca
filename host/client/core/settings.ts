import { deepClone, type Data } from "../../shared/objects";
import { DataField } from "../data/field";
import { world } from "../documents/registry";
import { getDocumentClass } from "./config";
import { Hooks } from "./hooks";
import { session } from "./session";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope?: string;
  name?: string;
  hint?: string;
  config?: boolean;
  default?: unknown;
  type?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?: (value: unknown, options?: Data, userId?: string) => unknown;
}
export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => { render(options: Data): unknown };
}

function registered(id: string): SettingConfig {
  const config = settings.settings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}
const userOf = ({ scope }: SettingConfig) => (scope === "user" ? session.userId : null);
const stored = (id: string) =>
  world.settings.find(({ _source }) => _source.key === id && _source.user === userOf(registered(id)));

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  return value !== null && (type === String || type === Number || type === Boolean)
    ? (type as (raw: unknown) => unknown)(value)
    : value;
}

/** Types: client/helpers/client-settings. */
export const settings = {
  settings: new Map<string, SettingConfig>(),
  menus: new Map<string, MenuConfig>(),
  get storage() {
    return new Map<string, unknown>([
      ["client", localStorage],
      ["world", world.settings],
      ["user", world.settings],
    ]);
  },
  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    settings.settings.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  },
  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    settings.menus.set(`${namespace}.${key}`, config);
  },
  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = registered(id);
    const json = config.scope === "client" ? localStorage.getItem(id) : stored(id)?._source.value;
    if (typeof json === "string") return cast(config, JSON.parse(json));
    return cast(config, deepClone(config.default) ?? (config.type instanceof DataField ? undefined : null));
  },
  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = registered(id);
    if (config.type instanceof DataField) config.type.assertValid((value = config.type.clean(value)), id);
    const json = JSON.stringify(value);
    if (config.scope === "client") {
      localStorage.setItem(id, json);
      config.onChange?.(settings.get(namespace, key));
      Hooks.callAll("clientSettingChanged", id, value, {});
    } else if (!session.ready)
      throw new Error("You may not set a World-level Setting before the Game is ready.");
    else
      await (stored(id)?.update({ value: json }, options) ??
        getDocumentClass("Setting").create({ key: id, value: json, user: userOf(config) }, options));
    return value;
  },
};

let lastTime = 0;
/** Types: client/helpers/time. The clock is a world setting, so only a GM moves it. */
export const time = {
  get worldTime() {
    return settings.get("core", "time") as number;
  },
  get serverTime() {
    return Date.now();
  },
  advance: (seconds: number, options?: Data) => time.set(time.worldTime + seconds, options),
  set: (seconds: number, options?: Data) => settings.set("core", "time", seconds, options),
};

export function startClock(): void {
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(_value, options, userId) {
      const delta = time.worldTime - lastTime;
      lastTime = time.worldTime;
      Hooks.callAll("updateWorldTime", lastTime, delta, options, userId);
    },
  });
  lastTime = time.worldTime;
}
