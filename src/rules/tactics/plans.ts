import { defenceOf, MELEE, RANGED } from "../character/defence";
import { freeHands, handsFor, isInHand } from "../character/equipment";
import { profileOf } from "../character/profile";
import { preview } from "../engine/preview";
import { ALL_OUT, type Action } from "../model/action";
import type { Character } from "../model/character";
import type { CharacterId } from "../model/ids";
import type { Weapon } from "../model/item";
import type { World } from "../model/world";
import { packing } from "./luggage";
import { meansOf, reaching, type Means } from "./strikes";
import { oncePaid, strictly } from "./suppose";

/** One way to spend what is left of a turn. */
export interface Plan {
  /** In order. Move + Attack is one attack with `approach`; a free `drop` may come before a draw. */
  actions: Action[];
  /** The chance of at least one hit; 0 for a plan that makes no attack. */
  chance: number;
  expectedDamage: number;
  /** The actor's Defence when the other side's phase opens. */
  defence: { melee: number; ranged: number };
  /** A plan ranked above it leaves as much Defence, so a short list can leave this one out. */
  outclassed: boolean;
}

/** What comes before the blow, and the worlds that it may lead to. */
interface Opening {
  actions: Action[];
  worlds: [world: World, chance: number][];
}

const DEFEND: Action = { type: "defend" };

function open(world: World, actor: CharacterId, actions: Action[]): Opening | null {
  const after = (clear: boolean) =>
    actions.reduce<World | null>((now, action) => now && oncePaid(now, { actor, action }, clear), world);
  const done = after(true);
  if (!done) return null;
  // Pain may cost the manoeuvre (T4), whichever it is.
  const painful = profileOf(world.character(actor) as Character, world.settings).traits.painfulActions;
  const chance = painful && actions.length ? preview(world, { actor, action: { type: "ready" } }).chance : 1;
  const lost = chance < 1 && after(false);
  return {
    actions,
    worlds: lost
      ? [
          [done, chance],
          [lost, 1 - chance],
        ]
      : [[done, 1]],
  };
}

/** Draws a weapon, letting go of as little as it takes: weapons before a shield. */
function drawing(world: World, character: Character, weapon: Weapon): Action[] {
  let lacking = handsFor(weapon) - freeHands(character, profileOf(character, world.settings));
  const held = character.items.filter(isInHand);
  const actions: Action[] = [];
  for (const item of held.sort((a, b) => Number(a.type === "shield") - Number(b.type === "shield"))) {
    if (lacking > 0) actions.push({ type: "drop", item: item.id });
    lacking -= handsFor(item);
  }
  return [...actions, { type: "ready", task: "draw", item: weapon.id }];
}

const isSpare = (item: Means["item"]): item is Weapon & { state: "stowed" } =>
  item?.type === "weapon" && item.state === "stowed" && !item.natural;

/** The manoeuvres that can help this blow, or that it cannot do without. */
function openersFor(world: World, character: Character, { item, ranged }: Means, target: string): Action[][] {
  const member = world.fight?.members.get(character.id);
  const weapon = item?.type === "weapon" ? item : null;
  if (isSpare(weapon)) return [drawing(world, character, weapon)];
  if (!ranged) return member?.evaluate ? [[]] : [[], [{ type: "evaluate" }]];
  const aimed = member?.aim && member.aimTarget === target;
  return weapon?.accuracy && !aimed ? [[], [{ type: "aim", target }]] : [[]];
}

/** Spends what is left of the turn on Defend, unless nothing can raise Defence (F8). */
function finish(world: World, actor: CharacterId, plan: Omit<Plan, "defence" | "outclassed">): Plan {
  const member = world.fight?.members.get(actor);
  const guarded = member && !member.exposed && !member.done && oncePaid(world, { actor, action: DEFEND });
  if (guarded) return finish(guarded, actor, { ...plan, actions: [...plan.actions, DEFEND] });
  const character = world.character(actor) as Character;
  const profile = profileOf(character, world.settings);
  // Surrounding from earlier in the round is gone before the other side acts again (F7).
  const fresh = member && { ...member, surroundedBy: [] };
  const defence = {
    melee: defenceOf(character, profile, MELEE, fresh).value,
    ranged: defenceOf(character, profile, RANGED, fresh).value,
  };
  return { ...plan, defence, outclassed: false };
}

