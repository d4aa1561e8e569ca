import { SHEET_DEFAULTS, STARTING_ATTRIBUTE } from "../rules/character/create";
import { defenceOf, drOf, MELEE, RANGED } from "../rules/character/defence";
import { MAX_HORROR, READ, STORE, type StoredPool } from "../rules/character/pools";
import { profileOf, type Profile } from "../rules/character/profile";
import { abilityOf } from "../rules/character/skills";
import { FRESH_VITALS, type Character, type Sheet, type Skill, type Vitals } from "../rules/model/character";
import {
  ATTRIBUTES,
  CREATURE_TYPES,
  SKILL_IDS,
  SKILLS,
  type Attribute,
  type SkillId,
} from "../rules/model/ids";
import { readEffects } from "./effects";
import {
  decimal,
  eachOf,
  flag,
  group,
  html,
  LIMITS,
  listOf,
  oneOf,
  record,
  signed,
  stamped,
  text,
  whole,
  type Schema,
} from "./fields";
import { EditableModel, type Changes } from "./gates-model";
import { ruleSettings } from "./settings";

const POOLS = Object.keys(STORE) as StoredPool[];

interface Pool {
  value: number;
  max: number;
}

type StoredSkill = Omit<Skill, "attribute">;

/** A skill that the table has added (C2). */
export interface OwnSkill extends Skill {
  id: string;
}

/** Always null in the source: what is typed there is turned into `vitals` before it is saved. */
const poolValue = () => whole(null, -LIMITS.amount, LIMITS.amount);
const skillFields = (): Schema => ({
  modifier: whole(null, -LIMITS.modifier, LIMITS.modifier),
  bonus: signed(),
  label: text(),
});

function vitalsFields(): Schema {
  const fields = Object.entries(FRESH_VITALS).map(([key, initial]) => {
    if (Array.isArray(initial)) return [key, listOf(key === "owed" ? record() : text())];
    return [key, typeof initial === "boolean" ? flag() : decimal(initial as number | null)];
  });
  return { ...(Object.fromEntries(fields) as Schema), tempHp: whole(0, 0, LIMITS.amount) };
}

/** Both actor types. They differ in their sheet, their side in a fight and who makes their rolls. */
export class CharacterModel extends EditableModel<Actor.Implementation> {
  static override kind = "actor" as const;
  declare attributes: Record<Attribute, { base: number; bonus: number; value: number }>;
  declare skills: Record<SkillId, StoredSkill & { level: number }>;
  declare ownSkills: (OwnSkill & { level: number })[];
  declare hp: Pool & { bonus: number };
  declare mp: Pool & { bonus: number };
  declare sanity: Pool & { start: number; mythos: number; psychoanalysis: number };
  declare horror: Pool;
  declare defence: { bonus: number; melee: number; ranged: number };
  declare dr: { bonus: number; value: number };
  declare level: number;
  declare size: number;
  declare speed: number;
  declare minion: boolean;
  declare creatureType: Sheet["creatureType"];
  declare sight: Pick<Sheet, "sanityLoss" | "horror">;
  declare biography: string;
  declare vitals: Vitals;

  /** The character as the rules see it, and what they derive from it. */
  declare snapshot: Character;
  declare profile: Profile;

  static override defineSchema(): Schema {
    return stamped({
      attributes: eachOf(ATTRIBUTES, () =>
        group({ base: whole(STARTING_ATTRIBUTE, 1, LIMITS.score), bonus: signed() }),
      ),
      skills: eachOf(SKILL_IDS, () => group(skillFields())),
      ownSkills: listOf(group({ id: text(), attribute: oneOf(ATTRIBUTES, "iq"), ...skillFields() })),
      hp: group({ value: poolValue(), bonus: signed() }),
      mp: group({ value: poolValue(), bonus: signed() }),
      sanity: group({ value: poolValue(), mythos: whole(0, 0, 99), psychoanalysis: whole(0, 0, 100) }),
      horror: group({ value: poolValue() }),
      defence: group({ bonus: signed() }),
      dr: group({ bonus: signed() }),
      level: whole(SHEET_DEFAULTS.level, 1, LIMITS.modifier),
      size: whole(SHEET_DEFAULTS.size, 1, LIMITS.score),
      speed: whole(SHEET_DEFAULTS.speed, 0, LIMITS.score),
      minion: flag(),
      creatureType: oneOf(CREATURE_TYPES, ""),
      sight: group({ sanityLoss: text(), horror: text() }),
      biography: html(),
      vitals: group(vitalsFields()),
    });
  }

