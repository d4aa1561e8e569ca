import type { Data } from "../../../shared/objects";
import { TextEditor } from "../../applications/text-editor";
import { h, iconButton, parseElements } from "../../core/dom";
import { Hooks } from "../../core/hooks";
import { say } from "../../core/i18n";
import type { ChatMessage } from "../../documents/chat-message";
import { currentUser, world } from "../../documents/registry";

function htmlPart(tag: "div" | "span", className: string, html: string): HTMLElement {
  return Object.assign(h(tag, { class: className }), { innerHTML: html });
}

/** A model's `renderHTML` replaces the whole frame, and the hook then gets no context (foundryvtt issue 11984). */
export async function renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement> {
  const { canDelete = currentUser().isGM, canClose = false } = options;
  const model = message.system as { renderHTML?: (options: Data) => Promise<HTMLElement> };
  if (model.renderHTML) {
    const element = await model.renderHTML({ ...options, canDelete, canClose });
    Hooks.callAll("renderChatMessageHTML", message, element);
    return element;
  }
  const isPrivate = !message.isContentVisible;
  let content = await TextEditor.enrichHTML(message.content);
  if (message.isRoll && (isPrivate || !parseElements(content).length))
    content = (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  const flavor = isPrivate ? say("Rolled privately", "Скрытый бросок") : message.flavor;
  const whisperTo = message.whisper.map((id) => world.users.get(id)?.name).join(", ");
  const element = h(
    "li",
    {
      class: `chat-message message flexcol${whisperTo && " whisper"}${message.blind ? " blind" : ""}`,
      "data-message-id": message.id,
    },
    h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender" }, isPrivate ? message.author?.name : message.alias),
      h(
        "span",
        { class: "message-metadata" },
        h(
          "time",
          { class: "message-timestamp" },
          new Date(message.timestamp).toLocaleTimeString([], {
            hour: "2-digit",
            minute: "2-digit",
            hour12: false,
          }),
        ),
        Boolean(canDelete) &&
          iconButton("trash", say("Delete message", "Удалить сообщение"), () => message.delete()),
      ),
      whisperTo && !isPrivate && h("span", { class: "whisper-to" }, `${say("To", "Кому")}: ${whisperTo}`),
      flavor && htmlPart("span", "flavor-text", flavor),
    ),
    htmlPart("div", "message-content", content),
  );
  Hooks.callAll("renderChatMessageHTML", message, element, {
    message: message.toObject(),
    user: currentUser(),
    author: message.author,
    alias: message.alias,
    canDelete,
    canClose,
    whisperTo,
  });
  return element;
}
