import { statusIcon } from "../../constants";
import { documentIdOf, storedEffectOf } from "../../data/effects";
import { READY_ENDS } from "../../rules/fight/ready";
import type { Action } from "../../rules/model/action";
import type { Effect } from "../../rules/model/effect";
import { isOneOf, type CharacterId } from "../../rules/model/ids";
import { STATUS_IDS, type StatusId } from "../../rules/model/status-ids";
import { STATUSES } from "../../rules/statuses/table";
import { actionName, statusName, t } from "../../text/labels";
import { conditionOf, isSurpassed, timeLeft } from "../shared/conditions";
import { ruleText } from "../shared/rule-text";
import { tokenFor } from "../shared/controls";
import { ruleOf } from "../shared/rule-link";
import { modifierText } from "../sheet/modifiers";
import { editorFor, newEffectForm } from "./effect-forms";
import { control, type Subject } from "./subject";
import { healerOf, isTreatable, treatmentText } from "./treatment";

const ruleView = ({ world }: Subject, status: StatusId) => ({
  img: statusIcon(status),
  text: ruleText(status, world),
  rule: ruleOf(status, world.settings.conditionVariants),
});

export const effectDocuments = (actor: Actor.Implementation) => [...actor.allApplicableEffects()];

/** Whether an effect's document is one of ours, not an ordinary one that merely has a duration. */
const hasStatus = (document: ActiveEffect.Implementation) =>
  !!storedEffectOf(document)?.status || [...document.statuses].some((id) => isOneOf(STATUS_IDS, id));

/** The effects that this user may see, and the ordinary ActiveEffects beside them. */
function effectsOf(subject: Subject) {
  const { actor, self } = subject;
  const others = effectDocuments(actor).filter((document) => !document.active || !hasStatus(document));
  const isSecret = (status?: StatusId) => !!status && !!STATUSES[status].secret && !actor.isOwner;
  const own = self.effects.filter(({ id }) => !others.some((document) => document.id === id));
  return {
    own: own.filter(({ status }) => !isSecret(status)).toSorted((a, b) => a.since - b.since),
    implied: [...subject.profile.statuses.keys()].filter(
      (id) => !self.effects.some(({ status }) => status === id),
    ),
    others: others.filter((document) => !isSecret(storedEffectOf(document)?.status)),
  };
}

function briefOf(subject: Subject, effect: Effect) {
  const { world, self, profile } = subject;
  const rule = ruleView(subject, effect.status);
  const { title, about } = conditionOf(world, self, effect, subject.onlooker);
  // The tracker names only the nearest end; here there is room for all.
  const otherEnds = effect.ends
    .map((ending) => t(`Ending.${ending}`))
    .filter((text) => !about.includes(text));
  return {
    ...rule,
    title,
    text: effect.modifiers.map((each) => modifierText(each, self)).join(" · ") || rule.text,
    left: [about, ...otherEnds].filter(Boolean).join(t("Sheet.or")),
    suspended: profile.suspended.some(({ id }) => id === effect.id),
  };
}

const impliedView = (subject: Subject, status: StatusId) => ({
  ...ruleView(subject, status),
  title: statusName(status),
  left: t("Sheet.implied"),
});

function otherView(subject: Subject, document: ActiveEffect.Implementation) {
  const timed = subject.self.effects.find(({ id }) => id === document.id);
  const fromItem = document.parent !== subject.actor;
  return {
    id: document.id,
    title: document.name,
    img: document.img,
    left: timed ? timeLeft(subject.world, timed) : "",
    source: fromItem ? document.parent?.name : "",
    on: !document.disabled,
    fromItem,
  };
}

/** The short list on the first tab. */
export function effectBriefs(subject: Subject) {
  const { own, implied, others } = effectsOf(subject);
  return [
    ...own.filter((effect) => !isSurpassed(own, effect)).map((effect) => briefOf(subject, effect)),
    ...implied.map((status) => impliedView(subject, status)),
    ...others.filter(({ active }) => active).map((document) => otherView(subject, document)),
  ];
}

/** The Ready that ends a status, such as bandaging a bleeding wound. */
export function readyAgainst(status: StatusId, target: CharacterId): Action[] {
  const tasks = Object.keys(READY_ENDS) as (keyof typeof READY_ENDS)[];
  return tasks.filter((task) => READY_ENDS[task] === status).map((task) => ({ type: "ready", task, target }));
}

function remediesFor(subject: Subject, effect: Effect) {
  const { id, status, mana, amount } = effect;
  const { self, world } = subject;
  const healer = healerOf(subject);
  const remedies = readyAgainst(status, self.id).map((action) =>
    control(subject, action, actionName(action), healer),
  );
  if (isTreatable(effect))
    remedies.push(control(subject, { type: "treat", target: self.id, effect: id }, t("Sheet.treat"), healer));
  if (mana && world.settings.magicPoints)
    remedies.push(control(subject, { type: "shakeOff", effect: id }, t("Sheet.shakeOff", { mana })));
  if (STATUSES[status].impliesWhileOn) {
    const label = t(amount ? "Sheet.intoLight" : "Sheet.intoDark");
    remedies.push(control(subject, { type: "toggle", effect: id, on: !amount }, label));
  }
  return remedies;
}

export function effectsView(subject: Subject) {
  const { actor, self, choices, member } = subject;
  const { own, implied, others } = effectsOf(subject);
  return {
    effects: own.map((effect) => ({
      ...briefOf(subject, effect),
      id: documentIdOf(effect.id),
      key: effect.id,
      group: t(`Group.${STATUSES[effect.status].group}`),
      treatment: treatmentText(subject, effect),
      remedies: actor.isOwner && remediesFor(subject, effect),
      cure: !effect.fixed && tokenFor({ actor: self.id, action: { type: "cure", effect: effect.id } }),
      editor: actor.isOwner && choices.editing === effect.id && editorFor(subject, effect),
    })),
    implied: implied.map((status) => impliedView(subject, status)),
    others: others.map((document) => otherView(subject, document)),
    adding: actor.isOwner && newEffectForm(subject),
    tick: game.user.isGM && !member && own.length && tokenFor({ actor: self.id, action: { type: "tick" } }),
  };
}
