import type { GatesTracker } from "./tracker";

/** The questions that the tracker's foot can put to the GM. */
export type Question = "waiting" | "owed" | "restart" | "end";

/** What this user has opened in the tracker. The sidebar and its pop-out share it. */
export const state = {
  /** The combatant whose palette is open. A player's choice holds for one `phase`. */
  palette: undefined as string | undefined,
  phase: "",
  details: "",
  /** Combatants picked for a joint attack. */
  ticked: new Set<string>(),
  question: null as { combat: string | null; id: Question } | null,
  /** The form that adds combatants. */
  adding: false,
  recruit: "",
  recruitHidden: false,
  order: false,
  /** The fight that a player has chosen to watch. */
  watching: "",
};

export const tracker = (): GatesTracker => ui.combat as unknown as GatesTracker;

/** Redraws at once, as a click deserves. */
export function redraw(): void {
  void tracker().render({ now: true });
}
