folder: { en: Humanoid monsters, ru: Гуманоидные монстры }
creatureType: humanoidMonsters
tint: moss
entries:
  goblin:
    name: { en: Goblin, ru: Гоблин }
    icon: goblin-head
    attributes: { st: 9, dx: 12, iq: 8, ht: 10, will: 8, per: 11 }
    skills: { swords: 1, stealth: 2, brawling: 0 }
    size: 7
    minion: true
    carries: [short-sword, padded-jacket]
    text:
      en: "One goblin is a nuisance. Five are a lesson in surrounding: they all go for the same target, and each good swing lowers its Defence for the next. They run when half have fallen."
      ru: "Один гоблин — досада. Пятеро — урок окружения: все бросаются на одного, и каждый удачный замах снижает его КЗ для следующего. Потеряв половину своих, разбегаются."

  goblin-slinger:
    name: { en: Goblin slinger, ru: Гоблин-пращник }
    icon: goblin
    attributes: { st: 9, dx: 13, iq: 8, ht: 9, will: 8, per: 12 }
    skills: { shooting: 1, daggers: 0, stealth: 2 }
    size: 7
    minion: true
    carries: [sling, sling-bullets, dagger]
    text:
      en: Keeps to the back, picks the target with the least armour, and is the first to know the way out.
      ru: Держится позади, целит в того, на ком меньше брони, и первым узнаёт, где выход.

  goblin-chief:
    name: { en: Goblin chief, ru: Вожак гоблинов }
    icon: barbute
    attributes: { st: 11, dx: 12, iq: 10, ht: 12, will: 10, per: 11 }
    skills: { axesMaces: 3, brawling: 1, artistry: 1 }
    bonus: { hp: 3 }
    size: 8
    carries: [mace, leather-armour, round-shield, healing-potion]
    text:
      en: Chief because he owns the helmet. He fights well while his band is watching and surrenders with great dignity when it is not.
      ru: Он вожак, потому что шлем — его. Хорошо дерётся, пока шайка смотрит, и с большим достоинством сдаётся, когда смотреть некому.

  troll:
    name: { en: Troll, ru: Тролль }
    icon: troll
    attributes: { st: 16, dx: 11, iq: 7, ht: 14, will: 9, per: 10 }
    skills: { brawling: 3, artistry: 0 }
    bonus: { hp: 14, dr: 2 }
    size: 20
    horror: "1"
    carries: [all-out-double, fears-fire]
    naturalWeapons:
      claws:
        name: { en: Claws, ru: Когти }
        icon: claws
        system: { damage: 1d6 }
    powers:
      regrowth:
        name: { en: Regrowth, ru: Регенерация }
        icon: regeneration
        system: { manoeuvre: ready, healing: 1d6, usesPerDay: 3 }
    text:
      en: Nine feet of appetite whose wounds close as you watch. It is not as stupid as it looks, and a good story has bought more than one life. It dreads fire.
      ru: "Девять футов аппетита, на которых раны затягиваются на глазах. Не так глуп, как кажется: хорошей историей у тролля выкупили не одну жизнь. Боится огня."
