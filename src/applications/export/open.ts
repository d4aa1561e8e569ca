/** What to copy for a forum: one action's card, or a fight. */
export type ExportSubject = { message: ChatMessage.Implementation } | { combat: Combat.Implementation };

/** Opens the forum export, which loads on demand. */
export async function openExport(subject: ExportSubject): Promise<void> {
  const { showExport } = await import("./export-window");
  await showExport(subject);
}
