folder: { en: Magical beasts, ru: Магические животные }
creatureType: magicalBeasts
tint: leather
entries:
  hellhound:
    name: { en: Hellhound, ru: Адская гончая }
    icon: hound
    attributes: { st: 12, dx: 13, iq: 5, ht: 12, will: 10, per: 14 }
    skills: { brawling: 1, magicAttack: 0, athletics: 2 }
    bonus: { dr: 1 }
    speed: 50
    horror: "1"
    carries: [fire-resistance]
    naturalWeapons:
      bite:
        name: { en: Bite, ru: Укус }
        icon: bestial-fangs
        system:
          { damage: 1d6+1, damageType: piercing, riders: [{ status: prone, save: st, saveModifier: 2 }] }
    powers:
      breath:
        name: { en: Fiery breath, ru: Огненное дыхание }
        icon: fire-breath
        system:
          {
            manoeuvre: attack,
            reach: ranged,
            check: magicAttack,
            usesPerDay: 1,
            damage: 2d6,
            damageType: fire,
            riders: [{ status: burning, save: dx }],
          }
    text:
      en: Its tracks smoulder, and it never loses a scent. A pack breathes fire first, then drags down whoever runs.
      ru: Её следы тлеют, и со следа она не сбивается. Стая сначала дышит огнём, потом валит тех, кто побежал.

  giant-spider:
    name: { en: Giant spider, ru: Гигантский паук }
    icon: long-legged-spider
    attributes: { st: 11, dx: 13, iq: 3, ht: 11, will: 9, per: 12 }
    skills: { brawling: 1, throwing: 1, stealth: 2 }
    bonus: { dr: 1 }
    speed: 40
    horror: "2"
    naturalWeapons:
      fangs:
        name: { en: Fangs, ru: Жвалы }
        icon: insect-jaws
        system:
          {
            damage: 1d6+1,
            damageType: piercing,
            riders: [{ status: poisoned, unit: minutes, duration: "10", save: ht }],
          }
    powers:
      web:
        name: { en: Web, ru: Паутина }
        icon: spider-web
        system:
          {
            manoeuvre: attack,
            reach: ranged,
            check: throwing,
            usesPerDay: 2,
            riders: [{ status: restrained, unit: rounds, duration: 1d3, save: st }],
          }
    text:
      en: It waits on the ceiling, webs the last in line and bites once the others have walked on. Some of the bundles in its larder still have purses.
      ru: Ждёт на потолке, опутывает замыкающего и кусает, когда остальные уйдут вперёд. У иных коконов в его кладовой сохранились кошельки.

  basilisk:
    name: { en: Basilisk, ru: Василиск }
    icon: horned-reptile
    attributes: { st: 14, dx: 10, iq: 3, ht: 14, will: 12, per: 13 }
    skills: { brawling: 3 }
    bonus: { hp: 8, dr: 3 }
    size: 14
    speed: 20
    horror: "2"
    naturalWeapons:
      bite:
        name: { en: Bite, ru: Укус }
        icon: croc-jaws
        system:
          {
            damage: 1d6,
            damageType: piercing,
            riders: [{ status: poisoned, unit: minutes, duration: "10", save: ht }],
          }
    powers:
      gaze:
        name: { en: Stone gaze, ru: Каменящий взгляд }
        icon: snake-totem
        system:
          {
            manoeuvre: concentrate,
            reach: ranged,
            check: will,
            ignoresDefence: true,
            usesPerDay: 3,
            riders: [{ status: petrified, unit: hours, duration: 1d4, save: ht }],
          }
    text:
      en: The statues round its lair are very lifelike and partly eaten. Its gaze takes a whole turn; whoever fails an HT save is stone for 1d4 hours.
      ru: Статуи у его логова совсем как живые и местами надкусаны. Взгляд занимает весь ход; проваливший спасбросок ЗД каменеет на 1д4 часа.
