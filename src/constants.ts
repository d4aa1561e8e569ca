export const SYSTEM_ID = "season-of-gates";

/** A file of the installed system, as Foundry wants it in a document or a template list. */
export const systemPath = (path: string): string => `systems/${SYSTEM_ID}/${path}`;

export const statusIcon = (status: string): string => systemPath(`icons/status/${status}.svg`);

/** The format of all that the system stores. A change of format raises it and adds a migration. */
export const DATA_VERSION = 1;

/** The starter adventure's map, which the build draws. */
export const MAP_FILE = "maps/starter.svg";
