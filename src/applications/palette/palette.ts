/**
 * The manoeuvre palette, shared by the tracker, the sheet and the token HUD. To show it in a window:
 *
 * 1. Put `palette: await paletteContext(actor)` in the context. That also loads the partial.
 * 2. Write `{{#if palette}}{{> sog-palette palette}}{{/if}}` inside a `.sog` element.
 * 3. Call `bindPalette(this.element)` on each render. It brings the styles and binds the controls.
 * 4. Redraw when `watchTable` (`./watch`) calls. The palette's own switches call it too.
 */
import css from "../../../styles/palette.scss?inline";
import { setting } from "../../data/settings";
import { oddsIn } from "../../referee/odds";
import { currentWorld } from "../../referee/provisional";
import { combatFor } from "../../referee/vet";
import { ALL_OUT, type Strike } from "../../rules/model/action";
import { SIDES } from "../../rules/model/fight";
import { isOneOf, type CharacterId } from "../../rules/model/ids";
import { isPower } from "../../rules/model/item";
import type { World } from "../../rules/model/world";
import { percent, t } from "../../text/labels";
import { describeBareRoll } from "../shared/bare-roll";
import { bindControls, describeOdds, stepOf, tokenFor, type Control } from "../shared/controls";
import { openRule } from "../shared/rule-link";
import { pickTargets, targetIds } from "../shared/targets";
import { adoptStyles, template } from "../shared/templates";
import { costText } from "../sheet/item-summary";
import {
  formOffers,
  manoeuvreOffers,
  powerOffers,
  taskOffers,
  together,
  weaponOffers,
  type Offer,
  type Situation,
} from "./offers";
import { NAMES, onlookerOf } from "../shared/onlooker";

/** How this user has set a character's palette. It is the same in every window. */
interface Switches {
  allOut?: Strike["allOut"];
  second?: CharacterId;
  more?: boolean;
  advice?: boolean;
}

const switchesByActor = new Map<CharacterId, Switches>();

function setSwitches(id: CharacterId, change: Switches): void {
  switchesByActor.set(id, { ...switchesByActor.get(id), ...change });
  Hooks.callAll("season-of-gates.targets");
}

type Entry = Control & { rule?: string; cost: string };

/** One click casts a spell, so its price is on the button. */
function costOf({ world: { settings }, self }: Situation, action: Offer["action"]): string {
  const power = action.type === "use" && self.items.filter(isPower).find(({ id }) => id === action.item);
  if (!power) return "";
  return costText({
    mpCost: settings.magicPoints ? power.mpCost : 0,
    sanityCost: settings.sanity ? power.sanityCost : "",
  });
}

function entryFor(situation: Situation, { action, label, rule, refusal }: Offer): Entry {
  const { world, self } = situation;
  const step = { actor: self.id, action };
  const odds = oddsIn(world, step);
  const entry = {
    token: tokenFor(step),
    label,
    rule,
    cost: costOf(situation, action),
    ...describeOdds(odds),
  };
  if (refusal) return { ...entry, refusal, hint: refusal };
  if (
    odds.objection?.reason === "noTarget" &&
    (action.type === "use" || (action.type === "attack" && !action.form))
  ) {
    const { chance, hint } = describeBareRoll(world, self.id, action);
    return { ...entry, chance, hint };
  }
  if (action.type !== "attack" || !odds.followThrough) return entry;
  const chance = percent(odds.followThrough);
  return {
    ...entry,
    chance: `${entry.chance} › ${chance}`,
    hint: `${entry.hint} ${t("Palette.followThrough", { chance })}`,
  };
}

/** Whom there is to aim at: the fight's members or, with no fight, the party and the tokens in sight. */
function candidatesIn({ fight }: World): CharacterId[] {
  if (fight)
    return [...fight.members.values()].flatMap(({ character, escaped }) => (escaped ? [] : character));
  const inSight = (canvas.tokens?.placeables ?? []).flatMap(({ actor, visible }) => (visible && actor) || []);
  const party = game.actors.filter(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner);
  return [...inSight, ...party].flatMap(({ uuid, isCharacter }) => (isCharacter ? uuid : []));
}

/** The options of a list of targets, with the other side first. */
function targetGroups(situation: Situation, chosen: CharacterId | undefined) {
  const { world, self, others, nameOf } = situation;
  const sideOf = (id: CharacterId) =>
    world.fight?.members.get(id)?.side ?? (world.character(id)?.type === "npc" ? "enemies" : "players");
  return (sideOf(self.id) === "players" ? SIDES.toReversed() : SIDES)
    .map((side) => ({
      label: t(`Side.${side}`),
      options: others
        .filter((id) => sideOf(id) === side)
        .map((id) => ({
          id,
          name: together(situation, id) ? t("Palette.inMelee", { name: nameOf(id) }) : nameOf(id),
          selected: id === chosen,
        }))
        .sort((a, b) => NAMES.compare(a.name, b.name)),
    }))
    .filter(({ options }) => options.length);
}

