import { optionsOf } from "../../src/rules/engine/debts";
import { Table } from "../../src/rules/engine/table";
import {
  ALL_OUT,
  ATTACK_FORMS,
  EDGES,
  READY_TASKS,
  type ActionType,
  type Step,
} from "../../src/rules/model/action";
import { DURATION_UNITS } from "../../src/rules/model/effect";
import { SIDES } from "../../src/rules/model/fight";
import { ATTRIBUTES, CREATURE_TYPES, DAMAGE_TYPES, SKILL_IDS } from "../../src/rules/model/ids";
import { HOLD_STATES, POWER_MANOEUVRES, REACHES } from "../../src/rules/model/item";
import { STATS, SWITCHES } from "../../src/rules/model/modifier";
import { DEFAULT_SETTINGS, WOUND_MODELS } from "../../src/rules/model/settings";
import { STATUS_IDS } from "../../src/rules/model/status-ids";
import { rider } from "./cast";
import { Game, item, seededRandom } from "./kit";

/** Makes up a table and what is done at it, sensible or not, from one seed. */
export function randomTable(seed: number) {
  const random = seededRandom(seed);
  const int = (min, max) => min + Math.floor(random() * (max - min + 1));
  const pick = (list) => list[int(0, list.length - 1)];
  const odds = (chance) => random() < chance;
  const maybe = (chance, list) => (odds(chance) ? pick(list) : undefined);
  const some = (most, make) => Array.from({ length: int(0, most) }, make);

  const formula = () => (odds(0.01) ? "oops" : pick(["1", "3", "1d6", "2d6+1", "1d4-2", "3d6"]));
  const sometimes = (chance, make) => (odds(chance) ? make() : "");
  const ability = () =>
    odds(0.03) ? "unknown" : pick([...ATTRIBUTES, "acrobatics", "athletics", pick(SKILL_IDS)]);
  const modifier = () => {
    const on = pick(Object.keys(STATS));
    const op = pick(STATS[on]);
    return {
      on,
      op,
      value: op === "add" ? int(-4, 4) : 6,
      of: on === "status" ? [pick(STATUS_IDS)] : [],
      when: [],
    };
  };
  const anyRider = () =>
    rider(pick(STATUS_IDS), {
      unit: pick(DURATION_UNITS),
      duration: sometimes(0.5, formula),
      save: sometimes(0.4, ability),
      modifiers: some(1, modifier),
    });

  const weapon = (id) =>
    item("weapon", id, {
      skill: pick(["swords", "swords", "daggers", "brawling", "shooting", "throwing", "unknown", ""]),
      damage: sometimes(0.95, formula),
      damageType: pick(DAMAGE_TYPES),
      hands: pick([1, 1, 2]),
      state: pick([...HOLD_STATES, "ready", "ready", "ready"]),
      thrown: odds(0.2),
      natural: odds(0.1),
      static: odds(0.1),
      crushing: odds(0.2),
      ammunition: odds(0.1) ? "arrows" : "",
      weight: pick([0, 2, 20]),
      riders: odds(0.2) ? [anyRider()] : [],
    });
  const power = (type) =>
    item(type, type, {
      manoeuvre: pick(POWER_MANOEUVRES),
      reach: pick(REACHES),
      check: sometimes(0.5, ability),
      ...Object.fromEntries(
        ["ignoresDefence", "spell", "words", "gestures", "pickOne", "sustained"].map((key) => [
          key,
          odds(0.3),
        ]),
      ),
      ...Object.fromEntries(
        ["damage", "healing", "mana", "horror", "sanityCost"].map((key) => [key, sometimes(0.25, formula)]),
      ),
      sanityLoss: sometimes(0.1, () => "1/1d6"),
      mpCost: pick([0, 1, 5, 10]),
      usesPerDay: int(0, 2),
      cures: some(1, () => pick(STATUS_IDS)),
      riders: some(2, anyRider),
      modifiers: odds(0.2) ? [modifier()] : [],
      traits: odds(0.5) ? ["doubleAttack"] : [],
    });
  const outline = (type) => ({
    type,
    attributes: Object.fromEntries(ATTRIBUTES.map((id) => [id, odds(0.05) ? pick([1, 30]) : int(8, 14)])),
    skills: Object.fromEntries(
      ["swords", "brawling", "medicine", "stealth", pick(SKILL_IDS)].map((id) => [id, int(0, 5)]),
    ),
    level: int(1, 5),
    minion: type === "npc" && odds(0.3),
    creatureType: pick(CREATURE_TYPES),
    mythos: pick([0, 0, 60, 99]),
    psychoanalysis: int(0, 99),
    sanityLoss: sometimes(0.5, () => "1/1d10"),
    horror: sometimes(0.5, formula),
    items: [
      weapon("main"),
      ...(odds(0.5) ? [pick([weapon("off"), item("shield", "off")])] : []),
      item("armour", "armour"),
      item("gear", "arrows", { serves: "arrows" }),
      power("talent"),
      power("consumable"),
    ],
  });
  const settings = () => {
    const vary = (usual) =>
      typeof usual === "boolean" ? !usual : typeof usual === "number" ? int(1, usual * 2) : "1d4";
    const entries = Object.entries(DEFAULT_SETTINGS).map(([key, usual]) => [
      key,
      odds(0.2) ? vary(usual) : usual,
    ]);
    return { ...Object.fromEntries(entries), woundModel: pick(WOUND_MODELS) };
  };

  const ids = ["ann", "orc", "bob", "imp"].slice(0, int(2, 4));
  const game = new Game(
    Object.fromEntries(ids.map((id, index) => [id, outline(index % 2 ? "npc" : "character")])),
    settings(),
  );
  for (const id of ids) for (const status of some(2, () => pick(STATUS_IDS))) game.mark(id, status);

  function fields(actor: string): Record<ActionType, () => object> {
    const target = odds(0.9) ? pick(ids.filter((id) => id !== actor)) : pick([actor, "gone"]);
    const options = {
      modifier: maybe(0.2, [-3, 4]),
      edge: maybe(0.1, EDGES),
      switches: some(1, () => pick(SWITCHES)),
    };
    const { effects, vitals } = game.get(actor);
    const effect =
      (pick(effects.filter(({ mana, status }) => mana || status === "darkFear")) ?? pick(effects))?.id ??
      "none";
    const none = () => ({});
    const aimed = () => ({ target });
    const amount = () => ({ amount: formula() });
    return {
      check: () => ({
        ...options,
        of: ability(),
        save: odds(0.3),
        difficulty: maybe(0.3, [15, 20]),
        target: maybe(0.3, [target]),
      }),
      contest: () => ({ ...options, of: ability(), against: ability(), target }),
      attack: () => ({
        ...options,
        target,
        weapon: maybe(0.8, ["main"]),
        form: maybe(0.4, ATTACK_FORMS),
        allOut: maybe(0.3, ALL_OUT),
        approach: odds(0.7),
        second: maybe(0.05, ids),
        twoHands: odds(0.1),
        thrown: odds(0.05),
      }),
      move: () => ({ target: maybe(0.8, [target]), drag: odds(0.1) }),
      pursue: () => ({ target: ids.find((id) => game.owed(id).includes("pursuit")) ?? target }),
      ready: () => ({
        task: maybe(0.6, READY_TASKS),
        item: maybe(0.7, ["main", "off"]),
        target: maybe(0.4, [target]),
      }),
      drop: () => ({ item: pick(["main", "off"]) }),
      last: () => ({ on: odds(0.8) }),
      use: () => ({
        ...options,
        item: pick(["talent", "consumable"]),
        target,
        approach: odds(0.5),
        allOut: maybe(0.1, ALL_OUT),
      }),
      learn: () => ({ item: "talent" }),
      shakeOff: () => ({ effect }),
      cure: () => ({ effect }),
      toggle: () => ({ effect, on: odds(0.7) }),
      treat: () => ({ target: maybe(0.5, [target]), effect: maybe(0.4, [effect]) }),
      damage: () => ({ ...amount(), damageType: maybe(0.8, DAMAGE_TYPES) }),
      horror: () => ({ amount: pick(["-3", "4", "4", "2d6", "20"]) }),
      sanity: () => ({ loss: pick(["0/1d6", "1d10/1d100"]) }),
      award: () => ({ ...amount(), target: maybe(0.5, [target]) }),
      mastery: () => ({ of: "swords" }),
      rest: () => ({ kind: pick(["sleep", "fortress"]) }),
      condition: () => ({
        status: pick(STATUS_IDS),
        unit: maybe(0.5, DURATION_UNITS),
        duration: maybe(0.5, ["1d4"]),
        source: maybe(0.5, ids),
        label: maybe(0.2, ["cause"]),
      }),
      owed: () => {
        const [debt] = vitals.owed;
        const choices =
          debt && optionsOf(new Table(game.world, { id: "look", gm: true }), game.get(actor), debt);
        return {
          choice: pick(choices ?? [])?.id,
          targets: some(3, () => pick(ids)),
          waive: odds(0.03),
          all: odds(0.1),
        };
      },
      request: () => ({
        action: pick([
          { type: "check", of: ability() },
          { type: "contest", of: "st", target },
          { type: "sanity", loss: "0/1d6" },
        ]),
      }),
      arrange: () => ({
        side: maybe(0.2, SIDES),
        target: maybe(0.5, [target]),
        alone: odds(0.2),
        distance: maybe(0.3, [1, 2]),
        escaped: maybe(0.2, [true, false]),
      }),
      start: () => ({ first: maybe(0.7, SIDES), groups: some(1, () => [actor, target]) }),
      phase: () => ({ rollOwed: odds(0.5) }),
      group: () => ({
        steps: ids.map((id) => stepOf(id, pick(["attack", "use", "damage", "behold", "owed", "pursue"]))),
      }),
      pass: () => ({
        characters: ids,
        hours: pick([0.5, 8, 30, 700, 8760]),
        sleep: odds(0.5),
        care: odds(0.5),
        medication: odds(0.3),
        therapist: maybe(0.3, [target]),
      }),
      upkeep: () => ({ characters: ids }),
      heal: amount,
      ...{ seek: aimed, aim: aimed, behold: aimed, breakFree: aimed },
      ...{
        speak: none,
        stand: none,
        escape: none,
        defend: none,
        evaluate: none,
        concentrate: none,
        idle: none,
        release: none,
        tick: none,
      },
    };
  }
  const stepOf = (actor, type): Step => ({ actor, action: { type, ...fields(actor)[type]() } });
  const types = Object.keys(fields(ids[0]));
  const common = [
    "attack",
    "attack",
    "attack",
    "use",
    "use",
    "phase",
    "phase",
    "condition",
    "condition",
    "damage",
    "horror",
    "move",
    "ready",
    "escape",
  ];

  function nextStep(): Step {
    const debtor = ids.find((id) => game.owed(id).length);
    if (debtor && game.owed(debtor)[0] === "pursuit" && odds(0.4)) return stepOf(pick(ids), "pursue");
    if (debtor && odds(0.6)) return stepOf(debtor, "owed");
    const holder = ids.find((id) => game.has(id, "holding"));
    if (holder && odds(0.2)) return stepOf(holder, pick(["release", "move"]));
    const acting = ids.filter((id) => game.member(id)?.side === game.world.fight?.phase);
    return stepOf(pick(acting.length && odds(0.85) ? acting : ids), pick(odds(0.55) ? common : types));
  }

  const melees = () => (odds(0.6) ? [ids] : [[ids[0]], ids.slice(1)]);
  return { game, ids, types, odds, pick, settings, melees, nextStep };
}
