import type { Data } from "../../../shared/objects";
import { View } from "../../applications/view";
import { closest, dropdown, h, iconButton } from "../../core/dom";
import { say } from "../../core/i18n";
import { notifications } from "../../core/notifications";
import { isV14 } from "../../core/session";
import { settings } from "../../core/settings";
import { writeListeners } from "../../documents/backend";
import { ChatMessage, ROLL_MODES } from "../../documents/chat-message";
import { currentUser, world } from "../../documents/registry";
import { PlainTab } from "../tab";
import { processMessage } from "./commands";

const chatLog = (...messages: Node[]) => h("ol", { class: "chat-log plain themed theme-light" }, ...messages);

/** Types: client/applications/sidebar/apps/chat-popout. */
export class ChatPopout extends View {
  static override DEFAULT_OPTIONS: Data = { classes: ["chat-popout"], position: { width: 300 } };
  get message() {
    return this.options.message as ChatMessage;
  }
  protected async draw() {
    this.message.apps[this.id] = this;
    return [chatLog(await this.message.renderHTML({ canDelete: false, canClose: true }))];
  }
}

/** The log is light in either theme. A right click pops a message out. */
export class ChatLog extends PlainTab {
  static override tabName = "chat";
  #log = chatLog();
  #drawing: Promise<unknown> = Promise.resolve();

  protected draw() {
    const key = isV14() ? "messageMode" : "rollMode";
    const labels = [
      say("Public roll", "Открытый бросок"),
      say("Private GM roll", "Бросок для Мастера"),
      say("Blind GM roll", "Бросок вслепую"),
      say("Self roll", "Бросок для себя"),
    ];
    const modes = Object.fromEntries(
      Object.entries(ROLL_MODES).map(([old, mode], index) => [isV14() ? mode : old, labels[index] ?? ""]),
    );
    const input = h("textarea", {
      id: "chat-message",
      "aria-label": say("Message", "Сообщение"),
      placeholder: say("Enter a message", "Введите сообщение"),
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      const typed = input.value;
      input.value = "";
      this.processMessage(typed).catch((error: unknown) => {
        input.value = typed;
        notifications.error(error as Error);
      });
    });
    return [
      h("div", { class: "chat-scroll", tabindex: "0" }, this.#log),
      h(
        "div",
        { class: "host-row" },
        dropdown(say("Roll mode", "Режим броска"), modes, settings.get("core", key), (mode) =>
          settings.set("core", key, mode),
        ),
        currentUser().isGM &&
          iconButton("trash", say("Clear chat log", "Очистить чат"), () =>
            ChatMessage.deleteDocuments([], { deleteAll: true }),
          ),
      ),
      input,
    ];
  }
  override async _onFirstRender() {
    this.#log.addEventListener("contextmenu", (event) => {
      const message = world.messages.get(closest(event, "[data-message-id]")?.dataset.messageId);
      if (!message) return;
      event.preventDefault();
      void new ChatPopout({ message }).render({ force: true });
    });
    writeListeners.push(({ type }, messages) => {
      if (type === "ChatMessage")
        for (const message of messages) void this.updateMessage(message as ChatMessage);
    });
    await Promise.all(world.messages.contents.slice(-100).map((message) => this.updateMessage(message)));
  }
  processMessage(text: string) {
    return processMessage(text);
  }
  scrollBottom(): void {
    this.#log.parentElement?.scrollTo(0, this.#log.scrollHeight);
  }

  /** Adds, redraws or removes one message, in the order asked. */
  updateMessage(message: ChatMessage): Promise<unknown> {
    return (this.#drawing = this.#drawing
      .then(async () => {
        const element =
          world.messages.has(message.id) && message.visible ? await message.renderHTML() : undefined;
        const old = this.#log.querySelector(`:scope > [data-message-id="${message.id}"]`);
        if (!element) old?.remove();
        else if (old) old.replaceWith(element);
        else this.#log.append(element);
        if (element === this.#log.lastChild)
          requestAnimationFrame(() => {
            this.scrollBottom();
          });
      })
      .catch(console.error));
  }
}
