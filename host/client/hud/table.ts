import type { Data } from "../../shared/objects";
import { View } from "../applications/view";
import { TextEditor } from "../applications/text-editor";
import { DragDrop } from "../applications/ux";
import { configOf } from "../core/config";
import { h, iconButton } from "../core/dom";
import { Hooks } from "../core/hooks";
import { say } from "../core/i18n";
import { isV14, session } from "../core/session";
import type { ActiveEffect } from "../documents/active-effect";
import { Actor } from "../documents/actor";
import { currentUser, fromUuid, world } from "../documents/registry";
import { controlledTokens, placeables, setTargets, type Token } from "./token";
import type { TokenHUD } from "./token-hud";

let hud: TokenHUD | undefined;
export const tokenHud = () => (hud ??= new (configOf("Token").hudClass as typeof TokenHUD)());

const tokens = {
  get placeables() {
    return placeables();
  },
  get controlled() {
    return controlledTokens();
  },
  get hud() {
    return tokenHud();
  },
  get: (id: string) => placeables().find((token) => token.id === id),
  setTargets: (ids: Iterable<string>) => {
    setTargets([...ids]);
  },
  releaseAll() {
    for (const token of controlledTokens()) token.release();
  },
};
/** As much of `canvas` as needs no picture. */
export const canvas = {
  tokens,
  get ready() {
    return Boolean(world.scenes.active);
  },
  get scene() {
    return world.scenes.active ?? null;
  },
  get grid() {
    return world.scenes.active?.grid ?? null;
  },
  get hud() {
    return { token: tokenHud() };
  },
};

const showsIcon = ({ _source, isTemporary }: ActiveEffect) =>
  isV14() ? _source.showIcon === 2 || (_source.showIcon === 1 && isTemporary) : isTemporary;

function card(token: Token): HTMLElement {
  const { actor, document, name, isOwner } = token;
  const bar = isOwner ? document.getBarAttribute("bar1") : null;
  const label = (english: string, russian: string) => `${say(english, russian)}: ${name}`;
  const openSheet = () => actor?.sheet?.render({ force: true });
  const openHud = (event: Event) => {
    event.preventDefault();
    if (token.control()) void tokenHud().bind(token);
  };
  const alone = (event: Event) => ({ releaseOthers: !(event as MouseEvent).shiftKey });
  return h(
    "li",
    {
      class: [
        "host-token",
        token.controlled && "controlled",
        token.isTargeted && "targeted",
        document.hidden && "concealed",
      ]
        .filter(Boolean)
        .join(" "),
      "data-token-id": token.id,
    },
    h("img", {
      src: document.texture.src,
      alt: "",
      draggable: "false",
      onclick: (event) => token.control(alone(event)),
      ondblclick: openSheet,
      oncontextmenu: openHud,
    }),
    h("strong", {}, name),
    h("span", {}, bar?.max !== undefined && `${bar.value} / ${bar.max}`),
    h(
      "span",
      { class: "host-statuses" },
      ...(actor?.appliedEffects.filter(showsIcon) ?? []).map((effect) =>
        h("img", { src: effect.img ?? "", alt: effect.name, "data-tooltip-text": effect.name }),
      ),
    ),
    h(
      "div",
      { class: "host-row" },
      iconButton(
        "bullseye",
        label("Target", "Цель"),
        (event) => {
          token.setTarget(!token.isTargeted, alone(event));
        },
        token.isTargeted,
      ),
      isOwner &&
        iconButton(
          "hand-pointer",
          label("Select", "Выбрать"),
          (event) => {
            if (token.controlled) token.release();
            else token.control(alone(event));
          },
          token.controlled,
        ),
      actor?.visible && iconButton("address-card", label("Sheet", "Лист"), openSheet),
      isOwner && iconButton("sliders", label("Token menu", "Меню токена"), openHud),
      isOwner &&
        (currentUser().isGM || world.combats.viewed) &&
        iconButton(
          "shield-halved",
          label("Toggle combat", "В бой или из боя"),
          () => document.toggleCombatant(),
          document.inCombat,
        ),
    ),
  );
}

async function placeActor(event: DragEvent): Promise<void> {
  let actor = await fromUuid(TextEditor.getDragEventData(event).uuid as string | undefined);
  if (!(actor instanceof Actor)) return;
  if (actor.pack)
    actor = (await Actor.create(world.actors.fromCompendium(actor, { clearFolder: true }))) as Actor;
  const token = await (actor as Actor).getTokenDocument({ x: 300 * placeables().length, y: 0 });
  await world.scenes.active?.createEmbeddedDocuments("Token", [token.toObject()]);
}

/** The scene's tokens as a list, in place of the canvas. */
export class Table extends View {
  static override DEFAULT_OPTIONS: Data = { id: "board", tag: "main", window: { frame: false } };
  protected draw() {
    const online = world.users
      .filter(({ active }) => active)
      .map(({ name, isSelf }) => h(isSelf ? "strong" : "span", {}, name));
    return [
      h(
        "header",
        {},
        h("h1", {}, world.scenes.active?.name ?? session.manifest.title),
        h(
          "p",
          {},
          say(
            `A stand-in for Foundry VTT v${session.generation}, with a list in place of the map. Nothing is saved.`,
            `Замена Foundry VTT v${session.generation}: вместо карты список токенов. Ничего не сохраняется.`,
          ),
        ),
        h("p", { id: "players" }, say("At the table:", "За столом:"), ...online),
      ),
      h(
        "ul",
        { class: "host-tokens plain" },
        ...placeables()
          .filter(({ visible }) => visible)
          .map(card),
      ),
    ];
  }
  /** Replacing a card between press and release would swallow the click, so equal ones stay. */
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    if ((result as Node[]).some((node, index) => !node.isEqualNode(content.children[index] ?? null)))
      super._replaceHTML(result, content);
  }
  override _onFirstRender() {
    new DragDrop({ permissions: { drop: () => currentUser().isGM }, callbacks: { drop: placeActor } }).bind(
      this.element,
    );
    this.element.addEventListener("pointerdown", () => void hud?.close());
    return Promise.resolve();
  }
}

/** Types: client/applications/ui/hotbar. A right click empties a slot. */
export class Hotbar extends View {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", tag: "nav", window: { frame: false } };
  protected draw() {
    const user = currentUser();
    return Array.from({ length: 10 }, (_, index) => {
      const slot = String(index + 1);
      const macro = world.macros.get(user.hotbar[slot]);
      const button = h(
        "button",
        {
          type: "button",
          class: "slot",
          "data-slot": slot,
          "aria-label": macro?.name ?? slot,
          "data-tooltip-text": macro?.name,
          onclick: () => macro?.execute(),
          oncontextmenu: (event) => {
            event.preventDefault();
            return user.assignHotbarMacro(null, slot);
          },
        },
        macro?.img ? h("img", { src: macro.img, alt: "" }) : slot,
      );
      const drop = async (event: DragEvent) => {
        const data = TextEditor.getDragEventData(event);
        if (!Hooks.call("hotbarDrop", this, data, slot) || data.type !== "Macro") return;
        const dropped = await fromUuid(data.uuid as string);
        const own = dropped?.pack
          ? await world.macros.documentClass.create({
              ...world.macros.fromCompendium(dropped),
              author: user.id,
            })
          : dropped;
        if (own && !Array.isArray(own)) await user.assignHotbarMacro(own, slot);
      };
      new DragDrop({ callbacks: { drop } }).bind(button);
      return button;
    });
  }
}
