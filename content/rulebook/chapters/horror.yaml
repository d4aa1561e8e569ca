letter: H
title:
  en: Horror
  ru: Ужас
text:
  en: >-
    Horror is the strain of places where otherworldly powers dwell. It is on in a new world; the GM can turn
    it off in the settings, which hides it and erases nothing.
  ru: >-
    Ужас копится там, где обитают потусторонние силы. В новом мире он включён; Мастер может отключить его в
    настройках — тогда он скрывается, но ничего не стирается.
rules:
  - id: H1
    title:
      en: The horror track
      ru: Шкала ужаса
    text:
      en: >-
        Each character has from 0 to 20 points of horror, handed out by the GM. You shed points by getting
        nearer to the goal of the expedition, by taking remedies and by sleeping. Shedding them does not
        cure a madness that you already have.
      ru: >-
        У каждого персонажа от 0 до 20 очков ужаса; начисляет их Мастер. Убавить их помогают успехи на пути
        к цели похода, особые средства и сон. Уже наступившее безумие от этого не проходит.
    rulings:
      - en: >-
          The special treatment that the original demands for madness applies to Insane (M11). Psychosis and
          Brief Madness end by themselves, as H5 and H6 say.
        ru: >-
          Особое лечение, которого оригинал требует для безумия, относится к Безумию из M11. Психоз и
          Краткое безумие проходят сами, в сроки из H5 и H6.
    defaults:
      - en: Progress removes 1 point, and a sleep removes 5.
        ru: Продвижение к цели снимает 1 очко, сон — 5.

  - id: H2
    title:
      en: >-
        Ten points: break or rally
      ru: >-
        Десять очков: сломаться или воспрянуть
    text:
      en: >-
        At 10 points, make a Will save at difficulty 20 (−5), unless you already have a Psychosis or an
        Inspiration. If you fail, roll a Psychosis (H8). If you succeed, roll an Inspiration (H9) and remove
        7 points.
      ru: >-
        Набрав 10 очков, сделайте спасбросок Воли со сложностью 20 (−5), если на вас сейчас не действует ни
        Психоз, ни Воодушевление. При провале бросьте по таблице Психоза (H8). При успехе бросьте по таблице
        Воодушевления (H9) и уберите 7 очков.
    rulings:
      - en: >-
          Any gain that leaves you with 10 points or more calls for this save, not only the one that lands
          on 10.
        ru: >-
          Спасбросок нужен после любой прибавки, оставившей на шкале 10 очков или больше, а не только при
          попадании ровно на 10.
      - en: If the track falls below 10 before you roll, the save is no longer needed.
        ru: Если до броска шкала опустилась ниже 10, спасбросок уже не нужен.
    example:
      en: >-
        Astrid, Will 12, goes from 8 points to 11 and saves against 7. She rolls 6: she is inspired, and
        down to 4 points.
      ru: >-
        У Астрид (Воля 12) ужас растёт с 8 до 11, и она бросает против 7. Выпадает 6: она воодушевлена, а на
        шкале остаётся 4.

  - id: H3
    title:
      en: >-
        Twenty points: the heart falters
      ru: >-
        Двадцать очков: сердце сдаёт
    text:
      en: >-
        When the track is full, make a Will save at difficulty 18 (−4). You lose HP equal to your whole
        maximum if you fail, and half of it if you succeed. In both cases, remove 3 points.
      ru: >-
        Когда шкала заполнена, сделайте спасбросок Воли со сложностью 18 (−4). При провале вы теряете
        столько ЕЖ, каков ваш максимум, при успехе — половину от этого. В обоих случаях уберите 3 очка.
    rulings:
      - en: The loss is a wound of psychic damage, rounded down.
        ru: Эта потеря — ранение психическим уроном; округляйте вниз.
      - en: >-
          If H2 is due as well, settle it first, and go on to this save only if you still have 20 points.
        ru: >-
          Если одновременно положен спасбросок по H2, сначала сделайте его, а этот — только если на шкале
          по-прежнему 20.
    example:
      en: >-
        A hero with Will 11 and a maximum of 13 HP saves against 7. Success costs 6 HP, and failure 13. The
        track goes back to 17.
      ru: >-
        Герой с Волей 11 и максимумом 13 ЕЖ бросает против 7. Успех стоит ему 6 ЕЖ, провал — 13. Шкала
        откатывается до 17.

  - id: H4
    title:
      en: Each time is harder
      ru: С каждым разом труднее
    text:
      en: >-
        Every save under H3 adds 2 to the difficulty of the next. The difficulty returns to 18 only when
        your track is empty.
      ru: >-
        Каждый спасбросок по H3 повышает сложность следующего на 2. К 18 она вернётся, только когда шкала
        опустеет.
    rulings:
      - en: Failed saves count as well as passed ones.
        ru: Учитываются и успешные, и проваленные спасброски.
    example:
      en: Three saves in a row are at difficulty 18, 20 and 22, which is −4, −5 and −6.
      ru: Три спасброска подряд идут со сложностью 18, 20 и 22, то есть с −4, −5 и −6.

  - id: H5
    title:
      en: Sleeping it off
      ru: Утро вечера мудренее
    text:
      en: A Psychosis or an Inspiration lasts until you have slept (R2).
      ru: Психоз и Воодушевление длятся, пока вы не выспитесь (R2).

  - id: H6
    title:
      en: Sudden shock
      ru: Внезапное потрясение
    text:
      en: >-
        If you gain a great deal of horror in one go, roll a Brief Madness (H10). It lasts 1d4 hours.
      ru: >-
        Если на вас разом обрушилось много ужаса, бросьте по таблице Краткого безумия (H10). Оно продлится
        1д4 часа.
    defaults:
      - en: A great deal is 5 points or more.
        ru: «Много» — это от 5 очков.

  - id: H7
    title:
      en: Calming the mind
      ru: Успокоение
    text:
      en: >-
        While a sedative, morphine or the Calm spell is working, your Psychosis and madness have no effect,
        and you make no saves under H2 or H3.
      ru: >-
        Пока действует успокоительное, морфин или заклинание Умиротворение, Психоз и безумие себя не
        проявляют, а спасброски по H2 и H3 не делаются.
    rulings:
      - en: When the relief ends, make each of those saves once if your points still call for it.
        ru: >-
          Когда действие кончится, сделайте каждый из этих спасбросков по одному разу, если очков для него
          всё ещё хватает.
    defaults:
      - en: The relief lasts an hour.
        ru: Действие длится один час.

  - id: H8
    title:
      en: Psychosis
      ru: Психоз
    text:
      en: |-
        Roll when you fail the save of H2.

        | 1d10 | Psychosis | Effect |
        |-|-|-|
        | 1 | Unreality | Every roll based on Per has disadvantage |
        | 2 | Obsession | IQ falls by 1d4 |
        | 3 | Tremor | Your attacks have disadvantage |
        | 4 | Babbling | Roll 1d6 whenever you speak or cast with words; on 1–2 you fail |
        | 5 | Insomnia | Sleep restores half as much, rounded down |
        | 6 | Trepidation | Your saves have disadvantage |
        | 7 | Masochism | Each time you are dealt damage, add 1d10 of the same type, once, as part of that wound |
        | 8 | Amnesia | You lose one skill and one proficiency, chosen by the GM |
        | 9 | Dread | −2 to all checks, saves and attacks |
        | 10 | Hallucinations | Whenever you choose a target, the GM names three others, and 1d4 decides among the four |
      ru: |-
        Бросайте, если провалили спасбросок из H2.

        | 1д10 | Психоз | Эффект |
        |-|-|-|
        | 1 | Отрешённость | Помеха на любые броски от Восп |
        | 2 | Навязчивая идея | ИН падает на 1д4 |
        | 3 | Дрожь | Ваши атаки идут с помехой |
        | 4 | Бред | Заговорив или начав заклинание со словами, бросьте 1д6: на 1–2 ничего не выходит |
        | 5 | Бессонница | Сон восстанавливает вдвое меньше, с округлением вниз |
        | 6 | Трепет | Ваши спасброски идут с помехой |
        | 7 | Мазохизм | К каждому нанесённому вам урону один раз добавляется 1д10 того же типа, в составе того же ранения |
        | 8 | Амнезия | Вы забываете одно умение и одно владение по выбору Мастера |
        | 9 | Страх смерти | −2 ко всем проверкам, спасброскам и атакам |
        | 10 | Галлюцинации | Когда вы выбираете цель, Мастер называет ещё три, и 1д4 решает, какая из четырёх настоящая |
    rulings:
      - en: >-
          For 4, the original names spells with gestures. Since it is speech that fails, we apply it to
          spells with words.
        ru: >-
          В пункте 4 оригинал называет заклинания с жестами. Но подводит именно речь, поэтому мы относим его
          к заклинаниям со словами.
      - en: >-
          For 8, a proficiency is a talent. The skill and the talent are only suppressed, and return when
          the Psychosis ends.
        ru: >-
          В пункте 8 владение — это талант. И умение, и талант лишь подавлены и вернутся, когда Психоз
          пройдёт.
      - en: For 10, if the die picks a target that the action cannot reach, the manoeuvre is wasted.
        ru: В пункте 10, если кубик указал на недосягаемую цель, манёвр пропадает впустую.

  - id: H9
    title:
      en: Inspiration
      ru: Воодушевление
    text:
      en: |-
        Roll when you pass the save of H2.

        | 1d10 | Inspiration | Effect |
        |-|-|-|
        | 1 | Unbroken spirit | You gain as many temporary HP as your HT |
        | 2 | Fortress of the mind | Choose Per, IQ or Will, and roll it with advantage |
        | 3 | Sharp reflexes | Advantage on Acrobatics (X3) and initiative |
        | 4 | Sworn foe | Choose a creature within 120 feet; you attack all of its type with advantage |
        | 5 | Surge of magic | You regain spell slots worth half your level; if you have no spells, roll again |
        | 6 | Killer's eye | Your weapons and magic deal an extra 1d10 damage |
        | 7 | Beyond pain | You resist slashing, piercing and bludgeoning damage that is not magical |
        | 8 | Transformation | One attribute rises by 1d4; 1d6 picks it from ST, DX, HT, IQ, Per and Will, in that order |
        | 9 | Fearless | You gain no more horror |
        | 10 | Hard-won wisdom | +1 to all checks, saves and attacks |
      ru: |-
        Бросайте, если прошли спасбросок из H2.

        | 1д10 | Воодушевление | Эффект |
        |-|-|-|
        | 1 | Несломленный дух | Вы получаете столько временных ЕЖ, сколько у вас ЗД |
        | 2 | Крепость разума | Выберите Восп, ИН или Волю: эти броски идут с преимуществом |
        | 3 | Острые рефлексы | Преимущество на Акробатику (X3) и инициативу |
        | 4 | Заклятый враг | Укажите существо не дальше 120 футов: всех существ его вида вы атакуете с преимуществом |
        | 5 | Прилив магии | Возвращаются ячейки заклинаний на половину вашего уровня; если заклинаний у вас нет, перебросьте |
        | 6 | Брешь в обороне | Ваше оружие и магия наносят на 1д10 урона больше |
        | 7 | Выше боли | У вас есть сопротивление рубящему, колющему и дробящему урону, кроме магического |
        | 8 | Преображение | Одна характеристика растёт на 1д4; её выбирает 1д6 по порядку: СЛ, ЛВ, ЗД, ИН, Восп, Воля |
        | 9 | Бесстрашие | Новых очков ужаса вы не получаете |
        | 10 | Память ран | +1 ко всем проверкам, спасброскам и атакам |
    rulings:
      - en: >-
          For 3: as nobody rolls initiative, you cannot be Surprised (S11) instead.
        ru: >-
          Пункт 3: инициативу здесь не бросают, поэтому взамен вас нельзя застать Врасплох (S11).
      - en: >-
          For 5: there are no spell slots, so you regain MP equal to half your level, and at least 1.
        ru: >-
          Пункт 5: ячеек здесь нет, поэтому возвращаются ОМ — половина уровня, но не меньше 1.

  - id: H10
    title:
      en: Brief Madness
      ru: Краткое безумие
    text:
      en: |-
        Roll after a sudden shock (H6, M11).

        | 1d10 | Madness | Effect |
        |-|-|-|
        | 1 | Fear of the dark | You keep out of darkness. Caught in it with no light in view, you are Paralysed |
        | 2 | Crawling skin | Make a Will save at difficulty 15 (−2) every minute. On a failure, for 1d4 rounds your Attack goes on clawing yourself for 1d4 damage |
        | 3 | Paranoia | You believe that one ally is a traitor, and tell nobody |
        | 4 | Bloodlust | You are drawn to any blood that you see or smell |
        | 5 | Boundless pity | You refuse to hurt anyone, whatever the cost |
        | 6 | Call of the grave | You are drawn to the dead |
        | 7 | Possessed sleep | You sleep until an ally wakes you or the madness ends, taking 1d4 psychic damage a turn, and wake with a level of Exhaustion |
        | 8 | Mad love | You fall for the first creature that you see |
        | 9 | Apathy | You have only one manoeuvre a turn |
        | 10 | Friend or foe | Roll 1d2 for each action; on a 1 the GM chooses its target |

        Results 3, 4, 6 and 8 are yours to play out, and the system only reminds you of them. Result 3 is shown to nobody but you and the GM.
      ru: |-
        Бросайте после внезапного потрясения (H6, M11).

        | 1д10 | Безумие | Эффект |
        |-|-|-|
        | 1 | Боязнь темноты | Вы сторонитесь мрака. Оказавшись в нём и не видя света, вы впадаете в Паралич |
        | 2 | Что-то под кожей | Каждую минуту — спасбросок Воли со сложностью 15 (−2). При провале 1д4 раунда ваша Атака уходит на то, чтобы расцарапать себя на 1д4 урона |
        | 3 | Паранойя | Вы уверены, что один из союзников предатель, но молчите об этом |
        | 4 | Жажда крови | Вас тянет к любой крови, которую вы видите или чуете |
        | 5 | Безмерная жалость | Вы никому не причините вреда, чего бы это ни стоило |
        | 6 | Зов могилы | Вас тянет к мертвецам |
        | 7 | Одержимый сон | Вы спите, пока вас не разбудит союзник или не кончится безумие, получаете 1д4 психического урона за ход и просыпаетесь со степенью Истощения |
        | 8 | Безумная любовь | Вы без памяти влюблены в первого, кого увидели |
        | 9 | Апатия | У вас только один манёвр за ход |
        | 10 | Свои и чужие | При каждом действии бросайте 1д2: на 1 цель выбирает Мастер |

        Пункты 3, 4, 6 и 8 вы отыгрываете сами, а система лишь напоминает о них. Пункт 3 виден только вам и Мастеру.
    rulings:
      - en: The sleeper of 7 is Unconscious (S8), and waking them takes a Ready.
        ru: Спящий из пункта 7 считается лежащим без сознания (S8); будят его Подготовкой.
      - en: Under 9, a whole-turn manoeuvre is spread over two turns in a row.
        ru: При пункте 9 манёвр на полный ход растягивается на два хода подряд.
      - en: Under 10, the original speaks of failing the 1d2; we take that to be a 1.
        ru: В пункте 10 оригинал говорит о провале на 1д2; мы считаем провалом 1.
      - en: >-
          You have one Brief Madness at a time: a new one takes the place of the old.
        ru: >-
          Краткое безумие бывает только одно: новое вытесняет прежнее.