function situationOf(id: CharacterId, { allOut, second }: Switches): Situation | undefined {
  const aimed = targetIds().filter((each) => each !== id);
  const combat = combatFor(
    { actor: id, action: { type: "aim", target: aimed[0] ?? "" } },
    game.combats.viewed,
  );
  const world = currentWorld(combat, id);
  const self = world.character(id);
  const known = [...new Set([...candidatesIn(world), ...aimed])].filter((each) => each !== id);
  const { secrets, nameOf } = onlookerOf([id, ...known]);
  const others = known.filter((each) => !secrets.isHidden(each));
  const [target = "", next] = aimed.filter((each) => others.includes(each));
  const other = second === undefined ? next : others.find((each) => each === second);
  return self && { world, self, target, others, allOut, second: other, nameOf };
}

let partial: Promise<unknown> | undefined;

/** All that the `sog-palette` partial draws; null for a user who does not control the actor. */
export async function paletteContext(actor: Actor.Implementation): Promise<object | null> {
  if (!actor.isOwner || !actor.isCharacter || actor.pack) return null;
  await (partial ??= foundry.applications.handlebars.loadTemplates({
    "sog-palette": template("palette/palette"),
  }));
  const switches = switchesByActor.get(actor.uuid) ?? {};
  const situation = situationOf(actor.uuid, switches);
  if (!situation) return null;
  const { world, self, target, second, allOut } = situation;
  const entries = (offers: Offer[]) => offers.map((each) => entryFor(situation, each));
  const member = world.fight?.members.get(self.id);
  const { urgent, rest } = taskOffers(situation);
  const last: Offer = {
    action: { type: "last", on: !member?.last },
    label: t(member?.last ? "Palette.notLast" : "Palette.last"),
  };
  const advising = !!member && setting("advice");
  return {
    actor: self.id,
    advising,
    advice: advising && switches.advice && (await import("./advice")).adviceFor(situation),
    // Whatever rules out Idle rules out every manoeuvre, so it is said once, in plain sight.
    notice: entryFor(situation, { action: { type: "idle" }, label: "" }).refusal,
    targets: targetGroups(situation, target),
    seconds: allOut === "double" && targetGroups(situation, second),
    modes: ALL_OUT.map((id) => ({
      id,
      label: t(`AllOut.${id}`),
      hint: t(`Palette.allOut.${id}`),
      on: id === allOut,
    })),
    weapons: entries(weaponOffers(situation)),
    away: together(situation, target) === false,
    forms: entries(formOffers(situation)),
    urgent: entries(urgent),
    manoeuvres: member && entries(manoeuvreOffers(situation)),
    powers: entries(powerOffers(situation, false)),
    last: member && entryFor(situation, last),
    more: switches.more && entries(member ? rest : [...rest, ...manoeuvreOffers(situation)]),
  };
}

const actorOf = (element: Element) => element.closest<HTMLElement>(".sog-palette")?.dataset.actor;

function onClick({ target }: MouseEvent): void {
  const button = (target as Element).closest("button");
  const id = button && actorOf(button);
  if (!id) return;
  const { allOut, toggle, read } = button.dataset;
  const on = button.ariaPressed !== "true" && button.ariaExpanded !== "true";
  const action = stepOf(button)?.action;
  if (read) void openRule(read);
  else if (isOneOf(ALL_OUT, allOut)) setSwitches(id, { allOut: on ? allOut : undefined });
  else if (toggle) setSwitches(id, { [toggle]: on });
  // An All-out Attack costs the whole Defence, so it is never left on for the next turn.
  else if (action && "allOut" in action && action.allOut && button.ariaDisabled !== "true")
    setSwitches(id, { allOut: undefined, second: undefined });
}

function onChange(event: Event): void {
  const select = event.target as HTMLSelectElement;
  const id = actorOf(select);
  if (!id) return;
  // It is no field of the form that it may sit in.
  event.stopPropagation();
  if (select.dataset.pick === "second") setSwitches(id, { second: select.value });
  else pickTargets(select.value ? [select.value] : []);
}

/** Makes every palette inside `root` work, now and after any redraw. It may be called on each render. */
export function bindPalette(root: HTMLElement): void {
  bindControls(root);
  if (root.querySelector(":scope > .sog-palette-styles")) return;
  const holder = Object.assign(root.ownerDocument.createElement("div"), {
    className: "sog-palette-styles",
    hidden: true,
  });
  adoptStyles(root.appendChild(holder), css);
  root.addEventListener("click", onClick);
  root.addEventListener("change", onChange, { capture: true });
}
