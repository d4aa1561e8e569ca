import { DATA_VERSION, SYSTEM_ID } from "../constants";
import { parseFormula } from "../rules/input/formula";
import { parseNumber } from "../rules/input/number";
import { objectionTo, type Objection } from "../rules/model/refusal";
import { DEFAULT_SETTINGS, WOUND_MODELS, type Settings } from "../rules/model/settings";
import { objectionText } from "../text/labels";

/** How the table runs, as opposed to what the rules say. */
const TABLE_SETTINGS = { showDefence: true, confirmOutcomes: false, advice: true };

/** The system's own notes, which no settings window shows. */
const BOOKKEEPING = {
  dataVersion: 0,
  welcomed: false,
  /** Actors whom the GM has added to the players' characters, or left out. */
  party: { added: [] as string[], removed: [] as string[] },
  /** The browser tab that settles requests, and the journal that it keeps. */
  referee: { tab: "", ledger: "" },
  /** Requests made up to `time` are closed, except those in `open`. */
  closedRequests: { time: 0, open: [] as string[] },
};

type Values = Settings & typeof TABLE_SETTINGS & typeof BOOKKEEPING;

interface Store {
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
  register(namespace: string, key: string, config: object): void;
}

const store = () => game.settings as unknown as Store;

export const setting = <K extends keyof Values>(key: K): Values[K] =>
  store().get(SYSTEM_ID, key) as Values[K];
export const saveSetting = <K extends keyof Values>(key: K, value: Values[K]): Promise<unknown> =>
  store().set(SYSTEM_ID, key, value);

/** A world saved by a later release may hold data that this one would damage, so nothing is written to it. */
export const newerWorld = (): Objection | undefined =>
  setting("dataVersion") > DATA_VERSION ? { reason: "newerWorld", value: setting("dataVersion") } : undefined;

let rules: Settings | undefined;

/** The settings that rules read. It stays one object until a setting changes, so derived values can be cached. */
export function ruleSettings(): Settings {
  rules ??= Object.fromEntries(
    Object.keys(DEFAULT_SETTINGS).map((key) => [key, setting(key as keyof Settings)]),
  ) as Settings;
  return rules;
}

/** Every actor in the world, with those that live only in an unlinked token. */
export function everyActor(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap((token) => (!token.actorLink && token.actor) || []),
  );
  return [...game.actors.contents, ...unlinked];
}

function onChange(): void {
  rules = undefined;
  for (const actor of everyActor()) {
    actor.reset();
    actor.render();
  }
  Hooks.callAll("season-of-gates.settings");
}

const LEAST = { roundSeconds: 1, madnessHorror: 1, madnessSanity: 1 } as Partial<Record<string, number>>;
const MOST = 10_000;

const validator = (parse: (typed: never) => unknown) => (value: unknown) => {
  const objection = objectionTo(() => parse(value as never));
  if (objection) throw new Error(objectionText(objection));
};

function fieldFor(key: string, initial: unknown): unknown {
  const { BooleanField, NumberField, StringField } = foundry.data.fields;
  if (typeof initial === "boolean") return new BooleanField({ initial });
  if (typeof initial === "number") {
    const min = LEAST[key] ?? 0;
    return new NumberField({
      required: true,
      nullable: false,
      integer: key !== "loadPerStrength",
      min,
      initial,
      // With `max`, Foundry would draw a slider.
      validate: validator((value: number) => parseNumber(value, { min, max: MOST, fraction: true })),
    });
  }
  const base = { required: true, blank: false, initial: String(initial) };
  if (key === "woundModel") {
    return new StringField({
      ...base,
      choices: Object.fromEntries(WOUND_MODELS.map((id) => [id, `SOG.WoundModel.${id}`])),
    });
  }
  return new StringField({ ...base, validate: validator(parseFormula) });
}

export function registerSettings(): void {
  for (const [key, initial] of Object.entries({ ...TABLE_SETTINGS, ...DEFAULT_SETTINGS })) {
    const labels = { name: `SOG.Setting.${key}.name`, hint: `SOG.Setting.${key}.hint` };
    store().register(SYSTEM_ID, key, {
      ...labels,
      scope: "world",
      config: true,
      type: fieldFor(key, initial),
      default: initial,
      onChange,
    });
  }
  for (const [key, initial] of Object.entries(BOOKKEEPING)) {
    store().register(SYSTEM_ID, key, {
      scope: "world",
      config: false,
      type: initial.constructor,
      default: initial,
    });
  }
}
