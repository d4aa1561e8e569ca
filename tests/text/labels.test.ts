import { expect, test } from "vitest";
import { isSurpassed, titleAmong } from "../../src/applications/shared/conditions";
import { BLANK_EFFECT } from "../../src/rules/model/effect";
import { DAY, HOUR } from "../../src/rules/model/ids";
import * as labels from "../../src/text/labels";
import { speak, STRINGS } from "./speak";

const effect = (status, details) => ({ ...BLANK_EFFECT, status, ...details });
const request = { kind: "request", action: { type: "check", of: "will", save: true, difficulty: 15 } };

test.each([
  ["signed", -2, "−2", "−2"],
  ["signed", -0, "+0", "+0"],
  ["numberText", 1006.25, "1006.25", "1006,25"],
  ["percent", 0.625, "63%", "63%"],
  ["percent", 0.9999, "99%", "99%"],
  ["percent", 0.0001, "1%", "1%"],
  ["percent", 1, "100%", "100%"],
  ["formulaText", "0/2d6-1", "0/2d6−1", "0/2д6−1"],
  ["roundsText", 1, "1 round", "1 раунд"],
  ["roundsText", 22, "22 rounds", "22 раунда"],
  ["spanText", 5 * DAY + 2 * HOUR + 7, "5 days 2 hours", "5 дней 2 часа"],
  ["spanText", 0, "0 seconds", "0 секунд"],
  ["partText", { kind: "skill", id: "swords", op: "add", value: 4 }, "Swords +4", "Мечи +4"],
  [
    "partText",
    { kind: "status", id: "poisoned", op: "disadvantage", value: 0 },
    "Poisoned: disadvantage",
    "Отравление: помеха",
  ],
  [
    "effectTitle",
    effect("transformation", { choice: "st", amount: 3 }),
    "Transformation (Strength +3)",
    "Преображение (Сила +3)",
  ],
  ["effectTitle", effect("boon", { label: "Gift {x} $&" }), "Gift {x} $&", "Gift {x} $&"],
  ["debtLabel", request, "Save: Will, difficulty 15", "Спасбросок: Воля, сложность 15"],
  ["optionLabel", { kind: "answer", id: "stand" }, "Stand to the death", "Стоять насмерть"],
])("%s of %j", (helper, value, english, russian) => {
  speak("ru");
  expect(labels[helper](value)).toBe(russian);
  expect(labels.inLanguage(STRINGS.en, () => labels[helper](value))).toBe(english);
});

test.each([
  ["fatigue", "en", ["Fatigue (heavy, hunger)", "Fatigue (light)"]],
  ["exhaustion", "ru", ["Истощение (2-я степень, hunger)", "Истощение (1-я степень)"]],
  ["poisoned", "en", ["Poisoned (hunger)", "Poisoned"]],
])("S1 S7 S21: two instances of %s are told apart in %s", (status, language, titles) => {
  speak(language);
  const effects = [effect(status, { id: "a", since: 6, label: "hunger" }), effect(status, { id: "b" })];
  expect(effects.map((each) => titleAmong(effects, each))).toEqual(titles);
  expect(effects.map((each) => isSurpassed(effects, each))).toEqual([false, status !== "poisoned"]);
});
