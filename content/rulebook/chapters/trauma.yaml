letter: T
title:
  en: Trauma
  ru: Травмы
text:
  en: >-
    A trauma is an injury that outlasts the lost HP. The rolls of T1–T3 are made only in the trauma model
    (W5). In every model the GM may hand out a trauma directly, and T7–T10 are in force.
  ru: >-
    Травма — это увечье, которое остаётся и после того, как вернулись ЕЖ. Броски из T1–T3 делают только в
    модели «Травмы» (W5). Но в любой модели Мастер может назначить травму сам, и в любой действуют T7–T10.
rules:
  - id: T1
    title:
      en: Collapse or stand
      ru: Упасть или стоять насмерть
    text:
      en: >-
        When a wound brings you to 0 HP or below, choose. If you **collapse**, you are Unconscious with
        exactly 0 HP. If you **stand to the death**, you fight on with negative HP.
      ru: >-
        Когда ранение опускает ваши ЕЖ до 0 или ниже, выбирайте. Можно **упасть** без сознания, и тогда у
        вас ровно 0 ЕЖ. А можно **стоять насмерть** и драться дальше с отрицательными ЕЖ.
    rulings:
      - en: >-
          If you stand, the excess damage of that first wound already counts below zero. Later wounds go
          below zero whichever you chose.
        ru: >-
          У того, кто устоял, в минус идёт уже избыток урона от этого первого ранения. Следующие ранения
          уводят в минус при любом выборе.
      - en: NPCs always stand.
        ru: Персонажи Мастера всегда стоят насмерть.
      - en: After collapsing, you wake on reaching 1 HP, or when you would under W2.
        ru: Упавший приходит в себя, когда у него появится 1 ЕЖ, либо в срок, указанный в W2.

  - id: T2
    title:
      en: The trauma roll
      ru: Бросок на травму
    text:
      en: |-
        After that choice, and after every further wound that leaves you at 0 HP or below, roll 1d20 and add how far your HP are below zero. This time you want a low total. Take the first line that it reaches.

        | Total is at least | Result |
        |-|-|
        | Maximum HP + 11 | Death |
        | The midpoint (T3) | Severe trauma (T5) |
        | HT + 1 | Light trauma (T4) |

        A lower total does no lasting harm.
      ru: |-
        Сделав выбор, а затем после каждого нового ранения при 0 ЕЖ и ниже бросайте 1д20 и прибавляйте столько, на сколько ЕЖ ушли в минус. Чем больше итог, тем хуже. Действует первая строка, до которой он дотянул.

        | Итог не меньше | Результат |
        |-|-|
        | Максимум ЕЖ + 11 | Смерть |
        | Середина (T3) | Тяжёлая травма (T5) |
        | ЗД + 1 | Лёгкая травма (T4) |

        При меньшем итоге всё обошлось.
    example:
      en: >-
        A wizard with HT 10 and a maximum of 12 HP is standing at −4. A roll of 6 makes 10, and no trauma; 7
        makes 11, a light one; 13 makes 17, a severe one; 19 makes 23, and death.
      ru: >-
        Волшебник с ЗД 10 и максимумом 12 ЕЖ стоит на −4. Выпадет 6 — итог 10, травмы нет; 7 — итог 11,
        лёгкая; 13 — итог 17, тяжёлая; 19 — итог 23, смерть.

  - id: T3
    title:
      en: The midpoint
      ru: Порог тяжёлой травмы
    text:
      en: >-
        Severe traumas begin halfway between the number for a light trauma and the number for death.
      ru: Тяжёлые травмы начинаются посередине между числом для лёгкой травмы и числом для смерти.
    rulings:
      - en: >-
          Add the two numbers and halve the sum, rounding up. The formula in the original halves their
          difference instead, which disagrees with both of its own examples.
        ru: >-
          Сложите эти два числа и разделите пополам с округлением вверх. Формула оригинала делит пополам их
          разность, но расходится с обоими его примерами.
    example:
      en: >-
        With HT 10 and 12 HP the three numbers are 11, 17 and 23. With HT 20 and 74 HP they are 21, 53 and
        85.
      ru: При ЗД 10 и 12 ЕЖ пороги равны 11, 17 и 23. При ЗД 20 и 74 ЕЖ — 21, 53 и 85.

  - id: T4
    title:
      en: Light traumas
      ru: Лёгкие травмы
    text:
      en: |-
        Roll to see which one you suffer.

        | 1d4 | Trauma | Effect |
        |-|-|-|
        | 1 | Hurt arm | Disadvantage on everything that you do with your hands, including attacks |
        | 2 | Hurt leg | Speed is halved |
        | 3 | Exhaustion | One level of Exhaustion (S21) |
        | 4 | Broken ribs | Before every action, make an HT save at difficulty 10 + your level; on a failure the manoeuvre is wasted |
      ru: |-
        Какая именно досталась, решает бросок.

        | 1д4 | Травма | Эффект |
        |-|-|-|
        | 1 | Повреждение руки | Помеха на всё, что делается руками, включая атаки |
        | 2 | Повреждение ноги | Половинная скорость |
        | 3 | Истощение | Одна степень Истощения (S21) |
        | 4 | Перелом рёбер | Перед каждым действием — спасбросок ЗД со сложностью 10 + ваш уровень; при провале манёвр пропадает |
    rulings:
      - en: The original lists the traumas without dice. We roll 1d4 here and 1d7 in T5.
        ru: В оригинале травмы перечислены без кубиков. Мы бросаем 1д4 здесь и 1д7 в T5.
      - en: >-
          Where the two lists speak of levels of fatigue, they mean Exhaustion, and it wears off as S21 says.
        ru: Под «степенями Усталости» в обоих списках понимается Истощение, и проходит оно по S21.
    example:
      en: At level 4, broken ribs mean difficulty 14, which is −2 on the save (X2).
      ru: На 4-м уровне перелом рёбер даёт сложность 14, то есть −2 к спасброску (X2).

  - id: T5
    title:
      en: Severe traumas
      ru: Тяжёлые травмы
    text:
      en: |-
        Roll to see which one you suffer.

        | 1d7 | Trauma | Effect |
        |-|-|-|
        | 1 | Broken leg | Speed is halved, and you cannot dash |
        | 2 | Broken arm | You have the use of one hand only |
        | 3 | Deep wound | −2 to ST, DX and HT; adds up if repeated |
        | 4 | Concussion | −2 to IQ, Per and Will; adds up if repeated |
        | 5 | Grievous wound | Maximum HP fall by your level (see T7) |
        | 6 | Lost sense | One of your senses is gone |
        | 7 | Withering | Two levels of Exhaustion (S21) |

        The original calls both 3 and 5 a deep wound; we renamed the second.
      ru: |-
        Какая именно досталась, решает бросок.

        | 1д7 | Травма | Эффект |
        |-|-|-|
        | 1 | Перелом ноги | Половинная скорость, рывок невозможен |
        | 2 | Перелом руки | Действует только одна рука |
        | 3 | Глубокая рана | −2 к СЛ, ЛВ и ЗД; повторы складываются |
        | 4 | Контузия | −2 к ИН, Восп и Воле; повторы складываются |
        | 5 | Страшная рана | Максимум ЕЖ снижается на ваш уровень (см. T7) |
        | 6 | Недуг | Вы лишаетесь одного из чувств |
        | 7 | Иссушение | Две степени Истощения (S21) |

        В оригинале и третья, и пятая травмы названы глубокой раной; пятую мы переименовали.
    rulings:
      - en: Being unable to dash means no Escape (F6) and no ram (F17).
        ru: Без рывка недоступны Побег (F6) и Таран (F17).

  - id: T6
    title:
      en: Critical traumas
      ru: Критические травмы
    text:
      en: >-
        If a single wound of more than half your maximum HP gives you a severe trauma, that trauma is
        **critical**. It often costs a limb.
      ru: >-
        Если к тяжёлой травме привело одно ранение, превысившее половину максимума ЕЖ, травма становится
        **критической**. Нередко она стоит конечности.
    rulings:
      - en: >-
          The GM picks what is lost: an arm, a leg, a sense or nothing.
        ru: >-
          Что именно потеряно, выбирает Мастер: рука, нога, одно из чувств или ничего.
    example:
      en: With a maximum of 12 HP, it takes a wound of 7 or more.
      ru: При максимуме 12 ЕЖ для этого нужно ранение на 7 и больше.

  - id: T7
    title:
      en: Burns and corruption
      ru: Ожог и скверна
    text:
      en: >-
        A **burn** lowers your maximum HP by half of the fire damage that you took, rounded down.
        **Corruption** damage lowers your maximum HP by its full amount, every time.
      ru: >-
        **Ожог** снижает максимум ЕЖ на половину полученного огненного урона с округлением вниз. Урон
        **скверной** всякий раз снижает максимум ЕЖ на всю свою величину.
    rulings:
      - en: You are burned when fire damage gives you a trauma.
        ru: Ожог появляется, когда к травме привёл урон огнём.
      - en: >-
          A maximum lowered by this rule or by T5 never goes below 1, and does no more than cap your current
          HP. The death threshold (W1) and the numbers of T2 stay where they were.
        ru: >-
          Максимум, сниженный по этому правилу или по T5, не падает ниже 1 и лишь ограничивает текущие ЕЖ
          сверху. Порог смерти (W1) и числа из T2 остаются прежними.
    example:
      en: A burn from 7 fire damage lowers a maximum of 12 to 9. The death threshold is still −12.
      ru: Ожог от 7 огненного урона снижает максимум с 12 до 9. Порог смерти по-прежнему −12.

  - id: T8
    title:
      en: Active bleeding
      ru: Активное кровотечение
    text:
      en: >-
        Every round you lose HP equal to a roll of your hit die (X7). Once you are bandaged or regain any
        HP, the bleeding becomes passive (T9).
      ru: >-
        Каждый раунд вы теряете столько ЕЖ, сколько выпадет на кубике хитов (X7). После перевязки или любого
        восстановления ЕЖ кровотечение переходит в пассивное (T9).
    rulings:
      - en: >-
          Bleeding is caused by a talent or by the GM's decision. Bandaging takes a Ready. The treatment of
          T10 is not needed.
        ru: >-
          Кровотечение вызывает талант или решение Мастера. Перевязка — это Подготовка. Лечение по T10 не
          требуется.

  - id: T9
    title:
      en: Passive bleeding
      ru: Пассивное кровотечение
    text:
      en: >-
        The wound opens when you strain yourself: lose a roll of your hit die in HP for every Attack, Escape
        or Athletics check.
      ru: >-
        Рана открывается от усилий: каждая Атака, Побег или проверка Атлетики стоит вам столько ЕЖ, сколько
        выпадет на кубике хитов.
    rulings:
      - en: One successful Medicine check stops it.
        ru: Остановить его можно успешной проверкой Медицины.

  - id: T10
    title:
      en: Treating a trauma
      ru: Лечение травм
    text:
      en: >-
        A trauma stays however many HP you regain. First a skilled doctor or a mighty healer must see to it,
        and then you must rest.
      ru: >-
        Сколько бы ЕЖ вы ни восстановили, травма остаётся. Сперва ею должен заняться умелый врач или великий
        целитель, а потом нужен покой.
    defaults:
      - en: >-
          Treatment is a successful Medicine check. After it, a light trauma heals in 7 days and any other
          in 28. A critical trauma remains until the GM removes it.
        ru: >-
          Лечение — это успешная проверка Медицины. После неё лёгкая травма заживает за 7 дней, любая другая
          — за 28. Критическая остаётся, пока её не снимет Мастер.
