import type { Page } from "@playwright/test";

/** Gives a page short ways to reach the demo world: `who("Goblin 2")`, `hp("Bob")`, `strike(...)`, `fight(...)`. */
export async function withShortcuts(page: Page) {
  const install = () => {
    const who = (name) => game.scenes.contents[0].tokens.getName(name)?.actor ?? game.actors.getName(name);
    Object.assign(globalThis, {
      who,
      hp: (name) => who(name).system.hp.value,
      act: (name, action, options) => game.system.api.act(name && who(name), action, options),
      /** An attack with the attacker's first weapon. */
      strike: (name, target, more, options) =>
        game.system.api.act(
          who(name),
          { type: "attack", weapon: who(name).itemTypes.weapon[0].id, target: who(target).uuid, ...more },
          options,
        ),
      /** The reason that a promise is refused for, or "accepted". */
      refusal: (promise) =>
        promise.then(
          () => "accepted",
          (error) => error.objection?.reason ?? error.message,
        ),
      /** Starts a fight with these tokens, all in one melee. */
      async fight(...names) {
        const scene = game.scenes.contents[0];
        const combat = await Combat.create({ scene: scene.id, active: true });
        const tokens = names.map((name) => scene.tokens.getName(name));
        await combat.createEmbeddedDocuments(
          "Combatant",
          tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })),
        );
        await game.system.api.act(
          null,
          { type: "start", groups: [tokens.map(({ uuid }) => uuid)] },
          { combat },
        );
        return combat.id;
      },
      ledger: () => game.journal.get(game.settings.get(game.system.id, "referee").ledger),
      /** Every character's stored data, less what Foundry stamps on it. */
      stored: () =>
        JSON.parse(
          JSON.stringify(
            game.scenes.contents[0].tokens.map(({ actor }) => {
              const { system, items, effects } = actor.toObject();
              return { system, items, effects: effects.toSorted((a, b) => (a._id < b._id ? -1 : 1)) };
            }),
            (key, value) => (key === "_stats" ? undefined : value),
          ),
        ),
    });
  };
  await page.addInitScript(install);
  await page.evaluate(install);
  return page;
}

/** Waits until a GM's tab has taken the referee's seat. */
export const seated = (gm: Page) => gm.waitForFunction(() => ledger());
