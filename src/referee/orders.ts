import type { Order } from "../data/card";
import { Refusal } from "../rules/model/refusal";
import { explaining, postCard, requireCurrentData } from "./act";
import { audienceFor } from "./audience";
import { pages } from "./ledger";
import { heldMessages } from "./queue";
import { answerTo } from "./result";
import { opensPhase } from "./undo";

/** Orders go through the referee like any request, so two GMs cannot carry one out twice. */
export const give = (order: Order): Promise<void> =>
  explaining(async () => {
    requireCurrentData();
    if (!game.user.isGM) throw new Refusal("gmOnly");
    await answerTo(
      await postCard(foundry.utils.randomID(), { status: "waiting", order }, audienceFor("self")),
    );
  });

/** Takes back an action, with all that it caused. */
export const undo = (id: string): Promise<void> => give({ do: "undo", ids: [id] });

/** Settles the waiting requests that are named, or all of them. */
export const settleWaiting = (ids = heldMessages().map(({ id }) => id ?? "")): Promise<void> =>
  give({ do: "settle", ids });

export const rejectWaiting = (id: string): Promise<void> => give({ do: "reject", ids: [id] });

/** Undoes a fight's last change of phase, and everything done in the fight since. */
export function stepBack(combat: Combat.Implementation): Promise<void> {
  const opening = pages().findLast(
    (page) => page.state === "done" && page.entry.fight === combat.id && opensPhase(page.entry),
  );
  return undo(opening?.id ?? "");
}
