import type { Role } from "../data/card";
import type { GameEvent } from "../rules/model/event";
import { narrate } from "./narrate";
import { headingText, lineText, type Markup } from "./prose";
import { STRANGER } from "./secrets";

const HTML: Markup = {
  // Brackets and @ are spaced out so that core's enrichers find no link or roll in a name.
  text: (text) =>
    text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\[(?=\[)|@/g, "$&\u200B"),
  bold: (safe) => `<strong>${safe}</strong>`,
  struck: (safe) => `<s>${safe}</s>`,
};

/** A message's `content`, for exports and modules. It is stored for good, so it holds no secret of any kind. */
export const plainContent = (events: readonly GameEvent[], cast: readonly Role[]): string =>
  narrate(events, cast, STRANGER)
    .flatMap((section) => [headingText(section, HTML), ...section.lines.map((line) => lineText(line, HTML))])
    .map((text) => text && `<p>${text}</p>`)
    .join("\n")
    .trim();
