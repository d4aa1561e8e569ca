import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { parseAction } from "../../src/rules/input/action";
import { SKILL_IDS } from "../../src/rules/model/ids";
import { Refusal } from "../../src/rules/model/refusal";
import { STATUS_IDS } from "../../src/rules/model/status-ids";
import { CHAT_COMMAND, COMMAND_WORDS, LINK } from "../../src/text/command-words";
import { CommandError, parseCommand, vocabularyOf } from "../../src/text/commands";
import { actionLabel } from "../../src/text/labels";
import { speak, STRINGS } from "./speak";

const vocabulary = vocabularyOf(Object.values(STRINGS));
const parse = (text) => parseCommand(text, vocabulary);
beforeEach(() => speak("en"));

describe("links and chat commands", () => {
  test.each([
    [
      { type: "check", of: "swords", modifier: -2 },
      ["check swords -2", "CHECK  Swords − 2", "check swords-2", "проверка мечи –2", "check Мечи\u00A0-2"],
    ],
    [
      { type: "check", of: "twoHanded" },
      ["check twohanded", "check Two-Handed Weapons", "проверка двуручное оружие"],
    ],
    [{ type: "check", of: "st", edge: "advantage" }, ["check ST advantage", "проверка СЛ с преимуществом"]],
    [{ type: "check", of: "dx" }, ["check dx advantage disadvantage"]],
    [{ type: "check", of: "cooking", modifier: 1 }, ["check Cooking +1"]],
    [{ type: "check", of: "ht", save: true }, ["save ht", "спасбросок ЗД", "спасбросок здоровье"]],
    [
      { type: "check", of: "will", save: true, difficulty: 15 },
      ["save will difficulty=15", "save will difficulty 15", "спасбросок Воля сложность = 15"],
    ],
    [
      { type: "damage", amount: "2d6", damageType: "fire" },
      ["damage 2d6 fire", "урон 2д6 огонь", "урон 2к6 огнём"],
    ],
    [{ type: "damage", amount: "1d6+1" }, ["damage d6 + 1", "урон 1Д6+1"]],
    [{ type: "heal", amount: "1d6" }, ["heal 1d6", "лечение 1к6"]],
    [{ type: "horror", amount: "-3" }, ["horror -3", "ужас −3"]],
    [{ type: "sanity", loss: "0/1d6" }, ["sanity 0/1d6", "рассудок 0 / 1д6"]],
    [
      { type: "condition", status: "poisoned", unit: "minutes", duration: "10" },
      ["condition poisoned 10 minutes", "condition Poisoned for 10min", "состояние отравление на 10 мин."],
    ],
    [
      { type: "condition", status: "unconscious", unit: "rounds", duration: "1d4+1" },
      ["condition unconscious 1d4 + 1 rounds", "состояние без сознания д4+1 раунда"],
    ],
    [
      { type: "condition", status: "prone", unit: "fight" },
      ["condition prone fight", "condition prone until the fight ends", "состояние падение до конца боя"],
    ],
  ])("scenario 18: %j", (action, spellings) => {
    for (const text of spellings) expect(parse(text), text).toEqual(action);
  });

  test("every skill and status is found by its name in either language", () => {
    for (const strings of Object.values(STRINGS)) {
      for (const id of SKILL_IDS) expect(parse(`check ${strings[`SOG.Skill.${id}`]}`).of).toBe(id);
      for (const id of STATUS_IDS)
        expect(parse(`condition ${strings[`SOG.Status.${id}.name`]}`).status).toBe(id);
    }
  });

  test.each([
    ["check", "Name an attribute or a skill"],
    ["check swords 2", "“2”"],
    ["check swords +1 +2", "“+2”"],
    ["check swords +1.5", "notNumber"],
    ["damage 2d6 custard", "“custard”"],
    ["damage 999999d6", "formulaTooBig"],
    ["heal lots", "notFormula"],
    ["sanity 1d6", "notLossPair"],
    ["condition sleepy", "“sleepy”"],
    ["condition poisoned 10", "“10” is not a duration"],
    ["condition poisoned 2 weeks", "“2 weeks”"],
    [`heal ${"1+".repeat(500_000)}1`, "at most 200"],
  ])("refuses bad command %#, naming the cause", (text, cause) => {
    expect(() => parse(text)).toThrow(cause);
  });

  test("a link is found with its label, and core's rolls and other commands are left alone", () => {
    const text = "[[/r 1d6]] [[1d6]] [[/checkers x]] [[/save ht]]{Hold on} and [[/УЖАС 3]].";
    expect([...text.matchAll(LINK)].map(([, command, label]) => [command, label])).toEqual([
      ["save ht", "Hold on"],
      ["УЖАС 3", undefined],
    ]);
    const typed = ["/heal 2", " /лечение 2", "/healing 2", "say /heal 2", "/r 1d6"];
    expect(typed.map((each) => CHAT_COMMAND.test(each))).toEqual([true, true, false, false, false]);
  });

  test("any text gives a valid action or a clear refusal", () => {
    const known = fc.constantFrom(
      ..."swords will fire poisoned minutes 2d6 д4 0/1d6 -2 + 10 = difficulty __proto__ constructor fight".split(
        " ",
      ),
    );
    const word = fc.oneof({ arbitrary: known, weight: 4 }, fc.string({ unit: "binary", maxLength: 6 }));
    const command = fc.constantFrom(...Object.entries(COMMAND_WORDS).flat());
    let read = 0;
    fc.assert(
      fc.property(command, fc.array(word, { maxLength: 5 }), (first, rest) => {
        let action;
        try {
          action = parse([first, ...rest].join(" "));
        } catch (error) {
          return error instanceof CommandError || error instanceof Refusal;
        }
        read++;
        expect(parseAction(action, String)).toEqual(action);
        return actionLabel(action).length > 0;
      }),
      { seed: 5, numRuns: 10_000 },
    );
    expect(read).toBeGreaterThan(500);
  });
});