  /** Prepared values for what rules only read; source values for what they write. */
  #takeSnapshot(): Character {
    const { parent: actor, attributes, level, size, speed, minion, creatureType } = this;
    const skills: Record<string, Skill> = {};
    for (const id of SKILL_IDS) skills[id] = { ...this.skills[id], attribute: SKILLS[id] };
    for (const skill of this.ownSkills) skills[skill.id] ??= skill;
    const { mythos, psychoanalysis } = this.sanity;
    const bonus = { hp: this.hp.bonus, mp: this.mp.bonus, defence: this.defence.bonus, dr: this.dr.bonus };
    return {
      id: actor.uuid,
      type: actor.type === "character" ? "character" : "npc",
      sheet: {
        attributes,
        skills,
        bonus,
        level,
        size,
        speed,
        minion,
        creatureType,
        mythos,
        psychoanalysis,
        ...this.sight,
      },
      // A deep copy, because an update refills the source's arrays in place.
      vitals: foundry.utils.deepClone(this._source.vitals as Vitals),
      items: actor.items.contents.flatMap((item) => item.snapshot ?? []),
      effects: readEffects(actor),
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const character = this.#takeSnapshot();
    const profile = profileOf(character, ruleSettings());
    // Not enumerable: Foundry and modules walk `system` to list token bars and to copy roll data.
    Object.defineProperties(this, {
      snapshot: { value: character, configurable: true },
      profile: { value: profile, configurable: true },
    });
    for (const id of ATTRIBUTES) this.attributes[id].value = profile.attributes[id];
    for (const id of SKILL_IDS) this.skills[id].level = abilityOf(character, profile, id).level;
    for (const skill of this.ownSkills) skill.level = abilityOf(character, profile, skill.id).level;
    const max = { hp: profile.maxHp, mp: profile.maxMp, sanity: profile.maxSanity, horror: MAX_HORROR };
    for (const pool of POOLS)
      Object.assign(this[pool], { value: READ[pool](character, profile), max: max[pool] });
    this.sanity.start = profile.startSanity;
    this.defence.melee = defenceOf(character, profile, MELEE).value;
    this.defence.ranged = defenceOf(character, profile, RANGED).value;
    this.dr.value = drOf(character, profile).value;
    // Implied statuses count for core's vision and for modules too.
    for (const status of profile.statuses.keys()) this.parent.statuses.add(status);
  }

  #with(system: object | undefined): CharacterModel {
    return this.parent.clone({ system: foundry.utils.deepClone(system) } as Actor.CreateData).system;
  }

  /** Turns the pool values in `system` into what is stored, measured against the maximums that it brings. */
  #storePools(system: Record<string, unknown> | undefined, against: () => CharacterModel): void {
    const pools = (system ?? {}) as Partial<Record<StoredPool, { value?: number | null }>> & {
      vitals?: Partial<Vitals>;
    };
    const typed = POOLS.flatMap((pool) => {
      const value = pools[pool]?.value;
      if (value == null) return [];
      Object.assign(pools[pool] ?? {}, { value: null });
      return { pool, value };
    });
    if (!typed.length) return;
    const { snapshot, profile } = against();
    for (const { pool, value } of typed) {
      pools.vitals = { ...pools.vitals, ...STORE[pool](snapshot, profile, value, game.time.worldTime) };
    }
  }

  protected override async _preCreate(
    data: Changes,
    options: object,
    user: User,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { system } = this.parent.toObject() as Changes;
    this.#storePools(system, () => this.#with({}));
    this.parent.updateSource({ system });
    return true;
  }

  protected override async _preUpdate(
    changes: Changes,
    options: object,
    user: User,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { system } = changes;
    // A copy of the actor is dear, and only another field can move a maximum.
    const poolsOnly = () =>
      Object.keys(foundry.utils.flattenObject(system ?? {})).every((path) =>
        POOLS.some((pool) => path === `${pool}.value`),
      );
    this.#storePools(system, () => (poolsOnly() ? this : this.#with(system)));
    return true;
  }
}
