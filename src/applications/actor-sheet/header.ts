import { provisionalOutcomes } from "../../referee/provisional";
import { BREAKING_POINT, lowestHp, MAX_HORROR, READ, type StoredPool } from "../../rules/character/pools";
import { NUMBER_LIMIT } from "../../rules/input/number";
import { numberText, t } from "../../text/labels";
import { owedBy } from "../shared/owed";
import type { Subject } from "./subject";

const TONES: Record<StoredPool, string> = { hp: "sog-good", mp: "sog-arcane", sanity: "", horror: "sog-bad" };

function poolView({ self, profile }: Subject, id: StoredPool, max: number, min = 0) {
  const value = READ[id](self, profile);
  return {
    id,
    label: t(`Pool.${id}.short`),
    name: t(`Pool.${id}.name`),
    value: numberText(value),
    min,
    max,
    // Below zero the meter fills again, towards the death threshold.
    fill: Math.min(100, Math.round((100 * Math.abs(value)) / (value < 0 ? profile.fullHp : max || 1))),
    tone: id === "hp" && value <= 0 ? "sog-bad sog-below" : TONES[id],
  };
}

function poolsOf(subject: Subject) {
  const { self, profile, world } = subject;
  const { magicPoints, sanity, horror } = world.settings;
  const hero = self.type === "character";
  return [
    {
      ...poolView(subject, "hp", profile.maxHp, Math.max(-NUMBER_LIMIT, lowestHp(profile))),
      temp: self.vitals.tempHp,
    },
    magicPoints && poolView(subject, "mp", profile.maxMp),
    // A creature's mind is seldom tracked, so its compact sheet shows these only once they have moved.
    sanity &&
      (hero || self.vitals.sanityLost) && {
        ...poolView(subject, "sanity", profile.maxSanity),
        note: t("Sheet.startingSanity", { value: profile.startSanity }),
      },
    horror &&
      (hero || self.vitals.horror) && {
        ...poolView(subject, "horror", MAX_HORROR),
        marks: [BREAKING_POINT, MAX_HORROR],
      },
  ].filter(Boolean);
}

export function headerView(subject: Subject) {
  const { actor, self } = subject;
  const { creatureType, minion } = self.sheet;
  return {
    name: actor._source.name,
    img: actor.img,
    level: actor.system._source.level,
    // Unlinked tokens share their actor's name.
    tags: [
      actor.token?.name !== actor.name && actor.token?.name,
      creatureType && t(`CreatureType.${creatureType}`),
      minion && t("Sheet.minion"),
    ].filter(Boolean),
    pools: poolsOf(subject),
  };
}

export function alertsView({ world, self }: Subject) {
  const isTouched = () =>
    provisionalOutcomes().some(({ changes }) =>
      changes.some((change) => "character" in change && change.character === self.id),
    );
  return { owed: owedBy(world, self.id), provisional: !game.user.isGM && isTouched() };
}
