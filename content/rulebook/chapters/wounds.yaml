letter: W
title:
  en: Wounds
  ru: Ранения
text:
  en: >-
    The GM chooses one of three wound models in the world settings: **standard** (W1–W4), which a new world
    starts with, **trauma** (W5) or **investigator** (W6, W7).
  ru: >-
    В настройках мира Мастер выбирает одну из трёх моделей ранений: **«Стандартная»** (W1–W4; включена в
    новом мире), **«Травмы»** (W5) или **«Сыщик»** (W6, W7).
rules:
  - id: W1
    title:
      en: The death threshold
      ru: Порог смерти
    text:
      en: >-
        HP can go negative, down to minus your maximum. That lowest value is the **death threshold**, and
        any damage past it is lost.
      ru: >-
        ЕЖ могут уходить в минус, но не дальше своего максимума с обратным знаком. Это нижнее значение
        называется **порогом смерти**; урон сверх него не учитывается.
    example:
      en: >-
        Bob's 12 HP give him a threshold of −12. At −9, a wound of 7 takes him to −12 and stops there.
      ru: >-
        У Боба 12 ЕЖ, значит, его порог равен −12. При −9 ЕЖ ранение на 7 опустит его ровно до −12.

  - id: W2
    title:
      en: Staying conscious
      ru: Потеря сознания
    text:
      en: >-
        Check HT after every wound that leaves you at 0 HP or below. If you fail, you are Unconscious (S8)
        until the fight is over. Whether you stayed up or have woken, you do not check again until you take
        another wound.
      ru: >-
        После каждого ранения, оставившего вам 0 ЕЖ или меньше, проверяйте ЗД. При провале вы лежите без
        сознания (S8), пока не кончится бой. Устояв или очнувшись, вы не повторяете проверку до следующего
        ранения.
    defaults:
      - en: Outside a fight you wake after 10 minutes.
        ru: Вне боя персонаж приходит в себя через 10 минут.
    example:
      en: >-
        Bob, HT 13, drops from 3 HP to −2, rolls 11 and fights on. The next cut takes him to −4; he rolls 14
        and passes out.
      ru: >-
        Боб (ЗД 13) падает с 3 ЕЖ до −2, выбрасывает 11 и бьётся дальше. Следующий удар оставляет ему −4;
        выпадает 14, и он теряет сознание.

  - id: W3
    title:
      en: Badly wounded
      ru: Из последних сил
    text:
      en: While you have 0 HP or fewer, your Defence and all your DX checks (D4) are at −2.
      ru: Пока у вас 0 ЕЖ или меньше, ваш КЗ и все проверки ЛВ (D4) снижены на 2.
    example:
      en: >-
        At −2 HP, Bob (DX 12, Swords at DX+4) attacks against 14, and his Defence falls from 4 to 2.
      ru: С −2 ЕЖ Боб (ЛВ 12, Мечи ЛВ+4) атакует против 14, а его КЗ падает с 4 до 2.

  - id: W4
    title:
      en: At death's door
      ru: На пороге смерти
    text:
      en: >-
        When your HP reach the death threshold, check HT at once. Fail and you die. Succeed and you lie
        Unconscious until you regain at least 1 HP. If you are wounded again while still at the threshold,
        you die without a roll.
      ru: >-
        Когда ЕЖ дошли до порога смерти, сразу проверьте ЗД. Провал — смерть. Успех — вы лежите без
        сознания, пока вам не вернётся хотя бы 1 ЕЖ. Новое ранение на самом пороге убивает без броска.
    rulings:
      - en: >-
          This is the only check for that wound: do not also roll for W2.
        ru: За такое ранение делают только эту проверку; по W2 бросать уже не нужно.
    example:
      en: At −12, Bob rolls 10 against HT 13 and lives. A potion heals 3 HP, and he wakes at −9.
      ru: >-
        На −12 ЕЖ Боб выбрасывает 10 против ЗД 13 и выживает. Зелье лечит 3 ЕЖ, и он приходит в себя с −9.

  - id: W5
    title:
      en: The trauma model
      ru: Модель «Травмы»
    text:
      en: >-
        This model keeps W1 and W3. In place of the HT checks of W2 and W4, you choose whether to stay on
        your feet and roll for lasting injuries (T1, T2).
      ru: >-
        В этой модели остаются в силе W1 и W3. Вместо проверок ЗД из W2 и W4 вы решаете, держаться ли на
        ногах, и бросаете на травмы (T1, T2).

  - id: W6
    title:
      en: The investigator model
      ru: Модель «Сыщик»
    text:
      en: |-
        This deadlier model is used instead of W1–W4. Maximum HP are the average of Size and HT, rounded up, and HP can fall without limit.

        - With fewer than 3 HP you are Unconscious.
        - With 0 or fewer you are **Dying**, and die at the end of the next turn unless someone brings you up to 1 HP or more.
      ru: |-
        Эта более суровая модель заменяет W1–W4. Максимум ЕЖ — среднее между Размером и ЗД с округлением вверх, а нижнего предела у ЕЖ нет.

        - Пока ЕЖ меньше 3, вы без сознания.
        - При 0 и ниже вы **При смерти** и умрёте в конце следующего хода, если вас не успеют вылечить хотя бы до 1 ЕЖ.
    rulings:
      - en: >-
          "The next turn" means the next round. Outside a fight, the GM says with a click when time has run
          out.
        ru: >-
          «Следующий ход» означает следующий раунд. Вне боя Мастер сам отмечает щелчком, что время вышло.
      - en: In this model T7 cannot lower maximum HP below 3.
        ru: В этой модели правило T7 не опускает максимум ЕЖ ниже 3.
    defaults:
      - en: Size is 10.
        ru: Размер равен 10.
    example:
      en: >-
        Size 10 and HT 13 give 12 HP. A wound of 10 leaves 2 and knocks the investigator out; 2 more and she
        is Dying.
      ru: >-
        Размер 10 и ЗД 13 дают 12 ЕЖ. Ранение на 10 оставит 2 и лишит сыщика сознания; ещё 2 урона — и он
        при смерти.

  - id: W7
    title:
      en: An investigator's healing
      ru: Выздоровление сыщика
    text:
      en: >-
        In the investigator model you regain 1d3 HP a week and none from a night's sleep. Sleep still has
        all its other effects (R2).
      ru: >-
        В модели «Сыщик» раны заживают на 1д3 ЕЖ в неделю, а ночной сон ЕЖ не возвращает. Всё остальное сон
        даёт как обычно (R2).
    defaults:
      - en: A week under medical care heals 2d3.
        ru: Неделя под присмотром врача лечит 2д3.
      - en: >-
          First aid takes the place of R3: a whole turn and a successful Medicine check restore 1d3 HP, once
          for each wound.
        ru: >-
          Вместо R3 действует первая помощь: полный ход и успешная проверка Медицины возвращают 1д3 ЕЖ, по
          одному разу на ранение.

  - id: W8
    title:
      en: Minions
      ru: Статисты
    text:
      en: The GM can mark an unimportant NPC as a minion, to keep large fights quick.
      ru: >-
        Чтобы большие сражения не затягивались, Мастер может отметить второстепенного персонажа как статиста.
    rulings:
      - en: A fallen minion has the status "Out of the fight" until healed.
        ru: Павший статист получает статус «Выведен из боя» и сохраняет его, пока его не вылечат.
    defaults:
      - en: In all three models, a minion drops at 0 HP and makes no checks.
        ru: Во всех трёх моделях статист выбывает при 0 ЕЖ без всяких проверок.
