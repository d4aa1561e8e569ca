letter: R
title:
  en: Recovery
  ru: Восстановление
text:
  en: Besides potions and talents, there are three ways to heal.
  ru: Помимо зелий и талантов, поправить здоровье можно тремя способами.
rules:
  - id: R1
    title:
      en: The Fortress
      ru: Крепость
    text:
      en: >-
        Coming home to the Fortress brings you to full HP and ends every temporary harmful effect on you.
      ru: Возвращение в Крепость полностью исцеляет ЕЖ и снимает все временные вредные эффекты.
    rulings:
      - en: >-
          It also restores all MP and empties the horror track. Traumas, lost sanity and Insane (M11) stay
          with you.
        ru: >-
          Крепость также восполняет ОМ и обнуляет шкалу ужаса. Травмы, потерянный рассудок и Безумие (M11)
          остаются с вами.

  - id: R2
    title:
      en: Sleep
      ru: Сон
    text:
      en: A full sleep of eight hours gives back 2 HP.
      ru: Восемь часов полноценного сна возвращают 2 ЕЖ.
    rulings:
      - en: >-
          Sleep is also what the rules on conditions and horror call a long rest. It restores daily uses
          (E6), and eases Exhaustion (S21) and horror (H1).
        ru: >-
          Сон — это и есть продолжительный отдых из правил о состояниях и ужасе. Он восполняет дневные
          применения (E6), ослабляет Истощение (S21) и ужас (H1).
      - en: >-
          You recover first, and only then do Psychosis and Inspiration end (H5). Insomnia (H8) therefore
          halves the HP and daily uses from the very sleep that cures it.
        ru: >-
          Сначала персонаж восстанавливается и лишь потом теряет Психоз или Воодушевление (H5). Поэтому
          бессонница (H8) успевает вдвое урезать ЕЖ и дневные применения за тот самый сон, который её
          снимает.
      - en: A sleeper gets up in the morning, and is no longer Prone (S4).
        ru: Выспавшись, персонаж встаёт на ноги, и Падение (S4) проходит.
      - en: >-
          When the party sleeps, the clock moves on 8 hours. When one character sleeps alone, it does not
          move.
        ru: >-
          Сон всего отряда переводит игровые часы на 8 часов вперёд. Сон одного персонажа их не трогает.
    example:
      en: Bob lies down with 5 HP and gets up with 7, or with 6 if he has insomnia.
      ru: Боб ложится с 5 ЕЖ и встаёт с 7, а при бессоннице — с 6.

  - id: R3
    title:
      en: Treating wounds
      ru: Обработка ран
    text:
      en: >-
        Spend half an hour on a patient, who may be yourself, and check Medicine (see C4 for the kit).
        Success restores 1d6 HP. One patient can benefit twice a day at most.
      ru: >-
        Потратьте на пациента (можно и на себя) полчаса и проверьте Медицину; о наборе первой помощи см. C4.
        Успех возвращает 1д6 ЕЖ. Одному пациенту это помогает не больше двух раз в день.
    rulings:
      - en: >-
          Only successes count toward the two. The count starts afresh after the patient sleeps, or after 24
          hours.
        ru: >-
          В эти два раза входят только успешные попытки. Счёт начинается заново, когда пациент поспит или
          пройдут 24 часа.
