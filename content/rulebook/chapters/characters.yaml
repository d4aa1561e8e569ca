letter: C
title:
  en: Characters
  ru: Персонажи
text:
  en: The numbers on a character sheet, and where each comes from.
  ru: Какие числа стоят в листе персонажа и откуда они берутся.
rules:
  - id: C1
    title:
      en: Attributes
      ru: Характеристики
    text:
      en: |-
        A character has six attributes, and each begins at 10. The system does not count character points: agree on limits at your table.

        | Attribute | Short | Used for |
        |-|-|-|
        | Strength | ST | Brute force, HP, damage and load |
        | Dexterity | DX | Speed and precision, combat skills, Defence |
        | Intelligence | IQ | Memory, riddles, learned skills and some powers |
        | Health | HT | Enduring bodily strain, Defence |
        | Will | Will | Enduring mental strain, MP and sanity |
        | Perception | Per | Noticing things |
      ru: |-
        Характеристик шесть, и каждая поначалу равна 10. Очки создания персонажа система не считает: об ограничениях договоритесь за своим столом.

        | Характеристика | Кратко | За что отвечает |
        |-|-|-|
        | Сила | СЛ | Физическая мощь, ЕЖ, урон и груз |
        | Ловкость | ЛВ | Проворство и меткость, боевые умения, КЗ |
        | Интеллект | ИН | Память, загадки, книжные умения и некоторые способности |
        | Здоровье | ЗД | Стойкость тела, КЗ |
        | Воля | Воля | Стойкость духа, ОМ и рассудок |
        | Восприятие | Восп | Наблюдательность |

  - id: C2
    title:
      en: Skills
      ru: Умения
    text:
      en: |-
        A skill is written as an attribute with a modifier, such as DX+2, and their sum is the **skill level**. Anyone may try a skill untrained, with a modifier of −5; for Brawling it is only −2.

        - **On DX:** Athletics, Axes/Maces, Brawling, Daggers, Magic Attack, Polearms, Shooting, Sleight of Hand, Stealth, Swords, Throwing, Two-Handed Weapons.
        - **On IQ:** Artistry, Craft, Knowledge (C3), Medicine, Naturalist, Religion, Thaumatology.

        Your table is free to add more.
      ru: |-
        Умение записывают как характеристику с модификатором, например ЛВ+2; их сумма — **уровень умения**. Неизученным умением тоже можно пользоваться, с модификатором −5, а Дракой — всего с −2.

        - **От ЛВ:** Атлетика, Двуручное оружие, Драка, Древковое оружие, Кинжалы, Ловкость рук, Магическая атака, Метание, Мечи, Скрытность, Стрелковое оружие, Топоры/булавы.
        - **От ИН:** Артистизм, Знание (C3), Медицина, Натуралист, Религия, Ремесло, Тауматология.

        К этому списку можно добавлять свои умения.
    rulings:
      - en: If a weapon calls for a skill that is not on your sheet, you attack untrained, at DX−5.
        ru: Если оружию нужно умение, которого нет в вашем листе, вы атакуете как необученный, против ЛВ−5.
    example:
      en: >-
        Astrid's DX 13 and Sleight of Hand at DX+2 make level 15. Bob, IQ 11, never studied nature, so he
        rolls Naturalist against 6.
      ru: >-
        У Астрид ЛВ 13 и Ловкость рук ЛВ+2, то есть уровень 15. Боб (ИН 11) природу не изучал и проверяет
        Натуралиста против 6.

  - id: C3
    title:
      en: Knowledge of monsters
      ru: Знание чудовищ
    text:
      en: >-
        Knowledge tells you what a monster is good at and where it is weak. It is learned separately for
        each of eight creature types: constructs, outsiders, humanoid monsters, magical beasts, magical
        plants, demons, undead and aberrations.
      ru: >-
        Знание подсказывает, чем чудовище опасно и где оно уязвимо. Это восемь отдельных умений, по одному
        на вид существ: конструкты, пришельцы, гуманоидные монстры, магические животные, магические
        растения, демоны, нежить и аберрации.
    example:
      en: >-
        A priest with IQ 12 and Knowledge (undead) at IQ+1 sizes up a vampire against 13, but an imp against
        7.
      ru: >-
        Жрец с ИН 12 и Знанием (нежить) ИН+1 вспоминает повадки вампира против 13, а импа — против 7.

  - id: C4
    title:
      en: Tools
      ru: Инструменты
    text:
      en: >-
        Three tasks are at −3 without the right tools: picking a lock needs lockpicks, treating wounds needs
        a first-aid kit, and making or mending needs a kit for that craft.
      ru: >-
        Три занятия без нужных инструментов идут со штрафом −3: для взлома замка нужны отмычки, для
        обработки ран — набор первой помощи, для создания и починки вещей — набор для этого ремесла.
    example:
      en: With only a bent nail, Astrid picks a lock against 12 instead of 15.
      ru: С одним гнутым гвоздём Астрид вскрывает замок против 12, а не 15.

  - id: C5
    title:
      en: Hit points
      ru: Единицы Жизни
    text:
      en: >-
        Maximum hit points (HP) equal ST. Whenever ST rises or falls, both maximum and current HP move by
        the same amount.
      ru: >-
        Максимум Единиц Жизни (ЕЖ) равен СЛ. Когда СЛ растёт или падает, на столько же сдвигаются и
        максимум, и текущие ЕЖ.
    rulings:
      - en: >-
          HP lost along with ST are no wound and cause no check. ST cannot fall below 1, and losing it never
          takes HP as far as the death threshold (W1).
        ru: >-
          Потеря ЕЖ вслед за СЛ не считается ранением и не требует проверок. СЛ не падает ниже 1, а её
          потеря никогда не доводит ЕЖ до порога смерти (W1).
      - en: In the investigator model (W6), HP do not depend on ST at all.
        ru: В модели «Сыщик» (W6) ЕЖ от СЛ не зависят.
    example:
      en: >-
        Bob is at 7 of 12 HP when a curse takes 2 ST. He is now at 5 of 10, and returns to 7 of 12 when it
        lifts.
      ru: >-
        У Боба 7 ЕЖ из 12, и проклятие отнимает у него 2 СЛ. Теперь у него 5 из 10, а когда проклятие
        спадёт, снова станет 7 из 12.

  - id: C6
    title:
      en: Defence
      ru: Класс Защиты
    text:
      en: |-
        Defence is the margin that an attacker needs to hit you (F3).

        **Defence = 1 + reflex (C7) + parry (C8) + shield (E4) + effects**

        A penalty to one of the bonuses can bring it down to 0 and no further. The same goes for the total.
      ru: |-
        Класс Защиты (КЗ) показывает, какая Величина Успеха нужна врагу, чтобы по вам попасть (F3).

        **КЗ = 1 + реакция (C7) + парирование (C8) + щит (E4) + эффекты**

        Штраф к отдельному бонусу может опустить его до 0, но не ниже. То же верно и для КЗ в целом.

  - id: C7
    title:
      en: Reflex
      ru: Бонус реакции
    text:
      en: |-
        Add DX and HT to find your reflex bonus.

        | DX + HT | Reflex |
        |-|-|
        | 22 or less | 0 |
        | 23–25 | +1 |
        | 26–28 | +2 |
        | 29–31 | +3 |
        | 32 or more | +4 |
      ru: |-
        Сложите ЛВ и ЗД и найдите бонус реакции в таблице.

        | ЛВ + ЗД | Бонус |
        |-|-|
        | до 22 | 0 |
        | 23–25 | +1 |
        | 26–28 | +2 |
        | 29–31 | +3 |
        | от 32 | +4 |

  - id: C8
    title:
      en: Parry
      ru: Парирование
    text:
      en: >-
        Of the melee skills for which you have a ready weapon in hand, take the best. Half of its
        **modifier** (not its level), rounded down, is your parry. You cannot parry with Magic Attack,
        Shooting or Throwing.
      ru: >-
        Выберите лучшее из умений ближнего боя, для которых у вас в руках есть готовое оружие. Половина его
        **модификатора** (не уровня) с округлением вниз — это бонус парирования. Магической атакой,
        Стрелковым оружием и Метанием парировать нельзя.
    rulings:
      - en: Brawling can parry as long as you have a free hand or a natural weapon.
        ru: Дракой можно парировать, пока свободна хотя бы одна рука или есть природное оружие.
    example:
      en: >-
        Bob has DX 12 and HT 13 (reflex 1), Swords at DX+4 and Brawling at DX+2. Sword in hand, his Defence
        is 1 + 1 + 2 = 4. Disarmed, it is 1 + 1 + 1 = 3.
      ru: >-
        У Боба ЛВ 12 и ЗД 13 (реакция +1), Мечи ЛВ+4 и Драка ЛВ+2. С мечом в руке его КЗ равен 1 + 1 + 2 =
        4, без меча — 1 + 1 + 1 = 3.

  - id: C9
    title:
      en: Defence against ranged attacks
      ru: КЗ против дальних атак
    text:
      en: Leave parry out of your Defence against anything shot or thrown.
      ru: Против выстрелов и бросков КЗ считают без парирования.
    rulings:
      - en: This is so even when the shooter stands in your own melee.
        ru: Это верно и для выстрела в упор, когда стрелок находится с вами в ближнем бою.
    example:
      en: Against an arrow, Bob's Defence is 1 + 1 = 2, sword or no sword.
      ru: Против стрелы КЗ Боба равен 1 + 1 = 2, с мечом он или без.

  - id: C10
    title:
      en: Damage Resistance and wounds
      ru: Сопротивление Повреждениям и ранения
    text:
      en: >-
        Armour and some talents give Damage Resistance (DR). Total all that you have and take it off the
        damage of each hit.
      ru: >-
        Сопротивление Повреждениям (СП) дают доспехи и кое-какие таланты. Сложите всё своё СП и вычитайте
        его из урона каждого попадания.
    rulings:
      - en: >-
          In this book a **wound** is any loss of HP, with three exceptions: HP that go with ST (C5), HP cut
          off by a lowered maximum (T7), and temporary HP.
        ru: >-
          **Ранением** в этой книге называется любая потеря ЕЖ, кроме трёх случаев: ЕЖ ушли вместе с СЛ
          (C5), ЕЖ срезал сниженный максимум (T7), потрачены временные ЕЖ.
    example:
      en: >-
        A spear deals 3 damage to Bob in leather armour (DR 2): he loses 1 HP. With another DR 1 from a
        talent he would lose nothing, and would not be wounded.
      ru: >-
        Копьё наносит 3 урона Бобу в кожаной броне (СП 2), и он теряет 1 ЕЖ. Будь у него ещё СП 1 от
        таланта, он не потерял бы ничего и не считался бы раненым.
