folder: { en: Magical plants, ru: Магические растения }
creatureType: magicalPlants
tint: moss
entries:
  predatory-vines:
    name: { en: Predatory vines, ru: Хищные лианы }
    icon: carnivorous-plant
    attributes: { st: 12, dx: 11, iq: 2, ht: 11, will: 10, per: 10 }
    skills: { brawling: 2, stealth: 3 }
    bonus: { hp: 4, defence: -1 }
    size: 14
    speed: 10
    minion: true
    carries: [mindless, fears-fire]
    naturalWeapons:
      tendril:
        name: { en: Tendril, ru: Плеть }
        icon: vine-whip
        system: { damage: 1d6, damageType: bludgeoning, riders: [{ status: grappled, save: dx }] }
    text:
      en: The greenest spot in any ruin, for a reason. They lash, coil and tighten; a dagger serves better than a sword once they have you.
      ru: Самое зелёное место в любых развалинах, и неспроста. Хлещут, обвивают, сжимают; если схватили, кинжал полезнее меча.

  predatory-mushroom:
    name: { en: Predatory mushroom, ru: Хищный гриб }
    icon: spotted-mushroom
    attributes: { st: 10, dx: 9, iq: 2, ht: 12, will: 10, per: 9 }
    skills: { brawling: 3, throwing: 4 }
    bonus: { defence: -1 }
    size: 8
    speed: 5
    minion: true
    horror: "1"
    carries: [mindless, fears-fire]
    naturalWeapons:
      maw:
        name: { en: Gilled maw, ru: Пластинчатая пасть }
        icon: mushroom-gills
        system: { damage: 1d6+1, damageType: poison }
    powers:
      spores:
        name: { en: Spores, ru: Споры }
        icon: poison-cloud
        system:
          {
            manoeuvre: attack,
            reach: ranged,
            check: throwing,
            ignoresDefence: true,
            usesPerDay: 2,
            riders: [{ status: poisoned, unit: minutes, duration: "10", save: ht }],
          }
    text:
      en: Waist-high, and very like the edible kind until it turns to face you. A Naturalist check tells them apart in time.
      ru: По пояс человеку и очень похож на съедобный, пока не повернётся к вам. Проверка Натуралиста поможет заметить разницу вовремя.

  treant:
    name: { en: Treant, ru: Древень }
    icon: evil-tree
    attributes: { st: 20, dx: 8, iq: 11, ht: 15, will: 14, per: 11 }
    skills: { brawling: 6, naturalist: 4 }
    bonus: { hp: 20, dr: 4, defence: -2 }
    size: 30
    speed: 20
    carries: [growth, fears-fire]
    naturalWeapons:
      bough:
        name: { en: Bough, ru: Сук }
        icon: tree-branch
        system: { damage: 2d6+4, damageType: bludgeoning, static: true, crushing: true }
    text:
      en: It remembers the forest that stood here, and who cut it. It will talk, slowly, with anyone who has put down the axe.
      ru: Помнит лес, который здесь стоял, и тех, кто его срубил. Готов поговорить — неспешно — со всяким, кто отложит топор.
