import { sanityOf, traumaBands } from "../../rules/character/pools";
import type { Action } from "../../rules/model/action";
import type { Effect } from "../../rules/model/effect";
import { DAMAGE_TYPES } from "../../rules/model/ids";
import { actionName, effectTitle, formulaText, numberText, t } from "../../text/labels";
import { STATUSES } from "../../rules/statuses/table";
import { noneOption, numberField, optionsOf, selecting, type FieldView } from "../sheet/fields";
import { readyAgainst } from "./effects";
import { control, type Subject } from "./subject";
import { healerOf, healersFor, isTreatable } from "./treatment";

const treatLabel = (effect: Effect) => `${t("Sheet.treat")}: ${effectTitle(effect)}`;

/** What this character can do for the one whom the user has targeted. */
function aidForTarget(subject: Subject) {
  const { world, target, onlooker, nameOf } = subject;
  const patient = world.character(target);
  if (!patient) return null;
  const wounds = control(subject, { type: "treat", target }, t("Sheet.treatWounds"));
  const seen = patient.effects.filter(({ status }) => !STATUSES[status].secret);
  return {
    label: t("Sheet.treatTarget", { name: nameOf(target) }),
    controls: [
      // Its refusal would say whether an NPC is hurt (promise 6).
      patient.type === "npc" && !onlooker.secrets.isPrivy(target)
        ? { token: wounds.token, label: wounds.label }
        : wounds,
      ...seen
        .filter(isTreatable)
        .map((effect) => control(subject, { type: "treat", target, effect: effect.id }, treatLabel(effect))),
      ...seen
        .flatMap(({ status }) => readyAgainst(status, target))
        .map((action) => control(subject, action, actionName(action))),
    ],
  };
}

const typed = (field: string, label: string, example: string): FieldView => ({
  field,
  label,
  placeholder: t("Sheet.example", { value: formulaText(example) }),
});

export function healthView(subject: Subject) {
  const { actor, self, profile, world, nameOf } = subject;
  const { settings } = world;
  const stored = actor.system._source as unknown as typeof actor.system;
  const healer = healerOf(subject);
  const plain = (action: Action) => control(subject, action, actionName(action));
  const bands = traumaBands(profile);
  return {
    harm: [
      typed("amount", t("Sheet.amount"), "1d6+2"),
      {
        field: "damageType",
        label: t("Sheet.damageType"),
        groups: [noneOption(), optionsOf(DAMAGE_TYPES, "DamageType")],
      },
    ],
    harmFlags: [
      { field: "ignoreDr", label: t("Sheet.ignoreDr"), checkbox: true },
      { field: "magical", label: t("Circumstance.magical"), checkbox: true },
    ],
    tempHp: numberField("system.vitals.tempHp", t("Pool.tempHp.name"), stored.vitals.tempHp),
    woundModel: t(`WoundModel.${settings.woundModel}`),
    threshold: settings.woundModel !== "investigator" && numberText(-profile.fullHp),
    bands:
      settings.woundModel === "trauma" &&
      Object.entries(bands).map(([id, from]) => ({ label: t(`Sheet.Band.${id}`), from })),
    healer: {
      choice: "healer",
      label: t("Sheet.healer"),
      groups: selecting([optionsOf(healersFor(subject), nameOf)], healer),
    },
    treatments: [
      control(subject, { type: "treat", target: self.id }, t("Sheet.treatWounds"), healer),
      ...self.effects
        .filter(isTreatable)
        .map((effect) =>
          control(subject, { type: "treat", target: self.id, effect: effect.id }, treatLabel(effect), healer),
        ),
    ],
    aid: actor.isOwner && aidForTarget(subject),
    rests: [plain({ type: "rest", kind: "sleep" }), plain({ type: "rest", kind: "fortress" })],
    horror: settings.horror && typed("amount", t("Sheet.horrorPoints"), "1d4"),
    sanity: settings.sanity && {
      numbers: [
        { label: t("Sheet.Sanity.start"), value: profile.startSanity, parts: t("Sheet.Sanity.startParts") },
        { label: t("Sheet.Sanity.max"), value: profile.maxSanity, parts: t("Sheet.Sanity.maxParts") },
      ],
      current: sanityOf(self, profile),
      loss: typed("loss", t("Sheet.loss"), "0/1d6"),
      award: game.user.isGM && typed("amount", t("Sheet.awardDice"), "1d6"),
      fields: [
        numberField("system.sanity.mythos", t("Sheet.mythos"), stored.sanity.mythos),
        numberField("system.sanity.psychoanalysis", t("Sheet.psychoanalysis"), stored.sanity.psychoanalysis),
      ],
    },
  };
}
