import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { adventure } from "../../content/adventure/source";
import { iconSvg, STATUS_GLYPHS, TYPE_ICONS, type Icon, type Tint } from "../../content/icons";
import { library } from "../../content/library/source";
import { STATUS_IDS } from "../../src/rules/model/status-ids";
import type { Group } from "../../src/rules/statuses/row";
import { STATUSES } from "../../src/rules/statuses/table";

const GROUP_TINTS: Record<Group, Tint> = {
  condition: "night",
  trauma: "blood",
  psychosis: "violet",
  inspiration: "amber",
  madness: "sea",
  marker: "ash",
};

/** Every icon of the system, by its path under `icons/`. */
function allIcons(): [string, Icon][] {
  const { equipment, talents, heroes, bestiary } = library();
  const actors = [...heroes, ...bestiary];
  const entries = [...equipment, ...talents, ...actors, ...actors.flatMap(({ own }) => own)];
  return [
    ...STATUS_IDS.map((id): [string, Icon] => [
      `status/${id}`,
      { glyph: STATUS_GLYPHS[id], tint: GROUP_TINTS[STATUSES[id].group] },
    ]),
    ...Object.entries(TYPE_ICONS).map(([type, icon]): [string, Icon] => [`type/${type}`, icon]),
    ...entries.map(({ slug, icon }): [string, Icon] => [slug, icon]),
    ["adventure", { glyph: adventure().icon, tint: "sea" }],
  ];
}

export async function writeIcons(folder: string): Promise<void> {
  await Promise.all(
    allIcons().map(async ([name, icon]) => {
      const path = `${folder}/${name}.svg`;
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, iconSvg(icon));
    }),
  );
}
