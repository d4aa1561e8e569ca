import { isOneOf, SKILL_IDS } from "../model/ids";
import { ITEM_TYPES } from "../model/item";
import { Cursor, type Page } from "./cursor";
import { readFigure, record, type Figures } from "./figures";
import type { ItemEntry } from "./items";
import { NUMBER_FIELDS, unitAfter } from "./properties";
import { isAttribute, readTraining, type SkillEntry } from "./skills";
import { joinCells } from "./tables";
import { holdsOnly, opensValue, PUNCTUATION } from "./title";
import { entriesOf, type Token } from "./tokens";

/** Where an item's or a skill's own name ends and what is said about it begins. */
function nameEnd(cursor: Cursor): number {
  if (cursor.peek()?.kind === "quoted" && cursor.peek(1)?.kind !== "word") return cursor.at + 1;
  const ahead = cursor.ahead();
  for (ahead.at++; !ahead.done; ahead.at++) {
    const last = ahead.at + Number(ahead.sees("+", "-")) === ahead.tokens.length - 1;
    if (ahead.sees("(", ":") || ahead.peek()?.kind === "dice" || unitAfter(ahead)) break;
    if (last && ahead.seesValue) break;
    const keyed = ahead.ahead();
    if (
      (keyed.term("property", (id) => !id.includes(":")) ?? keyed.term("entry", isAttribute)) &&
      keyed.seesValue
    )
      break;
  }
  return ahead.at;
}

/** The next attribute outside brackets, which starts a new entry even with no comma before it. */
function entryEnd(cursor: Cursor): number {
  const ahead = cursor.ahead();
  for (let depth = 0; !ahead.done; ahead.at++) {
    depth += Number(ahead.sees("(")) - Number(ahead.sees(")"));
    const next = ahead.ahead();
    const isScore = next.term("entry", isAttribute) && next.skip(":").peek()?.kind === "number";
    if (depth <= 0 && ahead.at > cursor.at && isScore) break;
  }
  return ahead.at;
}

/** Sorts a text's entries into figures, skills and items. */
export class Entries {
  readonly figures: Figures = new Map();
  readonly skills: SkillEntry[] = [];
  readonly items: ItemEntry[] = [];
  #heading: string | undefined;
  /** The item that loose properties on this line belong to. */
  #item: ItemEntry | undefined;

  constructor(readonly page: Page) {}

  /** A heading holds for its line or, if it stands alone, until the next heading or a blank line. */
  readLines(lines: readonly (readonly Token[])[]): void {
    let standing: string | undefined;
    let listed = false;
    for (const line of lines) {
      const cursor = new Cursor(this.page, line);
      const heading = cursor.term("heading");
      if (heading && (cursor.sees(":") || heading !== "shield") && cursor.skip(":").done) {
        [standing, listed] = [heading, false];
        continue;
      }
      if (line.length ? heading && cursor.peek(-1)?.key === ":" : listed) standing = undefined;
      listed ||= line.length > 0;
      this.#heading = standing;
      this.#item = undefined;
      for (const entry of joinCells(this.page, entriesOf(line)))
        this.#readEntry(new Cursor(this.page, entry));
    }
  }

  get #itemHeading() {
    return isOneOf(ITEM_TYPES, this.#heading) ? this.#heading : undefined;
  }

  #readEntry(cursor: Cursor): void {
    while (!cursor.done) {
      if (cursor.take(":", "-", ".", ")", "/", ",", ";")) continue;
      if (this.#readValue(cursor)) this.#item = undefined;
      else if (!this.#readHeading(cursor) && !this.#readNature(cursor)) this.#readOther(cursor);
    }
  }

  #readValue(cursor: Cursor): boolean {
    if (!opensValue(cursor)) return false;
    const start = cursor.at;
    const id = cursor.term("entry") ?? "";
    if (id === "name") {
      record(cursor, this.figures, id, cursor.skip(":").name(entryEnd(cursor)), start);
    } else if (isOneOf(SKILL_IDS, id)) {
      const label = cursor.quoted() ?? "";
      this.skills.push({ id, label, ...readTraining(cursor), ...cursor.span(start) });
    } else {
      readFigure(cursor, this.figures, id, start);
    }
    return true;
  }

  #readHeading(cursor: Cursor): boolean {
    const ahead = cursor.ahead();
    const heading = ahead.term("heading");
    // `Shield: +1` is an item.
    const isItem = ahead.seesValue && ahead.ahead().skip(":", "+", "-").at === ahead.tokens.length - 1;
    if (!heading || isItem || !ahead.take(":")) return false;
    cursor.at = ahead.at;
    this.#heading = heading;
    this.#item = undefined;
    return true;
  }

  #readNature(cursor: Cursor): boolean {
    if (this.#heading || !holdsOnly(cursor, "nature")) return false;
    while (!cursor.skip(...PUNCTUATION).done) {
      const start = cursor.at;
      const id = cursor.term("nature") ?? "";
      const field = id === "minion" ? id : id === "character" || id === "npc" ? "type" : "creatureType";
      record(cursor, this.figures, field, id === "minion" || id, start);
    }
    return true;
  }

  #readOwnSkill(cursor: Cursor): boolean {
    const start = cursor.at;
    const ahead = cursor.ahead();
    const label = ahead.name(nameEnd(cursor));
    const training = readTraining(ahead);
    const listed = this.#heading === "skills" || this.#heading === "ownSkills";
    const isSkill = listed ? Object.keys(training).length : training.attribute;
    if (this.#itemHeading || !isSkill || !label || ahead.peek()?.kind === "dice") return false;
    cursor.at = nameEnd(cursor);
    this.skills.push({ id: "", label, ...readTraining(cursor), ...cursor.span(start) });
    if (this.#heading !== "ownSkills") cursor.mark("ownSkill", start);
    return true;
  }

  /** Whether all of this is more about the last item: `Spear 1d6, piercing, 2 kg`. */
  #continuesItem(cursor: Cursor): boolean {
    const ahead = cursor.ahead();
    const id = ahead.term("property");
    if (id) return ahead.done || (!id.includes(":") && (ahead.seesValue || !(id in NUMBER_FIELDS)));
    return !!unitAfter(cursor) || cursor.peek()?.kind === "dice";
  }

  #readOther(entry: Cursor): void {
    const continued = this.#continuesItem(entry) ? this.#item : undefined;
    if (!continued && this.#readOwnSkill(entry)) return;
    const end = entryEnd(entry);
    const cursor = new Cursor(this.page, entry.tokens.slice(entry.at, end));
    if (continued) continued.runs.push(cursor);
    else this.#readItem(cursor);
    entry.at = end;
  }

  #readItem(cursor: Cursor): void {
    const { page, tokens } = cursor;
    const whole = cursor.span(0, tokens.length);
    const counted = tokens[0]?.kind === "number" && tokens[1]?.kind === "word";
    cursor.at = Number(counted);
    const named = ["word", "quoted"].includes(cursor.peek()?.kind ?? "");
    const name = named && cursor.name(nameEnd(cursor));
    const isTerm = holdsOnly(cursor.ahead(0), "entry");
    if (!name || (isTerm && !this.#itemHeading) || (this.#heading && !this.#itemHeading && cursor.done)) {
      cursor.mark(isTerm ? "noValue" : "unknown", whole);
      return;
    }
    const runs = counted ? [new Cursor(page, tokens.slice(0, 1)), cursor] : [cursor];
    this.items.push((this.#item = { name, heading: this.#itemHeading, runs, ...whole }));
  }
}
