import { characterOf } from "../../content/library/characters";
import { library } from "../../content/library/source";
import { stableId } from "../../content/ids";
import { readPack } from "../../host/server/packs";
import { expect, test } from "./support";

const ENTRY_PACKS = { equipment: "Item", talents: "Item", bestiary: "Actor", heroes: "Actor" };

test("the data models keep every field of every entry, and give the characters that were rated @once", async ({
  join,
}) => {
  const gm = await join("Gamemaster");
  for (const [kind, type] of Object.entries(ENTRY_PACKS)) {
    const name = `${kind}-ru`;
    const loaded = await gm.evaluate(
      async (name) =>
        (await game.packs.get(`season-of-gates.${name}`).getDocuments()).map((each) => each.toObject()),
      name,
    );
    const compiled = await readPack(`dist/packs/${name}`, type);
    expect(loaded).toHaveLength(compiled.length);
    for (const source of compiled) expect(loaded.find(({ _id }) => _id === source._id)).toMatchObject(source);
  }

  const sheets = await gm.evaluate(async () => {
    const packs = ["bestiary", "heroes"].map((kind) =>
      game.packs.get(`season-of-gates.${kind}-en`).getDocuments(),
    );
    return Object.fromEntries(
      (await Promise.all(packs)).flat().map(({ id, system }) => [id, system.snapshot.sheet]),
    );
  });
  for (const { slug } of [...library().heroes, ...library().bestiary])
    expect(sheets[stableId("entry", slug)], slug).toMatchObject(characterOf(slug).sheet);
});

test("every creature and hero is imported, wounds and is wounded @once", async ({ join }) => {
  const gm = await join("Gamemaster", { language: "ru" });
  const results = await gm.evaluate(async () => {
    const wounds = async (from, to) => {
      const before = to.system.hp.value;
      const weapon = from.items.find(({ type }) => type === "weapon").id;
      await game.system.api.act(from, { type: "attack", weapon, target: to.uuid }, { dice: [1, 1, 1] });
      return to.system.hp.value < before;
    };
    const rival = () => ({
      name: "Rival",
      type: "npc",
      system: { hp: { bonus: 90 } },
      items: [{ name: "Claw", type: "weapon", system: { damage: "9", natural: true } }],
    });
    const results = [];
    for (const kind of ["bestiary", "heroes"])
      for (const entry of await game.packs.get(`season-of-gates.${kind}-ru`).getDocuments()) {
        const actor = await Actor.create(game.actors.fromCompendium(entry, { clearFolder: true }));
        // The first rival may end up poisoned or held.
        const [victim, attacker] = await Actor.createDocuments([rival(), rival()]);
        results.push({
          name: actor.name,
          wounds: await wounds(actor, victim),
          wounded: await wounds(attacker, actor),
        });
      }
    return results;
  });
  expect(results).toHaveLength(library().bestiary.length + 6);
  expect(results.filter(({ wounds, wounded }) => !wounds || !wounded)).toEqual([]);
});

test("promise 6: a player's compendium list has no bestiary and no adventure @once", async ({ join }) => {
  const bob = await join("Bob");
  const visible = await bob.evaluate(() =>
    game.packs.filter((pack) => pack.visible).map((pack) => pack.metadata.name),
  );
  expect(visible.filter((name) => name.endsWith("-ru")).sort()).toEqual(
    ["equipment", "heroes", "rules", "tables", "talents"].map((kind) => `${kind}-ru`),
  );
});
