import type { Action } from "./documents";
import { asData, type Data } from "./objects";

export const OWNER = 3;
export const isGM = (user: Data): boolean => Number(user.role) >= 3;

/** The user's level in a document's own `ownership`, or undefined if it is inherited. */
export function ownLevel(user: Data, source: Data): number | undefined {
  const ownership = asData(source.ownership);
  const level = ownership[user._id as string] ?? ownership.default;
  return typeof level === "number" && level >= 0 ? level : undefined;
}

// foundryvtt issues 10501 and 11250; Nimble-Co/FoundryVTT-Nimble issue 853.
const PLAYER_FIELDS: Record<string, string[]> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["avatar", "character", "color", "flags", "hotbar", "pronouns"],
};

/** Default permissions (types: common/documents, `metadata.permissions`); where they are unclear, the stricter reading. */
export function permits(
  user: Data,
  action: Action,
  type: string,
  context: { source: Data; changes: Data; owns: boolean; embedded: boolean },
): boolean {
  if (isGM(user)) return true;
  const { source, changes, owns, embedded } = context;
  if (action === "update") {
    const keys = Object.keys(changes)
      .map((key) => key.replace(/^[-=]=/, ""))
      .filter((key) => key !== "_id");
    const allowed = PLAYER_FIELDS[type];
    if (
      keys.some((key) => (allowed ? !allowed.includes(key) : ["author", "ownership", "user"].includes(key)))
    )
      return false;
  }
  switch (type) {
    case "ChatMessage":
      return source.author === user._id;
    case "Macro":
      return action === "create" ? source.author === user._id : owns;
    case "Setting":
      return source.user === user._id;
    case "User":
      return action === "update" && source._id === user._id;
    case "Combat":
      return action === "update";
    case "Token":
      return action === "update" && owns;
    case "Folder":
    case "Scene":
      return false;
    default:
      return owns && (embedded || action === "update");
  }
}
