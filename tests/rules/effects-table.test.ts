import { describe, expect, test } from "vitest";
import { optionsOf } from "../../src/rules/engine/debts";
import { Table } from "../../src/rules/engine/table";
import { Refusal } from "../../src/rules/model/refusal";
import {
  CONDITIONS,
  INSPIRATIONS,
  MADNESSES,
  PSYCHOSES,
  STATUS_IDS,
  TRAUMAS,
} from "../../src/rules/model/status-ids";
import { mod } from "../../src/rules/statuses/row";
import { STATUSES } from "../../src/rules/statuses/table";
import {
  answer,
  check,
  dagger,
  damage,
  duel,
  give,
  heal,
  horror,
  moveTo,
  punch,
  rider,
  save,
  slash,
  sword,
  use,
  IDLE,
} from "./cast";
import { item } from "./kit";

const PHASE = { type: "phase" } as const;
const middling = ({ formula }) => formula.dice.map((die) => Math.ceil(die / 2));

/** What is tried with and without each status, each from the same start. */
const TRIALS = [
  [["hero", slash()]],
  [["hero", slash({ form: "dual" })]],
  [["hero", moveTo("ally")]],
  [["hero", { type: "speak" }]],
  [["hero", check("per", { switches: ["sight", "hearing"] })]],
  [["hero", check("iq")]],
  [["hero", check("acrobatics")]],
  [["hero", save("ht")]],
  [["hero", damage(4, { damageType: "slashing" })]],
  [["hero", heal(9)]],
  [["hero", horror(4)]],
  [["hero", use("spell")]],
  [["hero", { type: "rest", kind: "sleep" }, { force: true }]],
  [
    ["hero", IDLE],
    ["hero", IDLE],
  ],
  [
    [null, PHASE],
    ["orc", punch({ target: "hero" })],
    [null, PHASE],
  ],
];

function start(conditionVariants) {
  const spell = item("talent", "spell", { manoeuvre: "ready", spell: true, mpCost: 3 });
  const game = duel({ items: [sword, dagger, spell] }, { creatureType: "constructs" }, { conditionVariants });
  return game
    .fight([["hero", "orc"], ["ally"]])
    .edit("hero", { vitals: { hpLost: 3, mpLost: 8, horror: 7 } });
}

/** The outcomes of all trials, as a player would see them: rolls, refusals, pools and the turn, but no statuses. */
const outcomes = (variants, prepare) =>
  TRIALS.map((steps) => {
    const game = start(variants);
    prepare(game);
    const results = steps.map(([actor, action, call]) => {
      try {
        const { all } = game.act(
          actor,
          action,
          (request) => (request.purpose === "speech" ? [1] : middling(request)),
          call,
        );
        const rolls = all("check").map(({ target, edge, fails }) => [target, edge, fails]);
        return [rolls, all("blow").map(({ defence }) => defence.value), all("note").map(({ note }) => note)];
      } catch (error) {
        if (error instanceof Refusal) return error.objection.reason;
        throw error;
      }
    });
    return [
      results,
      game.hp("hero"),
      game.hp("orc"),
      game.horror("hero"),
      game.owed("hero"),
      game.member("hero")?.spent,
    ];
  });

/** Applies a status by its rule, and gives the first answer to each choice that it brings. */
const applying = (status) => (game) => {
  game.act("hero", give(status, { source: "orc" }), middling);
  for (const debt of game.get("hero").vitals.owed) {
    const [first] = optionsOf(new Table(game.world, { id: "look", gm: true }), game.get("hero"), debt);
    game.act("hero", answer(debt.menu === "skill" ? "swords" : first.id));
  }
  if (STATUSES[status].impliesWhileOn)
    game.act("hero", { type: "toggle", effect: game.effect("hero", status).id, on: true });
};

// These four only carry or mark something else, and `medicated` suspends what is itself role-played.
const CARRIERS = ["boon", "bane", "holding", "concentrating", "medicated"];

test("the table holds 22 conditions, 16 traumas and three lists of ten, with five entries of pure role-play", () => {
  expect([CONDITIONS, TRAUMAS, PSYCHOSES, INSPIRATIONS, MADNESSES].map(({ length }) => length)).toEqual([
    22, 16, 10, 10, 10,
  ]);
  expect(STATUS_IDS.filter((id) => STATUSES[id].rolePlay)).toEqual([
    "paranoia",
    "bloodlust",
    "graveCall",
    "infatuation",
    "insane",
  ]);
});

describe.each([false, true])("with condition variants: %s", (variants) => {
  const plain = outcomes(variants, () => {});

  test.each(STATUS_IDS.filter((id) => !CARRIERS.includes(id)))(
    "%s changes an outcome unless it is role-play",
    (status) => {
      const changed = JSON.stringify(outcomes(variants, applying(status))) !== JSON.stringify(plain);
      expect(changed).toBe(!STATUSES[status].rolePlay);
    },
  );

  test.each(["boon", "bane"] as const)("%s changes one through the modifiers that it carries", (status) => {
    expect(
      outcomes(variants, (game) => game.mark("hero", status, { modifiers: [mod("roll", 1)] })),
    ).not.toEqual(plain);
  });
});

test.each(["obsession", "grievousWound", "burn", "corruption"] as const)(
  "%s from the token menu, with no amount, still counts",
  (status) => {
    expect(outcomes(false, (game) => game.mark("hero", status))).not.toEqual(outcomes(false, () => {}));
  },
);

test.each([
  ["holding", rider("grappled"), false],
  ["concentrating", rider("blinded"), true],
] as const)("losing %s ends what it keeps up", (status, carried, sustained) => {
  const game = duel({
    items: [item("talent", "spell", { manoeuvre: "ready", reach: "melee", riders: [carried], sustained })],
  });
  game.act("hero", use("spell", { target: "orc" }));
  expect(game.statuses("orc")).toEqual([carried.status]);
  game.act("hero", { type: "cure", effect: game.effect("hero", status).id });
  expect(game.statuses("orc")).toEqual([]);
});
