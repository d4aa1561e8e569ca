import { roleFinder } from "../../data/roles";
import { owns } from "../../referee/vet";
import { isForGm, optionsOf } from "../../rules/engine/debts";
import { Table } from "../../rules/engine/table";
import type { ActionFields } from "../../rules/model/action";
import type { CharacterId } from "../../rules/model/ids";
import type { World } from "../../rules/model/world";
import { debtLabel, optionLabel, t } from "../../text/labels";
import { controlFor, type Control } from "./controls";
import { targetIds } from "./targets";

/** One owed roll or choice. `templates/shared/owed.hbs` draws a list of them. */
export interface Owed {
  id: string;
  /** Shown above a choice's answers, or alone when this user cannot answer. */
  question: string;
  controls: Control[];
  /** For the GM: lets the character off. */
  waive: Control | null;
}

/** What a character owes, oldest first, with the buttons that this user may press. */
export function owedBy(world: World, id: CharacterId): Owed[] {
  const character = world.character(id);
  const { isGM } = game.user;
  if (!character?.vitals.owed.length) return [];
  return character.vitals.owed.map((debt) => {
    const control = (label: string, answer?: ActionFields["owed"]) =>
      controlFor(world, { actor: id, action: { type: "owed", debt: debt.id, ...answer } }, label);
    const question = debtLabel(debt);
    const waive = isGM ? control(t("Control.waive"), { waive: true }) : null;
    const forGm = isForGm(debt) && !isGM;
    if (forGm || !owns(game.user, id))
      return {
        id: debt.id,
        question: forGm && debt.kind !== "redirect" ? t("Control.forGm", { question }) : question,
        controls: [],
        waive,
      };

    const options = optionsOf(new Table(world, { id: "", gm: isGM }), character, debt);
    if (!options) return { id: debt.id, question: "", controls: [control(question)], waive };
    const roleOf = roleFinder();
    const nameOf = (each: string) => roleOf(each).name;
    let controls = options.map((option) =>
      control(
        optionLabel(option, nameOf),
        debt.kind === "redirect" ? { targets: [option.id] } : { choice: option.id },
      ),
    );
    if (debt.kind === "redirect" && (debt.targets > 1 || !options.length)) {
      // The GM's own targets name the others; failing that, the first of the combatants do.
      const meant = "target" in debt.action ? debt.action.target : undefined;
      const named = targetIds().length ? targetIds() : options.map((option) => option.id);
      const targets = named.filter((each) => each !== meant).slice(0, debt.targets);
      controls = [control(targets.map(nameOf).join(", ") || t("Control.keepTarget"), { targets })];
    }
    return { id: debt.id, question, controls, waive };
  });
}
