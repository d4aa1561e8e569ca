import { ACTION_LIMITS, parseAction } from "../rules/input/action";
import { echo, fold, plainDashes } from "../rules/input/number";
import type { Action } from "../rules/model/action";
import { ATTRIBUTES, DAMAGE_TYPES, SKILL_IDS } from "../rules/model/ids";
import { STATUS_IDS } from "../rules/model/status-ids";
import { COMMAND_WORDS } from "./command-words";
import { t, type Strings } from "./labels";

/** A command that cannot be read. Its message is in the reader's language. */
export class CommandError extends Error {}

type Command = keyof typeof COMMAND_WORDS;
type Words = ReadonlyMap<string, string>;

/** Every way to name each id, folded. */
export type Vocabulary = Record<"abilities" | "damageTypes" | "statuses" | "endings", Words>;

/** Russian says what damage is dealt *with*. */
const INSTRUMENTAL = {
  огнем: "fire",
  холодом: "cold",
  молнией: "lightning",
  ядом: "poison",
  скверной: "corruption",
};

const UNITS = {
  rounds: /^(rounds?|раунд(а|ов|ы)?)$/,
  minutes: /^(minutes?|mins?|минут[аыу]?|мин)$/,
  hours: /^(hours?|час(а|ов|ы)?|ч)$/,
  days: /^(days?|день|дня|дней|дни|сутки|суток)$/,
};

export function vocabularyOf(languages: readonly Strings[]): Vocabulary {
  const words = (ids: readonly string[], ...keys: string[]): [string, string][] =>
    ids.flatMap((id) =>
      keys
        .flatMap((key) => languages.map((strings) => strings[`SOG.${key.replace("*", id)}`] ?? id))
        .concat(id)
        .map((name): [string, string] => [fold(name), id]),
    );
  return {
    abilities: new Map([
      ...words(ATTRIBUTES, "Attribute.*.name", "Attribute.*.short"),
      ...words([...SKILL_IDS, "acrobatics"], "Skill.*"),
    ]),
    damageTypes: new Map([...words(DAMAGE_TYPES, "DamageType.*"), ...Object.entries(INSTRUMENTAL)]),
    statuses: new Map(words(STATUS_IDS, "Status.*.name")),
    endings: new Map(words(["turnStart", "turnEnd", "fight", "sleep"], "Unit.*")),
  };
}

function unknown(kind: "damageType" | "status" | "unit" | "number", value: string): never {
  throw new CommandError(t(`Command.unknown.${kind}`, { value: echo(value) }));
}

function readRoll(text: string, { abilities }: Vocabulary) {
  let rest = text;
  const take = (pattern: RegExp) => {
    const found = pattern.exec(rest)?.[1];
    rest = rest.replace(pattern, " ");
    return found;
  };
  const difficulty = take(/ (?:difficulty|сложность) ?[=:]? ?([+-]?\d\S*)/);
  const worse = take(/ (disadvantage|помеха|с помехой)(?= |$)/);
  const better = take(/ (advantage|преимущество|с преимуществом)(?= |$)/);
  const modifier = take(/([+-] ?\d\S*)/);
  const name = rest.trim();
  // Unsigned, it could be a bonus, a difficulty or a target number.
  const stray = /(?:^| )([+-]?\d\S*)/.exec(name)?.[1];
  if (stray) unknown("number", stray);
  const edge = !worse === !better ? undefined : worse ? "disadvantage" : "advantage";
  // Any other name may be a table's own skill, which only the character knows.
  return { type: "check", of: abilities.get(name) ?? name, modifier, difficulty, edge };
}

function readDamage(text: string, { damageTypes }: Vocabulary) {
  const [, amount = text, name] = /^(.*\d) ?(\p{L}{2,})$/u.exec(text) ?? [];
  return { amount, damageType: name && (damageTypes.get(name) ?? unknown("damageType", name)) };
}

function readCondition(text: string, { statuses, endings }: Vocabulary) {
  const statusOf = (name: string) => statuses.get(name) ?? unknown("status", name);
  if (statuses.has(text)) return { status: statusOf(text) };
  for (const [words, unit] of endings)
    if (text.endsWith(` ${words}`)) return { status: statusOf(text.slice(0, -words.length - 1)), unit };
  const [, name = text, duration, word = ""] =
    /^(\D+?) (?:for |на )?([dдкk]?\d(?:.*\d)?) ?(\D*?)\.?$/.exec(text) ?? [];
  const status = statusOf(name);
  const unit = Object.entries(UNITS).find(([, pattern]) => pattern.test(word))?.[0];
  return { status, duration, unit: unit ?? unknown("unit", `${duration} ${word}`.trim()) };
}

const READERS: Record<Command, (text: string, vocabulary: Vocabulary) => object> = {
  check: readRoll,
  save: (text, vocabulary) => ({ ...readRoll(text, vocabulary), save: true }),
  damage: readDamage,
  heal: (amount) => ({ amount }),
  horror: (amount) => ({ amount }),
  sanity: (loss) => ({ loss }),
  condition: readCondition,
};

/** Reads a link or a chat command, without its slash. Throws a `CommandError` or a `Refusal` if it cannot. */
export function parseCommand(input: string, vocabulary: Vocabulary): Action {
  if (input.length > ACTION_LIMITS.text)
    throw new CommandError(t("Command.tooLong", { limit: ACTION_LIMITS.text }));
  const [word, ...rest] = fold(plainDashes(input)).split(" ");
  const type = (Object.keys(READERS) as Command[]).find((id) => word === id || word === COMMAND_WORDS[id]);
  if (!type || !rest.length) throw new CommandError(t(`Command.usage.${type ?? "check"}`));
  return parseAction({ type, ...READERS[type](rest.join(" "), vocabulary) }, String);
}
