letter: X
title:
  en: Terms from other dice
  ru: Термины из других систем
text:
  en: >-
    The rules for conditions, trauma and horror were written for a d20 game, and those for magic points and
    sanity for a percentile one. Their numbers are kept wherever they make sense on 3d6. This chapter
    translates the rest.
  ru: >-
    Правила о состояниях, травмах и ужасе написаны для игры на д20, а об очках магии и рассудке — для
    процентной системы. Их числа сохранены везде, где они имеют смысл на 3д6. Остальное переводит эта глава.
rulings:
  - en: Every rule in this chapter is a ruling.
    ru: Все правила этой главы — наши толкования.
rules:
  - id: X1
    title:
      en: Advantage and disadvantage
      ru: Преимущество и помеха
    text:
      en: >-
        With **advantage**, roll 3d6 twice and use the better, lower total. With **disadvantage**, use the
        worse. Several sources of either count as one. If you have both, however many of each, roll once as
        usual.
      ru: >-
        С **преимуществом** бросьте 3д6 дважды и возьмите лучшую, то есть меньшую, сумму. С **помехой**
        возьмите худшую. Несколько преимуществ, как и несколько помех, считаются за одно. Если есть и то и
        другое, в любом количестве, бросок обычный.
    example:
      en: >-
        A check against 10 succeeds 50% of the time: 75% with advantage, 25% with disadvantage.
      ru: Проверка против 10 удаётся в 50% случаев, с преимуществом — в 75%, с помехой — в 25%.

  - id: X2
    title:
      en: Difficulty
      ru: Сложность
    text:
      en: |-
        A difficulty becomes a penalty to the check. Subtract 10 from it, halve the result and round down.

        | Difficulty | Modifier | Average character on d20 | Attribute 10 on 3d6 |
        |-|-|-|-|
        | 15 | −2 | 30% | 26% |
        | 18 | −4 | 15% | 9% |
        | 20 | −5 | 5% | 5% |

        As the last two columns show, the chance of success stays close to what it was.
      ru: |-
        Сложность превращается в штраф к проверке: вычтите из неё 10 и разделите пополам с округлением вниз.

        | Сложность | Модификатор | Средний персонаж на д20 | Характеристика 10 на 3д6 |
        |-|-|-|-|
        | 15 | −2 | 30% | 26% |
        | 18 | −4 | 15% | 9% |
        | 20 | −5 | 5% | 5% |

        Как видно из двух последних столбцов, шансы на успех остаются близкими. В исходном тексте сложность сокращена до «СЛ»; у нас СЛ — всегда Сила, а слово «сложность» пишется полностью.
    example:
      en: A save on Will 12 at difficulty 18 is rolled against 8.
      ru: Спасбросок при Воле 12 и сложности 18 делают против 8.

  - id: X3
    title:
      en: Attributes by other names
      ru: Соответствие характеристик
    text:
      en: |-
        Where the other texts name an attribute that this game lacks, use its match.

        | In the other texts | Here |
        |-|-|
        | Endurance, Adaptability, Constitution | HT |
        | Learning, Wits | IQ |
        | Perception, Keen Senses | Per |
        | Charisma, Discipline, Power (POW) | Will |
        | Athletics, in a grapple | ST |
        | Acrobatics | DX or the Athletics skill, whichever is higher |
      ru: |-
        Если в других текстах названа характеристика, которой в этой игре нет, берите её соответствие.

        | В других текстах | У нас |
        |-|-|
        | Выносливость, Адаптированность, Телосложение | ЗД |
        | Учёность, Смекалка | ИН |
        | Восприятие, Тонкость Чувств | Восп |
        | Харизма, Дисциплина, Мощь (POW) | Воля |
        | Атлетика при захвате | СЛ |
        | Акробатика | ЛВ или умение Атлетика — что выше |

  - id: X4
    title:
      en: Saves
      ru: Спасброски
    text:
      en: >-
        A **save** is an attribute check that you are made to roll. Checks that you choose to attempt are
        not saves, and neither are attacks. The difference matters because many effects touch only some of
        the three.
      ru: >-
        **Спасбросок** — это проверка характеристики, к которой вас вынудили. Проверки по собственному
        почину и атаки спасбросками не считаются. Различать их важно: многие эффекты действуют не на все три
        вида бросков.
    example:
      en: >-
        Poisoned Bob (S18) has disadvantage when he forces a door, but none on the HT check to stay
        conscious.
      ru: >-
        Отравленный Боб (S18) выбивает дверь с помехой, а проверку ЗД, чтобы не потерять сознание, делает
        без неё.

  - id: X5
    title:
      en: Actions, reactions and reach
      ru: Действия, реакции и досягаемость
    text:
      en: |-
        These d20 terms are read as follows.

        - An **action** is every manoeuvre other than Move and Idle.
        - An **Incapacitated** character can still Move and Idle, but cannot Escape. For F5 and F16, such a character is not able to act.
        - A character with **no reactions** can neither parry nor pursue.
        - **Within 5 feet** is anywhere in the same melee.
      ru: |-
        Термины д20 читаются так.

        - **Действие** — любой манёвр, кроме Движения и Бездействия.
        - **Недееспособному** доступны Движение и Бездействие, но не Побег. Для F5 и F16 он не считается способным действовать.
        - Кто **лишён реакций**, тот не парирует и не преследует.
        - **В пределах 5 футов** — значит в том же ближнем бою.

  - id: X6
    title:
      en: Speed
      ru: Скорость
    text:
      en: >-
        Your base speed is 30 feet unless the sheet gives another. Once it is down to half of the base or
        less, a Move takes your whole turn; standing up under S24 and dragging under S26 are exempt. At
        speed 0 you can neither Move nor Escape.
      ru: >-
        Базовая скорость равна 30 футам, если в листе не указана другая. Когда она падает до половины
        базовой или ниже, Движение занимает полный ход; исключения — подъём по S24 и перетаскивание по S26.
        При скорости 0 недоступны ни Движение, ни Побег.
    example:
      en: >-
        Two levels of Exhaustion (S21) leave 20 feet, and a Move is still one manoeuvre. The third leaves
        15, and it takes the whole turn.
      ru: >-
        При двух степенях Истощения (S21) остаётся 20 футов, и Движение — по-прежнему один манёвр. При
        третьей остаётся 15, и оно отнимает весь ход.

  - id: X7
    title:
      en: Level and hit die
      ru: Уровень и кубик хитов
    text:
      en: >-
        A few traumas and Inspirations refer to a character's **level**, which is 1 unless the sheet gives
        another. Everyone's **hit die** is 1d6.
      ru: >-
        Некоторые травмы и виды Воодушевления зависят от **уровня** персонажа; он равен 1, если в листе не
        указан другой. **Кубик хитов** у всех один — 1д6.

  - id: X8
    title:
      en: Working out damage
      ru: Расчёт урона
    text:
      en: |-
        Take these steps in order.

        1. Roll the damage and add all bonuses.
        2. Take off DR.
        3. If the target resists this type of damage, halve what is left, rounding down.
        4. Remove temporary HP first, and the remainder from HP.

        HP lost to fatigue, bleeding, horror or madness get neither bonuses nor DR.

        The damage types are slashing, piercing, bludgeoning, fire, cold, lightning, poison, psychic, corruption and arcane.
      ru: |-
        Действуйте по порядку.

        1. Бросьте урон и прибавьте все бонусы.
        2. Вычтите СП.
        3. Если у цели есть сопротивление этому типу урона, разделите остаток пополам с округлением вниз.
        4. Сначала снимите временные ЕЖ, остальное — с обычных.

        К потере ЕЖ от усталости, кровотечения, ужаса и безумия не применяются ни бонусы, ни СП.

        Типы урона: рубящий, колющий, дробящий, огонь, холод, молния, яд, психический, скверна и магический.
    example:
      en: >-
        A sword rolls 7, plus 2 for Strength: 9. DR 2 leaves 7, and resistance makes it 3. The target's 1
        temporary HP goes first, so it loses 2 HP.
      ru: >-
        На мече выпало 7, с Бонусом Силы +2 это 9. После СП 2 остаётся 7, после сопротивления — 3. Сначала
        уходит 1 временная ЕЖ, так что цель теряет 2 ЕЖ.

  - id: X9
    title:
      en: Helpless targets and critical hits
      ru: Беспомощность и критическое попадание
    text:
      en: >-
        A **helpless** character has Defence 0. The word is our addition to S8, S16 and S25. When a
        condition makes a hit **critical**, roll its damage dice twice and add the bonuses once.
      ru: >-
        У **беспомощного** персонажа КЗ 0. Это слово мы сами добавили в S8, S16 и S25. Если из-за состояния
        попадание становится **критическим**, кубики урона бросают дважды, а бонусы прибавляют один раз.
    example:
      en: A blow for 1d6+2 deals 2d6+2 to an unconscious enemy in your melee.
      ru: Удар на 1д6+2 нанесёт лежащему без сознания врагу в ближнем бою 2д6+2.
