import { stableId } from "../../../content/ids";
import { statusIcon } from "../../../src/constants";
import {
  INSPIRATIONS,
  LIGHT_TRAUMAS,
  MADNESSES,
  PSYCHOSES,
  SEVERE_TRAUMAS,
} from "../../../src/rules/model/status-ids";
import { readLanguage, type Language } from "../languages";
import { html, label, STATS, type Pack } from "./common";

/** The rules' own lists, which are in the order of their die, in the words that the sheets use. */
export async function tablesPack(language: Language): Promise<Pack> {
  const strings = await readLanguage(language);
  const say = (key: string) => {
    const text = strings[`SOG.${key}`];
    if (!text) throw new Error(`lang/${language} has no SOG.${key}`);
    return text;
  };
  const tables = [
    { rule: "H8", name: say("Group.psychosis"), statuses: PSYCHOSES },
    { rule: "H9", name: say("Group.inspiration"), statuses: INSPIRATIONS },
    { rule: "H10", name: say("Group.madness"), statuses: MADNESSES },
    { rule: "T4", name: label("lightTrauma", language), statuses: LIGHT_TRAUMAS },
    { rule: "T5", name: label("severeTrauma", language), statuses: SEVERE_TRAUMAS },
  ];
  const documents = tables.map(({ rule, name, statuses }) => ({
    _id: stableId("table", rule),
    name,
    img: statusIcon(statuses[0]),
    description: html(label("table", language, { rule }), language),
    formula: `1d${statuses.length}`,
    replacement: true,
    displayRoll: true,
    results: statuses.map((status, index) => ({
      _id: stableId("result", status),
      type: "text",
      name: say(`Status.${status}.name`),
      img: statusIcon(status),
      description: html(say(`Status.${status}.text`), language),
      range: [index + 1, index + 1],
      weight: 1,
      _stats: STATS,
    })),
    _stats: STATS,
  }));
  return { documents };
}
