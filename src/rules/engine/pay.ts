import { betterOf } from "../character/skills";
import { chase, getAway } from "../fight/escape";
import { collapseOrStand, rollTrauma } from "../health/trauma";
import { faceDeath, stayConscious } from "../health/wounds";
import { faceBreakingPoint, faceTerror, resistCrawling } from "../mind/horror";
import type { Action, ActionFields } from "../model/action";
import type { Character } from "../model/character";
import type { Debt } from "../model/debt";
import type { CharacterId } from "../model/ids";
import { Refusal } from "../model/refusal";
import { passes } from "../rolls/check";
import { roll, type Rule } from "../rolls/dice";
import { changeEffect, fireRow, lose, loseStatus } from "../statuses/lifecycle";
import { impose } from "../statuses/riders";
import { STATUSES } from "../statuses/table";
import { forgive, isChoice, isForGm, isMoot, optionsOf } from "./debts";
import { perform } from "./perform";
import type { Table } from "./table";

type Answer = ActionFields["owed"];

function* choose(table: Table, character: Character, debt: Debt & { kind: "choice" }, choice: string): Rule {
  changeEffect(character, debt.effect, debt.menu === "talent" ? { item: choice } : { choice });
  const effect = character.effects.find(({ id }) => id === debt.effect);
  if (!effect) return;
  if (choice === "none") {
    yield* lose(table, character, effect);
    return;
  }
  table.tell({ type: "effect", who: character.id, gained: true, effect });
  yield* fireRow(table, character, STATUSES[effect.status].byChoice?.[choice] ?? {}, effect, "gain");
}

/** H8's tenth entry rolls among four targets; under H10's, the GM's pick stands. */
function* redirect(
  table: Table,
  character: Character,
  { action, targets, manoeuvres = [] }: Debt & { kind: "redirect" },
  named: CharacterId[],
): Rule {
  const meant = "target" in action ? action.target : undefined;
  const index = targets === 1 ? 1 : (yield* roll(table, character, "target", "1d4")) - 1;
  const target = [meant, ...named][index] ?? meant;
  table.note(character, "redirected", { target });
  table.redirected = true;
  const rule = perform(table, { actor: character.id, action: { ...action, target } as Action });
  if (targets === 1) return yield* rule;
  // The die has been cast, so a target that cannot be had wastes the manoeuvre.
  const member = (yield* unlessRefused(table, character.id, rule)) && table.member(character);
  if (member) member.spent = [...member.spent, ...manoeuvres];
}

export function* pay(table: Table, character: Character, debt: Debt, answer: Answer = {}): Rule {
  const { modifier, edge, switches, choice = "" } = answer;
  const options = { modifier, edge, switches };
  forgive(character, ({ id }) => id === debt.id);
  switch (debt.kind) {
    case "consciousness":
      return yield* stayConscious(table, character, options);
    case "threshold":
      return yield* faceDeath(table, character, options);
    case "collapse":
      return yield* collapseOrStand(table, character, debt, choice === "collapse");
    case "trauma":
      return yield* rollTrauma(table, character, debt);
    case "breaking":
      return yield* faceBreakingPoint(table, character, options);
    case "terror":
      return yield* faceTerror(table, character, options);
    case "crawling":
      return yield* resistCrawling(table, character, options);
    case "choice":
      return yield* choose(table, character, debt, choice);
    case "redirect":
      return yield* redirect(table, character, debt, answer.targets ?? []);
    case "pursuit":
      return yield* choice === "nobody"
        ? getAway(table, character)
        : chase(table, table.get(choice), character);
    case "recovery": {
      const of = betterOf(character, table.profile(character), "ht", "will");
      if (yield* passes(table, character, "recovery", { of, kind: "save", options }))
        yield* loseStatus(table, character, "stunned");
      return;
    }
    case "resist": {
      const { rider, origin } = debt;
      // A spell kept up for this save alone must be looked at again.
      if (origin.bond) table.find(origin.source);
      const adjusted = { ...options, modifier: rider.saveModifier + (modifier ?? 0) };
      if (yield* passes(table, character, "resist", { of: rider.save, kind: "save", options: adjusted }))
        return;
      return yield* impose(table, character, character, rider, origin);
    }
    case "request": {
      const { action } = debt;
      const adjusted =
        action.type === "check" || action.type === "contest"
          ? {
              ...action,
              modifier: (action.modifier ?? 0) + (modifier ?? 0),
              edge: edge ?? action.edge,
              switches: switches ?? action.switches,
            }
          : action;
      return yield* perform(table, { actor: character.id, action: adjusted });
    }
  }
}

export const debtMeant = ({ vitals: { owed } }: Character, { debt }: Answer): Debt | undefined =>
  debt ? owed.find(({ id }) => id === debt) : owed[0];

/** A press of an owed roll's button. */
export function* payOwed(table: Table, character: Character, answer: Answer): Rule {
  const { owed } = character.vitals;
  const debt = debtMeant(character, answer);
  if (!debt) throw new Refusal("noDebt");
  if (answer.all) {
    if (!(yield* rollOldest(table, character))) throw new Refusal("noChoice");
    do forgive(character, (each) => isMoot(table, character, each));
    while (yield* rollOldest(table, character));
    return;
  }
  if ((answer.waive || isForGm(debt)) && !table.call.gm) throw new Refusal("gmOnly");
  if (answer.waive) {
    forgive(character, (each) => each === debt);
    table.note(character, "waived");
    return;
  }
  if (debt !== owed[0]) table.object("olderDebt");
  const answered =
    !isChoice(debt) ||
    debt.kind === "redirect" ||
    optionsOf(table, character, debt)?.some(({ id }) => id === answer.choice);
  if (!answered) throw new Refusal("noChoice");
  const rule = pay(table, character, debt, answer);
  // A roll that can no longer be made is dropped, or it would block the character for good.
  yield* isChoice(debt) ? rule : unlessRefused(table, character.id, rule);
}

/** Only collapse or stand holds up later rolls, since they depend on it. */
export function oldestRoll({ vitals }: Character): Debt | undefined {
  const debt = vitals.owed.find((each) => !isChoice(each) || each.kind === "collapse");
  return debt?.kind === "collapse" ? undefined : debt;
}

/** Makes the character's oldest roll, and says whether there was one. */
export function* rollOldest(table: Table, character: Character): Rule<boolean> {
  const debt = oldestRoll(character);
  if (!debt) return false;
  yield* unlessRefused(table, character.id, pay(table, character, debt));
  return true;
}

/** Runs one part of a larger action; if it is refused, says why and lets the rest go on. */
export function* unlessRefused(table: Table, who: CharacterId | null, rule: Rule): Rule<Refusal | null> {
  try {
    yield* rule;
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    table.tell({ type: "objection", who, objection: error.objection, overruled: false });
    return error;
  }
}
