import { t } from "../../text/labels";

export async function openStatBlockImport(): Promise<void> {
  const { ImportWindow } = await import("./import-window");
  await ImportWindow.show();
}

/** Puts an actor on the clipboard as text, in the user's language. */
export async function copyStatBlock(actor: Actor.Implementation): Promise<void> {
  const { copy } = await import("./copy");
  await copy(actor);
}

export function registerStatBlockButton(): void {
  Hooks.on("renderActorDirectory", (_: unknown, element: HTMLElement) => {
    if (!game.user.can("ACTOR_CREATE") || element.querySelector("[data-sog-paste]")) return;
    const button = element.ownerDocument.createElement("button");
    Object.assign(button, {
      type: "button",
      textContent: t("StatBlock.title"),
      onclick: openStatBlockImport,
    });
    button.dataset.sogPaste = "";
    (element.querySelector(".directory-footer") ?? element).append(button);
  });
}
