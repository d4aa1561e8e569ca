import { t } from "../../text/labels";

export async function openParty(): Promise<void> {
  await (await import("./panel")).showPanel();
}

/** Gives the GM a button for the party panel above the list of actors. */
export function offerParty(): void {
  Hooks.on("renderActorDirectory", (_, element) => {
    if (!game.user.isGM || element.querySelector(".sog-open-party")) return;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "sog-open-party",
      innerHTML: '<i class="fa-solid fa-users" inert></i>',
      onclick: openParty,
    });
    button.append(t("Party.title"));
    element.querySelector(".directory-header .header-actions")?.append(button);
  });
}
