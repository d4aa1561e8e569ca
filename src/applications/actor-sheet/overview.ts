import { defenceOf, drOf, MELEE, RANGED } from "../../rules/character/defence";
import { loadOf, speedOf } from "../../rules/character/equipment";
import type { Action } from "../../rules/model/action";
import { CREATURE_TYPES } from "../../rules/model/ids";
import type { Breakdown } from "../../rules/model/modifier";
import { formulaText, numberText, partsText, t } from "../../text/labels";
import { partyMembers, recipients } from "../party/members";
import { tokenFor } from "../shared/controls";
import { checkField, formulaField, noneOption, numberField, optionsOf, selectField } from "../sheet/fields";
import { trainedSkills } from "./abilities";
import { effectBriefs } from "./effects";
import { armsView } from "./items";
import type { Subject } from "./subject";

/** A long inventory would make an explanation that nobody reads. */
const HEAVIEST = 12;

function loadText({ self, profile, world }: Subject) {
  const { value, limit, over, parts } = loadOf(self, profile);
  const items = parts
    .toSorted((a, b) => b.value - a.value)
    .slice(0, HEAVIEST)
    .map((part) => `${part.id} ${numberText(part.value)}`);
  if (parts.length > HEAVIEST) items.push("…");
  const rule = t("Sheet.loadLimit", {
    limit: numberText(limit),
    strength: profile.attributes.st,
    each: numberText(world.settings.loadPerStrength),
  });
  return {
    id: "load",
    icon: "weight-hanging",
    label: t(over ? "Part.overload" : "Sheet.Figure.load"),
    value: numberText(value),
    unit: `/ ${t("Sheet.kilograms", { value: numberText(limit) })}`,
    parts: `${items.join(", ") || t("Sheet.nothing")}. ${rule}`,
    over,
  };
}

function figuresOf(subject: Subject) {
  const { self, profile, member, choices } = subject;
  const figure = (id: string, icon: string, { value, parts }: Breakdown, unit = "") => ({
    id,
    icon,
    label: t(`Sheet.Figure.${id}`),
    value: numberText(value),
    unit,
    parts: partsText(parts) || t("Sheet.nothing"),
  });
  return [
    figure("melee", "shield-halved", defenceOf(self, profile, MELEE, member)),
    figure("ranged", "bullseye", defenceOf(self, profile, RANGED, member)),
    figure("dr", "shirt", drOf(self, profile)),
    figure("speed", "person-running", speedOf(self, profile), t("Sheet.feet")),
    loadText(subject),
  ].map((each) => ({ ...each, open: choices.explained === each.id }));
}

/** What the sight of a creature costs the party, and what beating it gives back (M5, M6). */
function sightOf({ self, world: { settings } }: Subject) {
  const loss = settings.sanity && self.sheet.sanityLoss;
  const horror = settings.horror && self.sheet.horror;
  if (!game.user.isGM || (!loss && !horror)) return null;
  const party = recipients(partyMembers(), new Set());
  const forParty = (action: Action, label: string) => ({
    label,
    token: tokenFor({
      actor: null,
      action: { type: "group", steps: party.map(({ uuid }) => ({ actor: uuid, action })) },
    }),
    hint: party.map(({ name }) => name).join(", ") || t("Sheet.noParty"),
    refusal: !party.length,
  });
  return {
    costs: [
      loss && `${t("Pool.sanity.name")} ${formulaText(loss)}`,
      horror && `${t("Pool.horror.name")} ${formulaText(horror)}`,
    ].filter(Boolean),
    controls: [
      forParty({ type: "behold", target: self.id }, t("Sheet.behold")),
      loss && forParty({ type: "award", target: self.id }, t("Sheet.awardParty")),
    ].filter(Boolean),
  };
}

/** The first tab. `palette` takes the place of the weapons during a fight. */
export const overviewView = (subject: Subject, palette: object | null) => ({
  figures: figuresOf(subject),
  palette,
  ...(!palette && armsView(subject)),
  target: subject.target && subject.nameOf(subject.target),
  skills: trainedSkills(subject),
  effects: effectBriefs(subject),
  sight: sightOf(subject),
});

/** The values that are set once and seldom looked at. */
export function detailsView({ actor, self, world: { settings } }: Subject) {
  const stored = actor.system._source as unknown as typeof actor.system;
  const npc = self.type === "npc";
  const bonus = (id: "hp" | "mp" | "defence" | "dr") =>
    numberField(`system.${id}.bonus`, t(`Sheet.Bonus.${id}`), stored[id].bonus);
  const kinds = [noneOption(), optionsOf(CREATURE_TYPES, "CreatureType")];
  return [
    selectField("system.creatureType", t("Sheet.creatureType"), stored.creatureType, ...kinds),
    numberField("system.speed", t("Sheet.baseSpeed"), stored.speed),
    settings.woundModel === "investigator" && numberField("system.size", t("Sheet.size"), stored.size),
    bonus("hp"),
    settings.magicPoints && bonus("mp"),
    bonus("defence"),
    bonus("dr"),
    npc &&
      settings.sanity &&
      formulaField("system.sight.sanityLoss", t("Sheet.sightLoss"), stored.sight.sanityLoss, "0/1d6"),
    npc &&
      settings.horror &&
      formulaField("system.sight.horror", t("Sheet.sightHorror"), stored.sight.horror, "1d4"),
    npc && { ...checkField("system.minion", t("Sheet.minion"), stored.minion), hint: t("Sheet.minionHint") },
  ].filter(Boolean);
}
