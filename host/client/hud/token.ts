import { ui } from "../core/config";
import { Hooks } from "../core/hooks";
import { send } from "../core/socket";
import { currentUser, world } from "../documents/registry";
import type { TokenDocument } from "../documents/scene";
import type { User } from "../documents/user";

export const placeables = (): Token[] =>
  world.scenes.active?.tokens.contents.flatMap(({ object }) => object ?? []) ?? [];
export const controlledTokens = (): Token[] => placeables().filter(({ controlled }) => controlled);

export function setTargets(ids: string[], user: User = currentUser()): void {
  for (const token of new Set([...user.targets, ...placeables()])) {
    const targeted = ids.includes(token.id);
    if (targeted === user.targets.has(token)) continue;
    user.targets[targeted ? "add" : "delete"](token);
    Hooks.callAll("targetToken", user, token, targeted);
  }
  if (user.isSelf) send({ kind: "targets", ids });
  void ui.table?.render();
}

/** A token on the canvas, less its picture (types: client/canvas/placeables/token). */
export class Token {
  controlled = false;
  constructor(readonly document: TokenDocument) {}
  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get combatant() {
    return this.document.combatant;
  }
  get inCombat() {
    return this.document.inCombat;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get isTargeted() {
    return currentUser().targets.has(this);
  }
  get visible() {
    return currentUser().isGM || !this.document.hidden;
  }
  get isVisible() {
    return this.visible;
  }
  get center() {
    const { x, y, width, height } = this.document;
    const size = this.scene?.grid.size ?? 0;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
  }
  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const token of controlledTokens()) if (token !== this) token.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }
  release(): void {
    this.#setControlled(false);
  }
  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : currentUser().targets.ids.filter((id) => id !== this.id);
    setTargets(targeted ? [...others, this.id] : others);
  }
  destroy(): void {
    this.release();
    for (const user of world.users)
      if (user.targets.delete(this)) Hooks.callAll("targetToken", user, this, false);
  }
  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
    void ui.table?.render();
  }
}
