letter: D
title:
  en: Dice
  ru: Кубики
text:
  en: Three six-sided dice decide almost everything, and low rolls are good.
  ru: Почти всё в игре решают три шестигранных кубика, и чем меньше выпало, тем лучше.
rules:
  - id: D1
    title:
      en: Checks
      ru: Проверки
    text:
      en: >-
        To make a check, roll 3d6 and compare the total with a target number, usually an attribute or a
        skill level. You succeed unless the total is higher than the target. Take the total from the target
        to get your **margin**: zero or more on a success, negative on a failure. Bonuses and penalties move
        the target; the dice stay as they fell.
      ru: >-
        Чтобы пройти проверку, бросьте 3д6 и сравните сумму с целевым значением — обычно это характеристика
        или уровень умения. Проверка успешна, если сумма его не превысила. Вычтите сумму из целевого
        значения, и получится **Величина Успеха**; при провале она отрицательна и называется Величиной
        Провала. Бонусы и штрафы меняют целевое значение, а выпавшее на кубиках остаётся как есть.
    example:
      en: >-
        Bob, ST 12, heaves at a rusted grate, and the GM gives him −1. His target is 11. A roll of 8
        succeeds with margin 3; a roll of 13 fails with margin −2.
      ru: >-
        Боб (СЛ 12) поднимает ржавую решётку, и Мастер назначает штраф −1. Целевое значение — 11. Выпадет 8
        — успех с Величиной 3; выпадет 13 — провал с Величиной −2.

  - id: D2
    title:
      en: Critical results
      ru: Критический успех и провал
    text:
      en: >-
        A total of 3 or 4 is a **critical success**; 17 or 18 is a **critical failure**. What comes of it,
        beyond succeeding or failing, is for the GM to tell.
      ru: >-
        Сумма 3 или 4 — **критический успех**, 17 или 18 — **критический провал**. Чем они обернутся помимо
        самой удачи или неудачи, рассказывает Мастер.
    rulings:
      - en: >-
          Criticals apply however high or low the target is. The margin of a critical success is never below
          0, and that of a critical failure never above −1.
        ru: >-
          Критический результат действует при любом целевом значении. Величина при критическом успехе не
          бывает меньше 0, а при критическом провале — больше −1.
      - en: >-
          When a rule says that a check fails automatically, no dice are rolled, so no critical can save it.
        ru: >-
          Если по правилам проверка провалена автоматически, кубики не бросают, так что критический успех её
          не спасёт.
    example:
      en: >-
        Against a target of 2, a roll of 4 succeeds with margin 0. Against a target of 19, a roll of 17
        fails with margin −1.
      ru: >-
        При целевом значении 2 результат 4 — успех с Величиной 0. При целевом значении 19 результат 17 —
        провал с Величиной −1.

  - id: D3
    title:
      en: Contests
      ru: Состязания
    text:
      en: >-
        In a contest each side makes its own check, and the higher margin wins. Margins keep their sign, so
        when both fail, the nearer miss is the winner.
      ru: >-
        В Состязании каждый участник делает свою проверку, и побеждает тот, чья Величина выше. Знак
        учитывается: если не справились оба, выигрывает тот, кто был ближе к успеху.
    rulings:
      - en: Equal margins leave things as they were.
        ru: При равных Величинах всё остаётся как было.
    example:
      en: >-
        Bob, ST 12, rolls 15 for a margin of −3. Astrid, ST 8, rolls 10 for −2, and wins the tug of war.
      ru: >-
        У Боба СЛ 12, выпало 15: Величина −3. У Астрид СЛ 8, выпало 10: Величина −2. Канат перетянула Астрид.

  - id: D4
    title:
      en: Two kinds of modifier
      ru: Два вида модификаторов
    text:
      en: >-
        Read what a modifier is attached to. One on an attribute's **checks** also covers the skills and
        attacks based on that attribute, and leaves Defence and HP alone. One on the **attribute itself**
        changes everything worked out from it.
      ru: >-
        Смотрите, к чему относится модификатор. Модификатор к **проверкам** характеристики действует и на
        основанные на ней умения и атаки, но не трогает КЗ и ЕЖ. Модификатор к **самой характеристике**
        меняет всё, что из неё выводится.
    example:
      en: >-
        Bob has DX 12, HT 13 and Swords 16. With −2 to DX checks he swings against 14 and keeps his reflex
        of 1. With +2 to DX he swings against 18, and as DX + HT is now 27, his reflex is 2 (C7).
      ru: >-
        У Боба ЛВ 12, ЗД 13 и Мечи 16. Со штрафом −2 к проверкам ЛВ он бьёт против 14, а бонус реакции
        остаётся равным 1. С прибавкой +2 к самой ЛВ он бьёт против 18, сумма ЛВ и ЗД вырастает до 27, и
        бонус реакции становится равен 2 (C7).
