import { act, type ActOptions } from "../../referee/act";
import { oddsIn, type Odds } from "../../referee/odds";
import type { Step } from "../../rules/model/action";
import { Refusal } from "../../rules/model/refusal";
import type { World } from "../../rules/model/world";
import { numberText, objectionText, partsText, percent, t } from "../../text/labels";
import { notify } from "../../text/notify";

/** A button that does one action. `templates/shared/control.hbs` draws it. */
export interface Control {
  token: string;
  label: string;
  /** Blank when there is no roll, or the odds are a secret. */
  chance: string;
  damage: string;
  /** Why it cannot be done now; blank if it can. */
  refusal: string;
  /** The refusal, or the roll's target with each modifier. */
  hint: string;
}

// The page holds only tokens. Anyone can put a button in a message or a biography, but not one that we would obey.
const steps = new Map<string, Step>();
const tokens = new Map<string, string>();

export function tokenFor(step: Step): string {
  const key = JSON.stringify(step);
  let token = tokens.get(key);
  if (!token) {
    tokens.set(key, (token = foundry.utils.randomID()));
    steps.set(token, step);
  }
  return token;
}

export const stepOf = (element: Element | null): Step | undefined =>
  steps.get(element?.getAttribute("data-sog-act") ?? "");

export function describeOdds({
  chance,
  expectedDamage,
  check,
  defence,
  objection,
}: Odds): Omit<Control, "token" | "label"> {
  const refusal = objection ? objectionText(objection) : "";
  const plain = check && chance !== null && !check.fails && check.purpose !== "contest";
  const lines = [
    // Whatever the target, 4 succeeds and 17 fails (D2).
    plain && t("Control.needed", { value: Math.min(16, Math.max(4, check.target - (defence?.value ?? 0))) }),
    check && t("Control.target", { value: numberText(check.target), parts: partsText(check.parts) }),
    defence && t("Control.defence", { value: defence.value, parts: partsText(defence.parts) }),
  ];
  return {
    refusal,
    chance: !objection && chance !== null && (check ?? chance < 1) ? percent(chance) : "",
    damage: expectedDamage ? numberText(expectedDamage, 1) : "",
    hint: refusal || lines.filter(Boolean).join(" "),
  };
}

export const controlFor = (world: World, step: Step, label: string): Control => ({
  token: tokenFor(step),
  label,
  ...describeOdds(oddsIn(world, step)),
});

/** Shows a refusal to the user. Any other error is a fault, and is left to surface as one. */
export async function reporting<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", objectionText(error.objection));
    return undefined;
  }
}

const inFlight = new Set<string>();

/** Runs a click's work once: a double click, or a click while the request is open, does nothing more. */
export async function once(
  event: MouseEvent,
  button: HTMLElement,
  key: string,
  work: () => Promise<unknown>,
): Promise<void> {
  if (event.detail > 1 || inFlight.has(key)) return;
  inFlight.add(key);
  button.ariaBusy = "true";
  try {
    await reporting(work());
  } finally {
    inFlight.delete(key);
    button.ariaBusy = null;
  }
}

/** A plain click acts. A modifier key opens the dialog, and so does the GM's click on what is refused, to force it. */
export async function actOnClick(
  event: MouseEvent,
  button: HTMLElement,
  step: Step,
  options?: ActOptions,
): Promise<void> {
  const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
  if (modified || (game.user.isGM && button.ariaDisabled === "true")) {
    await (await import("../roll-dialog/open")).openRollDialog(step, options);
  } else {
    await once(event, button, tokenFor(step), () => act(step.actor, step.action, options));
  }
}

const bound = new WeakSet<HTMLElement>();

/** Makes every control inside `root` work, now and after any redraw. It may be called on each render. */
export function bindControls(root: HTMLElement, options?: () => ActOptions): void {
  if (bound.has(root)) return;
  bound.add(root);
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-sog-act]");
    const step = stepOf(button);
    if (!button || !step) return;
    event.stopPropagation();
    void actOnClick(event, button, step, options?.());
  });
}
