import { expect, test } from "vitest";
import {
  bow,
  damage,
  duel,
  give,
  moveTo,
  plan,
  punch,
  shoot,
  slash,
  sword,
  APART,
  CONCENTRATE,
  DEFEND,
  ESCAPE,
  IDLE,
  OWED,
  READY,
  answer,
} from "./cast";
import { Game } from "./kit";

const together = (game, one, other) => game.member(one).group === game.member(other).group;

test("F1 sides alternate with no roll, members act in any order, and one may ask to act last", () => {
  const game = duel().fight();
  expect(["ally", "hero", "orc"].map((id) => game.refusal(id, DEFEND))).toEqual([
    undefined,
    undefined,
    "notYourPhase",
  ]);
  game.act("hero", { type: "last", on: true });
  expect([game.member("hero")?.last, game.refusal("ally", { type: "last", on: true })]).toEqual([
    true,
    "lastTaken",
  ]);
  game.phase();
  expect([game.refusal("hero", DEFEND), game.refusal("orc", DEFEND), game.time]).toEqual([
    "notYourPhase",
    undefined,
    0,
  ]);
  game.phase();
  expect([game.world.fight?.round, game.world.fight?.phase, game.time]).toEqual([2, "players", 6]);
  expect(duel({}, {}, { roundSeconds: 10 }).fight().round().time).toBe(10);
});

test("F1 scenario 7: restarted with the players off guard, the enemies go first every time", () => {
  const game = duel().fight();
  game.act("hero", DEFEND);
  for (const first of ["enemies", "enemies", undefined] as const) {
    game.act(null, { type: "start", first });
    expect(game.world.fight).toMatchObject({ round: 1, phase: "enemies" });
    expect(game.round().world.fight).toMatchObject({ round: 2, phase: "enemies" });
  }
  expect(game.member("hero")?.defend).toBe(0);
});

test("F1 a turn starts as its phase opens, and ends with its second manoeuvre or with the phase", () => {
  const game = duel().fight().mark("orc", "burning").mark("hero", "stunned").mark("ally", "stunned");
  game.act("hero", IDLE);
  expect(game.owed("hero")).toEqual([]);
  game.act("hero", IDLE);
  expect([game.owed("hero"), game.owed("ally")]).toEqual([["recovery"], []]);
  game.phase(4);
  expect([game.owed("hero"), game.owed("ally"), game.hp("orc")]).toEqual([["recovery"], ["recovery"], 6]);
});

test("F1 an effect of two rounds ends as the same side's phase opens for the second time", () => {
  const game = duel().fight();
  game.act("orc", give("poisoned", { unit: "rounds", duration: "2" }));
  game.round().phase();
  expect(game.has("orc", "poisoned")).toBe(true);
  game.phase();
  expect(game.has("orc", "poisoned")).toBe(false);
});

test("scenario 5: bleeding ticks once when the GM steps back and forward", () => {
  const game = duel().fight().mark("hero", "bleeding");
  game.phase();
  game.undo(game.phase(4));
  expect([game.hp("hero"), game.time, game.world.fight?.round]).toEqual([10, 0, 1]);
  game.phase(4);
  expect(game.hp("hero")).toBe(6);
});

test("scenario 6: a stun until the end of the cultist's next turn outlasts the hero's and ends with his", () => {
  const game = duel().fight();
  game.act("orc", give("stunned", { unit: "turnEnd", source: "hero" }));
  game.act("hero", CONCENTRATE);
  game.phase();
  expect(game.refusal("orc", DEFEND)).toBe("prevented");
  game.phase();
  expect([game.statuses("orc"), game.owed("orc")]).toEqual([[], []]);
});

test("scenario 22: a combatant whose character is gone holds nothing up", () => {
  const game = duel().fight();
  game.characters.delete("orc");
  expect(game.act("hero", ESCAPE).notes).toEqual(["escaped"]);
  expect(game.round().world.fight?.round).toBe(2);
});

test.each([
  [DEFEND, DEFEND, undefined],
  [IDLE, IDLE, undefined],
  [READY, DEFEND, undefined],
  [READY, READY, "sameManoeuvre"],
  [{ type: "evaluate" }, { type: "evaluate" }, "sameManoeuvre"],
  [moveTo(), moveTo("ally"), "sameManoeuvre"],
  [DEFEND, CONCENTRATE, "wholeTurn"],
  [IDLE, ESCAPE, "wholeTurn"],
  [CONCENTRATE, IDLE, "turnOver"],
])("F2 after %j, %j: %s", (first, second, reason) => {
  const game = duel().fight(APART);
  game.act("hero", first);
  expect(game.refusal("hero", second)).toBe(reason);
});

