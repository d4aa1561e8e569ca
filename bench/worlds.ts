import type { Browser } from "@playwright/test";
import { demoWorld } from "../host/server/demo-world";
import { readPack } from "../host/server/packs";
import type { WorldData } from "../host/shared/protocol";

import { Session } from "./session";

export interface Size {
  /** Bob's. Everybody else carries what the compendium gives them. */
  items: number;
  combatants: number;
  actors: number;
  messages: number;
}

/** As many pages as the ledger keeps. */
const LEDGER_LENGTH = 300;

export const USUAL: Size = { items: 50, combatants: 10, actors: 100, messages: 500 };
export const TENFOLD: Size = { items: 500, combatants: 100, actors: 1000, messages: 5000 };

const pack = (name: string, type: string) => readPack(`dist/packs/${name}-en`, type);
const [heroes, creatures, equipment, talents] = await Promise.all([
  pack("heroes", "Actor"),
  pack("bestiary", "Actor"),
  pack("equipment", "Item"),
  pack("talents", "Item"),
]);

const idOf = (kind: string, index: number) => kind + String(index).padStart(16 - kind.length, "0");

/** Copies that walk through a whole list, in steps of a prime that divides no list's length. */
const copyOf = (list, kind: string, index: number) => ({
  ...structuredClone(list[(index * 101) % list.length]),
  _id: idOf(kind, index),
  folder: null,
});

function fill(list, length: number, make: (index: number) => object): void {
  while (list.length < length) list.push(make(list.length));
}

/** One in five is a talent. The rest is stowed and light, so that Bob can still fight. */
function spareItem(index: number) {
  const item = copyOf(index % 5 ? equipment : talents, "item", index);
  const { system } = item;
  Object.assign(
    system,
    { weight: 0.01 },
    system.state && { state: "stowed" },
    system.worn && { worn: false },
  );
  return { ...item, sort: index };
}

/** Four in ten combatants are heroes. Those after the demo's five stand in melees of five. */
function addCombatant(world, index: number): void {
  const [scene] = world.scenes;
  const [combat] = world.combats;
  const hero = index % 5 < 2;
  if (!scene.tokens[index]) {
    const actor = copyOf(hero ? heroes : creatures, "fighter", index);
    if (hero) actor.ownership = { default: 0, [world.users[2]._id]: 3 };
    world.actors.push(actor);
    const name = `${actor.name} ${index}`;
    const place = { x: 200 * (index % 10), y: 1800 + 100 * Math.floor(index / 10) };
    scene.tokens.push({
      ...actor.prototypeToken,
      ...place,
      _id: idOf("token", index),
      actorId: actor._id,
      name,
    });
  }
  const { _id: tokenId, actorId } = scene.tokens[index];
  const _id = idOf("seat", index);
  combat.combatants.push({ _id, tokenId, actorId, sceneId: scene._id });
  combat.system.members[_id] = { group: idOf("seat", index - (index % 5)) };
}

/** Repeats the cards and the ledger's pages that were really played, as older ones. */
function repeatHistory(world, messages: number): void {
  const older = (list, kind: string, length: number) =>
    Array.from({ length: Math.max(0, length - list.length) }, (_, index) => copyOf(list, kind, index));
  world.messages.unshift(...older(world.messages, "message", messages));
  for (const { pages } of world.journal) {
    pages.unshift(...older(pages, "page", LEDGER_LENGTH));
    pages.forEach((page, index) => (page.sort = index + 1));
  }
}

function addCharacters(world, size: Size): void {
  fill(world.actors[0].items, size.items, spareItem);
  for (let index = world.combats[0].combatants.length; index < size.combatants; index++)
    addCombatant(world, index);
  fill(world.actors, size.actors, (index) => copyOf(creatures, "extra", index));
}

export function grown(played: WorldData, size: Size): WorldData {
  const world = structuredClone(played);
  addCharacters(world, size);
  repeatHistory(world, size.messages);
  return world;
}

/** Two rounds in which everybody attacks or rolls. Then all are healed, and the players' phase is open. */
async function playRounds() {
  const [combat] = game.combats.contents;
  const everyone = combat.combatants.map(({ actor }) => actor);
  const { api } = game.system;
  await api.act(
    null,
    {
      type: "start",
      groups: [everyone.slice(0, 5), everyone.slice(5)].map((group) => group.map(({ uuid }) => uuid)),
    },
    { combat },
  );
  for (let phase = 0; phase < 4; phase++) {
    const acting = everyone.filter(({ type }) => (type === "npc") === (phase % 2 === 1));
    for (const actor of acting) {
      const foe = everyone.find(
        (other, index) => other.type !== actor.type && index < 5 === everyone.indexOf(actor) < 5,
      );
      const weapon = actor.itemTypes.weapon.find(({ system }) => system.state === "ready")?.id;
      await refusal(api.act(actor, { type: "attack", weapon, target: foe.uuid }));
      await api.act(actor, { type: "check", of: ["per", "will", "stealth", "dx"][phase] });
    }
    await combat.nextTurn({ rollOwed: true });
  }
}

/** The demo world with a fight of ten, and the cards and ledger of two rounds of it. Nobody is hurt. */
export async function playedWorld(browser: Browser): Promise<WorldData> {
  const fresh = demoWorld();
  const scene = fresh.scenes[0]._id;
  fresh.combats = [{ _id: idOf("fight", 0), scene, active: true, combatants: [], system: { members: {} } }];
  addCharacters(fresh, { ...USUAL, actors: 0 });
  return Session.run(browser, fresh, async (session) => {
    const gm = await session.join("Gamemaster");
    await gm.evaluate(() => game.settings.set(game.system.id, "welcomed", true).then(() => null));
    await gm.evaluate(playRounds);
    await session.quiet();
    return { ...session.host.dump(), actors: fresh.actors, scenes: fresh.scenes };
  });
}
