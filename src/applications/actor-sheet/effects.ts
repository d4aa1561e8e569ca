import { statusIcon } from "../../constants";
import { documentIdOf, EFFECT_PATH, storedEffectOf } from "../../data/effects";
import { Table } from "../../rules/engine/table";
import { READY_ENDS } from "../../rules/fight/ready";
import { parseNumber } from "../../rules/input/number";
import type { Action } from "../../rules/model/action";
import { DURATION_UNITS, type Effect } from "../../rules/model/effect";
import { ATTRIBUTES, CREATURE_TYPES, isOneOf, type CharacterId } from "../../rules/model/ids";
import { STATUS_IDS, type StatusId } from "../../rules/model/status-ids";
import { VARIANT_ROWS } from "../../rules/statuses/conditions";
import { lasting } from "../../rules/statuses/durations";
import { STATUSES } from "../../rules/statuses/table";
import {
  abilityLabel,
  actionName,
  effectTitle,
  roundsText,
  spanText,
  statusName,
  t,
} from "../../text/labels";
import { tokenFor } from "../shared/controls";
import { ruleOf } from "../shared/rule-link";
import {
  noneOption,
  numberField,
  optionsOf,
  selectField,
  selecting,
  skillOptions,
  statusOptions,
  type FieldView,
  type OptionGroup,
} from "../sheet/fields";
import { modifiersView, modifierText } from "../sheet/modifiers";
import { control, type Subject } from "./subject";
import { healerOf, isTreatable, treatmentText } from "./treatment";

/** The statuses whose number is set by hand when they are added. */
const SIZED: readonly StatusId[] = ["burn", "corruption", "hidden"];
const LONGEST = 100_000;

function timeLeft({ world: { fight, time } }: Subject, effect: Effect): string {
  const { ends, beats, tick, expires } = effect;
  const pieces = ends.map((ending) => {
    const counted = beats > 1 && /^(turn|round)/.test(ending);
    return counted ? t(`Sheet.Beats.${ending}`, { count: beats }) : t(`Ending.${ending}`);
  });
  // A round is two phases.
  if (tick !== null && fight && fight.id === effect.fight)
    pieces.unshift(t("Sheet.left", { time: roundsText(Math.max(1, Math.ceil((tick - fight.tick) / 2))) }));
  else if (expires !== null) pieces.unshift(t("Sheet.left", { time: spanText(expires - time) }));
  return pieces.join(t("Sheet.or"));
}

function ruleView({ world: { settings } }: Subject, status: StatusId) {
  const variant = settings.conditionVariants && status in VARIANT_ROWS;
  return {
    img: statusIcon(status),
    text: t(`Status.${status}.${variant ? "variant" : "text"}`),
    rule: ruleOf(status, settings.conditionVariants),
  };
}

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
  const rule = ruleView(subject, effect.status);
  return {
    ...rule,
    text: effect.modifiers.map((each) => modifierText(each, subject.self)).join(" · ") || rule.text,
    title: effectTitle(effect),
    left: timeLeft(subject, effect),
    suspended: subject.profile.suspended.some(({ id }) => id === effect.id),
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
    left: timed ? timeLeft(subject, timed) : "",
    source: fromItem ? document.parent?.name : "",
    on: !document.disabled,
    fromItem,
  };
}

/** The short list on the first tab. */
export function effectBriefs(subject: Subject) {
  const { own, implied, others } = effectsOf(subject);
  return [
    ...own.map((effect) => briefOf(subject, effect)),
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

function choicesFor({ self }: Subject, status: StatusId): OptionGroup | undefined {
  if (status === "hunter") return optionsOf(CREATURE_TYPES, "CreatureType");
  if (status === "amnesia") return skillOptions(self);
  if (status === "clarity" || status === "transformation") return optionsOf(ATTRIBUTES, abilityLabel);
  const { byChoice } = STATUSES[status];
  return byChoice && optionsOf(Object.keys(byChoice), "Answer");
}

const durationFields = (...units: OptionGroup[]): FieldView[] => [
  { field: "unit", label: t("Sheet.duration"), groups: units },
  { field: "duration", label: t("Sheet.howMany"), placeholder: "1" },
];

function editorFor(subject: Subject, effect: Effect) {
  const { status, label, amount, choice, modifiers } = effect;
  const choices = choicesFor(subject, status);
  const timed = DURATION_UNITS.filter((unit) => unit !== "default");
  return {
    fields: [
      { name: `${EFFECT_PATH}.label`, label: t("Sheet.cause"), value: label },
      numberField(`${EFFECT_PATH}.amount`, t("Sheet.amount"), amount),
      choices && selectField(`${EFFECT_PATH}.choice`, t("Sheet.about"), choice, noneOption(), choices),
    ].filter(Boolean),
    duration: durationFields(noneOption(t("Sheet.endless")), optionsOf(timed, "Unit")),
    modifiers: modifiersView(`${EFFECT_PATH}.modifiers`, modifiers, subject.self),
  };
}

/** The stored fields that make an effect last this long from now. */
export function expiryFor({ world, self }: Subject, unit: string, count: string): Partial<Effect> {
  const endless = { expires: null, ends: [], beats: 1, tick: null };
  if (!isOneOf(DURATION_UNITS, unit) || unit === "default") return endless;
  const table = new Table(world, { id: "", gm: false });
  const length = parseNumber(count.trim() || "1", { min: 1, max: LONGEST });
  return { ...endless, fight: table.fightOf(self), ...lasting(table, self, unit, length) };
}

function newEffectForm(subject: Subject) {
  const { choices, world, self, target, nameOf } = subject;
  const status = isOneOf(STATUS_IDS, choices.status) ? choices.status : "stunned";
  const inSight = (canvas.tokens?.placeables ?? []).flatMap(({ actor }) =>
    actor?.isCharacter ? actor.uuid : [],
  );
  const sources = [...new Set([target, ...(world.fight?.members.keys() ?? inSight)])].filter(
    (id) => id && id !== self.id,
  );
  return {
    text: ruleView(subject, status).text,
    fields: [
      { choice: "status", label: t("Sheet.status"), groups: selecting(statusOptions(), status) },
      ...durationFields(optionsOf(DURATION_UNITS, "Unit")),
      { field: "label", label: t("Sheet.cause") },
      SIZED.includes(status) && { field: "amount", label: t("Sheet.amount"), placeholder: "1" },
      game.user.isGM && {
        field: "source",
        label: t("Sheet.source"),
        groups: [noneOption(), optionsOf(sources, nameOf)],
      },
    ].filter(Boolean),
  };
}

export function effectsView(subject: Subject) {
  const { actor, self, choices, member, nameOf } = subject;
  const { own, implied, others } = effectsOf(subject);
  return {
    effects: own.map((effect) => ({
      ...briefOf(subject, effect),
      id: documentIdOf(effect.id),
      key: effect.id,
      group: t(`Group.${STATUSES[effect.status].group}`),
      source: effect.source && nameOf(effect.source),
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
