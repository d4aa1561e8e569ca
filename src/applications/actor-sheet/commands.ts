import { EFFECT_PATH } from "../../data/effects";
import { act } from "../../referee/act";
import { objectionTo } from "../../rules/model/refusal";
import { objectionText, t } from "../../text/labels";
import { notify } from "../../text/notify";
import { once } from "../shared/controls";
import { dropDraft } from "../sheet/morph";
import type { Command } from "../sheet/sheet-body";
import { expiryFor } from "./effect-forms";
import { effectDocuments } from "./effects";
import { subjectOf, type Subject } from "./subject";

const SORT_STEP = 100_000;

export const itemAt = (actor: Actor.Implementation, element: Element): Item.Implementation | undefined =>
  actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");

export function effectAt(
  actor: Actor.Implementation,
  element: Element,
): ActiveEffect.Implementation | undefined {
  const id = element.closest<HTMLElement>("[data-effect-id]")?.dataset.effectId;
  return id ? effectDocuments(actor).find((effect) => effect.id === id) : undefined;
}

const fieldsBeside = (button: Element) => [
  ...(button.closest("[data-form]")?.querySelectorAll<HTMLInputElement>("[data-field]") ?? []),
];

const typedBeside = (button: Element): Record<string, string | boolean | undefined> =>
  Object.fromEntries(
    fieldsBeside(button).map((input) => [
      input.dataset.field ?? "",
      input.type === "checkbox" ? input.checked : input.value,
    ]),
  );

export async function openSheetOf(document: { sheet: unknown } | null | undefined): Promise<void> {
  await (document?.sheet as { render(options: object): unknown } | null | undefined)?.render({ force: true });
}

async function confirmDelete(document?: Item.Implementation | ActiveEffect.Implementation): Promise<void> {
  if (!document) return;
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: "SOG.Sheet.delete" },
    content: `<p>${foundry.utils.escapeHTML(t("Sheet.confirmDelete", { name: document.name }))}</p>`,
    yes: { label: "SOG.Sheet.delete" },
    no: { label: "SOG.Sheet.keep" },
  });
  if (sure) await document.delete();
}

/** Puts a new item at the end of its list. */
export const lastSort = (actor: Actor.Implementation): number =>
  actor.items.contents.reduce((last, { sort }) => Math.max(last, sort), 0) + SORT_STEP;

/** Moves an item's row up or down its list: the keyboard's way to drag. */
export async function moveItem(actor: Actor.Implementation, row: HTMLElement, by: 1 | -1): Promise<void> {
  const ids = [...(row.parentElement?.children ?? [])].flatMap(
    (each) => (each as HTMLElement).dataset.itemId ?? [],
  );
  const from = ids.indexOf(row.dataset.itemId ?? "");
  if (from < 0 || !ids[from + by]) return;
  ids.splice(from + by, 0, ...ids.splice(from, 1));
  await actor.updateEmbeddedDocuments(
    "Item",
    ids.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP })),
  );
}

export function commandsFor(
  actor: Actor.Implementation,
  choices: Subject["choices"],
): Record<string, Command> {
  return {
    /** Does the button's action with what is typed beside it. */
    act(button, event) {
      const { type = "" } = button.dataset;
      const { amount, ...others } = typedBeside(button);
      const fields =
        { heal: {}, condition: { ...others, status: choices.status ?? "stunned" } }[type] ?? others;
      const [first] = fieldsBeside(button);
      if (type !== "condition" && !first?.value.trim()) {
        notify("warn", t("Sheet.blank", { field: first?.labels?.[0]?.textContent.trim() ?? "" }));
        first?.focus();
        return undefined;
      }
      return once(event, button, `${actor.uuid} ${type}`, async () => {
        await act(actor, { type, amount, ...fields });
        // Only a success clears the form, so that a slip can be mended.
        fieldsBeside(button).forEach(dropDraft);
      });
    },

    openItem: (button) => openSheetOf(itemAt(actor, button)),
    deleteItem: (button) => confirmDelete(itemAt(actor, button)),
    hold: (button) => itemAt(actor, button)?.update({ system: { state: button.dataset.state } } as object),
    wear: (button) =>
      itemAt(actor, button)?.update({ system: { worn: button.ariaPressed !== "true" } } as object),
    createItem: (button, event) =>
      once(event, button, `${actor.uuid} item`, async () => {
        const { type = "gear" } = button.dataset;
        const data = { type, name: game.i18n.localize(`TYPES.Item.${type}`), sort: lastSort(actor) };
        await openSheetOf((await actor.createEmbeddedDocuments("Item", [data as Item.CreateData]))[0]);
      }),
    pick: async ({ dataset }) =>
      (await import("../gear-picker/gear-picker")).openGearPicker(actor, dataset.type),

    openEffect: (button) => openSheetOf(effectAt(actor, button)),
    deleteEffect: (button) => confirmDelete(effectAt(actor, button)),
    switchEffect: (button) => effectAt(actor, button)?.update({ disabled: button.ariaPressed === "true" }),
    createEffect: (button, event) =>
      once(event, button, `${actor.uuid} effect`, async () => {
        const data = { name: t("Sheet.newEffect"), img: "icons/svg/aura.svg" };
        await openSheetOf((await actor.createEmbeddedDocuments("ActiveEffect", [data]))[0]);
      }),
    setDuration(button) {
      const { unit, duration } = typedBeside(button);
      const objection = objectionTo(() => {
        const expiry = expiryFor(subjectOf(actor, choices), String(unit), String(duration));
        void effectAt(actor, button)?.update({ [EFFECT_PATH]: expiry } as object);
      });
      if (objection) notify("error", objectionText(objection));
    },
  };
}
