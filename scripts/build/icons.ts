import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { iconSvg, STATUS_GLYPHS, TYPE_ICONS, type Icon, type Tint } from "../../content/icons";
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
  return [
    ...STATUS_IDS.map((id): [string, Icon] => [
      `status/${id}`,
      { glyph: STATUS_GLYPHS[id], tint: GROUP_TINTS[STATUSES[id].group] },
    ]),
    ...Object.entries(TYPE_ICONS).map(([type, icon]): [string, Icon] => [`type/${type}`, icon]),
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
