import type { Sheet } from "../model/character";
import type { Rider } from "../model/effect";
import { isOneOf, SKILL_IDS } from "../model/ids";
import { ITEM_DEFAULTS, type Item } from "../model/item";
import type { Modifier } from "../model/modifier";
import { FORMULA_FIELDS, NUMBER_FIELDS } from "./properties";
import { termFor, type Place, type Strings } from "./terms";
import { quote } from "./tokens";

/** Written even when they are as a new item has them, so that nothing is left to assume. */
const ALWAYS: Record<Item["type"], readonly string[]> = {
  weapon: ["skill", "damage", "damageType"],
  armour: ["dr"],
  shield: ["defence"],
  gear: ["weight"],
  consumable: ["manoeuvre"],
  talent: ["manoeuvre"],
};

/** Counts that read as `2 kg`, with the word after the number. */
const UNITS = ["weight", "quantity", "mpCost", "usesPerDay"];
const LAST = ["quantity", "weight", "traits", "modifiers"];
const placeOf = (field: string) => (field === "manoeuvre" ? -2 : LAST.indexOf(field));

/** Writes values in one language. */
export class Pen {
  constructor(
    readonly strings: Strings,
    readonly sheet: Sheet,
  ) {}

  term(place: Place, id: string): string {
    return termFor(this.strings, place, id) ?? this.#ownName(id);
  }

  #ownName(id: string): string {
    const own =
      Object.hasOwn(this.sheet.skills, id) && !isOneOf(SKILL_IDS, id) && this.sheet.skills[id]?.label;
    return quote(oneLine(own || id));
  }

  number(value: number): string {
    const locale = this.strings["SOG.Format.locale"];
    // `toLocaleString` is slow, and whole numbers do not need it.
    const text = Number.isSafeInteger(value)
      ? String(value)
      : value.toLocaleString(locale, { useGrouping: false, maximumFractionDigits: 6 });
    // `1,125` would be a thousand to some readers.
    return text.replace(/,\d{3}$/, "$&0").replace("-", "−");
  }

  signed(value: number): string {
    return (value < 0 ? "" : "+") + this.number(value + 0);
  }

  formula(formula: string): string {
    return formula.replaceAll("d", this.strings["SOG.Format.die"] ?? "d").replaceAll("-", "−");
  }

  modifier({ on, op, value, of, when }: Modifier): string {
    const size =
      op === "add" ? this.signed(value) : `${this.term("op", op)} ${value ? this.number(value) : ""}`;
    const list = (link: string, place: Place, ids: readonly string[]) =>
      ids.length ? `; ${this.term("link", link)} ${ids.map((id) => this.term(place, id)).join(", ")}` : "";
    const limits = list("of", "subject", of) + list("when", "circumstance", when);
    return `${this.term("link", "modifiers")} [${this.term("stat", on)}: ${size.trim()}${limits}]`;
  }

  #rider({ status, unit, duration, save, saveModifier, modifiers }: Rider): string {
    const parts = [
      this.term("status", status),
      (unit !== "default" || duration) && `${this.term("unit", unit)} ${this.formula(duration)}`.trim(),
      save &&
        `${this.term("link", "save")} ${this.term("ability", save)}${saveModifier ? this.signed(saveModifier) : ""}`,
      ...modifiers.map((modifier) => this.modifier(modifier)),
    ];
    return `[${parts.filter(Boolean).join("; ")}]`;
  }

  #property(field: string, value: unknown): string {
    const word = (id: string) => this.term("property", id);
    if (typeof value === "boolean" || value === "") return word(`${value ? "flag" : "no"}:${field}`);
    if (field in NUMBER_FIELDS) {
      const number = field === "defence" ? this.signed(value as number) : this.number(value as number);
      return UNITS.includes(field) ? `${number} ${word(field)}` : `${word(field)} ${number}`;
    }
    if (field === "modifiers") return this.modifier(value as Modifier);
    if (field === "riders") return `${word(field)} ${this.#rider(value as Rider)}`;
    const id = value as string;
    if (FORMULA_FIELDS.includes(field) || field === "sanityLoss") return `${word(field)} ${this.formula(id)}`;
    if (field === "skill") return isOneOf(SKILL_IDS, id) ? word(`skill:${id}`) : this.#ownName(id);
    const place = ({ check: "ability", cures: "status", ammunition: "supply", serves: "supply" } as const)[
      field
    ];
    if (place) return `${word(field)}: ${this.term(place, id)}`;
    return field === "traits" ? word(`${field}:${id}`) : word(`${field}:${id}`).toLowerCase();
  }

  /** What follows an item's name: `1d6+1 (Polearms, piercing, 2 kg)`. */
  properties(item: Item): string {
    const values = item as unknown as Record<string, unknown>;
    const dice = item.type === "weapon" && /^\d+d/.test(item.damage) ? `${this.formula(item.damage)} ` : "";
    const listed = Object.entries(ITEM_DEFAULTS[item.type])
      .filter(([field, usual]) => ALWAYS[item.type].includes(field) || values[field] !== usual)
      .map(([field]) => field)
      .filter((field) => !dice || field !== "damage")
      .sort((a, b) => placeOf(a) - placeOf(b))
      .flatMap((field) => [values[field]].flat().map((value) => this.#property(field, value)));
    return `${dice}(${listed.join(", ")})`;
  }
}

export const oneLine = (name: string): string => name.replace(/[\r\n]+/g, " ").trim();
