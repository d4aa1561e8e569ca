import { actorFrom } from "../../data/roles";
import { fightOf } from "../../data/fight-model";
import type { GatesCombat } from "../../referee/combat";
import { settleWaiting } from "../../referee/orders";
import { otherSide } from "../../rules/model/fight";
import { t } from "../../text/labels";
import { notify } from "../../text/notify";
import { actOnClick, once, reporting } from "../shared/controls";
import { pickTargets, targetIds } from "../shared/targets";
import { dropDraft } from "../sheet/morph";
import { arrange, combatantAt } from "./dragging";
import { debtorsIn, waitingIn } from "./questions";
import { endFight, enlist, enlistParty } from "./roster";
import { redraw, state, tracker, type Question } from "./state";

function ask(combat: GatesCombat, id: Question): void {
  state.question = { combat: combat.id, id };
}

async function closePhase(
  combat: GatesCombat,
  { settled = false, rollOwed = undefined as boolean | undefined } = {},
) {
  if (!settled && waitingIn(combat)) ask(combat, "waiting");
  else if (rollOwed === undefined && debtorsIn(combat).length) ask(combat, "owed");
  else {
    state.ticked.clear();
    await combat.nextTurn({ rollOwed });
  }
}

type FightCommand = (combat: GatesCombat, button: HTMLElement, event: MouseEvent) => unknown;

/** What a button with `data-do` does to the viewed fight. */
const FIGHT_COMMANDS: Partial<Record<string, FightCommand>> = {
  playersFirst: (combat) => combat.startCombat({ first: "players" }),
  enemiesFirst: (combat) => combat.startCombat({ first: "enemies" }),
  close: (combat) => closePhase(combat),
  closeUnsettled: (combat) => closePhase(combat, { settled: true }),
  async settleAndClose(combat) {
    await settleWaiting();
    await closePhase(combat, { settled: true });
  },
  rollAndClose: (combat) => closePhase(combat, { settled: true, rollOwed: true }),
  closeUnrolled: (combat) => closePhase(combat, { settled: true, rollOwed: false }),
  joint: async (combat, button, event) =>
    actOnClick(event, button, (await import("./tactics")).jointAttack(combat)),
  back: (combat) => combat.previousTurn(),
  settle: () => settleWaiting(),
  askRestart: (combat) => {
    ask(combat, "restart");
  },
  askEnd: (combat) => {
    ask(combat, "end");
  },
  cancel: () => undefined,
  end: (combat) => endFight(combat, false),
  endAndKeep: (combat) => endFight(combat, false),
  endAndClear: (combat) => endFight(combat, true),
  adding: () => (state.adding = !state.adding),
  party(combat) {
    state.adding = true;
    return enlistParty(combat);
  },
  order: () => (state.order = !state.order),
  watch(_, { dataset: { focus = "" } }) {
    state.watching = focus;
    return game.user.isGM && game.combats.get(focus)?.activate();
  },
  forecast: async (combat) => (await import("../forecast/open")).openForecast({ combat }),
  export: async (combat) => (await import("../export/open")).openExport({ combat }),
};

type RowCommand = (combatant: Combatant.Implementation, button: HTMLElement, event: MouseEvent) => unknown;

/** What one does to the combatant in whose row it is. */
const ROW_COMMANDS: Partial<Record<string, RowCommand>> = {
  palette: ({ id }, button) => (state.palette = button.ariaExpanded === "true" ? "" : (id ?? "")),
  details: ({ id }) => (state.details = state.details === id ? "" : (id ?? "")),
  target({ actor, token }, button, { shiftKey }) {
    const on = button.ariaPressed !== "true";
    const others = shiftKey ? targetIds().filter((id) => id !== actor?.uuid) : [];
    // The map's marks follow, or they would come back as soon as nothing is picked here.
    for (const marked of [...game.user.targets])
      if (!others.includes(marked.actor?.uuid ?? "")) marked.setTarget(false, { releaseOthers: false });
    if (on && token?.object?.visible) token.object.setTarget(true, { releaseOthers: false });
    pickTargets(on && actor ? [...others, actor.uuid] : others);
  },
  sheet: ({ actor }) =>
    (actor?.sheet as foundry.applications.api.ApplicationV2 | null)?.render({ force: true }),
  hide: (combatant) => combatant.update({ hidden: !combatant.hidden }),
  remove: (combatant) => combatant.delete(),
  bringBack: (combatant) => arrange(combatant, { escaped: false }),
  changeSide(combatant) {
    const side = fightOf(tracker().viewed)?.snapshot.members.get(combatant.actor?.uuid ?? "")?.side;
    return side && arrange(combatant, { side: otherSide(side) });
  },
};

async function addRecruit(combat: GatesCombat): Promise<void> {
  const actor = actorFrom(state.recruit) ?? (state.recruit && (await foundry.utils.fromUuid(state.recruit)));
  state.adding = true;
  if (actor) await enlist(combat, actor as Actor.Implementation, state.recruitHidden);
  else notify("warn", t("Tracker.chooseRecruit"));
}

function onClick(event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("button[data-do]");
  const combat = tracker().viewed as GatesCombat | null;
  const name = button?.dataset.do ?? "";
  if (!button || !combat) return;
  // Each click adds one more, however quickly they come.
  if (name === "recruit") return void addRecruit(combat);
  const combatant = combatantAt(button);
  void once(event, button, `${name} ${combatant?.id ?? ""}`, async () => {
    if (!combatant) state.question = null;
    try {
      await (combatant
        ? ROW_COMMANDS[name]?.(combatant, button, event)
        : FIGHT_COMMANDS[name]?.(combat, button, event));
    } finally {
      redraw();
    }
  });
}

function onChange({ target }: Event): void {
  const { dataset, value, checked } = target as HTMLInputElement;
  const combatant = combatantAt(target as Element);
  const place = (fields: object) =>
    combatant &&
    void reporting(arrange(combatant, fields)).then(() => {
      dropDraft(target as Element);
      redraw();
    });
  if (dataset.do === "choose") state.recruit = value;
  else if (dataset.do === "chooseHidden") state.recruitHidden = checked;
  else if (dataset.do === "melee") place(value ? { target: value } : { alone: true });
  else if (dataset.do === "distance") place({ distance: value.trim() || 1 });
  else if (dataset.do === "tick") {
    state.ticked[checked ? "add" : "delete"](combatant?.id ?? "");
    redraw();
  }
}

export function bindCommands(root: HTMLElement): void {
  root.addEventListener("click", onClick);
  root.addEventListener("change", onChange);
}
