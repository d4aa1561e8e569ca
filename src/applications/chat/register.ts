import { typedInChat } from "../../compat";
import { SYSTEM_ID } from "../../constants";
import { cardOf } from "../../data/action-model";
import { audienceOf } from "../../referee/audience";
import { isPower } from "../../rules/model/item";
import { CHAT_COMMAND, LINK } from "../../text/command-words";
import { drawCard, refreshCards } from "./card";
import type { ActionDrag } from "./macros";

class GatesMessage extends ChatMessage {
  /** The GM's orders to the referee travel as messages, but are not for reading. */
  override get visible(): boolean {
    return !cardOf(this)?.order && super.visible;
  }

  /** A card's audience is already decided, whatever mode its author has picked under the log. */
  protected override async _preCreate(...args: Parameters<ChatMessage["_preCreate"]>): Promise<boolean> {
    const audience = audienceOf(this);
    if ((await super._preCreate(...args)) === false) return false;
    if (cardOf(this)) this.updateSource(audience);
    return true;
  }

  // The render hook is not awaited, so a card drawn there would change size after the log has scrolled.
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const frame = await super.renderHTML(options);
    if (cardOf(this)) await drawCard(this, frame);
    return frame;
  }
}

const links = () => import("./links");

const ENRICHER = {
  id: SYSTEM_ID,
  pattern: LINK,
  enricher: async ([, command = "", label]: RegExpMatchArray) => (await links()).linkFor(command, label),
  onRender(element: HTMLElement) {
    const link = element.querySelector("a");
    if (!link) return;
    link.onclick = async (event) => (await links()).runCommand(link.dataset.command ?? "", { event, link });
    link.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      // Space would also pause the game.
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) link.click();
    };
  },
};

/** An owned item that does something. Any other is left to core, whose macro opens its sheet. */
function itemDrag(uuid: string): ActionDrag | undefined {
  const item =
    /^(Actor|Scene)\./.test(uuid) && (foundry.utils.fromUuidSync(uuid) as Item.Implementation | null);
  const used = item && item.snapshot;
  if (!used || !item.actor) return undefined;
  const usable = isPower(used) && used.manoeuvre !== "passive" && { type: "use", item: used.id };
  const action = used.type === "weapon" ? { type: "attack", weapon: used.id } : usable;
  return action ? { actor: item.actor.uuid, action, name: item.name, img: item.img } : undefined;
}

/** Cards, inline links, chat commands and hotbar macros. Call it during `init`. */
export function registerChat(): void {
  CONFIG.ChatMessage.documentClass = GatesMessage as unknown as typeof ChatMessage;
  CONFIG.TextEditor.enrichers.push(ENRICHER);

  Hooks.on("chatMessage", (_, message) => {
    const command = CHAT_COMMAND.exec(typedInChat(message))?.[1];
    if (command) void links().then(({ runCommand }) => runCommand(command));
    return !command;
  });

  Hooks.on("hotbarDrop", (_, dropped, slot) => {
    const data = dropped as unknown as ActionDrag & { type: string; uuid: string };
    const drag = data.type === `${SYSTEM_ID}.action` ? data : data.type === "Item" && itemDrag(data.uuid);
    if (drag) void import("./macros").then(({ assignMacro }) => assignMacro(drag, slot));
    return !drag;
  });

  const on = Hooks.on.bind(Hooks) as (hook: string, listener: () => void) => void;
  for (const hook of [
    "updateActor",
    "updateToken",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    `${SYSTEM_ID}.queue`,
    `${SYSTEM_ID}.targets`,
    `${SYSTEM_ID}.settings`,
  ])
    on(hook, () => {
      refreshCards(hook.endsWith("settings") ? "all" : "live");
    });
}
