import { t } from "./labels";
import type { Line } from "./lines";
import type { Section } from "./narrate";

/** How a format marks text up. `text` makes any string safe; the others wrap what is already safe. */
export interface Markup {
  text(text: string): string;
  bold(safe: string): string;
  struck(safe: string): string;
}

const joined = (separator: string, ...pieces: (string | false | undefined)[]) =>
  pieces.filter(Boolean).join(separator);

export function headingText({ actor, title, target }: Section, markup: Markup): string {
  const deed = joined(" → ", title, target);
  return joined(" — ", actor && markup.bold(markup.text(actor.name)), deed && markup.text(deed));
}

/** A line as one sentence: `Swords: (4 4 3) 11 vs 14, margin +3 — Success (Dexterity 12, Swords +2)`. */
export function lineText(line: Line, markup: Markup): string {
  const safe = (text?: string) => text && markup.text(text);
  const dice = line.dice?.map(({ faces, dropped }) => {
    const set = markup.text(`(${faces.join(" ")})`);
    return dropped ? markup.struck(set) : set;
  });
  const label = line.owed ? t("Story.owed", { roll: line.label ?? "" }) : line.label;
  const numbers = joined(" ", ...(dice ?? []), safe(line.value));
  const result = joined(" — ", numbers, line.verdict && markup.bold(markup.text(line.verdict)));
  const told = joined(" — ", safe(line.who), joined(": ", safe(label), result));
  return joined(" ", told, line.detail && markup.text(`(${line.detail})`));
}
