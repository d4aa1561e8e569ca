import { asData, type Data } from "../../shared/objects";
import { requireGeneration, session } from "../core/session";
import { settings } from "../core/settings";
import {
  ArrayField,
  HTMLField,
  SchemaField,
  StringField,
  DocumentIdField,
  type Schema,
} from "../data/fields";
import { Roll } from "../dice/roll";
import { controlledTokens } from "../hud/token";
import { renderMessage } from "../sidebar/chat/message";
import type { Actor } from "./actor";
import type { Operation } from "./backend";
import { Document } from "./document";
import { currentUser, world } from "./registry";
import type { TokenDocument } from "./scene";
import { author, common, flag, number, text, typed } from "./schema";
import type { User } from "./user";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}
export const ROLL_MODES: Record<string, string> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
};

class JsonField extends StringField {
  protected override _cast(value: unknown) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}

function address(data: Data, mode: string | undefined): Data {
  if (!mode || ![...Object.values(ROLL_MODES), "ic"].includes(mode))
    throw new Error("Unknown message visibility mode");
  const given = data.whisper as string[] | undefined;
  const gms = given?.length ? given : ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  return Object.assign(data, {
    whisper: mode === "self" ? [session.userId] : ["gm", "blind"].includes(mode) ? gms : [],
    blind: mode === "blind",
  });
}

/** Types of both generations: client/documents/chat-message. */
export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      style: number(0),
      author: author(),
      timestamp: Object.assign(number(), { initial: Date.now }),
      title: text(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: flag(),
      rolls: new ArrayField(new JsonField()),
      sound: new StringField({ nullable: true, initial: null }),
      emote: flag(),
    };
  }
  static applyRollMode(data: Data, mode: string) {
    requireGeneration(13, "ChatMessage.applyRollMode");
    return address(data, ROLL_MODES[mode === "roll" ? (settings.get("core", "rollMode") as string) : mode]);
  }
  static applyMode(data: Data, mode?: string) {
    requireGeneration(14, "ChatMessage.applyMode");
    return address(data, mode ?? (settings.get("core", "messageMode") as string));
  }
  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (["gm", "dm"].includes(wanted)) return world.users.filter((user) => user.isGM);
    return wanted === "players"
      ? world.users.players
      : world.users.filter((user) =>
          [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
        );
  }
  static getSpeaker({
    actor,
    token,
    alias,
  }: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    token ??= actor
      ? (actor.token ?? (actor.getActiveTokens(false, true)[0] as TokenDocument | undefined))
      : controlledTokens()[0]?.document;
    actor ??= token ? token.actor : currentUser().character;
    return {
      scene: token?.parent?.id ?? world.scenes.active?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? currentUser().name,
    };
  }
  static getSpeakerActor(speaker: Speaker) {
    return (
      world.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.actor ??
      world.actors.get(speaker.actor) ??
      null
    );
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }
  get alias() {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }
  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get isAuthor() {
    return this._source.author === session.userId;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  /** Everyone sees that a private roll was made. */
  override get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(session.userId);
  }
  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(session.userId) || (this.isAuthor && !this.blind);
  }
  override getUserLevel(user: User = currentUser()) {
    return user.id === this._source.author ? 3 : 0;
  }
  applyRollMode(mode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
  }
  applyMode(mode?: string): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  }
  getRollData() {
    return asData(this.speakerActor?.getRollData());
  }
  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return renderMessage(this, options);
  }

  override async _preCreate(data: Data, options: Operation, user: User) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // Only the option counts, never the mode that the user has picked (foundryvtt issue 11442).
    if (options.rollMode && this.isRoll) this.applyRollMode(options.rollMode as string);
    if (options.messageMode) this.applyMode(options.messageMode as string);
    return undefined;
  }
}
