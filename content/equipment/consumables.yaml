folder: { en: Consumables, ru: Расходники }
type: consumable
tint: moss
entries:
  healing-potion:
    name: { en: Healing potion, ru: Лечебное зелье }
    icon: health-potion
    system: { reach: melee, healing: 1d6+1, weight: 0.2 }
    text:
      en: Tastes of iron and nettles. Drink it, or pour it into someone beside you.
      ru: Отдаёт железом и крапивой. Можно выпить самому или влить тому, кто рядом.

  greater-healing-potion:
    name: { en: Greater healing potion, ru: Большое лечебное зелье }
    icon: heart-bottle
    system: { reach: melee, healing: 2d6+3, weight: 0.3 }
    text:
      en: Wounds close while you watch. It does not mend a trauma.
      ru: Раны затягиваются на глазах. Травм оно не лечит.

  mana-draught:
    name: { en: Moonwater, ru: Лунная вода }
    icon: magic-potion
    system: { reach: melee, mana: 1d6, weight: 0.2 }
    text:
      en: Restores MP, and wakes a caster who has spent the last of them.
      ru: Возвращает ОМ и приводит в чувство заклинателя, который истратил последние.

  antidote:
    name: { en: Antidote, ru: Противоядие }
    icon: vial
    system: { reach: melee, cures: [poisoned], weight: 0.1 }
    text:
      en: Ends Poisoned. The next minute is best spent alone.
      ru: Снимает Отравление. Следующую минуту лучше провести в одиночестве.

  smelling-salts:
    name: { en: Smelling salts, ru: Нюхательная соль }
    icon: bottle-vapors
    system: { reach: melee, cures: [stunned, dazed], weight: 0.1 }
    text:
      en: Brings round someone who is Stunned or Dazed.
      ru: Снимает Оглушение и Ошеломление.

  bandage:
    name: { en: Yarrow dressing, ru: Повязка с тысячелистником }
    icon: bandage-roll
    system: { reach: melee, cures: [bleeding, passiveBleeding], weight: 0.1 }
    text:
      en: Stops bleeding of either kind for good.
      ru: Насовсем останавливает кровотечение, и активное, и пассивное.

  brandy:
    name: { en: Nip of brandy, ru: Глоток бренди }
    icon: brandy-bottle
    system: { reach: melee, horror: -1d3, weight: 0.2 }
    text:
      en: "A small remedy for horror: the dark steps back a pace."
      ru: "Скромное средство от ужаса: темнота отступает на шаг."

  incense:
    name: { en: Temple incense, ru: Храмовый ладан }
    icon: incense
    system: { manoeuvre: concentrate, reach: melee, horror: -1d4-1, weight: 0.1 }
    text:
      en: A remedy for horror that takes a quiet moment. It smells of a place where nothing bad has happened.
      ru: Средство от ужаса, которому нужна тихая минута. Пахнет местом, где не случалось ничего дурного.

  sedative:
    name: { en: Sedative, ru: Успокоительное }
    icon: medicine-pills
    system: { reach: melee, riders: [{ status: calm }], weight: 0.1 }
    text:
      en: Holds off Psychosis, madness and horror saves for a time. It cures nothing.
      ru: На время сдерживает Психоз, безумие и спасброски от ужаса. Ничего не лечит.
    printed:
      en: It suspends the effects of horror for a time.
      ru: Временно подавляет действие ужаса.

  morphine:
    name: { en: Morphine, ru: Морфин }
    icon: syringe
    system:
      {
        reach: melee,
        weight: 0.1,
        riders:
          [
            { status: calm },
            {
              status: boon,
              unit: hours,
              modifiers: [{ on: save, value: 2, of: [ht] }, { on: roll, value: -1, of: [per] }],
            },
          ],
      }
    text:
      en: "Works as a sedative, and for an hour dulls pain and the senses: +2 to HT saves, −1 to Per rolls."
      ru: "Действует как успокоительное и на час притупляет боль и чувства: +2 к спасброскам ЗД, −1 к броскам Восприятия."
    printed:
      en: It suspends the effects of horror for a time.
      ru: Временно подавляет действие ужаса.

  ox-tonic:
    name: { en: Ox tonic, ru: Бычья настойка }
    icon: potion-ball
    system:
      {
        weight: 0.2,
        riders:
          [
            {
              status: boon,
              unit: minutes,
              duration: "10",
              modifiers: [{ on: attribute, value: 2, of: [st] }],
            },
          ],
      }
    text:
      en: ST rises by 2 for 10 minutes, and HP and damage with it.
      ru: СЛ на 10 минут вырастает на 2, а с ней ЕЖ и урон.

  alchemists-fire:
    name: { en: Alchemist's fire, ru: Алхимический огонь }
    icon: fire-bottle
    system:
      {
        manoeuvre: attack,
        reach: ranged,
        check: throwing,
        damage: 1d6,
        damageType: fire,
        weight: 0.5,
        riders: [{ status: burning }],
      }
    text:
      en: A thin flask, thrown. Whatever it breaks on catches fire.
      ru: Тонкая склянка для броска. Всё, обо что она разобьётся, загорается.

  flash-powder:
    name: { en: Flash powder, ru: Слепящий порошок }
    icon: powder
    system:
      {
        manoeuvre: attack,
        reach: melee,
        check: sleightOfHand,
        ignoresDefence: true,
        weight: 0.1,
        riders: [{ status: blinded, unit: turnEnd, save: ht, saveModifier: -2 }],
      }
    text:
      en: A handful in the face. The target makes an HT save at −2 or is Blinded until the end of its next turn.
      ru: Пригоршня в лицо. Цель делает спасбросок ЗД с −2, иначе слепнет до конца своего следующего хода.
