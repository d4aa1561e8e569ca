folder: { en: Melee weapons, ru: Оружие ближнего боя }
type: weapon
tint: steel
entries:
  dagger:
    name: { en: Dagger, ru: Кинжал }
    icon: plain-dagger
    system: { skill: daggers, damage: 1d6, damageType: piercing, thrown: true, weight: 0.4 }
    text:
      en: A hand's length of steel. It can be thrown, and it is the one blade that works well in a grapple.
      ru: Пядь доброй стали. Его можно метнуть, и это единственный клинок, которым удобно бить в захвате.

  serrated-knife:
    name: { en: Serrated knife, ru: Зазубренный нож }
    icon: bowie-knife
    system:
      { skill: daggers, damage: 1d4, weight: 0.4, riders: [{ status: bleeding, save: ht, saveModifier: 2 }] }
    text:
      en: It tears more than it cuts. Whoever is hit makes an HT save at +2 or starts to bleed.
      ru: Не столько режет, сколько рвёт. Раненый делает спасбросок ЗД с +2, иначе истекает кровью.

  warded-dagger:
    name: { en: Warded dagger, ru: Заговорённый кинжал }
    icon: sacrificial-dagger
    system: { skill: daggers, damage: 1d6+1, damageType: piercing, magical: true, weight: 0.4 }
    text:
      en: The blade stays cold by any fire. It is magical, and wounds what plain steel only passes through.
      ru: Клинок остаётся холодным у любого огня. Он магический и ранит тех, сквозь кого простая сталь проходит.

  short-sword:
    name: { en: Short sword, ru: Короткий меч }
    icon: gladius
    system: { skill: swords, damage: 1d6+1, weight: 0.9 }
    text:
      en: Made for corridors, stairs and other places with no room to swing.
      ru: Создан для коридоров, лестниц и прочих мест, где не размахнуться.

  sword:
    name: { en: Sword, ru: Меч }
    icon: broadsword
    system: { skill: swords, damage: 1d6+2, weight: 1.4 }
    text:
      en: The usual companion of anyone who goes through a Gate and means to come back.
      ru: Обычный спутник всякого, кто уходит за Врата и намерен вернуться.

  rapier:
    name: { en: Rapier, ru: Рапира }
    icon: piercing-sword
    system:
      { skill: swords, damage: 1d6, damageType: piercing, weight: 1, modifiers: [{ on: parry, value: 1 }] }
    text:
      en: "Light enough to be everywhere at once: +1 to parry while it is in hand."
      ru: "Так легка, что поспевает всюду: +1 к парированию, пока она в руке."

  gatewarden-blade:
    name: { en: Gatewarden's blade, ru: Клинок привратника }
    icon: rune-sword
    system:
      {
        skill: swords,
        damage: 1d6+2,
        magical: true,
        weight: 1.4,
        modifiers: [{ on: damage, value: 2, of: [demons, aberrations] }],
      }
    text:
      en: Forged from the hinge of a closed Gate. While it is in hand, you deal +2 damage to demons and aberrations.
      ru: Выкован из петли закрытых Врат. Пока он в руке, вы наносите +2 урона демонам и аберрациям.

  club:
    name: { en: Club, ru: Дубинка }
    icon: wood-club
    system: { skill: axesMaces, damage: 1d6, damageType: bludgeoning, weight: 1.2 }
    text:
      en: Grows on trees.
      ru: Растёт на деревьях.

  hatchet:
    name: { en: Hatchet, ru: Топорик }
    icon: hatchet
    system: { skill: axesMaces, damage: 1d6+1, thrown: true, weight: 1 }
    text:
      en: Splits firewood, doors and helmets, and flies well enough.
      ru: Колет дрова, двери и шлемы, да и летает сносно.

  battle-axe:
    name: { en: Battle axe, ru: Боевой топор }
    icon: battered-axe
    system: { skill: axesMaces, damage: 2d4+1, weight: 2.5 }
    text:
      en: A heavy head on a short haft, leaving one hand for a shield.
      ru: "Тяжёлое лезвие на коротком топорище: вторая рука остаётся для щита."

  mace:
    name: { en: Mace, ru: Булава }
    icon: flanged-mace
    system: { skill: axesMaces, damage: 1d6+1, damageType: bludgeoning, crushing: true, weight: 2 }
    text:
      en: "A crushing weapon: it beats down a parry instead of going round it."
      ru: "Сокрушительное оружие: парирование оно не обходит, а проламывает."

  greatsword:
    name: { en: Greatsword, ru: Двуручный меч }
    icon: two-handed-sword
    system: { skill: twoHanded, damage: 2d6+1, hands: 2, weight: 3 }
    text:
      en: As tall as its owner, and usually the more talkative of the two.
      ru: Ростом с хозяина и обычно красноречивее его.

  great-axe:
    name: { en: Great axe, ru: Секира }
    icon: battle-axe
    system: { skill: twoHanded, damage: 1d12+2, hands: 2, weight: 4 }
    text:
      en: One good blow settles the matter. Not every blow is good.
      ru: Один хороший удар решает дело. Хорошим выходит не каждый.

  maul:
    name: { en: Maul, ru: Боевой молот }
    icon: warhammer
    system: { skill: twoHanded, damage: 2d6, damageType: bludgeoning, hands: 2, crushing: true, weight: 5 }
    text:
      en: A crushing weapon that no fencing master has an answer to.
      ru: Сокрушительное оружие, против которого у учителей фехтования нет приёма.

  spear:
    name: { en: Spear, ru: Копьё }
    icon: barbed-spear
    system: { skill: polearms, damage: 1d6+1, damageType: piercing, thrown: true, weight: 1.8 }
    text:
      en: Held in one hand, or thrown once.
      ru: Им бьют с одной руки, а один раз можно и метнуть.

  quarterstaff:
    name: { en: Quarterstaff, ru: Посох }
    icon: bo
    system:
      {
        skill: polearms,
        damage: 1d6,
        damageType: bludgeoning,
        hands: 2,
        weight: 1.5,
        modifiers: [{ on: parry, value: 1 }],
      }
    text:
      en: "Tests the floor ahead and keeps teeth at a distance: +1 to parry while it is in hand."
      ru: "Им щупают пол впереди и держат чужие зубы подальше: +1 к парированию, пока он в руках."

  halberd:
    name: { en: Halberd, ru: Алебарда }
    icon: halberd
    system:
      {
        skill: polearms,
        damage: 1d10+1,
        hands: 2,
        weight: 3.5,
        riders: [{ status: prone, save: st, saveModifier: 2 }],
      }
    text:
      en: "The hook pulls a leg from under its owner: whoever is hit makes an ST save at +2 or falls."
      ru: "Крюк подсекает ноги: раненый делает спасбросок СЛ с +2, иначе падает."

  knuckles:
    name: { en: Knuckleduster, ru: Кастет }
    icon: brass-knuckles
    system: { skill: brawling, damage: 1d4+1, damageType: bludgeoning, weight: 0.3 }
    text:
      en: Fits in a pocket and improves any argument.
      ru: Помещается в кармане и придаёт веса любому доводу.

  torch:
    name: { en: Torch, ru: Факел }
    icon: torch
    system:
      {
        skill: axesMaces,
        damage: 1d3,
        damageType: fire,
        static: true,
        weight: 0.5,
        riders: [{ status: burning, save: dx, saveModifier: 3 }],
      }
    text:
      en: "An hour of light, and a weapon at need: whoever is hit makes a DX save at +3 or catches fire."
      ru: "Час света, а при нужде и оружие: после попадания цель делает спасбросок ЛВ с +3, иначе загорается."
