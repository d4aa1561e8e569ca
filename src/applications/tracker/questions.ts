import { cardOf } from "../../data/action-model";
import { roleFinder } from "../../data/roles";
import { heldMessages } from "../../referee/queue";
import { isChoice } from "../../rules/engine/debts";
import { t } from "../../text/labels";
import { spentCopies } from "./roster";
import { state } from "./state";

/** Requests that a new phase would make stale. */
export const waitingIn = (combat: Combat.Implementation): number =>
  heldMessages().filter((message) => cardOf(message)?.request?.fight?.id === combat.id).length;

/** Those whose next debt is a roll that the GM could make for them. */
export const debtorsIn = (combat: Combat.Implementation): string[] =>
  combat.combatants.contents.flatMap(({ actor }) => {
    const [debt] = actor?.isCharacter ? actor.system.snapshot.vitals.owed : [];
    return actor && debt && !isChoice(debt) ? actor.uuid : [];
  });

/** What the tracker's foot is asking the GM. Each answer is a command, and the first is the usual one. */
export function questionFor(combat: Combat.Implementation): object | undefined {
  const id = state.question?.combat === combat.id ? state.question.id : undefined;
  const ask = (text: string, ...answers: string[]) => ({
    id,
    text,
    answers: answers.map((command) => ({ command, label: t(`Tracker.do.${command}`) })),
  });
  if (id === "restart") return ask(t("Tracker.ask.restart"), "playersFirst", "enemiesFirst");
  if (id === "waiting" && waitingIn(combat))
    return ask(t("Tracker.ask.waiting", { count: waitingIn(combat) }), "settleAndClose", "closeUnsettled");
  if (id === "owed" && debtorsIn(combat).length) {
    const roleOf = roleFinder();
    const names = debtorsIn(combat).map((each) => roleOf(each).name);
    return ask(t("Tracker.ask.owed", { names: names.join(", ") }), "rollAndClose", "closeUnrolled");
  }
  if (id !== "end") return undefined;
  const count = spentCopies(combat).length;
  const lost = waitingIn(combat) ? ` ${t("Tracker.ask.endWaiting", { count: waitingIn(combat) })}` : "";
  return count
    ? ask(t("Tracker.ask.endCopies", { count }) + lost, "endAndClear", "endAndKeep")
    : ask(t("Tracker.ask.end") + lost, "end");
}
