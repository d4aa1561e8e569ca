import type { Data } from "../../shared/objects";
import { DialogV2 } from "../applications/dialog";
import { CONFIG } from "../core/config";
import { Hooks } from "../core/hooks";
import { session } from "../core/session";
import { time } from "../core/settings";
import { DocumentIdField, type Schema } from "../data/fields";
import type { Actor } from "./actor";
import { Document } from "./document";
import { currentUser, world, type DocumentCollection } from "./registry";
import type { Scene, TokenDocument } from "./scene";
import { common, EmbeddedField, flag, ForeignField, image, number, text, typed } from "./schema";
import type { User } from "./user";

/** Types: client/documents/combatant. */
export class Combatant extends Document {
  static override documentName = "Combatant";
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;
  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: number(),
      hidden: flag(),
      defeated: flag(),
    };
  }
  get combat() {
    return this.parent as Combat | null;
  }
  get token(): TokenDocument | null {
    return world.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (world.actors.get(this.actorId) ?? null);
  }
  get players() {
    return world.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }
  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  override get visible() {
    return this.isOwner || !this.hidden;
  }
  override getUserLevel(user: User = currentUser()) {
    return this.actor?.getUserLevel(user) ?? 0;
  }
  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown Combatant";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }
}

/** Types: client/documents/combat. */
export class Combat extends Document {
  static override documentName = "Combat";
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combat", "base"),
      scene: new ForeignField("Scene"),
      combatants: new EmbeddedField("Combatant"),
      active: flag(),
      round: number(0),
      turn: number(),
      sort: number(0),
    };
  }
  get started() {
    return this.round > 0;
  }
  get isActive() {
    return this.active && (this.scene?.active ?? true);
  }
  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  override get visible() {
    return true;
  }
  override prepareDerivedData(): void {
    this.setupTurns();
  }
  // Core passes the comparer unbound.
  setupTurns() {
    return (this.turns = this.combatants.contents.sort((a, b) => this._sortCombatants.call(undefined, a, b)));
  }
  _sortCombatants(a: Combatant, b: Combatant) {
    return (b.initiative ?? -1e9) - (a.initiative ?? -1e9) || (a.id > b.id ? 1 : -1);
  }
  getCombatantsByToken(token: TokenDocument | string) {
    return this.combatants.filter(
      ({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id),
    );
  }
  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(
      ({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id),
    );
  }
  activate() {
    return Combat.updateDocuments(world.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  private async advance(hook: string, changes: { round: number; turn: number | null }, direction = 1) {
    const seconds = hook === "combatRound" ? direction * CONFIG.time.roundTime : 0;
    Hooks.callAll(hook, this, changes, { direction });
    await this.update(changes, { direction });
    if (seconds) await time.advance(seconds);
    return this;
  }
  startCombat() {
    return this.advance("combatStart", { round: 1, turn: 0 });
  }
  nextRound() {
    return this.advance("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 });
  }
  previousRound() {
    return this.advance(
      "combatRound",
      {
        round: Math.max(this.round - 1, 0),
        turn: this.turn === null ? null : Math.max(this.turns.length - 1, 0),
      },
      -1,
    );
  }
  nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length
      ? this.advance("combatTurn", { round: this.round, turn })
      : this.nextRound();
  }
  previousTurn() {
    return this.turn
      ? this.advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }
  async endCombat() {
    if (
      await DialogV2.confirm({
        window: { title: "End Combat Encounter?" },
        content: "<p>End this encounter and empty the turn tracker?</p>",
      })
    )
      await this.delete();
    return this;
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active && userId === session.userId) void this.activate();
  }
}
