import { echo } from "../../rules/input/number";
import { isOneOf } from "../../rules/model/ids";
import { ITEM_TYPES } from "../../rules/model/item";
import { severityOf, type Mark } from "../../rules/stat-block/marks";
import type { Reading } from "../../rules/stat-block/read";
import { abilityLabel, formulaText, numberText, objectionText, signed, t } from "../../text/labels";

/** More than these would only bury the first. */
const MOST_NOTES = 50;

function explain({ doubt, value = "", id = "", objection }: Mark): string {
  if (objection) return objectionText(objection);
  return t(`StatBlock.Doubt.${doubt}`, {
    value: typeof value === "number" ? numberText(value) : formulaText(value),
    signed: signed(Number(value)),
    term: isOneOf(ITEM_TYPES, id) ? game.i18n.localize(`TYPES.Item.${id}`) : abilityLabel(id),
  });
}

/** Whole lines with no mark give way to an ellipsis, so that the notes stay in view. */
function onlyMarkedLines(plain: string, isFirst: boolean, isLast: boolean): string {
  const lines = plain.split("\n");
  const before = lines.slice(0, isFirst ? 0 : 1);
  const after = isLast ? [] : lines.slice(-1);
  return lines.length - before.length - after.length > 1 ? [...before, "…", ...after].join("\n") : plain;
}

/** The text in runs, each plain or under one mark. Where marks overlap, the narrower one shows. */
function runsOf(text: string, marks: readonly Mark[]) {
  const cuts = [...new Set([0, text.length, ...marks.flatMap(({ from, to }) => [from, to])])].sort(
    (a, b) => a - b,
  );
  const narrowestFirst = marks.toSorted((a, b) => a.to - a.from - (b.to - b.from));
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index] ?? 0;
    const mark = narrowestFirst.find(({ from, to }) => from <= start && end <= to);
    const numbers = marks.flatMap(({ to }, place) => (to === end ? place + 1 : []));
    const piece = text.slice(start, end);
    return {
      text: mark ? piece : onlyMarkedLines(piece, start === 0, end === text.length),
      severity: mark && severityOf(mark.doubt),
      numbers: numbers.join(","),
    };
  });
}

/** What `templates/stat-block/preview.hbs` shows of a reading's doubts. */
export function reviewOf(text: string, { marks, missing }: Reading) {
  const shown = marks.slice(0, MOST_NOTES);
  const list = missing.map((id) => t(`Attribute.${id}.short`)).join(", ");
  return {
    runs: runsOf(text, shown),
    notes: shown.map((mark) => {
      const severity = severityOf(mark.doubt);
      const piece = echo(text.slice(mark.from, mark.to));
      return { severity, label: t(`StatBlock.Severity.${severity}`), piece, text: explain(mark) };
    }),
    more: marks.length > MOST_NOTES && t("StatBlock.more", { count: marks.length - MOST_NOTES }),
    missing: list && t("StatBlock.missing", { list }),
  };
}
