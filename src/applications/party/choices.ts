import { isByRules } from "../../referee/commit";
import { ACROBATICS } from "../../rules/character/skills";
import { EDGES } from "../../rules/model/action";
import { DURATION_UNITS } from "../../rules/model/effect";
import { ATTRIBUTES, DAMAGE_TYPES, SKILL_IDS } from "../../rules/model/ids";
import type { Settings } from "../../rules/model/settings";
import { STATUS_IDS, type StatusId } from "../../rules/model/status-ids";
import { STATUSES } from "../../rules/statuses/table";
import { abilityLabel, formulaText, statusName, t } from "../../text/labels";
import { byName, memberName } from "./members";
import { SPANS } from "./orders";

type Someone = Actor.Implementation;

interface Choice {
  value: string;
  name: string;
  /** The further field that this choice calls for. */
  needs?: string;
}

/** The options of a list, under headings where there are any. */
type Choices = { heading?: string; options: Choice[] }[];

const plain = (ids: readonly string[], group: string): Choices => [
  { options: ids.map((value) => ({ value, name: t(`${group}.${value}`) })) },
];

const headed = (groups: Record<string, Choice[]>): Choices =>
  Object.entries(groups).flatMap(([heading, options]) =>
    options.length ? { heading: t(heading), options } : [],
  );

function actorChoices(
  keep: (actor: Someone) => boolean,
  detail: (actor: Someone) => string = () => "",
): Choices {
  const choices = (actors: Someone[]) =>
    [...new Set(actors)]
      .filter((actor) => actor.isCharacter && keep(actor))
      .map((actor) => ({
        value: actor.uuid,
        name: [memberName(actor), detail(actor)].filter(Boolean).join(" · "),
      }))
      .sort(byName);
  const onScene = (game.scenes.current?.tokens.contents ?? []).flatMap(({ actor }) => actor ?? []);
  const present = new Set(onScene);
  return headed({
    "Party.onScene": choices(onScene),
    "Party.elsewhere": choices(game.actors.contents.filter((actor) => !present.has(actor))),
  });
}

function abilityChoices(members: readonly Someone[]): Choices {
  // A table's own skill has another id on each sheet, so it is asked for by name.
  const own = new Set(members.flatMap(({ system }) => system.ownSkills.flatMap(({ label }) => label || [])));
  const named = (ids: readonly string[]) => ids.map((value) => ({ value, name: abilityLabel(value) }));
  return headed({
    "Party.attributes": named(ATTRIBUTES),
    "Party.skills": named([...SKILL_IDS, ACROBATICS, ...own]).sort(byName),
  });
}

const NEEDS: Partial<Record<StatusId, string>> = {
  fatigue: "cause",
  burn: "amount",
  corruption: "amount",
  grappled: "source",
  frightened: "source",
  charmed: "source",
};

/** These only make sense as part of something else: a hold, a spell, a level of HP. */
const DERIVED: readonly StatusId[] = ["wounded", "holding", "concentrating", "boon", "bane", "clawing"];

function statusChoices(): Choices {
  const groups: Record<string, Choice[]> = {};
  for (const value of STATUS_IDS.filter((id) => !DERIVED.includes(id)))
    (groups[`Group.${STATUSES[value].group}`] ??= []).push({
      value,
      name: statusName(value),
      needs: NEEDS[value],
    });
  for (const options of Object.values(groups)) options.sort(byName);
  return headed(groups);
}

function unitChoices(): Choices {
  const isCounted = (unit: string) => ["rounds", "minutes", "hours", "days"].includes(unit);
  const options = DURATION_UNITS.map((value) => ({
    value,
    name: t(`Unit.${value}`),
    needs: isCounted(value) ? "duration" : "",
  }));
  return [{ options }];
}

/** What the GM's forms offer in this world. */
function ordersView(members: readonly Someone[], settings: Settings): object {
  const { horror, sanity, horrorPerProgress, woundModel } = settings;
  const dread = ({ system: { sight } }: Someone) =>
    [
      sanity && formulaText(sight.sanityLoss),
      horror && sight.horror && `${t("Pool.horror.short").toLowerCase()} ${formulaText(sight.horror)}`,
    ]
      .filter(Boolean)
      .join(", ");
  return {
    horror,
    sanity,
    horrorPerProgress,
    weeklyHealing: woundModel === "investigator",
    loss: formulaText("0/1d6"),
    die: formulaText("1d6"),
    everyone: actorChoices(() => true),
    creatures: actorChoices(
      ({ system: { sight } }) => (sanity && !!sight.sanityLoss) || (horror && !!sight.horror),
      dread,
    ),
    therapists: actorChoices(
      ({ system }) => system.sanity.psychoanalysis > 0,
      ({ system }) => `${system.sanity.psychoanalysis}%`,
    ),
    abilities: abilityChoices(members),
    statuses: statusChoices(),
    units: unitChoices(),
    edges: plain(EDGES, "Op"),
    damageTypes: plain(DAMAGE_TYPES, "DamageType"),
    spans: plain(Object.keys(SPANS), "Party.spans"),
    spanIds: Object.keys(SPANS),
  };
}

/** The panel's lists name every actor in the world, so they are kept until somebody edits one. */
export class Lists {
  #basis: unknown[] = [];
  #lists = { outsiders: [] as Choices, orders: {} };

  /** Takes the arguments of any hook. What the rules write never changes a list. */
  notice(subject: unknown, ...rest: unknown[]): void {
    const byRules = rest.some((each) => typeof each === "object" && each && isByRules(each));
    if ((subject instanceof Actor || subject instanceof TokenDocument) && !byRules) this.forget();
  }

  forget(): void {
    this.#basis = [];
  }

  for(members: readonly Someone[], settings: Settings): { outsiders: Choices; orders: object } {
    const basis = [members.length, settings, game.scenes.current, ...members];
    if (basis.some((each, index) => each !== this.#basis[index])) {
      const outsiders = actorChoices((actor) => !members.includes(actor));
      this.#lists = { outsiders, orders: ordersView(members, settings) };
      this.#basis = basis;
    }
    return this.#lists;
  }
}