test("F2 every form of Attack is the one Attack, and there is no third manoeuvre", () => {
  const game = duel({}, { items: [sword] }, { doubleNeedsTalent: false }).fight();
  game.act("hero", slash(), [16]);
  const forms = ["dual", "grapple", "ram", "disarm"].map((form) => ({ form }));
  for (const strike of [...forms, { allOut: "precise" }, { allOut: "double" }])
    expect(game.refusal("hero", slash(strike))).toBe("sameManoeuvre");
  game.act("hero", IDLE);
  expect(game.refusal("hero", IDLE)).toBe("turnOver");
});

test("promise 5: a forced or lenient action goes through and names each broken rule once", () => {
  for (const [lenient, force] of [
    [true, false],
    [false, true],
  ]) {
    const game = duel({}, {}, { lenient }).fight(APART, "enemies");
    const { all, hit } = game.act("hero", slash(), [10, 3], { force });
    expect([hit, all("objection").map(({ objection }) => objection.reason)]).toEqual([
      true,
      ["notYourPhase", "outOfReach"],
    ]);
  }
});

test("promise 3: a player has none of the GM's actions", () => {
  const game = duel().fight();
  for (const action of [
    { type: "phase" },
    { type: "arrange", alone: true },
    give("grappled", { source: "orc" }),
  ])
    expect(game.refusal("hero", action, { gm: false })).toBe("gmOnly");
  game.act("hero", damage(10));
  expect(game.refusal("hero", { type: "owed", waive: true }, { gm: false })).toBe("gmOnly");
});

test("a group leaves out who cannot act, and is refused only if nobody can", () => {
  const game = duel().fight([["hero"], ["ally", "orc"]]);
  const group = {
    type: "group",
    steps: ["hero", "ally"].map((actor) => ({ actor, action: slash() })),
  } as const;
  const { all } = game.act(null, group, [10, 3]);
  expect(all("objection")).toMatchObject([{ who: "hero", objection: { reason: "outOfReach" } }]);
  expect([game.hp("orc"), game.member("hero")?.spent]).toEqual([7, []]);
  expect(game.refusal(null, group)).toBe("outOfReach");
});

test("an owed roll blocks only its character, and the GM may roll it with the phase", () => {
  const game = duel().fight();
  game.act("hero", damage(10));
  expect([game.refusal("hero", DEFEND), game.refusal("ally", DEFEND)]).toEqual(["owesRoll", undefined]);
  game.act(null, { type: "phase", rollOwed: true }, [10]);
  expect(game.refusal("hero", OWED)).toBe("noDebt");
  expect(game.set({ autoRoll: true }).act("hero", damage(1), [10]).checks).toHaveLength(1);
});

test("an NPC's roll does not wait behind a choice, and a roll that cannot be made is dropped", () => {
  const game = duel();
  game.act("orc", give("lostSense"));
  game.act("orc", damage(10), [11]);
  expect([game.has("orc", "unconscious"), game.owed("orc")]).toEqual([true, ["choice"]]);
  game.act("hero", { type: "request", action: { type: "sanity", loss: "0/1" } });
  game.set({ sanity: false }).act("hero", OWED);
  expect(game.owed("hero")).toEqual([]);
});

test("F4 the elemental that joins Bob is in melee with Astrid only if she is with him", () => {
  for (const [melees, reason] of [
    [[["hero", "ally"], ["orc"]], undefined],
    [APART, "outOfReach"],
  ] as const) {
    const game = duel().fight(melees, "enemies");
    game.act("orc", moveTo("hero"));
    expect([
      game.refusal("orc", punch({ target: "hero" })),
      game.refusal("orc", punch({ target: "ally" })),
    ]).toEqual([undefined, reason]);
  }
});

test("F4 a ranged weapon is at −2 outside the group, or worse, and unpenalised inside", () => {
  const archer = () => duel({ items: [bow] });
  expect([
    plan(archer().fight(APART), "hero", shoot()),
    plan(archer().fight(APART), "hero", shoot({ modifier: -3 })),
    plan(archer().fight(), "hero", shoot()),
    plan(archer(), "hero", shoot()),
    plan(archer(), "hero", shoot({ switches: ["pointBlank"] })),
  ]).toEqual(["12", "9", "14", "12", "14"]);
});

test.each([
  [10, true],
  [11, false],
])("F5 leaving an enemy on a DX roll of %i also joins: %s", (roll, arrives) => {
  const game = duel().fight([["hero", "orc"], ["ally"]]);
  game.act("hero", moveTo("ally"), [roll]);
  expect([together(game, "hero", "ally"), together(game, "hero", "orc"), game.member("hero")?.spent]).toEqual(
    [arrives, !arrives, ["move"]],
  );
});

test("F5 no check is needed to leave friends or an enemy who cannot act", () => {
  const game = duel().fight().mark("orc", "stunned");
  expect(game.act("hero", moveTo(), []).notes).toEqual(["withdrew"]);
});

