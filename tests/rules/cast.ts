import { speedOf } from "../../src/rules/character/equipment";
import type { Outline } from "../../src/rules/character/create";
import type { Action, ActionFields } from "../../src/rules/model/action";
import type { Rider } from "../../src/rules/model/effect";
import type { Settings } from "../../src/rules/model/settings";
import type { StatusId } from "../../src/rules/model/status-ids";
import { Game, item } from "./kit";

export const sword = item("weapon", "sword");
export const dagger = item("weapon", "dagger", { skill: "daggers", damage: "1d4", damageType: "piercing" });
export const bow = item("weapon", "bow", { skill: "shooting", hands: 2, accuracy: 2, ranged: true });
export const leather = item("armour", "leather", { dr: 2 });
export const firstAidKit = item("gear", "kit", { serves: "firstAid" });
export const doubleTalent = item("talent", "double", { traits: ["doubleAttack"] });

export const rider = (status: StatusId, rest: Partial<Rider> = {}): Rider => ({
  status,
  unit: "default",
  duration: "",
  save: "",
  saveModifier: 0,
  modifiers: [],
  ...rest,
});

/** Every attribute is 10. The hero rolls against 14 with any weapon and has Defence 3; the orc has Defence 1. */
export function duel(hero: Outline = {}, orc: Outline = {}, settings: Partial<Settings> = {}): Game {
  const skills = { swords: 4, daggers: 4, shooting: 4, throwing: 4, brawling: 4, magicAttack: 4 };
  return new Game(
    {
      hero: { items: [sword], ...hero, skills: { ...skills, ...hero.skills } },
      ally: { items: [sword], skills },
      orc: { type: "npc", ...orc },
    },
    settings,
  );
}

export const APART = [["hero"], ["ally"], ["orc"]];

/** One character with every attribute at 10, and no fight. */
export const alone = (hero: Outline = {}, settings: Partial<Settings> = {}) => new Game({ hero }, settings);

type Attack = Partial<ActionFields["attack"]>;
export const punch = (rest: Attack = {}): Action => ({ type: "attack", target: "orc", ...rest });
export const slash = (rest: Attack = {}) => punch({ weapon: "sword", ...rest });
export const shoot = (rest: Attack = {}) => punch({ weapon: "bow", ...rest });
export const check = (of: string, rest: Partial<ActionFields["check"]> = {}): Action => ({
  type: "check",
  of,
  ...rest,
});
export const save = (of: string) => check(of, { save: true });
export const use = (id: string, rest: Partial<ActionFields["use"]> = {}): Action => ({
  type: "use",
  item: id,
  ...rest,
});
export const damage = (amount: number, rest: Partial<ActionFields["damage"]> = {}): Action => ({
  type: "damage",
  amount: String(amount),
  ...rest,
});
export const heal = (amount: number): Action => ({ type: "heal", amount: String(amount) });
export const horror = (amount: number): Action => ({ type: "horror", amount: String(amount) });
export const give = (status: StatusId, rest: Partial<ActionFields["condition"]> = {}): Action => ({
  type: "condition",
  status,
  ...rest,
});
export const wait = (hours: number, rest: Partial<ActionFields["pass"]> = {}): Action => ({
  type: "pass",
  characters: ["hero"],
  hours,
  ...rest,
});
export const moveTo = (target?: string): Action => ({ type: "move", target });
export const answer = (choice: string): Action => ({ type: "owed", choice });

export const OWED: Action = { type: "owed" };
export const SLEEP: Action = { type: "rest", kind: "sleep" };
export const FORTRESS: Action = { type: "rest", kind: "fortress" };
export const IDLE: Action = { type: "idle" };
export const DEFEND: Action = { type: "defend" };
export const READY: Action = { type: "ready" };
export const ESCAPE: Action = { type: "escape" };
export const CONCENTRATE: Action = { type: "concentrate" };
export const TICK: Action = { type: "tick" };
export const UPKEEP: Action = { type: "upkeep", characters: ["hero"] };

/** An action's own roll in brief: `12`, `12 advantage`, `12 disadvantage`, `fails`, or why it is refused. */
export function plan(game: Game, actor: string, action: Action): string {
  const { check, objection } = game.preview(actor, action);
  if (!check) return objection?.reason ?? "no roll";
  return check.fails ? "fails" : `${check.target}${[" disadvantage", "", " advantage"][check.edge + 1]}`;
}

export const speed = (game: Game, id = "hero") => speedOf(game.get(id), game.profile(id)).value;

/** A hand edit of an attribute. */
export function setAttribute(
  game: Game,
  id: string,
  attribute: string,
  value: { base?: number; bonus?: number },
) {
  const { sheet } = game.get(id);
  const attributes = { ...sheet.attributes, [attribute]: { ...sheet.attributes[attribute], ...value } };
  game.edit(id, { sheet: { ...sheet, attributes } });
}
