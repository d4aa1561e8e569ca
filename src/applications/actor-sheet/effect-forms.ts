import { EFFECT_PATH } from "../../data/effects";
import { Table } from "../../rules/engine/table";
import { parseNumber } from "../../rules/input/number";
import { DURATION_UNITS, type Effect } from "../../rules/model/effect";
import { ATTRIBUTES, CREATURE_TYPES, isOneOf } from "../../rules/model/ids";
import { STATUS_IDS, type StatusId } from "../../rules/model/status-ids";
import { lasting } from "../../rules/statuses/durations";
import { STATUSES } from "../../rules/statuses/table";
import { abilityLabel, t } from "../../text/labels";
import { ruleText } from "../shared/rule-text";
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
import { modifiersView } from "../sheet/modifiers";
import type { Subject } from "./subject";

/** The statuses whose number is set by hand when they are added. */
const SIZED: readonly StatusId[] = ["burn", "corruption", "hidden"];
const LONGEST = 100_000;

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

export function editorFor(subject: Subject, effect: Effect) {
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

export function newEffectForm(subject: Subject) {
  const { choices, world, self, target, nameOf } = subject;
  const status = isOneOf(STATUS_IDS, choices.status) ? choices.status : "stunned";
  const inSight = (canvas.tokens?.placeables ?? []).flatMap(({ actor }) =>
    actor?.isCharacter ? actor.uuid : [],
  );
  const sources = [...new Set([target, ...(world.fight?.members.keys() ?? inSight)])].filter(
    (id) => id && id !== self.id,
  );
  return {
    text: ruleText(status, world),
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
