import type { Debt } from "../rules/model/debt";
import type { Effect } from "../rules/model/effect";
import type { EventOf, GameEvent } from "../rules/model/event";
import { isOneOf, type CharacterId } from "../rules/model/ids";
import { STATUS_IDS, type StatusId } from "../rules/model/status-ids";
import { keptTotal } from "../rules/rolls/judge";
import {
  debtLabel,
  effectTitle,
  formulaText,
  numberText,
  objectionText,
  partsText,
  signed,
  sourceLabel,
  spanText,
  statusName,
  t,
} from "./labels";
import type { Secrets } from "./secrets";

export interface DiceSet {
  faces: readonly number[];
  dropped?: boolean;
}

/** One thing that happened, in plain text. It reads in the order of its fields. */
export interface Line {
  type: GameEvent["type"];
  /** Whom it is about, when the section does not already say. */
  who?: string;
  label?: string;
  dice?: DiceSet[];
  value?: string;
  verdict?: string;
  /** Whether it went well for the one it is about. The verdict always says so in words too. */
  tone?: "good" | "bad";
  critical?: boolean;
  /** The named parts of its number. */
  detail?: string;
  status?: StatusId;
  owed?: { who: CharacterId; debt: Debt };
}

type Body = Omit<Line, "type" | "who">;

export const nameOf = (secrets: Secrets, id: CharacterId | null | undefined): string =>
  secrets.role(id)?.name ?? t("Story.someone");

const outcome = (success: boolean, critical = false): Body => ({
  verdict: t(`Story.${critical ? "critical" : "plain"}.${success ? "success" : "failure"}`),
  tone: success ? "good" : "bad",
  critical,
});

const against = ({ total, target }: { total: number; target: number }) =>
  t("Story.against", { total, target: numberText(target) });

function checkLine(check: EventOf<"check">): Body {
  const { purpose, faces, edge, margin } = check;
  const ability = sourceLabel(check.of);
  const plain = purpose === "check" || purpose === "attack" || purpose === "contest";
  const label = plain ? ability : `${t(`Purpose.${purpose}`)} (${ability})`;
  const detail = check.parts.length > 1 ? partsText(check.parts) : "";
  if (check.fails) return { label, detail, verdict: t("Story.automatic"), tone: "bad" };
  const firstKept = keptTotal(faces, 0) === check.total;
  const dice = [{ faces: faces.slice(0, 3), dropped: !firstKept }];
  if (edge) dice.push({ faces: faces.slice(3), dropped: firstKept });
  const value = `${against(check)}, ${t("Story.margin", { margin: margin ? signed(margin) : 0 })}`;
  return { label, dice, value, detail, ...outcome(check.success, check.critical) };
}

function blowLine({ target, defence, hit, critical }: EventOf<"blow">, secrets: Secrets): Body {
  const shown = secrets.showsDefence(target);
  return {
    label: nameOf(secrets, target),
    value: shown ? `${t("Stat.defence")} ${defence.value}` : "",
    verdict: t(critical ? "Story.criticalHit" : hit ? "Story.hit" : "Story.miss"),
    tone: hit ? "good" : "bad",
    critical,
    detail: shown && defence.parts.length > 1 ? partsText(defence.parts) : "",
  };
}

function damageLine({ damageType, cause, parts, amount }: EventOf<"damage">, veiled: boolean): Body {
  const kind = cause ? sourceLabel(cause) : damageType && t(`DamageType.${damageType}`).toLowerCase();
  return {
    label: t("Purpose.damage") + (kind ? ` (${kind})` : ""),
    verdict: String(amount),
    detail: parts.length > 1 && !veiled ? partsText(parts) : "",
  };
}

function endText({ ends, expires, since }: Effect): string {
  // Outside a fight the clock only backs up an ending that has its own words.
  const [ending] = ends;
  if (expires !== null && !ending?.startsWith("turn")) return spanText(expires - since);
  return ending && ending !== "roundEnd" ? t(`Ending.${ending}`) : "";
}

function effectLine({ effect, gained }: EventOf<"effect">, secrets: Secrets): Body {
  const label = effectTitle(secrets.isHidden(effect.source) ? { ...effect, label: "" } : effect);
  return { label, status: effect.status, value: gained ? endText(effect) : t("Story.ends") };
}

function noteLine({ note, target, item = "", count = 0 }: EventOf<"note">, secrets: Secrets): Body {
  const isStatus = (note === "immune" || note === "treated") && isOneOf(STATUS_IDS, item);
  const data = { target: nameOf(secrets, target), item: isStatus ? statusName(item) : item, count };
  return { label: t(`Note.${note}`, data) };
}

/** Puts an event into words. With `veiled`, it was done by someone whom the viewer must not learn of. */
export function lineOf(event: Exclude<GameEvent, { type: "act" }>, secrets: Secrets, veiled: boolean): Body {
  switch (event.type) {
    case "check":
      return checkLine(event);
    case "blow":
      return blowLine(event, secrets);
    case "contest":
      return {
        label: t("Action.contest"),
        verdict: event.winner ? t("Story.wins", { name: nameOf(secrets, event.winner) }) : t("Story.tie"),
      };
    case "percentile":
      return {
        label: t(`Purpose.${event.purpose}`),
        ...(!secrets.isGuarded(event.who) && { dice: [{ faces: [event.total] }], value: against(event) }),
        ...outcome(event.success),
      };
    case "roll":
      return {
        label: t(`Purpose.${event.purpose}`),
        dice: [{ faces: event.faces }],
        value:
          formulaText(event.formula) + (/^1d\d+$/.test(event.formula) ? "" : ` = ${numberText(event.total)}`),
        ...(event.bands && { detail: t("Story.bands", event.bands) }),
      };
    case "damage":
      return damageLine(event, veiled);
    case "pool":
      return {
        label: t(`Pool.${event.pool}.short`),
        value: `${numberText(event.value - event.change)} → ${numberText(event.value)}`,
        verdict: signed(event.change),
        tone: event.change > 0 === (event.pool === "horror") ? "bad" : "good",
      };
    case "effect":
      return effectLine(event, secrets);
    case "owed":
      return { label: debtLabel(event.debt), owed: { who: event.who, debt: event.debt } };
    case "note":
      return noteLine(event, secrets);
    case "objection":
      return {
        label: t(event.overruled ? "Story.overruled" : "Story.leftOut"),
        value: objectionText(event.objection),
      };
    case "phase":
      return { label: t(`Story.phase.${event.side}`, { round: event.round }) };
    case "time":
      return { label: t("Story.time"), value: spanText(event.seconds) };
    case "open":
      return { label: t(`Purpose.${event.purpose}`), value: t("Story.open") };
  }
}
