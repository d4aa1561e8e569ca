import { isHostile } from "../../rules/actions/powers";
import { handsFor, isInHand, isRanged, isReadyWeapon } from "../../rules/character/equipment";
import { READY_ENDS } from "../../rules/fight/ready";
import type { Action, ActionFields, Strike } from "../../rules/model/action";
import type { Character } from "../../rules/model/character";
import type { Rider } from "../../rules/model/effect";
import type { CharacterId } from "../../rules/model/ids";
import { isHoldable, isPower, type Power } from "../../rules/model/item";
import { objectionTo } from "../../rules/model/refusal";
import type { StatusId } from "../../rules/model/status-ids";
import type { World } from "../../rules/model/world";
import { effectsOf } from "../../rules/statuses/lifecycle";
import { STATUSES } from "../../rules/statuses/table";
import { abilityLabel, actionName, effectTitle, statusName, t } from "../../text/labels";

/** Something that the palette offers. Whether it is allowed is for the rules to say. */
export interface Offer {
  action: Action;
  label: string;
  /** The rule that it links to. */
  rule?: string;
  /** Said in place of the rules' refusal, where that would not help. */
  refusal?: string;
}

export interface Situation {
  world: World;
  self: Character;
  /** Blank when nobody is chosen. */
  target: CharacterId;
  /** Whom this user may know about, apart from `self`. */
  others: readonly CharacterId[];
  allOut?: Strike["allOut"];
  second?: CharacterId;
  nameOf: (id: CharacterId) => string;
}

const offer = (action: Action, label = actionName(action), rule?: string): Offer => ({ action, label, rule });
const about = (what: string, whom: string) => `${what}: ${whom}`;

/** Whether two characters are in one melee; undefined when no fight says. */
export function together({ world: { fight }, self }: Situation, id: CharacterId): boolean | undefined {
  const [own, theirs] = [self.id, id].map((each) => fight?.members.get(each));
  return own && theirs && own.group === theirs.group;
}

/** Whether a character has tried to Escape, and nobody has yet given chase or let it go (F6). */
export const isRunning = (world: World, id: CharacterId): boolean =>
  !!world.character(id)?.vitals.owed.some(({ kind }) => kind === "pursuit");

function isAlly({ world, self }: Situation, id: CharacterId): boolean {
  const [own, theirs] = [self.id, id].map((each) => world.fight?.members.get(each));
  return own && theirs ? own.side === theirs.side : world.character(id)?.type === self.type;
}

/** A melee attack on somebody in another group takes the Move with it. */
const strikeOf = (situation: Situation, melee: boolean): Strike & { target: CharacterId } => ({
  target: situation.target,
  allOut: situation.allOut,
  approach: (melee && together(situation, situation.target) === false) || undefined,
});

const attackOf = (situation: Situation, fields: Partial<ActionFields["attack"]>, melee = true): Action => ({
  type: "attack",
  ...strikeOf(situation, melee),
  second: situation.allOut === "double" ? situation.second : undefined,
  ...fields,
});

const withMove = (action: Action, name: string): Offer =>
  offer(action, "approach" in action && action.approach ? t("Palette.moveAnd", { name }) : name);

export function weaponOffers(situation: Situation): Offer[] {
  const weapons = situation.self.items.filter(isReadyWeapon).flatMap((weapon) => {
    const { id, name } = weapon;
    const melee = !isRanged(weapon);
    const swing = withMove(attackOf(situation, { weapon: id }, melee), name);
    if (!melee || !weapon.thrown) return swing;
    const hurl = attackOf(situation, { weapon: id, thrown: true }, false);
    return [swing, offer(hurl, about(t("Palette.throw"), name))];
  });
  return [...weapons, ...powerOffers(situation, true), withMove(attackOf(situation, {}), t("Palette.fist"))];
}

export function formOffers(situation: Situation): Offer[] {
  const ready = situation.self.items.filter(isReadyWeapon);
  const blade = ready.find((weapon) => !isRanged(weapon));
  const light = ready.find((weapon) => handsFor(weapon) < 2);
  // The other attack of a Double is made with the weapon.
  const grapple = { form: "grapple", weapon: situation.allOut === "double" ? blade?.id : undefined } as const;
  return [
    offer(attackOf(situation, { form: "dual", weapon: light?.id }, !light || !isRanged(light))),
    offer(attackOf(situation, grapple)),
    offer(attackOf(situation, { ...grapple, twoHands: true }), t("Palette.twoHands")),
    offer(attackOf(situation, { form: "ram" })),
    offer(attackOf(situation, { form: "disarm", weapon: blade?.id })),
  ];
}

const riderLabel = ({ status, modifiers }: Rider): string =>
  modifiers.flatMap(({ of }) => of.map(abilityLabel)).join(", ") || statusName(status);

function usesOf(situation: Situation, power: Power): Offer[] {
  const { target, nameOf } = situation;
  const left = power.type === "consumable" ? power.quantity : power.usesPerDay - power.used;
  const name = power.type === "consumable" || power.usesPerDay ? `${power.name} ×${left}` : power.name;
  let hostile = true;
  // A mistyped formula must not take the palette down; the button's own refusal will name it.
  objectionTo(() => (hostile = isHostile(power)));
  const use = { type: "use", item: power.id } as const;
  if (power.reach === "self") return [offer(use, name)];
  const aimed = power.manoeuvre === "attack" ? strikeOf(situation, power.reach === "melee") : { target };
  if (hostile as boolean) return [withMove({ ...use, ...aimed }, name)];
  // A potion is never handed to the enemy who happens to be targeted.
  const forAlly = isAlly(situation, target) ? [offer({ ...use, ...aimed }, about(name, nameOf(target)))] : [];
  return [offer(use, name), ...forAlly];
}

