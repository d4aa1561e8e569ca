import { BREAKING_POINT, MAX_HORROR } from "../character/pools";
import { pursuersOf } from "../fight/escape";
import { isShakenOrInspired } from "../mind/horror";
import type { Character } from "../model/character";
import type { Debt, Menu, Obligation, Option } from "../model/debt";
import { CREATURE_TYPES } from "../model/ids";
import { effectsOf, has, isDead } from "../statuses/lifecycle";
import type { Table } from "./table";

/** Leaves a roll or a choice with a character, to be made after the action's own dice. */
export function owe(table: Table, character: Character, obligation: Obligation): void {
  const debt: Debt = { id: table.newId(), cause: table.call.id, ...obligation };
  if (isMoot(table, character, debt)) return;
  character.vitals.owed = [...character.vitals.owed, debt];
  table.tell({ type: "owed", who: character.id, debt });
}

export function forgive({ vitals }: Character, test: (debt: Debt) => boolean): void {
  if (vitals.owed.some(test)) vitals.owed = vitals.owed.filter((debt) => !test(debt));
}

/** Whether the reason for a debt has passed. */
export function isMoot(table: Table, character: Character, debt: Debt): boolean {
  if (isDead(table, character)) return true;
  const { traits, able } = table.profile(character);
  const horror = table.settings.horror && !traits.noHorrorSaves ? character.vitals.horror : 0;
  switch (debt.kind) {
    case "breaking":
      return horror < BREAKING_POINT || isShakenOrInspired(character);
    case "terror":
      return horror < MAX_HORROR;
    case "crawling":
      return !has(table, character, "crawling");
    case "recovery":
      return !effectsOf(character, "stunned").length;
    case "pursuit":
      return !able || !table.fightOf(character);
    case "choice":
      return !character.effects.some(({ id }) => id === debt.effect) || !menuOf(character, debt.menu).length;
    default:
      return false;
  }
}

const listed = (kind: Option["kind"], ids: readonly string[]): Option[] => ids.map((id) => ({ id, kind }));
const SENSES = ["sight", "hearing", "otherSense"];

function menuOf({ sheet, items }: Character, menu: Menu): Option[] {
  switch (menu) {
    case "mind":
      return listed("attribute", ["per", "iq", "will"]);
    case "creatureType":
      return listed("creatureType", CREATURE_TYPES);
    case "sense":
      return listed("answer", SENSES);
    case "limb":
      return listed("answer", ["arm", "leg", ...SENSES, "none"]);
    case "skill":
      return Object.entries(sheet.skills)
        .filter(([, { modifier }]) => modifier !== null)
        .map(([id, { label }]) => (label ? { id, kind: "named", name: label } : { id, kind: "skill" }));
    case "talent":
      return items
        .filter(({ type }) => type === "talent")
        .map(({ id, name }) => ({ id, kind: "named", name }));
  }
}

/** The answers to a choice; null when the debt is a roll. A redirect takes `targets` instead of a `choice`. */
export function optionsOf(table: Table, character: Character, debt: Debt): Option[] | null {
  const characters = (found: { character: string }[]) =>
    listed(
      "character",
      found.map((each) => each.character),
    );
  switch (debt.kind) {
    case "collapse":
      return listed("answer", ["collapse", "stand"]);
    case "choice":
      return menuOf(character, debt.menu);
    case "pursuit":
      return [...listed("answer", ["nobody"]), ...characters(pursuersOf(table, character))];
    case "redirect":
      return characters(table.members((member) => member.character !== character.id && !member.escaped));
    default:
      return null;
  }
}

export const isChoice = ({ kind }: Debt): boolean =>
  ["collapse", "choice", "pursuit", "redirect"].includes(kind);

export const isForGm = (debt: Debt): boolean =>
  debt.kind === "choice"
    ? !["mind", "creatureType"].includes(debt.menu)
    : debt.kind === "pursuit" || debt.kind === "redirect";
