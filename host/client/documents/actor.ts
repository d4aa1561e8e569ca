import { asData, expandObject, getProperty, mergeObject, type Data } from "../../shared/objects";
import { CONFIG, getDocumentClass } from "../core/config";
import { Hooks } from "../core/hooks";
import { isV14 } from "../core/session";
import { SchemaField, type Schema } from "../data/fields";
import { applyChange, type ActiveEffect } from "./active-effect";
import { Document } from "./document";
import { world, type DocumentCollection } from "./registry";
import { deletedTokens, tokenAppearance, type TokenDocument } from "./scene";
import { EmbeddedField, filed, image, subtypesOf, typed } from "./schema";

/** Types: client/documents/item. */
export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: DocumentCollection<ActiveEffect>;
  static getDefaultArtwork(_data: Data) {
    return { img: this.DEFAULT_ICON };
  }
  static override defineSchema(): Schema {
    const img = Object.assign(image(), {
      initial: (data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img,
    });
    return { ...filed(), ...typed("Item"), img, effects: new EmbeddedField("ActiveEffect") };
  }
  get actor() {
    return this.parent as Actor | null;
  }
  get isOwned() {
    return this.isEmbedded;
  }
  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }
  getRollData() {
    return this.system;
  }
}

/** Types of both generations: client/documents/actor. */
export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare private appliedPhases: Set<string>;

  static getDefaultArtwork(_data: Data) {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }
  static override defineSchema(): Schema {
    const img = Object.assign(image(), {
      initial: (data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img,
    });
    return {
      ...filed(),
      ...typed("Actor"),
      img,
      prototypeToken: new SchemaField(tokenAppearance()),
      items: new EmbeddedField("Item"),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }

  get isToken() {
    return this.parent !== null;
  }
  get token() {
    return this.parent as TokenDocument | null;
  }
  get itemTypes() {
    return Object.fromEntries(
      subtypesOf("Item").map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  get inCombat() {
    return Boolean(world.combats.viewed?.getCombatantsByActor(this).length);
  }
  override getUserLevel(...args: Parameters<Document["getUserLevel"]>) {
    const [user] = args;
    const { ownership } = this._source as { ownership: Record<string, number | undefined> };
    return this.isToken && user ? (ownership[user.id] ?? ownership.default ?? 0) : super.getUserLevel(user);
  }
  getRollData() {
    return this.system;
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }
  override prepareData(): void {
    Object.assign(this, { statuses: new Set(), overrides: {}, appliedPhases: new Set() });
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14() ? "initial" : undefined);
  }
  applyActiveEffects(phase?: string): void {
    if (isV14() && (!phase || this.appliedPhases.has(phase)))
      throw new Error(`applyActiveEffects needs a phase that has not run, not "${phase ?? ""}"`);
    this.appliedPhases.add((phase ??= "initial"));
    const effects = this.appliedEffects;
    if (phase === "initial")
      for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects
      .flatMap((effect) => effect.normalChanges)
      .filter((change) => change.phase === phase);
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      const result = applyChange(this, change);
      if (result !== undefined) mergeObject(this.overrides, { [change.key]: result });
    }
  }

  /** Without a fixed `_id`, every effect that has this status alone counts, and all of them are removed. */
  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ) {
    const status = CONFIG.statusEffects.find((entry) => entry.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map((effect) => effect.id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const Effect = getDocumentClass("ActiveEffect") as typeof ActiveEffect;
    const effect = await Effect.fromStatusEffect(id);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect.toObject(), { parent: this, keepId: true });
  }

  /** A bar is clamped at 0 (draw-steel issue 236). */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const found = getProperty(this.system, attribute);
    const current = (isBar ? asData(found).value : found) as number;
    const next = isDelta ? current + value : value;
    if (next === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.max(0, Math.min(next, asData(found).max as number)) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  getDependentTokens({ linked = false, scenes = world.scenes.contents } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = [scenes]
      .flat()
      .flatMap((scene) => scene.getEmbeddedCollection("Token").contents as TokenDocument[]);
    // Tokens that are no longer in their scene are listed too (foundryvtt issue 14559, daggerheart PR 1901).
    const gone = [...deletedTokens].filter(({ parent }) => parent && [scenes].flat().includes(parent));
    return [...gone, ...tokens].filter((token) => token.actorId === this.id && (!linked || token.actorLink));
  }
  getActiveTokens(linked = false, asDocuments = false) {
    return this.getDependentTokens({ linked })
      .filter((token) => token.object && !deletedTokens.has(token))
      .map((token) => (asDocuments ? token : token.object));
  }
  getTokenDocument(data: Data = {}, options: { parent?: Document } = {}) {
    const source = mergeObject(
      { ...asData(this.toObject().prototypeToken), actorId: this.id },
      expandObject(data),
    );
    source.name ||= this.name;
    return Promise.resolve(new (getDocumentClass("Token"))(source, options));
  }

  override async _preCreate(...args: Parameters<Document["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    if (!this.prototypeToken.name) this.updateSource({ prototypeToken: { name: this.name } });
    // Types: `getDefaultArtwork` supplies the token's picture too.
    if (!getProperty(args[0], "prototypeToken.texture.src")) {
      const { texture } = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
      this.updateSource({ prototypeToken: { texture } });
    }
    return undefined;
  }
}
