letter: S
title:
  en: Conditions
  ru: Состояния
text:
  en: |-
    Blows, spells and hazards put conditions on a character. S2–S7 come from the core game, and the others from the d20 text, so read them with X1–X9. Prone, Paralysed and Grappled are in both: a world uses S3, S4 and S6 unless the GM switches them to S24–S26 in the settings.

    Some things only the table knows, such as whether the source of a fear is in sight or a check depends on hearing. These are switches on the roll.
  ru: |-
    Удары, чары и опасности накладывают на персонажей состояния. S2–S7 взяты из основной игры, остальные — из текста для д20, и читать их нужно с учётом X1–X9. Падение, Паралич и Захват описаны и там и там: в мире действуют S3, S4 и S6, пока Мастер не переключит их в настройках на S24–S26.

    Кое-что известно только сидящим за столом: виден ли источник страха, нужен ли для проверки слух. Для этого у броска есть переключатели.
rulings:
  - en: >-
      Outside a fight, effects that act every turn (S2, S5, T8, H10) act only when the GM clicks them.
      Moving the clock does not set them off.
    ru: >-
      Вне боя эффекты, действующие каждый ход (S2, S5, T8, H10), срабатывают только по щелчку Мастера.
      Перевод часов их не запускает.
rules:
  - id: S1
    title:
      en: The same condition twice
      ru: Повторное состояние
    text:
      en: >-
        Getting a condition again does not make it worse. Each instance has its own source and duration, and
        you have the condition until the last of them ends.
      ru: >-
        От повторного наложения состояние не усиливается. У каждого наложения свой источник и свой срок, и
        состояние держится, пока не кончится последнее.
    example:
      en: >-
        A spider poisons Astrid for 2 rounds, and a dart for 5. She has the same disadvantage throughout,
        for 5 rounds.
      ru: >-
        Паук отравил Астрид на 2 раунда, а дротик — на 5. Все 5 раундов на неё действует одна и та же помеха.

  - id: S2
    title:
      en: Burning
      ru: Горение
    text:
      en: >-
        You take 1d6 fire damage every round, and only half your DR, rounded up, counts against it. Beating
        out the flames is a Ready that takes the whole turn. A creature that resists fire cannot be set
        alight.
      ru: >-
        Каждый раунд огонь наносит вам 1д6 урона, причём защищает от него лишь половина СП с округлением
        вверх. Сбить пламя — это Подготовка на полный ход. Существо с сопротивлением огню не загорается.
    rulings:
      - en: The damage comes at the start of your turn.
        ru: Урон наносится в начале вашего хода.
      - en: Anyone in your melee can spend that whole-turn Ready to put you out.
        ru: Потушить вас такой же Подготовкой может любой, кто находится с вами в ближнем бою.
    example:
      en: DR 3 counts as 2, so a roll of 5 burns away 3 HP.
      ru: СП 3 считается за 2, так что из выпавших 5 урона вы получите 3.

  - id: S3
    title:
      en: Grappled
      ru: Захват
    text:
      en: |-
        While someone holds you:

        - your DX checks are at −2, and you have no parry;
        - you cannot Move;
        - you can attack only the holder, at another −2 unless you use Daggers or Brawling;
        - checks made with Concentration are at −4.

        To break free, spend your Attack and beat the holder in an ST contest. For the other version, see S26.
      ru: |-
        Пока вас держат:

        - проверки ЛВ идут с −2, а парирования нет;
        - Движение недоступно;
        - атаковать можно лишь того, кто держит, и ещё с −2, если это не Кинжалы и не Драка;
        - проверки при Концентрации идут с −4.

        Чтобы освободиться, потратьте Атаку и одолейте держащего в Состязании по СЛ. Другой вариант правила — S26.
    example:
      en: Held by a vine, Bob uses Swords 16 against 12, or Brawling 14 against the same 12.
      ru: В объятиях лианы Боб проверяет Мечи 16 против 12, а Драку 14 — против тех же 12.

  - id: S4
    title:
      en: Prone
      ru: Падение
    text:
      en: >-
        On the ground, you have −1 Defence against attacks from your own melee, and your melee attacks are
        at −2. You are a small target from afar: attacks from outside the melee take an extra −2. Getting up
        is a whole-turn Move. For the other version, see S24.
      ru: >-
        Лёжа вы получаете −1 к КЗ против атак из вашего ближнего боя и −2 к своим ближним атакам. Зато
        издали в вас труднее попасть: атаки извне получают ещё −2. Встать — это Движение на полный ход.
        Другой вариант правила — S24.
    example:
      en: An archer with Shooting 13 fires at a prone enemy in another group against 13 − 2 − 2 = 9.
      ru: >-
        По лежащему врагу в другой группе лучник со Стрелковым оружием 13 стреляет против 13 − 2 − 2 = 9.

  - id: S5
    title:
      en: Stunned
      ru: Оглушение
    text:
      en: >-
        You can only Idle, and have −2 Defence. As each of your turns ends, make a save on HT or Will,
        whichever is higher; success ends the condition.
      ru: >-
        Вам доступно одно Бездействие, а КЗ снижен на 2. В конце каждого своего хода делайте спасбросок по
        большей из двух характеристик, ЗД или Воле; успех снимает состояние.

  - id: S6
    title:
      en: Paralysed
      ru: Паралич
    text:
      en: >-
        You cannot stir, and your Defence is 0. Your mind is clear, so you may still Concentrate on anything
        that needs neither words nor gestures. For the other version, see S25.
      ru: >-
        Вы не в силах шевельнуться, и ваш КЗ равен 0. Ум при этом ясен, так что вам доступна Концентрация на
        том, что не требует ни слов, ни жестов. Другой вариант правила — S25.

  - id: S7
    title:
      en: Fatigue
      ru: Усталость
    text:
      en: |-
        Fatigue has two levels: **light** gives −2 and **heavy** −4 on every check except those of HT and Will. Each level gained beyond heavy takes 1d6 HP instead.

        Rest is usually enough to be rid of it. If it has a cause, such as hunger or lack of sleep, you must first deal with that; until you do, the fatigue stays and the HP that it took cannot be healed. Exhaustion (S21) is a separate condition.
      ru: |-
        У усталости два уровня: **лёгкая** даёт −2, а **тяжёлая** −4 на любые проверки, за исключением ЗД и Воли. Каждый уровень сверх тяжёлой вместо этого отнимает 1д6 ЕЖ.

        Чаще всего усталость проходит после отдыха. Но если у неё есть причина вроде голода или недосыпа, сперва устраните причину: до тех пор усталость не снимается, а отнятые ею ЕЖ не лечатся. Истощение (S21) — отдельное состояние.

  - id: S8
    title:
      en: Unconscious
      ru: Без сознания
    text:
      en: >-
        You drop whatever you hold and fall Prone. You are Incapacitated (S9) and helpless (X9), and cannot
        move, speak or notice anything. Your ST and DX saves fail automatically. Attackers have advantage,
        and every hit from your own melee is critical.
      ru: >-
        Вы выпускаете всё из рук и падаете. Вы недееспособны (S9) и беспомощны (X9), не двигаетесь, не
        говорите и ничего не замечаете. Спасброски СЛ и ЛВ провалены автоматически. Вас атакуют с
        преимуществом, а каждое попадание из вашего ближнего боя — критическое.

  - id: S9
    title:
      en: Incapacitated
      ru: Недееспособность
    text:
      en: >-
        You have neither actions nor reactions. That leaves Move and Idle, with no Escape, parry or pursuit
        (X5).
      ru: >-
        Вы лишены действий и реакций. Остаются только Движение и Бездействие; ни сбежать, ни парировать, ни
        преследовать нельзя (X5).

  - id: S10
    title:
      en: Frightened
      ru: Испуг
    text:
      en: >-
        You cannot Move toward what you fear. While you can see it, your checks and attacks have
        disadvantage; your saves do not.
      ru: >-
        Вы не можете двигаться к тому, чего боитесь. Пока оно у вас на виду, ваши проверки и атаки идут с
        помехой; спасбросков это не касается.

  - id: S11
    title:
      en: Surprised
      ru: Врасплох
    text:
      en: The fight began before you knew of it.
      ru: Бой начался раньше, чем вы это поняли.
    rulings:
      - en: >-
          You miss your turn in the first round, and then the condition ends. Only the GM applies it: a side
          that is caught off guard (F1) merely goes second.
        ru: >-
          Вы пропускаете ход в первом раунде, после чего состояние кончается. Накладывает его только Мастер:
          само по себе неожиданное нападение (F1) меняет лишь очерёдность сторон.

  - id: S12
    title:
      en: Invisible
      ru: Невидимость
    text:
      en: >-
        It takes magic or a special sense to see you, although sounds and footprints can give away where you
        are. You attack with advantage, and are attacked with disadvantage.
      ru: >-
        Разглядеть вас можно только магией или особым чувством, хотя звуки и следы способны выдать, где вы.
        Вы атакуете с преимуществом, а вас — с помехой.

  - id: S13
    title:
      en: Hidden
      ru: Засада
    text:
      en: >-
        To hide, you must be out of sight of all enemies, and either heavily obscured or behind at least
        three-quarters cover. Check Stealth at difficulty 15 (−2). On a success you are Invisible (S12)
        until an enemy finds you, or until you attack, cast with words or make a sound above a whisper.
      ru: >-
        Спрятаться можно, если вас не видит ни один враг, а сами вы сильно заслонены или укрыты хотя бы на
        три четверти. Проверьте Скрытность со сложностью 15 (−2). При успехе вы невидимы (S12), пока вас не
        найдут или пока вы не атакуете, не произнесёте заклинание или не нашумите сильнее, чем шёпотом.
    rulings:
      - en: >-
          Hiding takes a Ready. Note your margin: to find you, a seeker must match it on a Per check, also
          at difficulty 15.
        ru: >-
          Прячутся манёвром Подготовки. Запишите свою Величину Успеха: чтобы вас найти, нужно набрать не
          меньше на проверке Восп, тоже со сложностью 15.
    example:
      en: >-
        Astrid, Stealth 14, rolls 9 against 12 and hides with margin 3. A guard with Per 11 rolls against 9,
        so he needs a 6 or less.
      ru: >-
        Астрид (Скрытность 14) выбрасывает 9 против 12 и прячется с Величиной 3. Стражник с Восп 11 бросает
        против 9, и ему нужно 6 или меньше.

  - id: S14
    title:
      en: Deafened
      ru: Глухота
    text:
      en: You hear nothing. Any check that depends on hearing fails automatically.
      ru: Вы не слышите. Любая проверка, для которой нужен слух, провалена автоматически.

  - id: S15
    title:
      en: Blinded
      ru: Слепота
    text:
      en: >-
        You see nothing. Any check that depends on sight fails automatically. You attack with disadvantage,
        and are attacked with advantage.
      ru: >-
        Вы не видите. Любая проверка, для которой нужно зрение, провалена автоматически. Вы атакуете с
        помехой, а вас — с преимуществом.

  - id: S16
    title:
      en: Petrified
      ru: Окаменение
    text:
      en: |-
        You turn to stone, along with your non-magical gear, and weigh ten times as much.

        - You are Incapacitated (S9) and helpless (X9), and do not move, speak, notice anything or age.
        - Your ST and DX saves fail automatically, and attackers have advantage.
        - You resist every type of damage.
        - Poison and disease cannot take hold, and any that you already had wait until you are flesh again.
      ru: |-
        Вы обращаетесь в камень вместе с немагическим снаряжением и становитесь вдесятеро тяжелее.

        - Вы недееспособны (S9) и беспомощны (X9), не двигаетесь, не говорите, ничего не замечаете и не стареете.
        - Спасброски СЛ и ЛВ провалены автоматически, а атакуют вас с преимуществом.
        - У вас есть сопротивление любому урону.
        - Новые яды и болезни вас не берут, а прежние замирают, пока вы снова не станете плотью.

  - id: S17
    title:
      en: Restrained
      ru: Опутывание
    text:
      en: >-
        Your speed is 0, whatever bonuses you have. Your attacks and DX saves have disadvantage, and you are
        attacked with advantage.
      ru: >-
        Ваша скорость — 0, невзирая на любые бонусы. Атаки и спасброски ЛВ вы делаете с помехой, а вас
        атакуют с преимуществом.

  - id: S18
    title:
      en: Poisoned
      ru: Отравление
    text:
      en: Your checks and attacks have disadvantage. Your saves (X4) are unaffected.
      ru: Ваши проверки и атаки идут с помехой. На спасброски (X4) это не распространяется.

  - id: S19
    title:
      en: Electrified
      ru: Электризация
    text:
      en: >-
        The shock breaks your concentration and makes you drop whatever you hold. You have no reactions (X5)
        until it passes, which is normally at the start of your turn.
      ru: >-
        Разряд сбивает концентрацию и заставляет выпустить всё из рук. Вы лишены реакций (X5), пока он не
        пройдёт, — обычно до начала вашего хода.

  - id: S20
    title:
      en: Frozen
      ru: Заморозка
    text:
      en: >-
        Your speed is halved. Every check, save and attack based on DX has disadvantage, and your Defence
        loses its reflex bonus (C7).
      ru: >-
        Вы движетесь вдвое медленнее. Всё, что бросается от ЛВ, — проверки, спасброски и атаки — идёт с
        помехой, а из КЗ пропадает бонус реакции (C7).
    rulings:
      - en: The d20 text takes away the Dexterity bonus to defence; reflex is its nearest match.
        ru: В тексте для д20 теряется бонус Ловкости к защите; ближе всего к нему бонус реакции.

  - id: S21
    title:
      en: Exhaustion
      ru: Истощение
    text:
      en: >-
        Exhaustion builds up in levels, separately from fatigue (S7). Every level gives −2 to all checks,
        saves and attacks, and takes 5 feet off your speed. At the sixth level you die. Each sleep (R2)
        removes one level.
      ru: >-
        Истощение копится по степеням, отдельно от усталости (S7). Каждая степень даёт −2 ко всем проверкам,
        спасброскам и атакам и отнимает 5 футов скорости. Шестая степень смертельна. Каждый сон (R2) убирает
        одну.
    example:
      en: At level 2, Bob uses Swords 16 against 12, and his speed is 20 feet.
      ru: При 2-й степени Боб проверяет Мечи 16 против 12, а его скорость равна 20 футам.

  - id: S22
    title:
      en: Charmed
      ru: Очарование
    text:
      en: >-
        You cannot attack the one who charmed you, or harm them with any power. Their social checks against
        you have advantage.
      ru: >-
        Вы не можете ни напасть на того, кто вас очаровал, ни навредить ему способностью. Его проверки при
        общении с вами идут с преимуществом.

  - id: S23
    title:
      en: Dazed
      ru: Ошеломление
    text:
      en: >-
        You are Incapacitated (S9), cannot move, and can only stammer. Your ST and DX saves fail
        automatically, and you are attacked with advantage. This is a different condition from Stunned (S5).
      ru: >-
        Вы недееспособны (S9), не можете сойти с места и с трудом выговариваете слова. Спасброски СЛ и ЛВ
        провалены автоматически, а атакуют вас с преимуществом. Не путайте с Оглушением (S5).

  - id: S24
    title:
      en: Prone (variant)
      ru: Падение (вариант)
    text:
      en: >-
        Used in place of S4. You can only crawl, at speed 5, and you attack with disadvantage. Attacks on
        you have advantage from your own melee and disadvantage from anywhere else. One Move gets you up.
      ru: >-
        Действует вместо S4. Вы можете только ползти со скоростью 5 и атакуете с помехой. Из вашего ближнего
        боя вас атакуют с преимуществом, извне — с помехой. Чтобы встать, хватает одного Движения.

  - id: S25
    title:
      en: Paralysed (variant)
      ru: Паралич (вариант)
    text:
      en: >-
        Used in place of S6. You are Incapacitated (S9) and helpless (X9), and cannot move or speak. Your ST
        and DX saves fail automatically. Attackers have advantage, and every hit from your own melee is
        critical.
      ru: >-
        Действует вместо S6. Вы недееспособны (S9) и беспомощны (X9), не двигаетесь и не говорите.
        Спасброски СЛ и ЛВ провалены автоматически. Вас атакуют с преимуществом, а каждое попадание из
        вашего ближнего боя — критическое.

  - id: S26
    title:
      en: Grappled (variant)
      ru: Захват (вариант)
    text:
      en: |-
        Used in place of S3. A hit with Brawling is not enough: the attacker must then win a contest of their ST against the target's ST or Acrobatics (X3), whichever is higher. Grabbing with one hand puts disadvantage on this first contest only.

        While you are held:

        - your speed is 0;
        - you attack with disadvantage, and are attacked with advantage;
        - you cannot use two-handed ranged weapons, gestures or weapon techniques, nor do anything else for which the GM thinks you need your whole body;
        - you may spend your Attack to hold the contest again, and are free if you win.

        The holder can drag you along at half speed, but must then spend an Attack every turn on keeping hold.
      ru: |-
        Действует вместо S3. Одного попадания Дракой мало: затем нападающий должен выиграть Состязание своей СЛ против СЛ или Акробатики (X3) цели — что выше. Если хватать одной рукой, это первое Состязание (и только оно) идёт с помехой.

        Пока вас держат:

        - ваша скорость — 0;
        - вы атакуете с помехой, а вас — с преимуществом;
        - вам недоступны двуручное дальнобойное оружие, жесты и оружейные приёмы, а также всё, для чего, по мнению Мастера, нужна свобода движений;
        - вы можете потратить Атаку на новое Состязание и при победе освобождаетесь.

        Держащий может тащить вас с половинной скоростью, но тогда каждый ход тратит Атаку на удержание.
    rulings:
      - en: The weapon techniques are those of F8, F9 and F15–F18.
        ru: Оружейными приёмами считаются F8, F9 и F15–F18.
