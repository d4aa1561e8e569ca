letter: E
title:
  en: Equipment and talents
  ru: Экипировка и таланты
text:
  en: >-
    The original chapters on equipment and talents were not available to us, so most figures here and in the
    compendia are ours.
  ru: >-
    Исходных глав об экипировке и талантах у нас не было, поэтому большинство чисел здесь и в библиотеках —
    наши.
rules:
  - id: E1
    title:
      en: Strength Bonus
      ru: Бонус Силы
    text:
      en: >-
        Add your Strength Bonus to the damage of a weapon. Weapons with **static** damage, such as crossbows
        and Mystic Bolt, do not get it.
      ru: >-
        К урону оружия прибавляется Бонус Силы. Оружие со **статичным** уроном, например арбалет или
        Мистический Заряд, его не получает.
    rulings:
      - en: >-
          The original denies static damage only the bonus of a Strong attack (F8). We take the word to rule
          out Strength Bonus too.
        ru: >-
          В оригинале статичному урону прямо отказано лишь в прибавке за Сильную атаку (F8). Мы считаем, что
          Бонус Силы к нему тоже не прибавляется.
    defaults:
      - en: Strength Bonus is ST − 10. A world setting halves it, rounding toward zero.
        ru: >-
          Бонус Силы равен СЛ − 10. Настройка мира позволяет делить его пополам с округлением к нулю.
      - en: Before DR, a hit deals no less than 1 damage. A fist deals 1d3.
        ru: До вычета СП попадание наносит не меньше 1 урона. Урон кулака — 1д3.
    example:
      en: >-
        A fist deals 1d3+2 at ST 12. At ST 7 it deals 1d3−3, which always comes to the minimum of 1. Halved,
        those bonuses are +1 and −1.
      ru: >-
        При СЛ 12 кулак наносит 1д3+2. При СЛ 7 — 1д3−3, то есть всегда минимальную единицу. С половинным
        бонусом прибавки составят +1 и −1.

  - id: E2
    title:
      en: Weapons
      ru: Оружие
    text:
      en: |-
        Every weapon lists its skill, its damage and damage type, how many hands it takes, and its Accuracy (F12). It can also be ranged, thrown, natural, magical, static (E1) or crushing (E3), and it can need ammunition.

        At any moment a weapon is **ready**, **stowed** or **dropped**. What you hold ready, counting a shield, must fit in two hands.
      ru: |-
        У каждого оружия указаны умение, урон и его тип, число рук и Точность (F12). Кроме того, оружие бывает дальнобойным, метательным, природным, магическим, со статичным уроном (E1) или сокрушительным (E3) и может требовать боеприпасов.

        Оружие всегда либо **наготове**, либо **убрано**, либо **обронено**. Всё, что вы держите наготове, включая щит, должно умещаться в двух руках.
    rulings:
      - en: A melee weapon that you throw is rolled with Throwing, and is dropped afterwards.
        ru: Бросок оружия ближнего боя проверяют Метанием, после чего оно считается оброненным.

  - id: E3
    title:
      en: Crushing
      ru: Сокрушительное оружие
    text:
      en: >-
        A crushing attack beats down the target's parry. The parry can fall to 0 but no lower, and the rest
        of Defence is untouched.
      ru: >-
        Сокрушительная атака продавливает парирование цели. Этот бонус может упасть до 0, но не ниже;
        остальные слагаемые КЗ не меняются.
    defaults:
      - en: The parry falls by 2.
        ru: Парирование снижается на 2.
    example:
      en: >-
        Against a crushing maul, Bob's Defence is 2, both with his sword (parry 2) and bare-handed (parry 1).
      ru: >-
        Против сокрушительного молота КЗ Боба равен 2 и с мечом (парирование 2), и с голыми руками
        (парирование 1).

  - id: E4
    title:
      en: Shields and armour
      ru: Щиты и броня
    text:
      en: >-
        A shield in hand raises Defence against every attack, melee or ranged. Armour gives its DR while it
        is worn; leather armour has DR 2.
      ru: >-
        Щит в руке повышает КЗ против любых атак, и ближних, и дальних. Броня даёт СП, пока надета; у
        кожаной брони СП 2.
    defaults:
      - en: Apart from that DR 2, all figures for armour and shields are ours.
        ru: Кроме этого СП 2, все числа для брони и щитов придуманы нами.
    example:
      en: With a sword and a +1 shield, Bob has Defence 5 in melee and 3 against arrows.
      ru: С мечом и щитом +1 у Боба КЗ 5 в ближнем бою и 3 против стрел.

  - id: E5
    title:
      en: Load
      ru: Груз
    text:
      en: How much you can carry depends on ST.
      ru: Сколько вы унесёте, определяет СЛ.
    defaults:
      - en: The limit is 3 kg for each point of ST. Carrying more halves your speed (X6).
        ru: Предел — 3 кг на единицу СЛ. Перегруз вдвое снижает скорость (X6).
    example:
      en: At ST 12, Bob carries 36 kg freely. With 37 kg his speed drops from 30 feet to 15.
      ru: Боб со СЛ 12 свободно несёт 36 кг. С 37 кг его скорость падает с 30 футов до 15.

  - id: E6
    title:
      en: Talents and spells
      ru: Таланты и заклинания
    text:
      en: |-
        A **passive** talent gives modifiers all the time. An **active** talent or a spell is used, and its description says:

        - which manoeuvre it takes, which check if any, and whether it ignores Defence;
        - what damage or healing it does, what effects it applies, and for how long;
        - what it costs in MP and sanity, and how often it can be used in a day;
        - whether it needs words or gestures.

        The original rules mention these:

        | Talent | What is known of it |
        |-|-|
        | Mystic Bolt | A Magic Attack with static damage |
        | The druid's Growth | Takes Concentration, ignores Defence and grapples the target |
        | The aasimar's gift | Raises DX or HT for a while |
        | Calm | Holds off horror and madness (H7) |
        | All-out Double | Two attacks in one manoeuvre (F9) |
        | Fire resistance | Its owner cannot be set alight (S2) |
      ru: |-
        **Пассивный** талант даёт модификаторы постоянно. **Активный** талант или заклинание нужно применить, и в его описании сказано:

        - какой нужен манёвр, нужна ли проверка и учитывается ли КЗ цели;
        - сколько он наносит урона или лечит, какие эффекты накладывает и надолго ли;
        - сколько стоит ОМ и рассудка и сколько раз в день доступен;
        - требует ли слов или жестов.

        В исходных правилах упомянуты такие таланты:

        | Талант | Что о нём известно |
        |-|-|
        | Мистический Заряд | Магическая атака со статичным уроном |
        | Рост Фауны (друид) | Требует Концентрации и захватывает цель, невзирая на КЗ |
        | Дар аазимара | На время повышает ЛВ или ЗД |
        | Умиротворение | Сдерживает ужас и безумие (H7) |
        | Тотальная Двойная Атака | Две атаки за один манёвр (F9) |
        | Сопротивление огню | Обладателя нельзя поджечь (S2) |
    rulings:
      - en: Daily uses come back after a sleep (R2).
        ru: Дневной запас применений восполняется после сна (R2).

  - id: E7
    title:
      en: Consumables
      ru: Расходники
    text:
      en: >-
        A consumable works like an active talent, except that each use spends one. Healing potions, remedies
        for horror, sedatives and morphine are all consumables.
      ru: >-
        Расходник работает как активный талант, только каждое применение тратит одну штуку. Таковы лечебные
        зелья, средства от ужаса, успокоительное и морфин.
