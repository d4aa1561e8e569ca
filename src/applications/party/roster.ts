import { statusIcon } from "../../constants";
import { combatsOf, isStarted, storedWorld } from "../../referee/world";
import type { StoredPool } from "../../rules/character/pools";
import type { Profile } from "../../rules/character/profile";
import type { Effect } from "../../rules/model/effect";
import type { CharacterId } from "../../rules/model/ids";
import type { Settings } from "../../rules/model/settings";
import type { World } from "../../rules/model/world";
import { STATUSES } from "../../rules/statuses/table";
import { numberText, t } from "../../text/labels";
import { timeLeft, titleAmong } from "../shared/conditions";
import { ruleText } from "../shared/rule-text";
import { tokenFor } from "../shared/controls";
import { owedBy } from "../shared/owed";
import { memberName } from "./members";

const TONES = { hp: "sog-good", mp: "sog-arcane", horror: "sog-bad", sanity: "" };

function shownPools({ magicPoints, horror, sanity }: Settings): StoredPool[] {
  const shown = { hp: true, mp: magicPoints, horror, sanity };
  return (Object.keys(shown) as StoredPool[]).filter((pool) => shown[pool]);
}

function poolView({ system }: Actor.Implementation, id: StoredPool) {
  const { value, max } = system[id];
  const temporary = id === "hp" ? system.vitals.tempHp : 0;
  return {
    id,
    max,
    temporary,
    value: numberText(value),
    fill: Math.round((100 * Math.max(0, value)) / Math.max(1, max)),
    tone: id === "hp" && value <= max / 3 ? "sog-bad" : TONES[id],
  };
}

function effectView(world: World, actor: CharacterId, profile: Profile, effect: Effect, title: string) {
  const { id, status, fixed } = effect;
  return {
    status,
    title,
    cureLabel: `${t("Action.cure")}: ${title}`,
    icon: statusIcon(status),
    tone: STATUSES[status].benign ? "sog-good" : "sog-bad",
    note: profile.suspended.includes(effect) ? t("Party.suspended") : timeLeft(world, effect),
    rule: ruleText(status, world),
    cure: fixed ? "" : tokenFor({ actor, action: { type: "cure", effect: id } }),
  };
}

/** One row for each member: pools, effects and owed rolls. */
export function rosterView(
  settings: Settings,
  members: readonly Actor.Implementation[],
  ticked: ReadonlySet<CharacterId>,
): object {
  const pools = shownPools(settings);
  return {
    pools: pools.map((id) => t(`Pool.${id}.short`)),
    allTicked: members.every(({ uuid }) => ticked.has(uuid)),
    members: members.map((actor) => {
      const { uuid, img, system } = actor;
      const world = storedWorld(combatsOf(uuid).find(isStarted));
      const [owed] = owedBy(world, uuid);
      const name = memberName(actor);
      return {
        uuid,
        img,
        name,
        key: uuid.replaceAll(".", "-"),
        labels: { tick: t("Party.tick", { name }), remove: t("Party.remove", { name }) },
        ticked: ticked.has(uuid),
        pools: pools.map((id) => poolView(actor, id)),
        effects: system.snapshot.effects.map((effect, _, all) =>
          effectView(world, uuid, system.profile, effect, titleAmong(all, effect)),
        ),
        // Rolls are made oldest first, so the rest are only counted.
        owed,
        later: Math.max(0, system.vitals.owed.length - 1),
      };
    }),
  };
}
