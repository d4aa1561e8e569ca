import { freeHands, isInHand } from "../character/equipment";
import { statusSource } from "../character/influences";
import { owe } from "../engine/debts";
import type { Table } from "../engine/table";
import { harm } from "../health/damage";
import { checkHorror } from "../mind/horror";
import type { Character } from "../model/character";
import type { Effect } from "../model/effect";
import { MINUTE } from "../model/ids";
import type { Item } from "../model/item";
import { roll, rollOn, type Rule } from "../rolls/dice";
import { changeEffect, gain, has, loseStatus } from "./lifecycle";
import type { Deed } from "./row";

/** H9's die has an order of its own. */
const ATTRIBUTE_DIE = ["st", "dx", "ht", "iq", "per", "will"];

export function dropItem(table: Table, character: Character, item: Item): void {
  table.changeItem(character, item, { state: "dropped" });
  table.note(character, "dropped", { item: item.name });
}

function setTempHp(table: Table, { id, vitals }: Character, value: number): void {
  if (value !== vitals.tempHp)
    table.tell({ type: "pool", who: id, pool: "tempHp", change: value - vitals.tempHp, value });
  vitals.tempHp = value;
}

/** The effect's amount counts the minutes that have had their save. Outside a fight, each tick is one. */
function saveEachMinute(table: Table, character: Character, effect: Effect): void {
  const minute = Math.floor((table.time - effect.since) / MINUTE) + 1;
  if (has(table, character, "clawing") || (table.member(character) && minute <= effect.amount)) return;
  changeEffect(character, effect.id, { amount: Math.max(minute, effect.amount) });
  owe(table, character, { kind: "crawling" });
}

/** Does what a trigger of the effects table says. */
export function* carryOut(table: Table, character: Character, deed: Deed, effect: Effect): Rule {
  const { level } = character.sheet;
  switch (deed.do) {
    case "damage": {
      const amount = yield* roll(table, character, "damage", deed.formula);
      const { damageType, halfDr } = deed;
      yield* harm(table, character, {
        amount,
        damageType,
        halfDr,
        loss: !halfDr,
        cause: statusSource(effect.status),
      });
      break;
    }
    case "gain":
      for (let times = deed.times ?? 1; times > 0; times--) yield* gain(table, character, deed.status);
      break;
    case "end":
      yield* loseStatus(table, character, effect.status);
      break;
    case "endStatus":
      yield* loseStatus(table, character, deed.status);
      break;
    case "owe":
      if (!character.vitals.owed.some(({ kind }) => kind === deed.obligation.kind))
        owe(table, character, deed.obligation);
      break;
    case "choose":
      owe(table, character, { kind: "choice", effect: effect.id, menu: deed.menu });
      break;
    case "dropAll":
    case "dropExcess":
      for (const item of character.items.filter(isInHand).reverse()) {
        if (deed.do === "dropAll" || freeHands(character, table.profile(character)) < 0)
          dropItem(table, character, item);
      }
      break;
    case "rollAmount":
      changeEffect(character, effect.id, { amount: yield* roll(table, character, "amount", deed.formula) });
      break;
    case "rollAttribute":
      changeEffect(character, effect.id, {
        choice: yield* rollOn(table, character, "attribute", ATTRIBUTE_DIE),
      });
      break;
    case "levelAmount":
      changeEffect(character, effect.id, { amount: level });
      break;
    case "grantTempHp":
      setTempHp(table, character, Math.max(character.vitals.tempHp, table.profile(character).attributes.ht));
      break;
    case "clearTempHp":
      setTempHp(table, character, 0);
      break;
    case "grantMana":
      table.shift(character, "mp", Math.max(1, Math.floor(level / 2)));
      break;
    case "checkHorror":
      checkHorror(table, character);
      break;
    case "saveEachMinute":
      saveEachMinute(table, character, effect);
      break;
    case "spendAttack": {
      const member = table.member(character);
      if (member) member.spent = [...member.spent, "attack"];
    }
  }
}
