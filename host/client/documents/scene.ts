import { applyDelta } from "../../shared/documents";
import { asData, getProperty, isPlain, type Data } from "../../shared/objects";
import { getDocumentClass } from "../core/config";
import { session } from "../core/session";
import { DocumentIdField, NumberField, SchemaField, type Schema } from "../data/fields";
import { Grid } from "../hud/grid";
import { Token } from "../hud/token";
import type { Actor } from "./actor";
import type { Combat, Combatant } from "./combat";
import { Document } from "./document";
import { currentUser, world, type DocumentCollection } from "./registry";
import { EmbeddedField, filed, flag, image, number, object, text } from "./schema";
import type { User } from "./user";

/** What a token shares with an actor's prototype token. */
export const tokenAppearance = (): Schema => ({
  name: text(),
  actorLink: flag(),
  disposition: number(-1),
  displayName: number(0),
  displayBars: number(0),
  width: number(1),
  height: number(1),
  appendNumber: flag(),
  texture: new SchemaField({ src: image("icons/svg/mystery-man.svg") }),
  sight: object({ enabled: false }),
  flags: object(),
  bar1: object({ attribute: session.manifest.primaryTokenAttribute ?? null }),
  bar2: object({ attribute: session.manifest.secondaryTokenAttribute ?? null }),
});

export const deletedTokens = new Set<TokenDocument>();

/** Types: client/documents/token. */
export class TokenDocument extends Document {
  static override documentName = "Token";
  declare parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare texture: { src: string };
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare private synthetic?: Actor;
  declare private placeable?: Token;

  static override defineSchema(): Schema {
    return {
      _id: new DocumentIdField(),
      ...tokenAppearance(),
      actorId: new DocumentIdField(),
      delta: object(),
      x: number(0),
      y: number(0),
      elevation: number(0),
      hidden: flag(),
      sort: number(0),
    };
  }
  static async createCombatants(tokens: TokenDocument[], { combat = world.combats.viewed } = {}) {
    if (!combat && !currentUser().isGM)
      throw new Error("There is no active Combat Encounter in the currently viewed Scene.");
    combat ??= (await getDocumentClass("Combat").create({ active: true })) as Combat;
    const joining = tokens.filter((token) => !combat.getCombatantsByToken(token).length);
    return combat.createEmbeddedDocuments(
      "Combatant",
      joining.map(({ id, parent, actorId, hidden }) => ({
        tokenId: id,
        sceneId: parent?.id,
        actorId,
        hidden,
      })),
    );
  }

  override _initialize(): void {
    super._initialize();
    this.followBaseActor(false);
  }
  followBaseActor(render = true): void {
    if (!this.synthetic || !this.baseActor) return;
    this.synthetic.replaceSource(applyDelta(this.baseActor._source, asData(this._source.delta)));
    if (render) this.synthetic.render();
  }

  get baseActor() {
    return world.actors.get(this.actorId) ?? null;
  }
  get isLinked() {
    return this.actorLink;
  }
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    return (this.synthetic ??= new (getDocumentClass("Actor"))(
      applyDelta(base._source, asData(this._source.delta)),
      { parent: this },
    ) as Actor);
  }
  get object(): Token | null {
    return this.parent?.active ? (this.placeable ??= new Token(this)) : null;
  }
  get combatant(): Combatant | null {
    return world.combats.viewed?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }
  override getUserLevel(user: User = currentUser()) {
    return this.actor?.getUserLevel(user) ?? 0;
  }
  hasStatusEffect(id: string) {
    return this.actor?.statuses.has(id) ?? false;
  }

  /** A bar can be edited only if its `value` is a number in the schema. */
  getBarAttribute(bar: string, { alternative }: { alternative?: string } = {}) {
    const attribute = alternative ?? (getProperty(this, `${bar}.attribute`) as string | null);
    if (!attribute || !this.actor) return null;
    const found = getProperty(this.actor.system, attribute);
    const editable = (path: string) => this.actor?.typeModel?.schema.getField(path) instanceof NumberField;
    if (typeof found === "number")
      return { type: "value", attribute, value: found, editable: editable(attribute) };
    if (!isPlain(found) || !("value" in found && "max" in found)) return null;
    return {
      type: "bar",
      attribute,
      value: Number(found.value),
      max: Number(found.max),
      editable: editable(`${attribute}.value`),
    };
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }

  /** A deleted token leaves its fights. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    deletedTokens.add(this);
    this.placeable?.destroy();
    for (const app of Object.values(this.synthetic?.apps ?? {})) void app.close();
    if (userId !== session.userId) return;
    for (const combat of world.combats)
      void combat.deleteEmbeddedDocuments(
        "Combatant",
        combat.getCombatantsByToken(this).map(({ id }) => id),
      );
  }
}

/** Types: client/documents/scene. Every user views the active scene. */
export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare tokens: DocumentCollection<TokenDocument>;
  declare grid: Grid;
  static override defineSchema(): Schema {
    const {
      type = 1,
      distance = 1,
      units = "",
    } = session.manifest.grid as { type?: number; distance?: number; units?: string };
    return {
      ...filed(),
      active: flag(),
      width: number(4000),
      height: number(3000),
      tokens: new EmbeddedField("Token"),
      grid: new SchemaField({
        type: number(type),
        size: number(100),
        distance: number(distance),
        units: text(units),
      }),
    };
  }
  override prepareBaseData(): void {
    this.grid = new Grid(asData(this._source.grid));
  }
  get isView() {
    return this.active;
  }
  async activate() {
    await Scene.updateDocuments(world.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }
}
