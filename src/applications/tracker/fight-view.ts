import css from "../../../styles/tracker.scss?inline";
import { setting } from "../../data/settings";
import { heldMessages } from "../../referee/queue";
import { SIDES, type Member, type Side } from "../../rules/model/fight";
import { t } from "../../text/labels";
import { focusAfterRedraw } from "../palette/focus";
import { isRunning } from "../palette/offers";
import { bindPalette, paletteContext } from "../palette/palette";
import { watchTable } from "../shared/watch";
import { adoptStyles, template } from "../shared/templates";
import { morph } from "../sheet/morph";
import { bindCommands } from "./commands";
import { bindDragging } from "./dragging";
import { questionFor } from "./questions";
import { recruits } from "./roster";
import { rowOf } from "./rows";
import { groupsOf, isToAct, sceneOf, targetIn, tickedIn, type Scene } from "./scene";
import { redraw, state, tracker } from "./state";

export { dropped } from "./dragging";

const partials = foundry.applications.handlebars.loadTemplates({
  "sog-fight": template("tracker/fight"),
  "sog-fighter": template("tracker/row"),
});

watchTable(() => {
  if (tracker().viewed) void tracker().render();
});
// A stale button would still aim at the old target.
Hooks.on("season-of-gates.targets", redraw);

const isOwn = ({ combatants }: Combat.Implementation) => combatants.some(({ isOwner }) => isOwner);

/** With two fights at once, a player stays with their own, whichever the GM is running. */
export function ownFight(combats: Combat.Implementation[]): Combat.Implementation | undefined {
  if (game.user.isGM || combats.length < 2) return undefined;
  const own = combats.filter(isOwn);
  return combats.find(({ id }) => id === state.watching) ?? own.find(({ active }) => active) ?? own[0];
}

/** Each side's loners at its own end, and the melees between them. */
function layOut(scene: Scene, draw: (member: Member) => object) {
  const { members, fight } = scene;
  const groups = groupsOf(members);
  const half = (side: Side, among: Member[]) => ({
    side,
    label: t(`Side.${side}`),
    acting: fight.round > 0 && fight.phase === side,
    rows: among.filter((member) => member.side === side).map(draw),
  });
  const loners = [...groups.values()].filter(({ length }) => length === 1).flat();
  return {
    players: half("players", loners),
    enemies: half("enemies", loners),
    melees: [...groups.values()]
      .filter(({ length }) => length > 1)
      .map((group, index) => ({
        label: t("Tracker.melee", { number: index + 1 }),
        halves: SIDES.map((side) => half(side, group)).filter(({ rows }) => rows.length),
      })),
    escaped: members.filter(({ escaped }) => escaped).map(draw),
  };
}

/** Combatants whom the rules leave out: their actor is gone, or is in the fight already. */
function straysOf({ combat, fight }: Scene) {
  const seated = new Set([...fight.members.values()].map(({ id }) => id));
  return combat.combatants
    .filter(({ id }) => !seated.has(id ?? ""))
    .map(({ id, name, actor }) => ({
      id,
      name,
      why: t(actor?.isCharacter ? "Tracker.twice" : "Tracker.noActor"),
    }));
}

/** A player's own palette opens by itself while they have something to do: their turn, or a runner to chase. */
function usualPalette(scene: Scene): string | undefined {
  const { members, secrets, world, fight } = scene;
  const chase = members.some(({ character }) => isRunning(world, character));
  return members.find(
    (member) =>
      secrets.isPrivy(member.character) && (isToAct(scene, member) || (chase && member.side !== fight.phase)),
  )?.id;
}

async function openPalette(scene: Scene) {
  const { combat, fight } = scene;
  const { isGM } = game.user;
  const phase = `${fight.id} ${fight.tick}`;
  if (!isGM && state.phase !== phase) Object.assign(state, { phase, palette: undefined });
  const id = state.palette ?? (isGM ? undefined : usualPalette(scene));
  const actor = combat.combatants.get(id ?? "")?.actor;
  return { id, palette: actor && (await paletteContext(actor)) };
}

/** All that `templates/tracker/fight.hbs` draws. */
export async function fightContext(
  combat: Combat.Implementation,
  combats: Combat.Implementation[],
): Promise<object | undefined> {
  await partials;
  const scene = sceneOf(combat);
  if (!scene) return undefined;
  if ((ownFight(combats) ?? combat) !== combat) void tracker().render();
  const { fight, members } = scene;
  const { isGM } = game.user;
  const { id: open, palette } = await openPalette(scene);
  const toAct = members.filter((member) => isToAct(scene, member));
  const ticked = tickedIn(scene).length;
  const target = targetIn(scene)?.character;
  const advising = setting("advice") && toAct.length > 1;
  const known = combats.filter(
    (each) => isGM || each === combat || each.combatants.some(({ visible }) => visible),
  );
  const waiting = heldMessages().length;
  return {
    gm: isGM,
    started: fight.round > 0,
    round: t("Tracker.round", { round: fight.round }),
    phase: t(`Tracker.phase.${fight.phase}`),
    side: fight.phase,
    toAct: t("Tracker.toAct", { count: toAct.length }),
    fights:
      known.length > 1 &&
      known.map((each, index) => ({
        id: each.id,
        label: t("Tracker.fight", { number: index + 1 }),
        on: each === combat,
      })),
    waiting: waiting && t(isGM ? "Tracker.waiting" : "Tracker.provisionalNotice", { count: waiting }),
    adding: isGM &&
      (state.adding || !combat.combatants.size) && { groups: recruits(), hidden: state.recruitHidden },
    ...layOut(scene, (member) => ({ ...rowOf(scene, member), palette: member.id === open && palette })),
    strays: isGM && straysOf(scene),
    advising,
    order: advising && state.order && (await import("./tactics")).suggestedOrder(scene, toAct),
    ticked,
    jointAttack: target && t("Tracker.jointAttack", { count: ticked, name: scene.nameOf(target) }),
    question: isGM && questionFor(combat),
  };
}

/** Rewrites only what has changed: one wound must not make the browser lay out a hundred rows. */
export function patchFight(prior: HTMLElement, fresh: HTMLElement): void {
  const focus = focusAfterRedraw(prior, fresh);
  morph(prior, fresh);
  if (focus) prior.querySelector<HTMLElement>(focus)?.focus();
}

const bound = new WeakSet<HTMLElement>();

export function bindFight(root: HTMLElement): void {
  if (bound.has(root)) return;
  bound.add(root);
  adoptStyles(root, css);
  bindPalette(root);
  bindCommands(root);
  bindDragging(root);
}