function oddsAfter({ worlds }: Opening, actor: CharacterId, action: Action) {
  const total = { chance: 0, expectedDamage: 0 };
  for (const [world, share] of worlds) {
    const odds = preview(world, { actor, action });
    total.chance += odds.chance * share;
    total.expectedDamage += odds.expectedDamage * share;
  }
  return total;
}

/** The odds of a blow after these manoeuvres; null if any of them is refused. */
export function oddsOf(world: World, actor: CharacterId, actions: readonly Action[]) {
  const index = actions.findIndex(({ type }) => type === "attack" || type === "use");
  const blow = actions[index];
  const opening = blow && open(world, actor, actions.slice(0, index));
  return opening ? oddsAfter(opening, actor, blow) : null;
}

/** Of the stowed weapons, this many are tried in every form: those with the best plain blow. */
const MOST_SPARES = 3;

function shortlist(all: Means[], worthOf: (weapon: Weapon, means: Means) => number): Means[] {
  if (new Set(all.map(({ item }) => item).filter(isSpare)).size <= MOST_SPARES) return all;
  const ranked = all
    .flatMap((means) => {
      const { item, action } = means;
      return isSpare(item) && !("form" in action) ? { item, worth: worthOf(item, means) } : [];
    })
    .sort((a, b) => b.worth - a.worth);
  const best = [...new Set(ranked.map(({ item }) => item))].slice(0, MOST_SPARES);
  return all.filter(({ item }) => !isSpare(item) || best.includes(item));
}

function* attacking(world: World, character: Character, target: CharacterId, allOut: boolean) {
  const actor = character.id;
  const members = world.fight?.round ? world.fight.members : undefined;
  const near = !members?.has(actor) || members.get(actor)?.group === members.get(target)?.group;
  const openings = new Map<string, Opening | null>();
  const unpacking = packing(world, character);
  const plainBlow = (weapon: Weapon, means: Means) => {
    const packed = unpacking(weapon);
    const draw = drawing(packed, packed.character(actor) as Character, weapon);
    return oddsOf(packed, actor, [...draw, reaching(means, near)])?.expectedDamage ?? 0;
  };
  for (const means of shortlist(meansOf(character, target), plainBlow)) {
    const plain = reaching(means, near);
    const forms = [plain, ...(allOut ? ALL_OUT.map((kind) => ({ ...plain, allOut: kind })) : [])];
    for (const actions of openersFor(world, character, means, target)) {
      const key = JSON.stringify([means.item?.id, actions]);
      if (!openings.has(key)) openings.set(key, open(unpacking(means.item), actor, actions));
      const opening = openings.get(key);
      if (!opening?.worlds[0]) continue;
      for (const action of forms) {
        const paid = oncePaid(opening.worlds[0][0], { actor, action });
        if (paid)
          yield finish(paid, actor, { actions: [...actions, action], ...oddsAfter(opening, actor, action) });
      }
    }
  }
}

function* holdingBack(world: World, actor: CharacterId, target: CharacterId, canAttack: boolean) {
  const nothing = { chance: 0, expectedDamage: 0 };
  const move: Action = { type: "move", target };
  const closer = !canAttack && oncePaid(world, { actor, action: move });
  if (closer) yield finish(closer, actor, { actions: [move], ...nothing });
  const guard = finish(world, actor, { actions: [], ...nothing });
  if (guard.actions.length) yield guard;
}

/** Differences below this are rounding. */
export const TOLERANCE = 1e-9;

function byWorth(a: Plan, b: Plan): number {
  const lead = b.expectedDamage - a.expectedDamage;
  if (Math.abs(lead) > TOLERANCE) return lead;
  return b.defence.melee - a.defence.melee || b.defence.ranged - a.defence.ranged;
}

/** The legal ways to spend the rest of this turn on a target, by expected damage and then by Defence. */
export function rankPlans(
  given: World,
  actor: CharacterId,
  target: CharacterId,
  { allOut = true }: { allOut?: boolean } = {},
): Plan[] {
  const world = strictly(given);
  const character = world.character(actor);
  if (!character || !world.character(target)) return [];
  const attacks = [...attacking(world, character, target, allOut)];
  const plans = [...attacks, ...holdingBack(world, actor, target, attacks.length > 0)].sort(byWorth);
  plans.forEach((plan, index) => {
    const { melee, ranged } = plan.defence;
    plan.outclassed = plans.some(
      ({ defence }, above) => above < index && defence.melee >= melee && defence.ranged >= ranged,
    );
  });
  return plans;
}
