import { createCharacter, createItem, type Outline } from "../src/rules/character/create";
import { DEFAULT_SETTINGS } from "../src/rules/model/settings";
import { forecast, stage, type Scenario } from "../src/rules/tactics/forecast";

const leather = createItem("armour", "leather", { dr: 2 });

const HEROES: Record<string, Outline> = {
  knight: {
    attributes: { st: 13, dx: 12, ht: 12 },
    skills: { swords: 3 },
    items: [createItem("weapon", "sword", { damage: "1d6+1" }), createItem("shield", "shield"), leather],
  },
  rogue: {
    attributes: { st: 11, dx: 14, ht: 11 },
    skills: { daggers: 3 },
    items: [
      createItem("weapon", "dagger", { skill: "daggers" }),
      createItem("weapon", "dirk", { skill: "daggers" }),
      leather,
    ],
  },
  archer: {
    attributes: { st: 11, dx: 13, ht: 11 },
    skills: { shooting: 3 },
    items: [
      createItem("weapon", "bow", { skill: "shooting", hands: 2, accuracy: 2, ammunition: "arrows" }),
      createItem("gear", "arrows", { serves: "arrows", quantity: 20 }),
      leather,
    ],
  },
  mage: {
    attributes: { dx: 12, will: 13 },
    skills: { magicAttack: 3 },
    items: [
      createItem("talent", "bolt", {
        manoeuvre: "attack",
        reach: "ranged",
        check: "magicAttack",
        damage: "1d6+2",
        spell: true,
        mpCost: 1,
      }),
    ],
  },
};

const RAIDER: Outline = {
  type: "npc",
  attributes: { st: 11, dx: 11 },
  skills: { polearms: 2 },
  items: [createItem("weapon", "spear", { skill: "polearms" }), createItem("armour", "hide")],
};

/** Four heroes against six raiders who are no minions, so that every wound rule has work to do. */
export const fourAgainstSix = (): Scenario =>
  stage(
    { settings: DEFAULT_SETTINGS, time: 0, fight: null, character: () => undefined, fightsOf: () => [] },
    [
      ...Object.entries(HEROES).map(([id, outline]) => ({
        character: createCharacter(id, outline),
        side: "players" as const,
        count: 1,
      })),
      { character: createCharacter("raider", RAIDER), side: "enemies", count: 6 },
    ],
  );

/** Plays that fight on one thread. Processor time is measured, so other work on the machine counts for little. */
export function measureForecast(fights = 5000) {
  const scenario = fourAgainstSix();
  const start = process.cpuUsage();
  const { win, meanRounds } = forecast(scenario, fights);
  const { user, system } = process.cpuUsage(start);
  const milliseconds = (user + system) / 1000;
  return {
    fights,
    milliseconds,
    fightsPerSecond: (fights / milliseconds) * 1000,
    win: win.value,
    rounds: meanRounds?.value,
  };
}
