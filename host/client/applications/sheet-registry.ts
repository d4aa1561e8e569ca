import type { Document } from "../documents/document";
import type { ApplicationV2 } from "./application";

let sheets: { documentName: string; Sheet: typeof ApplicationV2; types?: string[]; makeDefault?: boolean }[] =
  [];

/** Types: client/applications/apps/document-sheet-config. Like v14, the host has no sheet of its own for actors and items. */
export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    Sheet: typeof ApplicationV2,
    options: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    sheets.push({ ...options, documentName, Sheet });
  },
  unregisterSheet(_Class: typeof Document, _scope: string, Sheet: typeof ApplicationV2): void {
    sheets = sheets.filter((entry) => entry.Sheet !== Sheet);
  },
};

export function sheetClassFor({ documentName, type }: Document): typeof ApplicationV2 | undefined {
  const fitting = sheets.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting[0])?.Sheet;
}
