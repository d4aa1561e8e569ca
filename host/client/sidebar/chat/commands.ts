import { escapeHTML, type Data } from "../../../shared/objects";
import { ui } from "../../core/config";
import { Hooks } from "../../core/hooks";
import { isV14, session } from "../../core/session";
import { Roll } from "../../dice/roll";
import { ChatMessage, ROLL_MODES } from "../../documents/chat-message";

/** v14's `ChatLog.CHAT_COMMANDS` (v14 types: client/applications/sidebar/tabs/chat). */
export const CHAT_COMMANDS: Record<
  string,
  { rgx: RegExp; fn: (command: string, match: RegExpMatchArray, data: Data, options: Data) => unknown }
> = {};
const ROLL_COMMANDS: Record<string, string> = {
  r: "",
  roll: "",
  pr: "publicroll",
  publicroll: "publicroll",
  gmr: "gmroll",
  gmroll: "gmroll",
  br: "blindroll",
  blindroll: "blindroll",
  sr: "selfroll",
  selfroll: "selfroll",
};

/** v14 hands the `chatMessage` hook HTML, and v13 plain text (foundryvtt-acks-core issue 191). */
export async function processMessage(typed: string): Promise<unknown> {
  const text = typed.trim();
  const data: Data = { user: session.userId, speaker: ChatMessage.getSpeaker() };
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  if (!text || !Hooks.call("chatMessage", ui.chat, isV14() ? `<p>${escaped}</p>` : text, data))
    return undefined;
  for (const [command, { rgx, fn }] of Object.entries(CHAT_COMMANDS)) {
    const match = rgx.exec(escaped);
    if (match)
      return (await fn.call(ui.chat, command, match, data, {})) === false
        ? undefined
        : ChatMessage.create(data);
  }
  const [, command, rest = ""] = /^\/(\S+)\s*(.*)$/s.exec(text) ?? [];
  if (!command) return ChatMessage.create({ ...data, content: escaped });
  const mode = ROLL_COMMANDS[command.toLowerCase()];
  if (mode === undefined) throw new Error(`/${escapeHTML(command)} is not a valid chat message command.`);
  const [formula = "", flavor] = rest.split("#");
  return Roll.create(formula).toMessage(
    { ...data, flavor },
    mode ? (isV14() ? { messageMode: ROLL_MODES[mode] } : { rollMode: mode }) : {},
  );
}
