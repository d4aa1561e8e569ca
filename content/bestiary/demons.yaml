folder: { en: Demons, ru: Демоны }
creatureType: demons
tint: blood
entries:
  imp:
    name: { en: Imp, ru: Имп }
    icon: imp-laugh
    attributes: { st: 6, dx: 14, iq: 11, ht: 10, will: 10, per: 12 }
    skills: { brawling: 0, magicAttack: 0, stealth: 2, sleightOfHand: 2 }
    size: 4
    speed: 40
    minion: true
    horror: "1"
    carries: [fire-resistance]
    naturalWeapons:
      sting:
        name: { en: Sting, ru: Жало }
        icon: scorpion-tail
        system:
          {
            damage: 1d4+1,
            damageType: piercing,
            static: true,
            riders: [{ status: poisoned, unit: rounds, duration: "3", save: ht }],
          }
      ember:
        name: { en: Ember, ru: Уголёк }
        icon: small-fire
        system:
          { skill: magicAttack, damage: 1d6, damageType: fire, ranged: true, magical: true, static: true }
    text:
      en: A small demon with a large opinion of itself. It steals the key, puts out the lamp and offers to sell you both.
      ru: Мелкий демон с большим самомнением. Крадёт ключ, гасит лампу и предлагает купить и то и другое.

  succubus:
    name: { en: Succubus, ru: Суккуб }
    icon: devil-mask
    attributes: { st: 11, dx: 14, iq: 13, ht: 12, will: 14, per: 13 }
    skills: { brawling: 2, artistry: 3, thaumatology: 1 }
    bonus: { hp: 7, dr: 1 }
    horror: "1"
    sanityLoss: 0/1d3
    carries: [fire-resistance]
    naturalWeapons:
      kiss:
        name: { en: Draining kiss, ru: Иссушающий поцелуй }
        icon: lips
        system: { damage: 1d6+2, damageType: corruption, magical: true, static: true }
    powers:
      allure:
        name: { en: Allure, ru: Соблазн }
        icon: charm
        system:
          {
            manoeuvre: attack,
            reach: ranged,
            check: artistry,
            ignoresDefence: true,
            spell: true,
            words: true,
            mpCost: 3,
            riders: [{ status: charmed, unit: hours, save: will, saveModifier: -2 }],
          }
    text:
      en: It wears the face that you miss most. It charms the strongest first, so that they cannot raise a hand to it; what its kiss takes from maximum HP is slow to return.
      ru: Носит лицо, по которому вы тоскуете сильнее всего. Первым очаровывает самого сильного, чтобы тот не поднял руки; отнятый поцелуем максимум ЕЖ возвращается нескоро.

  gate-reaver:
    name: { en: Gate reaver, ru: Жнец Врат }
    icon: horned-skull
    attributes: { st: 16, dx: 13, iq: 10, ht: 14, will: 14, per: 12 }
    skills: { polearms: 3, brawling: 2, artistry: 3 }
    bonus: { hp: 24, dr: 3 }
    size: 20
    horror: 1d4
    sanityLoss: 1/1d6
    carries: [all-out-double, fire-born]
    naturalWeapons:
      scythe:
        name: { en: Burning scythe, ru: Пылающая коса }
        icon: scythe
        system:
          {
            skill: polearms,
            damage: 2d6+2,
            magical: true,
            static: true,
            riders: [{ status: burning, save: dx, saveModifier: 2 }],
          }
    powers:
      roar:
        name: { en: Roar, ru: Рёв }
        icon: shouting
        system:
          {
            manoeuvre: ready,
            reach: ranged,
            usesPerDay: 2,
            horror: "1",
            riders: [{ status: frightened, unit: rounds, duration: "2", save: will }],
          }
    text:
      en: The first thing through when a Gate opens wide, sent to clear the threshold. It is a match for a whole party. Cold hurts it; little else does.
      ru: "Первым выходит из распахнутых Врат: его посылают расчистить порог. Стоит целого отряда. Холод его ранит, а прочее — с трудом."
