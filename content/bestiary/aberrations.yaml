folder: { en: Aberrations, ru: Аберрации }
creatureType: aberrations
tint: sea
entries:
  fire-slime:
    name: { en: Fire slime, ru: Огненный слизень }
    icon: slime
    attributes: { st: 10, dx: 12, iq: 2, ht: 14, will: 10, per: 8 }
    skills: { brawling: 1 }
    size: 8
    speed: 15
    minion: true
    carries: [mindless, fire-born]
    naturalWeapons:
      touch:
        name: { en: Searing touch, ru: Обжигающее касание }
        icon: gooey-molecule
        system:
          {
            damage: 1d6,
            damageType: fire,
            static: true,
            riders: [{ status: burning, save: dx, saveModifier: 2 }],
          }
    text:
      en: A puddle of live slag that flows away from a blade. It leaves a trail of glass and creeps toward anything that will burn.
      ru: Лужа живого шлака, которая утекает из-под клинка. Оставляет стеклянный след и ползёт ко всему, что горит.
    printed:
      en: Defence 3.
      ru: КЗ 3.

  spawn-of-the-deep:
    name: { en: Spawn of the deep, ru: Отродье из глубин }
    icon: fish-monster
    attributes: { st: 11, dx: 11, iq: 9, ht: 12, will: 11, per: 11 }
    skills: { polearms: 3, brawling: 1, throwing: 1, athletics: 3 }
    bonus: { hp: 2, dr: 1 }
    size: 12
    horror: "2"
    sanityLoss: 0/1d4
    carries: [spear]
    naturalWeapons:
      claws:
        name: { en: Webbed claws, ru: Перепончатые когти }
        icon: grasping-claws
        system: { damage: 1d4 }
    text:
      en: It stands like a man who has only heard about standing. Spawn fight in a silent line, spears low, and carry off the fallen alive.
      ru: Стоит как человек, который о стоянии только слышал. Отродья бьются молча, строем, опустив копья, а упавших уносят живыми.
    printed:
      en: It fights with a spear.
      ru: Сражается копьём.

  byakhee:
    name: { en: Byakhee, ru: Бьякки }
    icon: evil-bat
    attributes: { st: 14, dx: 13, iq: 9, ht: 11, will: 11, per: 13 }
    skills: { brawling: 2, stealth: 0 }
    bonus: { hp: 6, dr: 2 }
    size: 17
    speed: 60
    horror: 1d3
    sanityLoss: 1/1d6
    carries: [all-out-double]
    naturalWeapons:
      talons:
        name: { en: Talons, ru: Когти }
        icon: bird-claw
        system: { damage: 1d6 }
      bite:
        name: { en: Draining bite, ru: Кровососущий укус }
        icon: needle-jaws
        system: { damage: 1d4, damageType: piercing, riders: [{ status: bleeding, save: ht }] }
    text:
      en: It flies between the stars and smells of the cold there. The eye tries bat, wasp and carrion in turn, and gives up. Somebody has always summoned it.
      ru: "Летает меж звёзд и пахнет тамошним холодом. Глаз примеряет к нему нетопыря, осу, падаль — и сдаётся. Сам он не приходит: его всегда кто-то позвал."
    printed:
      en: Meeting it costs up to 1d6 sanity.
      ru: Встреча с ним отнимает до 1д6 рассудка.

  threshold-dweller:
    name: { en: Threshold dweller, ru: Обитатель порога }
    icon: interlaced-tentacles
    attributes: { st: 16, dx: 11, iq: 14, ht: 13, will: 16, per: 14 }
    skills: { brawling: 4, thaumatology: 1 }
    bonus: { hp: 10, dr: 2, defence: -2 }
    size: 30
    speed: 15
    horror: 1d4
    sanityLoss: 1d3/1d10
    carries: [all-out-double, glimpse-beyond]
    naturalWeapons:
      tentacle:
        name: { en: Tentacle, ru: Щупальце }
        icon: suckered-tentacle
        system:
          {
            damage: 2d6,
            damageType: bludgeoning,
            static: true,
            crushing: true,
            riders: [{ status: grappled, save: dx }],
          }
    text:
      en: It lives in the thickness of a Gate, as a worm lives in a door. What you see is the part that fits.
      ru: Живёт в толще Врат, как древоточец в двери. Вы видите лишь ту часть, которая пролезла.
