import type { Sheet } from "../../rules/model/character";
import { DERIVED } from "../../rules/stat-block/figures";
import { t } from "../../text/labels";
import { notify } from "../../text/notify";
import { loadWording } from "./language";

export async function copy(actor: Actor.Implementation): Promise<void> {
  const { snapshot, _source: source } = actor.system;
  // The stored bonuses, without what passing effects add to them.
  const bonus = Object.fromEntries(
    DERIVED.map((id) => [id, (source[id] as { bonus: number }).bonus]),
  ) as Sheet["bonus"];
  const { write } = await loadWording();
  const character = { ...snapshot, sheet: { ...snapshot.sheet, bonus } };
  await game.clipboard.copyPlainText(write({ name: actor.name, character }));
  notify("info", t("StatBlock.copied"));
}
