import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readLanguage } from "../scripts/build/languages";
import { ALL_OUT, ATTACK_FORMS, READY_TASKS } from "../src/rules/model/action";
import { DURATION_UNITS, ENDINGS } from "../src/rules/model/effect";
import { MANOEUVRES, SIDES } from "../src/rules/model/fight";
import { ATTRIBUTES, CREATURE_TYPES, DAMAGE_TYPES, SKILL_IDS } from "../src/rules/model/ids";
import { HOLD_STATES } from "../src/rules/model/item";
import { CIRCUMSTANCES, STATS, SWITCHES, TRAITS } from "../src/rules/model/modifier";
import { REASONS } from "../src/rules/model/refusal";
import { WOUND_MODELS } from "../src/rules/model/settings";
import { STATUS_IDS } from "../src/rules/model/status-ids";
import { VARIANT_ROWS } from "../src/rules/statuses/conditions";

const en = await readLanguage("en");
const ru = await readLanguage("ru");

const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function declaration(file, name) {
  const source = readFileSync(`src/rules/${file}.ts`, "utf8");
  return new RegExp(`export (?:type|interface) ${name} [^]*?[;}]\\n(?:\\n|$)`).exec(source)[0];
}

/** The members of a union type, which has no list at run time. */
const members = (file, name) => found(declaration(file, name), /"(\w+)"/g);
const withFields = (ids, ...fields) => ids.flatMap((id) => fields.map((field) => `${id}.${field}`));

const VOCABULARY = {
  Attribute: withFields(ATTRIBUTES, "name", "short"),
  Skill: [...SKILL_IDS, "acrobatics"],
  CreatureType: CREATURE_TYPES,
  DamageType: DAMAGE_TYPES,
  Status: [...withFields(STATUS_IDS, "name", "text"), ...withFields(Object.keys(VARIANT_ROWS), "variant")],
  Group: members("statuses/row", "Group"),
  Part: [...members("model/modifier", "RulePart"), ...members("model/event", "Pool")],
  Pool: withFields(members("model/event", "Pool"), "name", "short"),
  Refusal: REASONS,
  Action: found(declaration("model/action", "ActionFields"), /^ {2}(\w+):/gm),
  AllOut: ALL_OUT,
  Form: ATTACK_FORMS,
  Task: READY_TASKS,
  Manoeuvre: MANOEUVRES,
  Side: SIDES,
  Switch: SWITCHES,
  Circumstance: CIRCUMSTANCES,
  Stat: Object.keys(STATS),
  Op: Object.values(STATS).flat(),
  Trait: TRAITS,
  Unit: DURATION_UNITS,
  Ending: ENDINGS,
  Debt: members("model/debt", "Obligation"),
  Menu: members("model/debt", "Menu"),
  Answer: ["collapse", "stand", "nobody", "arm", "leg", "sight", "hearing", "otherSense", "none"],
  Purpose: members("model/event", "Purpose"),
  Note: members("model/event", "Note"),
  HoldState: HOLD_STATES,
  WoundModel: WOUND_MODELS,
};

describe("promise 8: the two languages", () => {
  test("have the same keys", () => {
    expect(Object.keys(ru).sort()).toEqual(Object.keys(en).sort());
  });

  test("have the same placeholders", () => {
    const placeholders = (text = "") => [...new Set(found(text, /{(\w+)}/g))].sort().join();
    expect(Object.keys(en).filter((key) => placeholders(en[key]) !== placeholders(ru[key]))).toEqual([]);
  });

  test("have no blank string, and no key that is also a group", () => {
    const keys = Object.keys(en);
    const groups = new Set(
      keys.flatMap((key) => [...key.matchAll(/\./g)].map((dot) => key.slice(0, dot.index))),
    );
    expect(keys.filter((key) => !en[key].trim() || !ru[key]?.trim() || groups.has(key))).toEqual([]);
  });

  test("Russian is written in Cyrillic", () => {
    const words = (text) => text.replace(/{\w+}|BBCode|Markdown|English|Foundry|JSON/g, "");
    const latin = Object.entries(ru).filter(
      ([key, text]) => key !== "SOG.Format.locale" && /[a-z]/i.test(words(text)) && !/[а-яё]/i.test(text),
    );
    expect(latin).toEqual([]);
  });

  test.each(Object.entries(VOCABULARY))("name every %s", (group, ids) => {
    expect(ids.length).toBeGreaterThan(1);
    expect(ids.filter((id) => !(`SOG.${group}.${id}` in en))).toEqual([]);
  });

  test("hold every key that the source and the templates spell out", () => {
    const keys = Object.keys(en);
    const exists = (key) => key in en || keys.some((each) => each.startsWith(`${key}.`));
    const missing = ["src", "templates"]
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
      .filter((file) => /\.(ts|hbs)$/.test(file))
      .flatMap((file) => {
        const text = readFileSync(file, "utf8");
        const short = found(text, /(?:\bt\(\s*|[{(](?:sog-?)?[tT] )["']([A-Z][\w.]*\w)["']/g);
        const full = found(text, /["'](SOG\.[\w.]*\w)["']/g);
        return [...short.map((key) => `SOG.${key}`), ...full]
          .filter((key) => !exists(key))
          .map((key) => `${file}: ${key}`);
      });
    expect(missing).toEqual([]);
  });
});
