import { systemPath } from "../constants";
import { CharacterModel } from "../data/character-model";
import { acceptsUpdate } from "../data/gates-model";

export class GatesActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  declare system: Actor<SubType>["system"] & CharacterModel;

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = systemPath(`icons/type/${data?.type === "npc" ? "npc" : "character"}.svg`);
    return { img, texture: { src: img } };
  }

  /** False for a type that a module has added. */
  get isCharacter(): boolean {
    return (this.system as unknown) instanceof CharacterModel;
  }

  /** Its tokens on every scene. Core's own list also holds previews and tokens that have been deleted. */
  get placedTokens(): TokenDocument.Implementation[] {
    return this.getDependentTokens().filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
  }

  override async update(...args: Parameters<Actor["update"]>): Promise<this | undefined> {
    return acceptsUpdate(this.system, ...args) ? super.update(...args) : undefined;
  }

  protected override async _preCreate(
    ...args: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const { OWNER, OWNER_HOVER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const defaults =
      this.type === "character"
        ? {
            actorLink: true,
            disposition: FRIENDLY,
            displayName: HOVER,
            displayBars: OWNER,
            sight: { enabled: true },
          }
        : { actorLink: false, disposition: HOSTILE, displayName: HOVER, displayBars: OWNER_HOVER };
    this.updateSource({
      prototypeToken: foundry.utils.mergeObject(defaults, args[0].prototypeToken ?? {}),
    });
    return true;
  }

  /** Core stops a bar at 0, but HP goes below it. The model keeps each pool within its own limits. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "hp" || !isBar) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const updates = { "system.hp.value": isDelta ? this.system.hp.value + value : value };
    return this.update(updates as object);
  }
}
