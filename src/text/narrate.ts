import type { Role } from "../data/card";
import type { EventOf, GameEvent } from "../rules/model/event";
import type { CharacterId } from "../rules/model/ids";
import { actionLabel, actionName, debtLabel, t } from "./labels";
import { lineOf, nameOf, type Line } from "./lines";
import { Secrets, type Viewer } from "./secrets";

/** One character's action and what came of it. What no visible character did has no actor and no title. */
export interface Section {
  actor?: Role;
  title?: string;
  target?: string;
  lines: Line[];
}

function titleOf({ action, item, debt }: Pick<EventOf<"act">, "action" | "item" | "debt">): string {
  if (debt) return debtLabel(debt);
  if (action.type === "request") return titleOf({ action: action.action, item });
  // The lines below name the ability, and the status, which may be a secret.
  const bare = action.type === "check" || action.type === "condition";
  if (action.type === "use" && item) return item;
  const name = bare ? actionName(action) : actionLabel(action);
  const allOut = "allOut" in action && action.allOut;
  const manner = allOut ? ` (${t("Part.allOut")}, ${t(`AllOut.${allOut}`).toLowerCase()})` : "";
  return (item ? `${name}: ${item}` : name) + manner;
}

/** The debts that were paid within these same events, as an NPC's are. */
function paidAtOnce(events: readonly GameEvent[]): Set<GameEvent> {
  const later = new Set<string>();
  const paid = new Set<GameEvent>();
  for (const event of events.toReversed()) {
    if (event.type === "act" && event.action.type !== "request") later.add(`${event.who} request`);
    else if (event.type === "check" || event.type === "roll") later.add(`${event.who} ${event.purpose}`);
    else if (event.type === "owed" && later.has(`${event.who} ${event.debt.kind}`)) paid.add(event);
  }
  return paid;
}

/** These actions only lead to another, so they are not worth a heading with nothing under it. */
const PRELUDES = ["owed", "request", "behold"];

/** These have nothing under them when the status is a secret, and a bare heading would hint at it. */
const TELLTALES = ["condition", "cure"];

/** Tells what happened, with nothing that the viewer may not know. Cards, plain content and exports all use it. */
export function narrate(events: readonly GameEvent[], cast: readonly Role[], viewer: Viewer): Section[] {
  const secrets = new Secrets(cast, viewer);
  const paid = paidAtOnce(events);
  let section: Section = { lines: [] };
  const sections = [section];
  const headed = new Set<Section>();
  let actor: CharacterId | null = null;
  /** Whom the last line was about, so that a run of lines names its subject once. */
  let subject: CharacterId | null = null;
  let previous: GameEvent | undefined;

  for (const event of events) {
    if (event.type === "act") {
      actor = subject = event.who;
      sections.push((section = { lines: [] }));
      if (secrets.isHidden(actor)) continue;
      const target = "target" in event.action ? event.action.target : undefined;
      section.actor = secrets.role(actor);
      section.title = titleOf(event);
      if (target && target !== actor) section.target = nameOf(secrets, target);
      const { type } = event.action;
      if (!PRELUDES.includes(type) && (secrets.isPrivy(actor) || !TELLTALES.includes(type)))
        headed.add(section);
    } else if (!paid.has(event) && secrets.tells(event, actor)) {
      const line: Line = { type: event.type, ...lineOf(event, secrets, secrets.isHidden(actor)) };
      const who: CharacterId | null = "who" in event ? (event.who ?? actor) : null;
      if (event.type === "damage" && previous?.type === "roll" && previous.purpose === "damage") {
        const rolled = section.lines.pop();
        Object.assign(line, { dice: rolled?.dice, value: rolled?.value });
        if (rolled?.who) subject = null;
      }
      // A blow and a contest name their own parties.
      if (event.type !== "blow" && event.type !== "contest") {
        if (who && who !== subject) line.who = nameOf(secrets, who);
        subject = who;
      }
      section.lines.push(line);
      previous = event;
      continue;
    }
    previous = undefined;
  }
  return sections.filter((each) => each.lines.length || headed.has(each));
}
