import { actorFrom } from "../../data/roles";
import { act } from "../../referee/act";
import type { Action } from "../../rules/model/action";
import { DAY, HOUR, MINUTE } from "../../rules/model/ids";
import { Refusal } from "../../rules/model/refusal";
import { CommandError, parseCommand, vocabularyOf, type Vocabulary } from "../../text/commands";
import { actionLabel, formulaText, objectionText, roundsText, spanText, t } from "../../text/labels";
import { LANGUAGES, loadStrings } from "../../text/languages";
import { notify } from "../../text/notify";
import { actOnClick, once, reporting } from "../shared/controls";
import { subjectIds } from "../shared/targets";

let vocabulary: Vocabulary | undefined;

/** The action that a command asks for, or what is wrong with it. */
async function read(command: string): Promise<Action | string> {
  vocabulary ??= vocabularyOf(await Promise.all(LANGUAGES.map(loadStrings)));
  try {
    return parseCommand(command, vocabulary);
  } catch (error) {
    if (error instanceof Refusal) return objectionText(error.objection);
    if (error instanceof CommandError) return error.message;
    throw error;
  }
}

const SECONDS: Partial<Record<string, number>> = { minutes: MINUTE, hours: HOUR, days: DAY };

function linkLabel(action: Action): string {
  if (action.type === "check" && action.edge) return `${actionLabel(action)}, ${t(`Op.${action.edge}`)}`;
  if (action.type !== "condition" || !action.unit) return actionLabel(action);
  const { unit, duration } = action;
  const count = Number(duration);
  const counted = unit === "rounds" ? roundsText(count) : spanText(count * (SECONDS[unit] ?? 0) || 0);
  const named = t(`Unit.${unit}`).toLowerCase() + (duration ? `: ${formulaText(duration)}` : "");
  return `${actionLabel(action)} (${count ? counted : named})`;
}

const ICONS: Partial<Record<Action["type"], string>> = {
  check: "dice",
  damage: "burst",
  heal: "heart",
  horror: "ghost",
  sanity: "brain",
  condition: "person-rays",
};

/** Its tooltip says what it really does, whatever its label claims. */
export async function linkFor(command: string, label?: string): Promise<HTMLElement> {
  const action = await read(command);
  const broken = typeof action === "string";
  // Not a button, which would not wrap with the text, and which a sheet that is read-only disables.
  const link = Object.assign(document.createElement("a"), {
    className: "sog-link",
    role: "button",
    tabIndex: 0,
  });
  const icon = Object.assign(document.createElement("i"), {
    className: `fa-solid fa-${broken ? "link-slash" : ICONS[action.type]}`,
    inert: true,
  });
  link.append(icon, label ?? (broken ? `/${command}` : linkLabel(action)));
  link.dataset.command = command;
  link.dataset.tooltipText = broken ? action : t("Command.hint", { action: linkLabel(action) });
  return link;
}

/** The GM calls for a roll instead of making it, unless it falls to one character of the GM's own. */
function asAsked(action: Action, subjects: readonly string[]): Action {
  const isRoll = action.type === "check" || action.type === "sanity";
  const isOthers = subjects.length > 1 || actorFrom(subjects[0])?.hasPlayerOwner;
  return game.user.isGM && isRoll && isOthers ? { type: "request", action } : action;
}

async function actForAll(action: Action, subjects: readonly string[]): Promise<void> {
  if (!subjects.length) throw new Refusal("noActor");
  if (game.user.isGM && subjects.length > 1)
    await act(null, { type: "group", steps: subjects.map((actor) => ({ actor, action })) });
  else for (const actor of subjects) await act(actor, action);
}

/** Does a command for the selected tokens or the user's character. `click` is there when it comes from a link. */
export async function runCommand(
  command: string,
  click?: { event: MouseEvent; link: HTMLElement },
): Promise<void> {
  const subjects = subjectIds();
  const typed = await read(command);
  if (typeof typed === "string") {
    notify("warn", typed);
    return;
  }
  const action = asAsked(typed, subjects);
  const [actor] = subjects;
  if (!click) await reporting(actForAll(action, subjects));
  else if (actor && subjects.length === 1 && action.type === "check")
    await actOnClick(click.event, click.link, { actor, action });
  else await once(click.event, click.link, command, () => actForAll(action, subjects));
}
