folder: { en: Ranged weapons, ru: Дальнобойное оружие }
type: weapon
tint: steel
entries:
  sling:
    name: { en: Sling, ru: Праща }
    icon: sling
    system:
      {
        skill: shooting,
        damage: 1d6,
        damageType: bludgeoning,
        ranged: true,
        accuracy: 1,
        ammunition: bullets,
        weight: 0.1,
      }
    text:
      en: A strap and a steady eye. It leaves a hand free.
      ru: Ремешок и верный глаз. Вторая рука остаётся свободной.

  short-bow:
    name: { en: Short bow, ru: Короткий лук }
    icon: pocket-bow
    system:
      {
        skill: shooting,
        damage: 1d6+1,
        damageType: piercing,
        hands: 2,
        ranged: true,
        accuracy: 1,
        ammunition: arrows,
        weight: 0.8,
      }
    text:
      en: A hunter's bow, short enough for a tunnel.
      ru: Охотничий лук, с которым можно развернуться и в подземелье.

  longbow:
    name: { en: Longbow, ru: Длинный лук }
    icon: bow-arrow
    system:
      {
        skill: shooting,
        damage: 1d6+2,
        damageType: piercing,
        hands: 2,
        ranged: true,
        accuracy: 2,
        ammunition: arrows,
        weight: 1.4,
      }
    text:
      en: Rewards a strong back and a moment spent on Aim.
      ru: Вознаграждает за крепкую спину и за манёвр, отданный Прицелу.

  hand-crossbow:
    name: { en: Hand crossbow, ru: Ручной арбалет }
    icon: crossbow
    system:
      {
        skill: shooting,
        damage: 1d6,
        damageType: piercing,
        ranged: true,
        static: true,
        accuracy: 1,
        ammunition: bolts,
        weight: 1.2,
      }
    text:
      en: Shot with one hand. The spring does the work, so a weak arm loses nothing.
      ru: Стреляет с одной руки. Работает пружина, так что слабый стрелок ничего не теряет.
    printed:
      en: A crossbow's damage is static.
      ru: Урон арбалета статичный.

  crossbow:
    name: { en: Crossbow, ru: Арбалет }
    icon: crossbow
    system:
      {
        skill: shooting,
        damage: 1d6+2,
        damageType: piercing,
        hands: 2,
        ranged: true,
        static: true,
        accuracy: 3,
        ammunition: bolts,
        weight: 3.5,
      }
    text:
      en: It hits as hard for a clerk as for a blacksmith, and is very accurate after Aim.
      ru: У писаря бьёт так же сильно, как у кузнеца, а после Прицела почти не мажет.
    printed:
      en: A crossbow's damage is static.
      ru: Урон арбалета статичный.

  blowpipe:
    name: { en: Blowpipe, ru: Духовая трубка }
    icon: straight-pipe
    system:
      {
        skill: shooting,
        damage: "1",
        damageType: piercing,
        ranged: true,
        static: true,
        accuracy: 1,
        ammunition: darts,
        weight: 0.3,
        riders: [{ status: poisoned, unit: minutes, duration: "10", save: ht, saveModifier: -1 }],
      }
    text:
      en: The dart is nothing; what is on it matters. The target makes an HT save at −1 or is Poisoned for 10 minutes.
      ru: Дело не в игле, а в том, чем она смазана. Цель делает спасбросок ЗД с −1, иначе отравлена на 10 минут.

  throwing-knives:
    name: { en: Throwing knives, ru: Метательные ножи }
    icon: thrown-daggers
    system:
      {
        skill: throwing,
        damage: 1d4+1,
        damageType: piercing,
        ranged: true,
        thrown: true,
        accuracy: 1,
        quantity: 5,
        weight: 0.2,
      }
    text:
      en: Five on a belt. Each throw spends one.
      ru: Пять штук на перевязи. Каждый бросок тратит один.

  javelins:
    name: { en: Javelins, ru: Сулицы }
    icon: thrown-spear
    system:
      {
        skill: throwing,
        damage: 1d6+2,
        damageType: piercing,
        ranged: true,
        thrown: true,
        accuracy: 2,
        quantity: 3,
        weight: 1,
      }
    text:
      en: Light spears, to be spent before the enemy comes close.
      ru: Лёгкие копья, которые тратят, пока враг не подошёл вплотную.

  bolas:
    name: { en: Bolas, ru: Болас }
    icon: bolas
    system:
      {
        skill: throwing,
        damage: 1d3,
        damageType: bludgeoning,
        ranged: true,
        thrown: true,
        weight: 0.8,
        riders: [{ status: prone, save: dx }],
      }
    text:
      en: Three stones on a cord. Whoever is hit makes a DX save or falls.
      ru: Три камня на шнуре. После попадания цель делает спасбросок ЛВ, иначе падает.

  spark-wand:
    name: { en: Spark wand, ru: Искровой жезл }
    icon: crystal-wand
    system:
      {
        skill: magicAttack,
        damage: 1d6,
        damageType: lightning,
        ranged: true,
        magical: true,
        static: true,
        accuracy: 1,
        weight: 0.3,
      }
    text:
      en: Costs no MP and needs no words. It smells of thunder even in its case.
      ru: Не тратит ОМ и не требует слов. Пахнет грозой даже в футляре.

  rime-staff:
    name: { en: Rime staff, ru: Посох инея }
    icon: wizard-staff
    system:
      {
        skill: magicAttack,
        damage: 1d6,
        damageType: cold,
        hands: 2,
        ranged: true,
        magical: true,
        static: true,
        accuracy: 2,
        weight: 2,
        riders: [{ status: frozen, unit: turnEnd, save: ht }],
      }
    text:
      en: Whoever is hit makes an HT save or is Frozen until the end of their next turn.
      ru: После попадания цель делает спасбросок ЗД, иначе заморожена до конца своего следующего хода.
