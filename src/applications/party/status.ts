import { cardOf } from "../../data/action-model";
import type { Action } from "../../rules/model/action";
import { DAY, HOUR, MINUTE } from "../../rules/model/ids";
import { actionLabel, spanText, t } from "../../text/labels";
import { isOrder } from "./orders";

/** `Day 3, 08:05`, counted from the start of the world's clock. */
export function clockText(time: number): string {
  const days = Math.floor(time / DAY);
  const seconds = time - days * DAY;
  const digits = (count: number) => String(Math.floor(count)).padStart(2, "0");
  return t("Party.clock", {
    day: days + 1,
    time: `${digits(seconds / HOUR)}:${digits((seconds % HOUR) / MINUTE)}`,
  });
}

function orderLabel(action: Action): string {
  if (action.type === "group" && action.steps[0]) return orderLabel(action.steps[0].action);
  if (action.type === "request") return orderLabel(action.action);
  if (action.type !== "pass") return actionLabel(action);
  return `${t(action.sleep ? "Rest.sleep" : "Action.pass")}: ${spanText(action.hours * HOUR)}`;
}

/** The newest order that still stands. It is read from the chat log, so a reload or another GM finds it too. */
export function lastOrder(): { id: string; label: string } | undefined {
  for (const message of game.messages.contents.toReversed()) {
    const { status, request } = cardOf(message) ?? {};
    if (status === "settled" && request && message.author?.isGM && isOrder(request.action))
      return { id: message.id, label: orderLabel(request.action) };
  }
  return undefined;
}
