import { DATA_VERSION } from "../constants";
import { EFFECT_PATH, storedEffectOf } from "../data/effects";
import { MIGRATIONS, upgrade, type Stored } from "../data/migrations";
import { saveSetting, setting } from "../data/settings";
import { pages } from "./ledger";

interface Source {
  system?: object | null;
  items?: Source[];
  effects?: object[];
}

interface Saved {
  toObject(): object;
  update(data: object, options: object): Promise<unknown>;
}

/**
 * Saves the whole world in the current format. Each document gets its data and its stamp in one write,
 * and the world's own stamp comes last, so the run can be interrupted and repeated.
 */
export async function migrateWorld(migrations = MIGRATIONS): Promise<void> {
  const from = setting("dataVersion");
  const upgraded = <T extends object>(kind: Stored, data: T) => upgrade(kind, data, from, migrations);
  const convert = (kind: Stored, source: Source): Source => {
    const { system, items, effects } = source;
    if (system) upgraded(kind, system);
    for (const item of items ?? []) convert("item", item);
    for (const effect of effects ?? []) {
      const stored = storedEffectOf(effect);
      if (stored) foundry.utils.setProperty(effect, EFFECT_PATH, upgraded("effect", stored));
    }
    return { ...(system && { system }), ...(items && { items }), ...(effects && { effects }) };
  };
  // Models have already upgraded what they hold in memory, so a diff would be empty.
  const whole = () => ({ diff: false, byRules: {} });
  const save = async (kind: Stored, documents: Iterable<Saved>) => {
    for (const document of [...documents]) await document.update(convert(kind, document.toObject()), whole());
  };

  await save("actor", game.actors);
  await save("item", game.items);
  await save("fight", game.combats);
  await save(
    "card",
    game.messages.filter(({ type }) => type === "action"),
  );
  for (const token of game.scenes.contents.flatMap((scene): Saved[] =>
    scene.tokens.filter(({ actorLink }) => !actorLink),
  )) {
    const { delta } = token.toObject() as { delta?: Source | null };
    if (delta) await token.update({ delta: convert("actor", delta) }, whole());
  }
  for (const page of pages()) await page.rewrite(upgraded("entry", page.entry));
  await saveSetting("dataVersion", migrations.at(-1)?.to ?? DATA_VERSION);
}
