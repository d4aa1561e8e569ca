import type { Settings } from "../model/settings";
import type { StatusId } from "../model/status-ids";
import { CONDITION_ROWS, MARKER_ROWS, VARIANT_ROWS } from "./conditions";
import { INSPIRATION_ROWS, MADNESS_ROWS, PSYCHOSIS_ROWS } from "./mind";
import type { Group, Row } from "./row";
import { TRAUMA_ROWS } from "./traumas";

export type StatusRow = Row & { group: Group };

const grouped = <K extends string>(group: Group, rows: Partial<Record<K, Row>>, shared: Row = {}) =>
  Object.fromEntries(
    Object.entries<Row | undefined>(rows).map(([id, row]) => [id, { ...shared, ...row, group }]),
  ) as Record<K, StatusRow>;

/** The effects table: every status in the game. */
export const STATUSES: Readonly<Record<StatusId, StatusRow>> = {
  ...grouped("condition", CONDITION_ROWS),
  ...grouped("trauma", TRAUMA_ROWS),
  ...grouped("psychosis", PSYCHOSIS_ROWS, { ends: ["sleep"] }),
  ...grouped("inspiration", INSPIRATION_ROWS, { ends: ["sleep"], benign: true }),
  ...grouped("madness", MADNESS_ROWS),
  ...grouped("marker", MARKER_ROWS),
};

const WITH_VARIANTS = { ...STATUSES, ...grouped("condition", VARIANT_ROWS) };

export const rowOf = (status: StatusId, settings: Settings): StatusRow =>
  (settings.conditionVariants ? WITH_VARIANTS : STATUSES)[status];
