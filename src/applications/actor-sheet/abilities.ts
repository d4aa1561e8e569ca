import { oddsIn } from "../../referee/odds";
import { attributeParts } from "../../rules/character/profile";
import { abilityOf, ACROBATICS, awaitsMastery } from "../../rules/character/skills";
import type { Action } from "../../rules/model/action";
import { ATTRIBUTES, SKILL_IDS, SKILLS } from "../../rules/model/ids";
import { abilityLabel, actionName, numberText, partsText, signed, t } from "../../text/labels";
import { describeOdds, tokenFor } from "../shared/controls";
import {
  abilityName,
  attributeOptions,
  noneOption,
  optionsOf,
  selecting,
  skillOptions,
} from "../sheet/fields";
import { control, type Subject } from "./subject";

/** A check of an attribute or a skill, with the number to roll against. */
function rollView({ world, self, profile }: Subject, id: string) {
  const step = { actor: self.id, action: { type: "check", of: id } as const };
  const odds = oddsIn(world, step);
  const { level } = abilityOf(self, profile, id);
  return {
    id,
    token: tokenFor(step),
    label: abilityName(self, id),
    level: numberText(level),
    against: odds.check && odds.check.target !== level && numberText(odds.check.target),
    ...describeOdds(odds),
  };
}

export function attributesView(subject: Subject) {
  const { actor, self, profile } = subject;
  const stored = actor.system._source.attributes as typeof actor.system.attributes;
  return {
    attributes: ATTRIBUTES.map((id) => {
      const roll = rollView(subject, id);
      const { base } = stored[id];
      const changed = profile.attributes[id] !== base;
      const parts = `${roll.label} ${roll.level}: ${partsText(attributeParts(self, profile, id))}.`;
      return { ...roll, short: t(`Attribute.${id}.short`), base, changed, parts };
    }),
  };
}

const byLabel = (a: { label: string }, b: { label: string }) => a.label.localeCompare(b.label);

export const trainedSkills = (subject: Subject) =>
  Object.entries(subject.self.sheet.skills)
    .flatMap(([id, { modifier }]) => (modifier === null ? [] : rollView(subject, id)))
    .sort(byLabel);

function skillRow(subject: Subject, id: string, path: string, modifier: number | null) {
  const { self, world } = subject;
  const mastered = game.user.isGM && world.settings.sanity && awaitsMastery(self, id);
  return {
    ...rollView(subject, id),
    path,
    trained: modifier !== null,
    modifier: modifier === null ? "" : signed(modifier),
    mastery: mastered && tokenFor({ actor: self.id, action: { type: "mastery", of: id } }),
  };
}

function contestView(subject: Subject) {
  const { self, target, choices, nameOf } = subject;
  const { contest = "st", against = "" } = choices;
  const abilities = (owner?: typeof self) => [attributeOptions(), skillOptions(owner, ACROBATICS)];
  const plain = (action: Action) => control(subject, action, actionName(action));
  return {
    target: target && nameOf(target),
    fields: [
      { choice: "contest", label: t("Sheet.contestWith"), groups: selecting(abilities(self), contest) },
      {
        choice: "against",
        label: t("Sheet.contestAgainst"),
        groups: selecting([noneOption(t("Sheet.theSame")), ...abilities()], against),
      },
    ],
    roll: plain({ type: "contest", of: contest, against: against || undefined, target }),
    others: [
      plain({ type: "seek", target }),
      plain({ type: "ready", task: "hide" }),
      plain({ type: "speak" }),
    ],
  };
}

/** A skill of the book keeps its id under any name, so the rules still find it. */
function renamingFields({ self, choices: { renaming = "" } }: Subject) {
  const groups = selecting([noneOption(), optionsOf(SKILL_IDS, abilityLabel)], renaming);
  const choice = { choice: "renaming", label: t("Sheet.rename"), groups };
  if (!renaming) return [choice];
  const value = self.sheet.skills[renaming]?.label;
  const name = `system.skills.${renaming}.label`;
  return [choice, { name, value, label: t("Sheet.newName"), placeholder: abilityLabel(renaming) }];
}

export function skillsView(subject: Subject) {
  const { skills, ownSkills } = subject.actor.system._source as unknown as typeof subject.actor.system;
  const shortName = (id: string) => t(`Attribute.${id}.short`);
  const column = (attribute: "dx" | "iq", ...more: ReturnType<typeof rollView>[]) => ({
    label: t(`Attribute.${attribute}.name`),
    rows: [
      ...SKILL_IDS.filter((id) => SKILLS[id] === attribute).map((id) =>
        skillRow(subject, id, `system.skills.${id}`, skills[id].modifier),
      ),
      ...more,
    ].sort(byLabel),
  });
  return {
    columns: [column("dx", rollView(subject, ACROBATICS)), column("iq")],
    own: ownSkills.map(({ id, label, attribute, modifier }, index) => ({
      ...skillRow(subject, id, `system.ownSkills.${index}`, modifier),
      name: label,
      groups: selecting([optionsOf(ATTRIBUTES, shortName)], attribute),
    })),
    renaming: subject.actor.isOwner && renamingFields(subject),
    contest: contestView(subject),
  };
}
