folder: { en: Outsiders, ru: Пришельцы }
creatureType: outsiders
tint: night
entries:
  thorn-fairy:
    name: { en: Thorn fairy, ru: Терновая фея }
    icon: fairy
    attributes: { st: 5, dx: 15, iq: 11, ht: 11, will: 12, per: 13 }
    skills: { magicAttack: 0, stealth: 2, artistry: 2 }
    bonus: { defence: 1 }
    size: 2
    speed: 40
    minion: true
    naturalWeapons:
      elf-shot:
        name: { en: Elf-shot, ru: Колдовская заноза }
        icon: thorned-arrow
        system:
          {
            skill: magicAttack,
            damage: 1d6,
            damageType: piercing,
            ranged: true,
            magical: true,
            static: true,
            accuracy: 1,
          }
    powers:
      glamour:
        name: { en: Glamour, ru: Морок }
        icon: sparkles
        system:
          {
            manoeuvre: attack,
            reach: ranged,
            check: artistry,
            ignoresDefence: true,
            spell: true,
            words: true,
            mpCost: 3,
            riders: [{ status: charmed, unit: minutes, save: will }],
          }
    text:
      en: "A hand high, lovely, and keeping count of every twig you have broken. Hard to hit and easy to kill, she would rather bargain: a name, a memory or a year will do."
      ru: "Ростом с ладонь, прелестна и помнит каждую сломанную вами ветку. Попасть в неё трудно, убить легко, поэтому она охотнее торгуется: сойдёт имя, воспоминание или год жизни."

  storm-elemental:
    name: { en: Storm elemental, ru: Грозовой элементаль }
    icon: tornado
    attributes: { st: 10, dx: 14, iq: 6, ht: 12, will: 10, per: 12 }
    skills: { magicAttack: 1 }
    bonus: { hp: 8 }
    size: 14
    speed: 50
    carries: [unliving, incorporeal]
    naturalWeapons:
      arc:
        name: { en: Arc, ru: Разряд }
        icon: lightning-arc
        system:
          {
            skill: magicAttack,
            damage: 1d6+3,
            damageType: lightning,
            ranged: true,
            magical: true,
            static: true,
            riders: [{ status: electrified, save: ht }],
          }
    text:
      en: A scrap of foreign weather, shut in under our sky and furious about it. It strikes at whoever carries the most metal, and its arc shakes weapons out of hands.
      ru: Клочок чужой непогоды, запертый под нашим небом и оттого бешеный. Бьёт того, на ком больше железа, и разрядом выбивает оружие из рук.

  earth-elemental:
    name: { en: Earth elemental, ru: Земляной элементаль }
    icon: rock-golem
    attributes: { st: 16, dx: 9, iq: 5, ht: 14, will: 10, per: 9 }
    skills: { brawling: 4, stealth: 3 }
    bonus: { hp: 12, dr: 3, defence: -1 }
    size: 20
    speed: 25
    carries: [unliving]
    naturalWeapons:
      slam:
        name: { en: Rockfall, ru: Обвал }
        icon: falling-rocks
        system:
          {
            damage: 1d6,
            damageType: bludgeoning,
            crushing: true,
            riders: [{ status: prone, save: st, saveModifier: 2 }],
          }
    text:
      en: Until it moves, it is part of the wall, so it often goes first. It wades into the thickest group and flattens whoever stands there. It will not follow anyone over running water.
      ru: Пока не шевельнётся, он часть стены, поэтому часто ходит первым. Идёт в самую гущу и плющит всех подряд. Через текучую воду за вами не пойдёт.
