letter: M
title:
  en: Magic points and sanity
  ru: Очки магии и рассудок
text:
  en: >-
    Magic points and sanity each have a world setting, and both are on in a new world. Switching one off
    hides it and erases nothing.
  ru: >-
    Для очков магии и для рассудка есть по настройке; в новом мире обе включены. Отключённая механика
    скрывается, но ничего не стирается.
rules:
  - id: M1
    title:
      en: Magic points
      ru: Очки магии
    text:
      en: >-
        Your maximum magic points (MP) equal your Will, and your MP rise and fall when it does. You spend
        them to cast spells, paying even for one that fails, and to shake off the effects of spells cast on
        you.
      ru: >-
        Максимум очков магии (ОМ) равен Воле; меняется она — меняются и ОМ. Их тратят на заклинания, причём
        платить приходится и за неудавшиеся, а ещё на то, чтобы стряхнуть с себя чужие чары.
    rulings:
      - en: >-
          You cannot spend MP that you do not have. A spell that takes your last point still takes effect
          before you faint (M3).
        ru: >-
          Потратить больше ОМ, чем есть, нельзя. Заклинание, забравшее последнее очко, успевает сработать до
          обморока (M3).
      - en: Losing Will never brings your MP below 1.
        ru: Снижение Воли не опускает ОМ ниже 1.
    defaults:
      - en: Shaking off an effect costs as many MP as the spell cost its caster.
        ru: Чтобы стряхнуть чары, нужно столько же ОМ, сколько стоило само заклинание.

  - id: M2
    title:
      en: Regaining MP
      ru: Восстановление ОМ
    text:
      en: >-
        For every 6 full hours you regain a quarter of your Will in MP, rounded down. After 24 hours you
        have them all.
      ru: >-
        Каждые полные 6 часов возвращают ОМ в размере четверти Воли с округлением вниз. За 24 часа запас
        восполняется целиком.
    rulings:
      - en: >-
          Count the 6 hours from the moment your MP dropped below their maximum, and the 24 from the last
          time that you spent any.
        ru: >-
          Отрезки по 6 часов отсчитывают с момента, когда ОМ опустились ниже максимума, а 24 часа — с
          последней траты.
    example:
      en: >-
        Drained to 0, a caster with Will 13 has 3 MP after 6 hours, 6 after 12, 9 after 18 and all 13 after
        24.
      ru: >-
        У мага с Волей 13, оставшегося с 0 ОМ, через 6 часов будет 3 ОМ, через 12 — 6, через 18 — 9, а через
        24 — все 13.

  - id: M3
    title:
      en: Drained
      ru: Обморок
    text:
      en: When your MP reach 0 you faint, and stay Unconscious (S8) until you have at least 1.
      ru: Оставшись с 0 ОМ, вы теряете сознание (S8) и очнётесь, лишь когда вернётся хотя бы 1 очко.

  - id: M4
    title:
      en: Sanity
      ru: Рассудок
    text:
      en: >-
        Sanity is three numbers. **Starting** sanity is your Will × 5. **Maximum** sanity is 99 less your
        percentage in Mythos lore. **Current** sanity changes in play; it can rise above the starting value,
        but not above the maximum.
      ru: >-
        Рассудок описывают три числа. **Начальный** — это Воля, умноженная на 5. **Максимальный** — 99 минус
        процент знания Мифов. **Текущий** меняется в игре; он может превысить начальный, но не максимальный.
    example:
      en: Will 13 and Mythos 10% give a starting sanity of 65 and a maximum of 89.
      ru: При Воле 13 и знании Мифов 10% начальный рассудок равен 65, а максимальный — 89.

  - id: M5
    title:
      en: Losing sanity
      ru: Потеря рассудка
    text:
      en: |-
        You lose sanity when you:

        - learn something of the Mythos;
        - try to learn a dread spell, and each time that you cast it;
        - see a creature of the Mythos;
        - witness or live through something horrible.
      ru: |-
        Рассудок убывает, когда вы:

        - прикасаетесь к тайнам Мифов;
        - пытаетесь выучить жуткое заклинание, а потом при каждом его применении;
        - видите тварь из Мифов;
        - становитесь свидетелем или жертвой чего-то кошмарного.
    defaults:
      - en: >-
          For a sanity check, roll 1d100; you pass unless it is higher than your current sanity. The loss is
          written as a pair, such as `0/1d6`: the first part if you pass, the second if you fail.
        ru: >-
          Проверка рассудка — это бросок 1д100; она успешна, если он не превысил текущий рассудок. Потерю
          записывают парой, например `0/1д6`: слева — при успехе, справа — при провале.
    example:
      en: With sanity 65, you face a `0/1d6` sight. A roll of 65 costs nothing, and 66 costs 1d6.
      ru: С рассудком 65 вы видите нечто на `0/1д6`. Выпадет 65 — потерь нет, 66 — теряете 1д6.

  - id: M6
    title:
      en: Rewards
      ru: Награды
    text:
      en: >-
        After a successful scenario the GM may name a die; each player rolls it and regains that much
        sanity. Defeating a creature of the Mythos can restore some too, up to the amount that seeing it can
        cost.
      ru: >-
        За успешный сценарий Мастер может назначить кубик: каждый игрок бросает его и возвращает столько
        рассудка. Рассудок приносит и победа над тварью из Мифов — не больше, чем может отнять встреча с
        ней.
    example:
      en: Slaying a `0/1d6` creature is worth 1d6 at most.
      ru: Победа над тварью с потерей `0/1д6` даст самое большее 1д6.

  - id: M7
    title:
      en: A stronger Will
      ru: Рост Воли
    text:
      en: Each point of Will that you gain for good adds 5 to your starting sanity.
      ru: Каждая единица Воли, полученная навсегда, прибавляет 5 к начальному рассудку.
    rulings:
      - en: It adds 5 to current sanity as well. Temporary changes in Will affect neither number.
        ru: >-
          Текущий рассудок тоже растёт на 5. Временные изменения Воли не влияют ни на то, ни на другое.
    example:
      en: >-
        When Will goes from 13 to 14, starting sanity goes from 65 to 70, and a current 52 becomes 57.
      ru: >-
        Воля выросла с 13 до 14: начальный рассудок поднимается с 65 до 70, а текущий — с 52 до 57.

  - id: M8
    title:
      en: Mastery
      ru: Мастерство
    text:
      en: Bringing a skill up to a 90% chance of success restores 2d6 sanity.
      ru: Доведя умение до 90% успеха, вы восстанавливаете 2д6 рассудка.
    rulings:
      - en: >-
          On 3d6 that means level 14, which succeeds 90.7% of the time. You must reach it during play, each
          skill pays once, and the GM confirms the award.
        ru: >-
          На 3д6 это уровень 14: он даёт успех в 90,7% случаев. Достичь его нужно в ходе игры, каждое умение
          приносит награду один раз, и её подтверждает Мастер.

  - id: M9
    title:
      en: Therapy
      ru: Психоанализ
    text:
      en: >-
        After each month of regular sessions, the therapist rolls 1d100 against their Psychoanalysis
        percentage. On a success the patient regains 1d3 sanity, and on a failure nothing changes. A roll of
        96–100 does harm: the patient loses 1d6. Therapy is of no use to the Insane (M11).
      ru: >-
        После каждого месяца регулярных сеансов врач бросает 1д100 против своего процента Психоанализа.
        Успех возвращает пациенту 1д3 рассудка, провал ничего не меняет. Результат 96–100 идёт во вред:
        пациент теряет 1д6. Безумцу (M11) сеансы ничего не дают.
    rulings:
      - en: A month is 28 days, here and in M10.
        ru: Месяц здесь и в M10 равен 28 дням.

  - id: M10
    title:
      en: Medication
      ru: Лекарства
    text:
      en: >-
        Each month of taking medicine regularly restores 1d3 sanity, with any side effects that the GM sees
        fit. Medicine also holds Insane (M11) at bay, but only for as long as you keep taking it.
      ru: >-
        Каждый месяц исправного приёма лекарств возвращает 1д3 рассудка; побочные действия придумывает
        Мастер. Лекарства сдерживают и Безумие (M11), но лишь пока курс не прерван.

  - id: M11
    title:
      en: Insane
      ru: Безумие
    text:
      en: >-
        Insane is a lasting condition with no modifiers: you play it out, until the GM takes it away.
      ru: >-
        Безумие — длительное состояние без модификаторов: вы отыгрываете его, пока Мастер его не снимет.
    defaults:
      - en: You become Insane when your sanity reaches 0.
        ru: Безумие наступает, когда рассудок падает до 0.
      - en: >-
          Losing 5 or more sanity in one go gives you a Brief Madness (H10) for 1d4 hours, even in a world
          where horror is off.
        ru: >-
          Потеряв разом 5 или больше рассудка, вы на 1д4 часа впадаете в Краткое безумие (H10), даже если
          ужас в мире отключён.
