import { speedOf } from "../character/equipment";
import { forgive, owe } from "../engine/debts";
import type { Table } from "../engine/table";
import type { ActionOf, RollOptions } from "../model/action";
import type { Character } from "../model/character";
import type { Member } from "../model/fight";
import { Refusal } from "../model/refusal";
import { contest } from "../rolls/check";
import type { Rule } from "../rolls/dice";
import { fire } from "../statuses/lifecycle";
import { breaksAway, relocate } from "./movement";
import { commit, memberOf } from "./turn";

/** Enemies who could give chase: able to react and to move, with the coming turn's Move unspent (F6, X5). */
export function pursuersOf(table: Table, runner: Character): Member[] {
  const side = table.member(runner)?.side;
  return table
    .members((other) => !!side && other.side !== side && !other.escaped && !other.pursuing)
    .filter(({ character: id }) => {
      const character = table.get(id);
      const profile = table.profile(character);
      const { noReactions, noMove, noApproachToSource } = profile.traits;
      const afraid = noApproachToSource?.some(({ effect }) => effect?.source === runner.id);
      return profile.able && !noReactions && !noMove && !afraid && speedOf(character, profile).value > 0;
    });
}

export function* getAway(table: Table, runner: Character): Rule {
  yield* relocate(table, runner, table.newId());
  memberOf(table, runner).escaped = true;
  table.note(runner, "escaped");
}

export function* chase(table: Table, pursuer: Character, runner: Character, options?: RollOptions): Rule {
  const { group } = memberOf(table, runner);
  Object.assign(memberOf(table, pursuer), { pursuing: true, aim: 0 });
  const winner = yield* contest(table, pursuer, { of: "dx", kind: "check", options }, runner, {
    of: "dx",
    kind: "check",
  });
  if (winner === runner) {
    yield* getAway(table, runner);
  } else if (winner) {
    yield* relocate(table, pursuer, group);
    table.note(pursuer, "caught", { target: runner.id });
  } else {
    table.note(runner, "stillRunning");
  }
}

/** F6. If anyone could pursue, the flight waits for that answer or for the end of the phase. */
export function* escape(table: Table, runner: Character, action: ActionOf<"escape">): Rule {
  memberOf(table, runner);
  table.forbid(runner, "noEscape");
  if (!(yield* commit(table, runner, action, { manoeuvres: ["move"], whole: true }))) return;
  if (yield* breaksAway(table, runner, action)) {
    if (pursuersOf(table, runner).length) {
      yield* relocate(table, runner, table.newId());
      owe(table, runner, { kind: "pursuit" });
    } else {
      yield* getAway(table, runner);
    }
  }
  yield* fire(table, runner, "strain");
}

export function* pursue(table: Table, pursuer: Character, action: ActionOf<"pursue">): Rule {
  const runner = table.get(action.target);
  if (!runner.vitals.owed.some(({ kind }) => kind === "pursuit")) throw new Refusal("noDebt");
  if (!pursuersOf(table, runner).includes(memberOf(table, pursuer))) table.object("cannotPursue");
  yield* chase(table, pursuer, runner, action);
  forgive(runner, ({ kind }) => kind === "pursuit");
}
