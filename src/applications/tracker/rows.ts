import { statusIcon } from "../../constants";
import { defenceOf, MELEE, RANGED, surroundCount } from "../../rules/character/defence";
import { hpOf } from "../../rules/character/pools";
import { profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/model/character";
import type { Manoeuvre, Member } from "../../rules/model/fight";
import type { World } from "../../rules/model/world";
import { numberText, partsText, signed, t } from "../../text/labels";
import { conditionsOf } from "../shared/conditions";
import { owedBy } from "../shared/owed";
import { groupsOf, isToAct, type Scene } from "./scene";
import { state } from "./state";

const ICONS: Record<Manoeuvre, string> = {
  attack: "hand-fist",
  move: "person-running",
  defend: "shield",
  evaluate: "eye",
  aim: "crosshairs",
  ready: "hand",
  concentrate: "brain",
  idle: "hourglass-half",
};

function slotsOf(member: Member, count: number, toAct: boolean) {
  return Array.from({ length: count }, (_, index) => {
    const spent = member.spent[index];
    const label = t(spent ? `Manoeuvre.${spent}` : toAct ? "Tracker.free" : "Tracker.unused");
    return { label, icon: spent && ICONS[spent], free: !spent && toAct };
  });
}

/** What lasts only for the fight, as short tags. */
function stancesOf({ nameOf }: Scene, member: Member): string[] {
  return [
    member.last && t("Tracker.last"),
    member.exposed && t("Part.allOut"),
    member.defend > 0 && `${t("Part.defend")} ${signed(member.defend)}`,
    member.evaluate > 0 && t("Part.evaluate"),
    member.aim > 0 && `${t("Part.aim")}: ${nameOf(member.aimTarget)}`,
    member.pursuing && t("Tracker.pursued"),
    !!member.begun && t("Tracker.begun"),
    member.distance > 1 && t("Tracker.far", { count: member.distance }),
    !!member.heading && t("Tracker.heading", { name: nameOf(member.heading) }),
  ].filter((tag) => tag !== false);
}

function defenceFor(world: World, character: Character, member: Member) {
  const profile = profileOf(character, world.settings);
  const melee = defenceOf(character, profile, MELEE, member);
  const ranged = defenceOf(character, profile, RANGED, member);
  return {
    melee: melee.value,
    ranged: ranged.value,
    parts: [
      t("Tracker.meleeDefence", { value: melee.value, parts: partsText(melee.parts) }),
      t("Tracker.rangedDefence", { value: ranged.value, parts: partsText(ranged.parts) }),
    ].join(" "),
  };
}

/** The GM's keyboard alternative to dragging. */
function arrangingOf({ members, nameOf }: Scene, member: Member) {
  const groups = groupsOf(members.filter((other) => other !== member));
  return {
    distance: member.distance,
    escaped: member.escaped,
    otherSide: t(`Tracker.toSide.${member.side === "players" ? "enemies" : "players"}`),
    melees: [...groups].map(([group, others]) => ({
      id: others[0]?.character,
      names: others.map(({ character }) => nameOf(character)).join(", "),
      selected: group === member.group,
    })),
  };
}

/** One combatant, for `templates/tracker/row.hbs`. */
export function rowOf(scene: Scene, member: Member): object {
  const { world, secrets, fight } = scene;
  const { id, character: uuid } = member;
  const character = world.character(uuid);
  const role = secrets.role(uuid);
  if (!character || !role) return {};
  const profile = profileOf(character, world.settings);
  const { isGM } = game.user;
  const privy = secrets.isPrivy(uuid);
  const open = !secrets.isGuarded(uuid);
  const toAct = isToAct(scene, member);
  const hp = hpOf(character, profile);
  const slots = fight.round ? slotsOf(member, profile.traits.oneManoeuvre ? 1 : 2, toAct) : [];
  const conditions = conditionsOf(world, character, scene);
  const detailed = state.details === id;
  return {
    id,
    name: role.name,
    img: role.img,
    side: member.side,
    hidden: role.hidden,
    gm: isGM,
    privy,
    toAct,
    down: !profile.able,
    targeted: scene.targets.has(uuid),
    provisional: scene.provisional.has(uuid),
    tick: isGM && toAct && character.type === "npc" && { on: state.ticked.has(id) },
    slots,
    slotsLabel: `${t("Palette.title")}: ${slots.map(({ label }) => label).join(", ")}`,
    hp: open && {
      value: numberText(hp),
      max: profile.maxHp,
      temp: character.vitals.tempHp,
      fill: Math.round((100 * Math.max(0, hp)) / profile.maxHp),
      low: hp <= profile.maxHp / 3,
    },
    defence: secrets.showsDefence(uuid) && defenceFor(world, character, member),
    surround: surroundCount(member),
    stances: stancesOf(scene, member),
    conditions: conditions.map((each) => ({ ...each, img: statusIcon(each.status) })),
    // Others are not told: a roll that is owed can give away a blind one.
    owed: privy && owedBy(world, uuid),
    detailed,
    arranging: detailed && isGM && arrangingOf(scene, member),
  };
}
