import type { Action } from "../model/action";
import type { CharacterId } from "../model/ids";
import type { World } from "../model/world";
import { oddsOf, rankPlans, TOLERANCE } from "./plans";
import { strictly, withMember } from "./suppose";

export interface AttackOrder {
  /** First to last, each with its best plan short of an All-out Attack. Whoever cannot attack is left out. */
  order: { actor: CharacterId; actions: Action[]; expectedDamage: number }[];
  expectedDamage: number;
  /** How much more that is than in the order given. */
  gain: number;
}

interface Attacker {
  actor: CharacterId;
  actions: Action[];
  /** The chance that it lowers the target's Defence for those who follow (F7). */
  surrounds: number;
  /** Expected damage after 0, 1, 2… others have done so. The last entry holds from there on. */
  damage: number[];
}

/** Up to this many attackers, every order is weighed. */
export const EXACT_UP_TO = 10;

function study(world: World, actor: CharacterId, target: CharacterId, others: number): Attacker[] {
  const plan = rankPlans(world, actor, target, { allOut: false }).find(({ chance }) => chance > 0);
  if (!plan) return [];
  const { actions, expectedDamage } = plan;
  const damage = [expectedDamage];
  const before = world.fight?.round ? world.fight.members.get(target)?.surroundedBy : undefined;
  if (!before) return [{ actor, actions, surrounds: 0, damage }];
  // Against Defence 0, a hit is a roll that succeeds.
  const open = oddsOf(withMember(world, target, { exposed: true }), actor, actions) ?? plan;
  while (damage.length <= others && (damage.at(-1) ?? 0) < open.expectedDamage - TOLERANCE) {
    const surroundedBy = [...before, ...damage.map(() => "")];
    damage.push(oddsOf(withMember(world, target, { surroundedBy }), actor, actions)?.expectedDamage ?? 0);
  }
  return [{ actor, actions, surrounds: before.includes(actor) ? 0 : open.chance, damage }];
}

/** The chance of each count of successful rolls so far. */
type Counts = readonly number[];

const joinedBy = (counts: Counts, { surrounds }: Attacker): Counts =>
  [...counts, 0].map((chance, count) => chance * (1 - surrounds) + (counts[count - 1] ?? 0) * surrounds);

const damageAfter = (counts: Counts, { damage }: Attacker): number =>
  counts.reduce((sum, chance, count) => sum + chance * (damage[Math.min(count, damage.length - 1)] ?? 0), 0);

function inTurn(attackers: readonly Attacker[]): Omit<AttackOrder, "gain"> {
  let counts: Counts = [1];
  const order = attackers.map((attacker) => {
    const expectedDamage = damageAfter(counts, attacker);
    counts = joinedBy(counts, attacker);
    return { actor: attacker.actor, actions: attacker.actions, expectedDamage };
  });
  return { order, expectedDamage: order.reduce((sum, each) => sum + each.expectedDamage, 0) };
}

/** What an attacker gains depends on who went before, not on their order, so each subset is solved once. */
function exactOrder(attackers: readonly Attacker[]): Attacker[] {
  const best = [{ total: 0, counts: [1] as Counts, order: [] as Attacker[] }];
  for (const [subset, { total, counts, order }] of best.entries()) {
    attackers.forEach((attacker, index) => {
      const wider = subset | (1 << index);
      const sum = total + damageAfter(counts, attacker);
      if (wider === subset || sum <= (best[wider]?.total ?? -1) + TOLERANCE) return;
      best[wider] = { total: sum, counts: joinedBy(counts, attacker), order: [...order, attacker] };
    });
  }
  return best.at(-1)?.order ?? [];
}

/** Each place goes to whoever gives up least by not waiting, for what their roll does for the rest. */
function goodOrder(attackers: readonly Attacker[]): Attacker[] {
  const waiting = new Set(attackers);
  const order: Attacker[] = [];
  let counts: Counts = [1];
  const sacrifice = (attacker: Attacker) =>
    ((attacker.damage.at(-1) ?? 0) - damageAfter(counts, attacker)) / (attacker.surrounds + TOLERANCE);
  while (waiting.size) {
    const next = [...waiting].reduce((best, each) => (sacrifice(each) < sacrifice(best) ? each : best));
    waiting.delete(next);
    order.push(next);
    counts = joinedBy(counts, next);
  }
  return order;
}

/** The order that makes most of surrounding. The target is taken to stay as it is in every other way. */
export function bestOrder(given: World, actors: readonly CharacterId[], target: CharacterId): AttackOrder {
  const world = strictly(given);
  const attackers = [...new Set(actors)].flatMap((actor) => study(world, actor, target, actors.length - 1));
  const asGiven = inTurn(attackers);
  const found = inTurn(attackers.length <= EXACT_UP_TO ? exactOrder(attackers) : goodOrder(attackers));
  const gain = found.expectedDamage - asGiven.expectedDamage;
  return gain > TOLERANCE ? { ...found, gain } : { ...asGiven, gain: 0 };
}
