import type { Page } from "@playwright/test";
import { openTab } from "./index";

/** Joins with the chat log showing. */
export async function joinChat(join, name: string, options = {}): Promise<Page> {
  const page = await join(name, options);
  await openTab(page, "chat");
  return page;
}

/** Acts through the API, with characters given by their tokens' names. Returns the id of the action's message. */
export const actAs = (page: Page, name: string | null, action, options = {}): Promise<string> =>
  page.evaluate(
    async ({ name, action, options }) => {
      const uuidOf = (token) => canvas.scene.tokens.getName(token).actor.uuid;
      const named = JSON.parse(JSON.stringify(action), (key, value) =>
        key === "target" || key === "actor" ? uuidOf(value) : value,
      );
      return (await game.system.api.act(name && uuidOf(name), named, options)).id;
    },
    { name, action, options },
  );

export const messageOf = (page: Page, id: string) => page.locator(`#chat [data-message-id="${id}"]`);
export const lastCard = (page: Page) => page.locator("#chat .sog-card").last();

/** A value under the `system` of a token's actor. */
export const valueOf = (page: Page, name: string, path = "hp.value") =>
  page.evaluate(
    ([name, path]) => foundry.utils.getProperty(canvas.scene.tokens.getName(name).actor.system, path),
    [name, path],
  );

export const select = (page: Page, ...names: string[]) =>
  page.evaluate((names) => {
    canvas.tokens.releaseAll();
    for (const token of canvas.tokens.placeables)
      if (names.includes(token.name)) token.control({ releaseOthers: false });
  }, names);

export const startFight = (gm: Page) =>
  gm.evaluate(async () => {
    const { scene } = canvas;
    const combat = await Combat.create({ scene: scene.id, active: true });
    const seats = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", seats);
    await combat.startCombat();
  });

export const SWORD = { type: "attack", weapon: "Sword00000000000" };
export const SPEAR = { type: "attack", weapon: "Spear00000000000" };
