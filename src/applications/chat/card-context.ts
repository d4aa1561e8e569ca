import { statusIcon } from "../../constants";
import type { Card } from "../../data/card";
import { pageOf } from "../../referee/ledger";
import { currentWorld, provisionalOf } from "../../referee/provisional";
import { combatsOf, storedWorld } from "../../referee/world";
import { parseAction } from "../../rules/input/action";
import { objectionTo } from "../../rules/model/refusal";
import { actionName, t } from "../../text/labels";
import type { Line } from "../../text/lines";
import { ruleText } from "../shared/rule-text";
import { owedBy } from "../shared/owed";
import { tellingOf, thisViewer } from "./telling";

function lineContext(line: Line, { status }: Card) {
  const { who, debt } = line.owed ?? {};
  const standing = who && status !== "undone" ? owedBy(currentWorld(combatsOf(who)[0], who), who) : [];
  const due = standing.filter(({ id }) => id === debt?.id);
  return {
    ...line,
    icon: line.status && statusIcon(line.status),
    rule: line.status && ruleText(line.status, storedWorld()),
    due,
    paid: !due.length && status !== "waiting",
  };
}

/** Rolls are folded away, so a name that stands on one is repeated on the line that shows. */
function namedPastRolls(lines: readonly Line[]): Line[] {
  let carried: string | undefined;
  return lines.map((line) => {
    const who = line.who ?? carried;
    carried = line.type === "roll" ? who : undefined;
    return { ...line, who };
  });
}

/** Whether the actor made a roll of its own that takes a modifier. */
const isCorrectable = ({ request, events }: Card) =>
  events.some((event) => event.type === "check" && event.who === request?.actor) &&
  !objectionTo(() => parseAction({ ...request?.action, modifier: 0 }, String));

const isUndoable = ({ id }: ChatMessage.Implementation, { status, inert }: Card) =>
  game.user.isGM && status === "settled" && (inert || !!pageOf(id ?? ""));

/** A roll that this user may not see. The GM still rules on a player's self roll, unread. */
export const privateContext = (message: ChatMessage.Implementation, card: Card) => ({
  notice: "SOG.Card.private",
  undoable: !card.inert && isUndoable(message, card),
  judged: game.user.isGM && card.status === "waiting" && !!provisionalOf(message.id),
});

/** What `templates/chat/card.hbs` draws; null when the card has nothing for this user. */
export function cardContext(message: ChatMessage.Implementation, card: Card) {
  const { isGM } = game.user;
  const { sections, remarks, held } = tellingOf(message.id, card, thisViewer());
  const [first] = sections;
  if (!first && !isGM && !message.isAuthor) return null;

  const several = !card.request?.actor;
  const lead = !several && first?.actor ? first : undefined;
  const opening =
    several && /^(phase|time)$/.test(first?.lines[0]?.type ?? "") ? first?.lines.shift() : undefined;
  const slept = card.request?.action.type === "pass" && card.request.action.sleep;
  const banner =
    opening && [slept ? t("Rest.sleep") : opening.label, opening.value].filter(Boolean).join(": ");
  const deed = sections.every(({ title }) => title === first?.title) ? first?.title : undefined;
  const title =
    banner ?? lead?.title ?? deed ?? (card.request && several ? actionName(card.request.action) : "");
  const undoable = isUndoable(message, card);
  const folded =
    card.status === "undone" ||
    (several && sections.some(({ lines }) => lines.some(({ detail, type }) => !!detail || type === "roll")));
  return {
    title,
    lead,
    // Core's frame already names the speaker.
    name: lead?.actor?.name === message.alias ? "" : lead?.actor?.name,
    status: card.status,
    remarks,
    folded,
    undoable,
    correctable: undoable && isCorrectable(card),
    exportable: !!first && card.status !== "refused" && card.status !== "undone",
    judged: isGM && held,
    sections: sections.map((section) => ({
      ...(section !== lead && { ...section, title: section.title === title ? "" : section.title }),
      lines: (folded ? namedPastRolls(section.lines) : section.lines).map((line) => lineContext(line, card)),
    })),
  };
}
