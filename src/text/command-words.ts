/** The word after the slash of a link or a chat command, in English and in Russian. */
export const COMMAND_WORDS = {
  check: "проверка",
  save: "спасбросок",
  damage: "урон",
  heal: "лечение",
  horror: "ужас",
  sanity: "рассудок",
  condition: "состояние",
} as const;

const WORD = `(?:${Object.entries(COMMAND_WORDS).flat().join("|")})`;

/** `[[/check swords -2]]{label}`. It captures the command without its slash, and the label. */
export const LINK = new RegExp(`\\[\\[/(${WORD}(?:\\s[^[\\]]*)?)]](?:{([^{}]+)})?`, "gi");

/** `/check swords -2`, typed in chat. */
export const CHAT_COMMAND = new RegExp(`^\\s*/(${WORD}(?:\\s.*)?)$`, "is");
