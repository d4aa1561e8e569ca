import { isReadyWeapon, loadOf, supplyOf } from "../../rules/character/equipment";
import { Table } from "../../rules/engine/table";
import { fistOf } from "../../rules/fight/attack";
import { strengthBonus } from "../../rules/fight/blow";
import type { Action } from "../../rules/model/action";
import {
  HOLD_STATES,
  isHoldable,
  isPower,
  ITEM_TYPES,
  type HoldState,
  type Item,
  type ItemType,
  type Shield,
  type Weapon,
} from "../../rules/model/item";
import { actionName, numberText, t } from "../../text/labels";
import { powerOffers } from "../palette/offers";
import { tokenFor } from "../shared/controls";
import { itemSummary } from "../sheet/item-summary";
import { aimedControl, control, type Subject } from "./subject";

const HOLD_ICONS: Record<HoldState, string> = {
  ready: "hand-fist",
  stowed: "box-archive",
  dropped: "arrow-down",
};

function holdAction({ id: item, state: from }: Weapon | Shield, state: HoldState): Action {
  if (state === "dropped") return { type: "drop", item };
  return { type: "ready", item, task: state === "stowed" ? "stow" : from === "dropped" ? "pickUp" : "draw" };
}

/** Outside a fight these set the state; in one, they cost what the rules say. */
function holdsOf(subject: Subject, item: Item) {
  if (!isHoldable(item) || (item.type === "weapon" && item.natural && item.state === "ready")) return [];
  return HOLD_STATES.map((state) => {
    const on = state === item.state;
    const action = holdAction(item, state);
    const label = on ? t(`HoldState.${state}`) : actionName(action);
    const paid = subject.member && !on ? control(subject, action, label) : undefined;
    return { ...paid, state, on, label, icon: HOLD_ICONS[state] };
  });
}

function usesOf(subject: Subject, item: Item) {
  const { self, target, member } = subject;
  if (item.type === "weapon") {
    if (!isReadyWeapon(item)) return [];
    const attack = { type: "attack", target, weapon: item.id || undefined } as const;
    const uses = [aimedControl(subject, { ...attack, approach: member && true }, item.name)];
    if (item.thrown && !item.ranged)
      uses.push(aimedControl(subject, { ...attack, thrown: true }, t("Sheet.throw")));
    return uses;
  }
  if (!isPower(item)) return [];
  const alone = { ...subject, self: { ...self, items: [item] } };
  return powerOffers(alone, item.manoeuvre === "attack").map(({ action, label }) =>
    aimedControl(subject, action, label),
  );
}

function summariser({ world, self }: Subject) {
  const strength = strengthBonus(new Table(world, { id: "", gm: false }), self);
  return (item: Item) => {
    const ammunition = item.type === "weapon" && item.ammunition;
    const left =
      ammunition && `${t(`ItemSheet.Serves.${ammunition}`)}: ${supplyOf(self, ammunition)?.quantity ?? 0}`;
    return [itemSummary(item, self, strength), left].filter(Boolean).join(" · ");
  };
}

/** The character's items in the user's order, each with its document. */
const sorted = ({ actor, self }: Subject, wanted: (item: Item) => boolean) =>
  self.items
    .filter(wanted)
    .flatMap((item) => {
      const document = actor.items.get(item.id);
      return document ? { item, document } : [];
    })
    .sort((a, b) => a.document.sort - b.document.sort);

/** What the first tab offers to attack or act with. */
export function armsView(subject: Subject) {
  const summary = summariser(subject);
  const row = (item: Item, img: string | null) => ({
    id: item.id,
    name: item.name,
    img,
    summary: summary(item),
    state: isHoldable(item) && t(`HoldState.${item.state}`),
    uses: usesOf(subject, item),
    holds: holdsOf(subject, item),
  });
  const rows = (wanted: (item: Item) => boolean) =>
    sorted(subject, wanted).map(({ item, document }) => row(item, document.img));
  const fist = { ...fistOf(new Table(subject.world, { id: "", gm: false })), name: t("Sheet.fist") };
  return {
    weapons: [...rows(({ type }) => type === "weapon"), row(fist, null)],
    powers: rows((item) => isPower(item) && item.manoeuvre !== "passive" && item.quantity > 0),
  };
}

function listsOf(subject: Subject, types: readonly ItemType[]) {
  const { self, world } = subject;
  const summary = summariser(subject);
  return types.map((type) => ({
    type,
    label: t(`Sheet.Items.${type}`),
    create: t(`Sheet.Create.${type}`),
    rows: sorted(subject, (item) => item.type === type).map(({ item, document }) => ({
      id: item.id,
      name: item.name,
      img: document.img,
      summary: summary(item),
      carried: type !== "talent" && {
        quantity: item.quantity,
        weight: item.weight ? t("Sheet.kilograms", { value: numberText(item.weight * item.quantity) }) : "",
      },
      holds: holdsOf(subject, item),
      wear: item.type === "armour" && { on: item.worn },
      // In a fight the first tab has the palette, so this is where a weapon's own button stays.
      uses:
        isPower(item) || subject.member
          ? usesOf(subject, { ...item, name: t(type === "weapon" ? "Action.attack" : "Action.use") })
          : [],
      learn:
        world.settings.sanity &&
        item.type === "talent" &&
        item.sanityCost &&
        tokenFor({ actor: self.id, action: { type: "learn", item: item.id } }),
    })),
  }));
}

export function gearView(subject: Subject) {
  const { value, limit, over } = loadOf(subject.self, subject.profile);
  const types = ITEM_TYPES.filter((type) => type !== "talent" || subject.self.type === "npc");
  return {
    lists: listsOf(subject, types),
    load: {
      text: t("Sheet.loadOf", { value: numberText(value), limit: numberText(limit) }),
      fill: Math.min(100, Math.round((100 * value) / (limit || 1))),
      over,
    },
  };
}

export const talentsView = (subject: Subject) => ({ lists: listsOf(subject, ["talent"]), picks: "talent" });
