import { cardOf } from "../../data/action-model";
import { amend } from "../../referee/amend";
import { rejectWaiting, settleWaiting, undo } from "../../referee/orders";
import { ACTION_LIMITS } from "../../rules/input/action";
import { parseNumber } from "../../rules/input/number";
import { EDGES, type RollOptions } from "../../rules/model/action";
import { objectionTo } from "../../rules/model/refusal";
import { objectionText, signed, t } from "../../text/labels";
import { openExport } from "../export/open";
import { template } from "../shared/templates";

interface Correction {
  modifier: string;
  edge: string;
}

/** Asks again, with what was typed, until the modifier is a number or the GM gives up. */
async function askCorrection(typed: Correction, error = ""): Promise<RollOptions | undefined> {
  const edges = { "": t("Card.noEdge"), advantage: t("Op.advantage"), disadvantage: t("Op.disadvantage") };
  const answer = (await foundry.applications.api.DialogV2.input({
    window: { title: "SOG.Card.correct" },
    classes: ["sog"],
    content: await foundry.applications.handlebars.renderTemplate(template("chat/correct"), {
      ...typed,
      edges,
      error,
    }),
    ok: { label: "SOG.Card.correctNow" },
  })) as Correction | null;
  if (!answer) return undefined;
  let modifier = 0;
  const objection = objectionTo(() => {
    modifier = parseNumber(answer.modifier.trim() || 0, {
      min: -ACTION_LIMITS.modifier,
      max: ACTION_LIMITS.modifier,
    });
  });
  if (objection) return askCorrection(answer, objectionText(objection));
  return { modifier, edge: EDGES.find((edge) => edge === answer.edge) };
}

/** A press of one of the card's own buttons. */
export async function useTool(tool: string, message: ChatMessage.Implementation): Promise<void> {
  const id = message.id ?? "";
  if (tool === "export") await openExport({ message });
  else if (tool === "undo") await undo(id);
  else if (tool === "reject") await rejectWaiting(id);
  else if (tool === "settle") await settleWaiting([id]);
  else if (tool === "settleAll") await settleWaiting();
  else {
    const { modifier = 0, edge = "" } = cardOf(message)?.request?.action as RollOptions;
    const options = await askCorrection({ modifier: signed(modifier), edge });
    if (options) await amend(id, options);
  }
}
