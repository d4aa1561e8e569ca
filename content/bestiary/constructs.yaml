folder: { en: Constructs, ru: Конструкты }
creatureType: constructs
tint: steel
entries:
  clockwork-sentry:
    name: { en: Clockwork sentry, ru: Заводной часовой }
    icon: spider-bot
    attributes: { st: 8, dx: 12, iq: 4, ht: 11, will: 10, per: 13 }
    skills: { shooting: 2, brawling: 0 }
    bonus: { dr: 2 }
    size: 6
    minion: true
    carries: [unliving, mindless]
    naturalWeapons:
      spring-dart:
        name: { en: Spring dart, ru: Пружинный дротик }
        icon: dart
        system:
          { skill: shooting, damage: 1d6+1, damageType: piercing, ranged: true, static: true, accuracy: 2 }
    text:
      en: A brass thing the size of a dog, still walking the round that it was set three centuries ago. It ticks faster when it sees you. It shoots whoever is nearest and never leaves its corridor.
      ru: Латунная штуковина с собаку величиной до сих пор обходит дозором путь, заданный триста лет назад. Завидев вас, тикает чаще. Стреляет в ближайшего и никогда не покидает своего коридора.

  animated-armour:
    name: { en: Animated armour, ru: Оживший доспех }
    icon: black-knight-helm
    attributes: { st: 12, dx: 10, iq: 4, ht: 12, will: 10, per: 10 }
    skills: { swords: 4 }
    bonus: { dr: 4 }
    speed: 25
    minion: true
    horror: "1"
    carries: [sword, unliving, mindless]
    text:
      en: The knight crumbled long ago; the habit of duty did not. It salutes before it attacks, and stands aside for anyone who wears its lord's colours.
      ru: Рыцарь давно истлел, а привычка к службе осталась. Перед атакой отдаёт честь и пропускает всякого, кто носит цвета его господина.

  stone-golem:
    name: { en: Stone golem, ru: Каменный голем }
    icon: golem-head
    attributes: { st: 20, dx: 8, iq: 3, ht: 14, will: 10, per: 8 }
    skills: { brawling: 5 }
    bonus: { hp: 20, dr: 5, defence: -1 }
    size: 24
    speed: 20
    minion: true
    horror: "1"
    carries: [unliving, mindless, fire-resistance]
    naturalWeapons:
      fist:
        name: { en: Stone fist, ru: Каменный кулак }
        icon: fist
        system:
          {
            damage: 2d6+3,
            damageType: bludgeoning,
            static: true,
            crushing: true,
            riders: [{ status: prone, save: st }],
          }
    text:
      en: It obeys the last order given, to the letter. Light weapons only scratch it and nobody can hold it, but it is slow, and the order is carved on its back for anyone brave enough to read.
      ru: Исполняет последний приказ, и притом буквально. Лёгкое оружие его лишь царапает, удержать его невозможно, но он медлителен, а приказ высечен у него на спине — читай, кто смел.
