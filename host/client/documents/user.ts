import { isGM } from "../../shared/permissions";
import { session } from "../core/session";
import type { Schema } from "../data/fields";
import type { Token } from "../hud/token";
import type { Actor } from "./actor";
import { Document } from "./document";
import { world } from "./registry";
import { common, ForeignField, image, name, number, object, text } from "./schema";

const ROLES = ["NONE", "PLAYER", "TRUSTED", "ASSISTANT", "GAMEMASTER"];

class UserTargets extends Set<Token> {
  get ids() {
    return [...this].map(({ id }) => id);
  }
}

/** Types: client/documents/user. */
export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string | undefined>;
  active = false;
  readonly targets = new UserTargets();
  static override defineSchema(): Schema {
    return {
      ...common(),
      name: name(),
      role: number(1),
      avatar: image(),
      color: text("#3d7a52"),
      pronouns: text(),
      character: new ForeignField("Actor"),
      hotbar: object(),
      permissions: object(),
    };
  }
  get isGM() {
    return isGM(this._source);
  }
  get isSelf() {
    return this.id === session.userId;
  }
  get isActiveGM(): boolean {
    return world.users.activeGM === this;
  }
  get viewedScene() {
    return world.scenes.active?.id ?? null;
  }
  hasRole(role: string | number) {
    return this.role >= (typeof role === "string" ? ROLES.indexOf(role) : role);
  }
  can(permission: string) {
    return this.isGM || ["MACRO_SCRIPT", "MESSAGE_WHISPER", "MANUAL_ROLLS"].includes(permission);
  }
  hasPermission(permission: string) {
    return this.can(permission);
  }
  assignHotbarMacro(macro: Document | null, slot?: number | string | null) {
    slot ??= Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !this.hotbar[free]);
    const hotbar = Object.entries({ ...this.hotbar, [String(slot)]: macro?.id }).filter(([, id]) => id);
    return this.update({ hotbar: Object.fromEntries(hotbar) }, { recursive: false });
  }
}