test("F5 a far target takes several Moves", () => {
  const game = duel().fight(APART);
  game.act("orc", { type: "arrange", distance: 2 });
  expect(game.refusal("hero", slash({ approach: true }))).toBe("outOfReach");
  expect(game.act("hero", moveTo("orc")).notes).toEqual(["advanced"]);
  expect(game.round().act("hero", slash({ approach: true }), [10, 1]).hit).toBe(true);
  expect(game.member("hero")?.spent).toEqual(["move", "attack"]);
});

test("F5 a Move + Attack that fails to leave wastes only the Move", () => {
  const game = new Game({ hero: {}, guard: { type: "npc" }, orc: { type: "npc" } }).fight([
    ["hero", "guard"],
    ["orc"],
  ]);
  expect(game.act("hero", punch({ approach: true }), [11]).notes).toEqual(["heldInMelee"]);
  expect(game.refusal("hero", punch({ target: "guard" }))).toBeUndefined();
});

test("F6 Escape takes the whole turn and begins with the check to leave", () => {
  const game = duel().fight();
  game.act("hero", ESCAPE, [11]);
  expect([game.member("hero"), game.owed("hero")]).toMatchObject([{ done: true, escaped: false }, []]);
});

test("F6 with nobody in pursuit, by answer or by the end of the phase, the runner is gone", () => {
  const game = duel().fight();
  game.act("hero", ESCAPE, [10]);
  game.act("ally", ESCAPE, [10]);
  game.act("hero", answer("nobody"));
  game.phase();
  expect([game.member("hero")?.escaped, game.member("ally")?.escaped]).toEqual([true, true]);
  expect(game.refusal("orc", moveTo("hero"))).toBe("notInFight");
});

test.each([
  [10, 9, true, false],
  [10, 10, false, false],
  [9, 10, false, true],
])("F6 a pursuer rolling %i against %i pays with the coming Move", (pursuer, runner, escaped, caught) => {
  for (const [actor, action] of [
    ["orc", { type: "pursue", target: "hero" }],
    ["hero", answer("orc")],
  ] as const) {
    const game = duel().fight(APART);
    game.act("hero", ESCAPE);
    game.act(actor, action, [pursuer, runner]);
    game.phase();
    expect([game.member("hero")?.escaped, together(game, "hero", "orc")]).toEqual([escaped, caught]);
    expect(game.refusal("orc", moveTo("ally"))).toBe("sameManoeuvre");
  }
});

test("F6 a runner who falls before the answer does not get away", () => {
  const game = duel().fight(APART);
  game.act("hero", ESCAPE);
  game.act("hero", give("unconscious"));
  game.phase();
  expect(game.member("hero")?.escaped).toBe(false);
});

test("F10 Defend is +1, or +2 twice, until the next turn starts", () => {
  const game = duel().fight();
  const seen = [
    () => game.act("hero", DEFEND),
    () => game.act("hero", DEFEND),
    () => game.phase(),
    () => game.phase(),
  ].map((step) => {
    step();
    return game.defence("hero");
  });
  expect(seen).toEqual([4, 5, 5, 3]);
});

test("F13 Ready draws a weapon; picking one up also costs a Move, which stays in the group", () => {
  for (const [state, spent] of [
    ["stowed", ["ready"]],
    ["dropped", ["ready", "move"]],
  ]) {
    const game = duel({ items: [{ ...sword, state }] }).fight();
    game.act("hero", { type: "ready", item: "sword" });
    expect([
      game.item("hero", "sword").state,
      game.member("hero")?.spent,
      together(game, "hero", "orc"),
    ]).toEqual(["ready", spent, true]);
  }
});

test.each([
  [DEFEND, 1, "ready", ["move"]],
  [READY, 1, "ready", ["ready"]],
  [DEFEND, 2, "ready", ["ready", "move"]],
])("F13 a pick-up begun after %j and taken up %i rounds later", (first, rounds, state, spent) => {
  const game = duel({ items: [{ ...sword, state: "dropped" }] }).fight();
  game.act("hero", first);
  game.act("hero", { type: "ready", item: "sword" });
  expect(game.item("hero", "sword")).toMatchObject({ state: "dropped" });
  for (let round = 0; round < rounds; round++) game.round();
  game.act("hero", { type: "ready", item: "sword" });
  expect([game.item("hero", "sword").state, game.member("hero")?.spent]).toEqual([state, spent]);
});

test("F14 Concentrate takes the whole turn, and Idle does nothing", () => {
  const game = duel().fight();
  game.act("hero", CONCENTRATE);
  expect(game.member("hero")).toMatchObject({ spent: ["concentrate", "idle"], done: true });
  expect(game.act("ally", IDLE).changes.map(({ after }) => after)).toEqual([{ spent: ["idle"] }]);
});
