import { SHEET_DEFAULTS } from "../character/create";
import { FRESH_VITALS, type Character, type Sheet, type Skill } from "../model/character";
import { ATTRIBUTES, isOneOf, SKILL_IDS } from "../model/ids";
import { DEFAULT_SETTINGS, type Settings } from "../model/settings";
import { DERIVED, derivedOf } from "./figures";
import { oneLine, Pen } from "./pen";
import { readStatBlock, type Reading, type StatBlock } from "./read";
import type { Strings } from "./terms";
import { quote } from "./tokens";
import type { Vocabulary } from "./vocabulary";

/** A stat block tells what a character is, not what has lately happened to it. */
function atRest({ sheet, vitals, ...character }: Character): Character {
  const withoutBonus = <T extends object>(record: T) =>
    Object.fromEntries(
      Object.entries(record).map(([id, each]) => [id, { ...(each as object), bonus: 0 }]),
    ) as T;
  return {
    ...character,
    sheet: { ...sheet, attributes: withoutBonus(sheet.attributes), skills: withoutBonus(sheet.skills) },
    vitals: { ...FRESH_VITALS, sanityLost: vitals.sanityLost },
    effects: [],
  };
}

function figureLines(pen: Pen, character: Character, settings: Settings): string[] {
  const { sheet } = character;
  const derived = derivedOf(character, settings);
  const figure = (id: string, value: string | number) => `${pen.term("entry", id)} ${value}`;
  const unusual = (id: keyof typeof SHEET_DEFAULTS & keyof Sheet) => sheet[id] !== SHEET_DEFAULTS[id];
  const { defence, rangedDefence } = derived;
  // DR with no other source needs no second mention.
  const isHide = sheet.bonus.dr === derived.dr;
  const shown = { ...derived, defence: defence === rangedDefence ? defence : `${defence}/${rangedDefence}` };
  return [
    [character.type, sheet.creatureType, sheet.minion && "minion"].flatMap((id) =>
      id ? pen.term("nature", id) : [],
    ),
    ATTRIBUTES.map((id) => figure(id, sheet.attributes[id].base)),
    [
      ...DERIVED.filter((id) => id !== "mp" || settings.magicPoints).map((id) => figure(id, shown[id])),
      ...(character.vitals.sanityLost ? [figure("sanity", derived.sanity)] : []),
      ...(["speed", "level", "size", "mythos", "psychoanalysis"] as const)
        .filter(unusual)
        .map((id) => figure(id, sheet[id])),
    ],
    DERIVED.filter((id) => sheet.bonus[id] && !(id === "dr" && isHide)).map((id) =>
      figure(`${id}Bonus`, pen.signed(sheet.bonus[id])),
    ),
    (["sanityLoss", "horror"] as const).filter(unusual).map((id) => figure(id, pen.formula(sheet[id]))),
  ].map((entries) => entries.join(", "));
}

/** A character as text that `readStatBlock` reads back whole, with nothing to mark. */
export function writeStatBlock(
  block: StatBlock,
  strings: Strings,
  vocabulary: Vocabulary,
  settings = DEFAULT_SETTINGS,
): string {
  const character = atRest(block.character);
  const pen = new Pen(strings, character.sheet);
  const heading = (id: string) => `${pen.term("heading", id)}: `;
  const first = `${pen.term("entry", "st")} 10`;

  /** A name goes in quotes only if it would be misread without them. */
  function spell(
    given: string,
    within: (name: string) => string,
    nameIn: (reading: Reading) => unknown,
  ): string {
    const name = oneLine(given);
    const reading = readStatBlock(within(name), vocabulary);
    return nameIn(reading) === name && !reading.marks.length ? name : quote(name);
  }

  const training = ({ attribute, modifier }: Skill) =>
    `(${pen.term("entry", attribute)}${modifier === null ? `, ${pen.term("link", "untrained")}` : pen.signed(modifier)})`;
  const list = (id: string, entries: string[]) => (entries.length ? heading(id) + entries.join("; ") : "");
  const skills = Object.entries(character.sheet.skills);
  const bookSkills = skills
    .filter(([id, { modifier, label }]) => isOneOf(SKILL_IDS, id) && (modifier !== null || label))
    .map(
      ([id, skill]) =>
        `${pen.term("entry", id)} ${skill.label && `${quote(oneLine(skill.label))} `}${training(skill)}`,
    );
  const ownSkills = skills
    .filter(([id]) => !isOneOf(SKILL_IDS, id))
    .map(([id, skill]) => {
      const within = (name: string) => `${first}\n${heading("ownSkills")}${name} ${training(skill)}`;
      const label = skill.label || id;
      // These share a line, where one name's quote or bracket could pair with another's.
      const name = /^[\p{L} ]+$/u.test(label)
        ? spell(label, within, (read) => read.character.sheet.skills.own1?.label)
        : quote(oneLine(label));
      return `${name} ${training(skill)}`;
    });
  const items = character.items.map((item) => {
    const line = (name: string) => `${heading(item.type)}${name} ${pen.properties(item)}`;
    const nameIn = ({ character: { items: read } }: Reading) => read.length === 1 && read[0]?.name;
    return line(spell(item.name, (name) => `${first}\n${line(name)}`, nameIn));
  });
  const title = spell(
    block.name,
    (name) => `${name}\n${first}`,
    ({ name }) => name,
  );
  const tooLong = !readStatBlock(title, vocabulary).name;
  return [
    block.name && (tooLong ? `${pen.term("entry", "name")}: ${title}` : title),
    ...figureLines(pen, character, settings),
    list("skills", bookSkills),
    list("ownSkills", ownSkills),
    ...items,
  ]
    .filter(Boolean)
    .join("\n");
}
