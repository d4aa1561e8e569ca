import { mapValues, type Data } from "../shared/objects";
import type { WorldData } from "../shared/protocol";

const id = (name: string) => name.padEnd(16, "0");
const GAMEMASTER = { _id: id("Gamemaster"), name: "Gamemaster", role: 4, color: "#b5651d" };

const icon = (type: string) => `systems/season-of-gates/icons/type/${type}.svg`;
const traits = (attributes: Data, skills: Data) => ({
  attributes: mapValues(attributes, (base) => ({ base })),
  skills: mapValues(skills, (modifier) => ({ modifier })),
});
const item = (name: string, type: string, system: Data) => ({
  _id: id(name.replaceAll(" ", "")),
  name,
  type,
  img: icon(type),
  system,
});
const weapon = (name: string, system: Data) => item(name, "weapon", { state: "ready", ...system });
const hero = (name: string, system: Data, items: Data[]) => ({
  _id: id(`actor${name}`),
  name,
  type: "character",
  img: icon("character"),
  system,
  items,
  ownership: { default: 0, [id(name)]: 3 },
  prototypeToken: { name, actorLink: true, disposition: 1, texture: { src: icon("character") } },
});
const player = (name: string, color: string) => ({
  _id: id(name),
  name,
  role: 1,
  color,
  character: id(`actor${name}`),
});
const token = (name: string, actor: string, column: number, row: number) => ({
  _id: id(`token${name.replace(" ", "")}`),
  name,
  actorId: id(`actor${actor}`),
  actorLink: name === actor,
  disposition: name === actor ? 1 : -1,
  texture: { src: icon(name === actor ? "character" : "npc") },
  x: column * 100,
  y: row * 100,
});

export const emptyWorld = (): WorldData => ({ users: [{ ...GAMEMASTER }] });

/** Bob and Astrid are the characters of the rules' examples. No two tokens are adjacent. */
export const demoWorld = (): WorldData => ({
  users: [{ ...GAMEMASTER }, player("Bob", "#2f6fb0"), player("Astrid", "#8a3fa0")],
  actors: [
    hero("Bob", traits({ st: 12, dx: 12, iq: 11, ht: 13 }, { swords: 4, brawling: 2 }), [
      weapon("Sword", { skill: "swords", damage: "1d6", weight: 3 }),
      item("Leather armour", "armour", { dr: 2, worn: true, weight: 10 }),
    ]),
    hero("Astrid", traits({ st: 8, dx: 13, iq: 11, ht: 10 }, { sleightOfHand: 2, artistry: 1, daggers: 1 }), [
      weapon("Dagger", { skill: "daggers", damage: "1d4", weight: 1 }),
      item("Lockpicks", "gear", { serves: "lockpicks", weight: 1 }),
    ]),
    {
      _id: id("actorGoblin"),
      name: "Goblin",
      type: "npc",
      img: icon("npc"),
      system: traits({ st: 10, dx: 11, iq: 10, ht: 10 }, { polearms: 1 }),
      items: [weapon("Spear", { skill: "polearms", damage: "1d6", damageType: "piercing", weight: 3 })],
      ownership: { default: 0 },
      prototypeToken: { name: "Goblin", actorLink: false, disposition: -1, texture: { src: icon("npc") } },
    },
  ],
  scenes: [
    {
      _id: id("sceneCave"),
      name: "Goblin cave",
      active: true,
      tokens: [
        token("Bob", "Bob", 10, 10),
        token("Astrid", "Astrid", 10, 13),
        ...[1, 2, 3].map((n) => token(`Goblin ${n}`, "Goblin", 15, 6 + 3 * n)),
      ],
    },
  ],
});