/** The talents and consumables that take the Attack manoeuvre, or those that do not. */
export function powerOffers(situation: Situation, attacks: boolean): Offer[] {
  return situation.self.items
    .filter(isPower)
    .filter(({ manoeuvre }) => manoeuvre !== "passive" && (manoeuvre === "attack") === attacks)
    .flatMap((power) => {
      const uses = usesOf(situation, power);
      if (!power.pickOne) return uses;
      return uses.flatMap(({ action, label }) =>
        power.riders.map((rider, option) =>
          offer({ ...action, option } as Action, `${label} (${riderLabel(rider)})`),
        ),
      );
    });
}

/** Every manoeuvre but Attack. */
export function manoeuvreOffers(situation: Situation): Offer[] {
  const { target } = situation;
  const plain = (action: Action, rule: string) => offer(action, undefined, rule);
  return [
    together(situation, target) === false
      ? offer({ type: "move", target }, t("Palette.moveTo"), "F5")
      : offer({ type: "move" }, t("Palette.withdraw"), "F5"),
    plain({ type: "defend" }, "F10"),
    plain({ type: "evaluate" }, "F11"),
    plain({ type: "aim", target }, "F12"),
    plain({ type: "ready" }, "F13"),
    plain({ type: "concentrate" }, "F14"),
    plain({ type: "idle" }, "F14"),
    plain({ type: "escape" }, "F6"),
  ];
}

function gearOffers({ self }: Situation): Offer[] {
  return self.items.filter(isHoldable).flatMap((item) => {
    const { id, name, state } = item;
    const task = ({ ready: "stow", stowed: "draw", dropped: "pickUp" } as const)[state];
    const actions: Action[] = [{ type: "ready", task, item: id }];
    if (isInHand(item)) actions.push({ type: "drop", item: id });
    return handsFor(item) ? actions.map((action) => offer(action, about(actionName(action), name))) : [];
  });
}

/** What the moment calls for, such as standing up, and all the rest, which waits under "More". */
export function taskOffers(situation: Situation): { urgent: Offer[]; rest: Offer[] } {
  const { world, self, target, others, nameOf } = situation;
  const urgent: Offer[] = [];
  const rest: Offer[] = [];
  const has = (id: CharacterId, status: StatusId) => {
    const character = world.character(id);
    return !!character && effectsOf(character, status).length > 0;
  };
  /** One offer for each of `ids`; with none, one that says why not. */
  const forEach = (ids: CharacterId[], actionFor: (id: CharacterId) => Action, refusal?: string) => {
    for (const id of ids) {
      const name = actionName(actionFor(id));
      urgent.push(offer(actionFor(id), id === self.id ? name : about(name, nameOf(id))));
    }
    if (!ids.length) rest.push({ ...offer(actionFor("")), refusal });
  };
  const when = (status: StatusId, each: Offer) => (has(self.id, status) ? urgent : rest).push(each);

  for (const each of gearOffers(situation))
    ("task" in each.action && each.action.task === "pickUp" ? urgent : rest).push(each);
  if (together(situation, target) === false) rest.push(offer({ type: "move" }, t("Palette.withdraw")));
  when("prone", offer({ type: "stand" }));
  when("grappled", offer({ type: "breakFree" }));
  when("holding", offer({ type: "release" }));
  if (world.settings.conditionVariants) {
    const goal = together(situation, target) === false ? target : undefined;
    when("holding", offer({ type: "move", drag: true, target: goal }, t("Palette.drag")));
  }
  const near = [self.id, ...others.filter((id) => together(situation, id) ?? id === target)];
  for (const task of ["extinguish", "bandage", "wake"] as const) {
    const patients = near.filter(
      (id) => has(id, READY_ENDS[task]) && (id === self.id || id === target || isAlly(situation, id)),
    );
    forEach(patients, (id) => ({ type: "ready", task, target: id || self.id }));
  }
  const foes = others.filter((id) => !isAlly(situation, id));
  forEach(
    foes.filter((id) => isRunning(world, id)),
    (id) => ({ type: "pursue", target: id }),
    t("Palette.nobodyRuns"),
  );
  const hiders = foes.filter((id) => has(id, "hidden"));
  forEach(hiders, (id) => ({ type: "seek", target: id }), t("Palette.nobodyHides"));
  rest.push(offer({ type: "ready", task: "hide" }));

  for (const effect of self.effects) {
    if (effect.mana && world.settings.magicPoints)
      urgent.push(
        offer({ type: "shakeOff", effect: effect.id }, about(t("Action.shakeOff"), effectTitle(effect))),
      );
  }
  const patient = isAlly(situation, target) ? (world.character(target) ?? self) : self;
  const aid = about(t("Palette.firstAid"), nameOf(patient.id));
  rest.push(offer({ type: "treat", target: patient.id }, aid));
  for (const { id, status } of patient.effects) {
    if (STATUSES[status].mends === "atOnce")
      rest.push(offer({ type: "treat", target: patient.id, effect: id }, `${aid} (${statusName(status)})`));
  }
  return { urgent, rest };
}
