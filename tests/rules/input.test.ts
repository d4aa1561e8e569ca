import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAction } from "../../src/rules/input/action";
import { cleanFormula, cleanLoss, parseFormula, parseLoss } from "../../src/rules/input/formula";
import { parseNumber } from "../../src/rules/input/number";
import { Refusal } from "../../src/rules/model/refusal";
import { duel } from "./cast";
import { seededDice } from "./kit";

/** The clean value or the reason for refusing it. Any other error is thrown. */
function read(parse: () => unknown) {
  try {
    return parse();
  } catch (error) {
    if (error instanceof Refusal) return error.objection.reason;
    throw error;
  }
}

test.each([
  ["12", 12],
  [" +3 ", 3],
  ["−2", -2],
  ["– 2", -2],
  ["-0", 0],
  ["6,25", 6.25],
  [".5", 0.5],
  ["0,125", 0.125],
  ["1\u00a0000", 1000],
  [`${" ".repeat(60)}7`, 7],
  ["1,000", "ambiguousNumber"],
  ["", "notNumber"],
  ["ten", "notNumber"],
  ["1 2", "notNumber"],
  ["1e3", "notNumber"],
  [NaN, "notNumber"],
  [Infinity, "notNumber"],
  ["9999999", "outOfRange"],
])("scenario 14: the number %j reads as %j", (typed, expected) => {
  expect(read(() => parseNumber(typed, { fraction: true }))).toBe(expected);
});

test.each([
  ["2к6+1", "2d6+1"],
  ["2д6+1", "2d6+1"],
  [" 2 Д 6 + 1 ", "2d6+1"],
  ["2K6", "2d6"],
  ["к4", "1d4"],
  ["1d6−2", "1d6-2"],
  ["3+d6+d6-1", "2d6+2"],
  ["—1d4", "-1d4"],
  ["0", "0"],
  ["", "notFormula"],
  ["1d6 2", "notFormula"],
  ["1d0", "notFormula"],
  ["1d6+", "notFormula"],
  ["1d6*2", "notFormula"],
  ["1,5", "notFormula"],
  ["999999d6", "formulaTooBig"],
  ["1d999", "formulaTooBig"],
  ["99999", "formulaTooBig"],
])("scenario 18: the formula %j reads as %j", (typed, expected) => {
  expect(read(() => cleanFormula(typed))).toBe(expected);
});

test.each([
  ["1/1к6", "1/1d6"],
  [" 0 \\ д10 ", "0/1d10"],
  ["1d6", "notLossPair"],
  ["/1", "notLossPair"],
  ["1/2/3", "notLossPair"],
  ["0/-1", "notLossPair"],
  ["0/x", "notFormula"],
])("scenario 18: the loss %j reads as %j", (typed, expected) =>
  expect(read(() => cleanLoss(typed))).toBe(expected),
);

test.each([
  [
    { type: " Attack", target: "orc", allOut: "STRONG", modifier: "−2", weapon: " " },
    { type: "attack", target: "orc", allOut: "strong", modifier: -2 },
  ],
  [
    { type: "damage", amount: 3 },
    { type: "damage", amount: "3" },
  ],
  [{ type: "attack" }, "noTarget"],
  [{ type: "attack", target: "orc", wepon: "sword" }, "malformed"],
  [{ type: "check", of: "st", modifier: 1.5 }, "notNumber"],
  [{ type: "constructor" }, "malformed"],
  [{ type: "request", action: { type: "heal", amount: "9" } }, "malformed"],
  [{ type: "group", steps: [{ actor: "orc", action: { type: "group", steps: [] } }] }, "malformed"],
  [null, "malformed"],
])("the action %j reads as %j", (given, expected) => {
  expect(read(() => parseAction(given, String))).toEqual(expected);
});

const PIECES = [..."0123456789dдкKД+-−–/\\,. \u00a0\nx%", "10", "100", "999999", "1d6", "e9", "__proto__"];
const typed = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((pieces) => pieces.join("")),
  },
  fc.string({ unit: "binary" }),
  fc.constantFrom(...PIECES).map((piece) => piece.repeat(20_000)),
);

test("any text gives a clean number, formula or loss, or a refusal", () => {
  const property = fc.property(typed, (text) => {
    const number = read(() => parseNumber(text, { fraction: true }));
    if (typeof number !== "string") expect(Math.abs(number)).toBeLessThanOrEqual(1_000_000);
    const formula = read(() => parseFormula(text));
    if (typeof formula !== "string") expect(parseFormula(cleanFormula(text))).toEqual(formula);
    const loss = read(() => parseLoss(text));
    if (typeof loss !== "string") expect(parseLoss(cleanLoss(text))).toEqual(loss);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

const SAMPLES = [
  { type: "attack", target: "orc", weapon: "sword", form: "dual", modifier: 1, switches: ["sight"] },
  { type: "check", of: "st", difficulty: 15, save: true },
  { type: "damage", amount: "1d6", damageType: "fire" },
  { type: "sanity", loss: "0/1d6" },
  { type: "condition", status: "prone", unit: "rounds", duration: "2", amount: 1, source: "orc" },
  { type: "pass", characters: ["hero"], hours: 8, therapist: "orc" },
  { type: "request", action: { type: "check", of: "per" } },
  { type: "group", steps: [{ actor: "hero", action: { type: "idle" } }] },
  { type: "owed", debt: "x", targets: ["orc"] },
];

test("an action with any value in any field is refused, or is clean and can be run", () => {
  let run = 0;
  const property = fc.property(
    fc.constantFrom(...SAMPLES),
    fc.nat(),
    fc.oneof(typed, fc.anything()),
    (sample, index, value) => {
      const fields = Object.keys(sample);
      const action = read(() => parseAction({ ...sample, [fields[index % fields.length]]: value }, String));
      if (typeof action === "string") return;
      expect(parseAction(JSON.parse(JSON.stringify(action)), String)).toEqual(action);
      run += Number(typeof read(() => duel().act("hero", action, seededDice(index))) !== "string");
    },
  );
  fc.assert(property, { seed: 1, numRuns: 4000 });
  expect(run).toBeGreaterThan(50);
});
