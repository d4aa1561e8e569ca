letter: F
title:
  en: Fighting
  ru: Сражение
text:
  en: >-
    A fight needs no map. What matters is whose phase it is, who is in melee with whom, and which two
    manoeuvres each fighter picks.
  ru: >-
    Карта для боя не нужна. Важно лишь, чья сейчас фаза, кто с кем в ближнем бою и какие два манёвра выберет
    каждый.
rules:
  - id: F1
    title:
      en: Rounds and phases
      ru: Раунды и фазы
    text:
      en: >-
        There is no initiative roll. The sides take turns, each in its own **phase**, and the players' phase
        comes first unless the enemy caught them off guard. During a phase the members of that side take
        their turns in whatever order suits them, and anyone can ask to go last.
      ru: >-
        Инициативу не бросают. Стороны ходят по очереди, каждая в свою **фазу**; начинают игроки, если
        только враг не напал неожиданно. Внутри фазы участники ходят в любом удобном порядке, и можно
        заранее попроситься последним.
    rulings:
      - en: >-
          Whatever happens at the start of a turn happens for the whole side as its phase opens. A
          character's turn is over once both manoeuvres are spent, or when the phase closes.
        ru: >-
          Всё, что происходит в начале хода, срабатывает у всей стороны сразу, с началом её фазы. Ход
          персонажа кончается, когда потрачены оба манёвра или завершена фаза.
      - en: The clock advances by one round when both sides have acted.
        ru: Игровые часы сдвигаются на раунд, когда походили обе стороны.
      - en: >-
          An effect that lasts a number of rounds ends as a phase of the same side opens: the side in whose
          phase it began.
        ru: >-
          Эффект, длительность которого задана в раундах, кончается с началом фазы той же стороны, в чью
          фазу он возник.
    defaults:
      - en: A round lasts 6 seconds.
        ru: Раунд длится 6 секунд.
    example:
      en: >-
        A two-round spell cast in the players' phase of round 1 ends as the players' phase of round 3 opens.
      ru: >-
        Заклинание на два раунда, наложенное в фазу игроков 1-го раунда, спадёт с началом их фазы в 3-м.

  - id: F2
    title:
      en: Manoeuvres
      ru: Манёвры
    text:
      en: |-
        On your turn, take two manoeuvres. They must differ, except that you may Defend twice or Idle twice. A **whole-turn** manoeuvre uses up both.

        | Manoeuvre | Purpose | Its other forms |
        |-|-|-|
        | Attack (F3) | Strike or shoot | All-out (F8, F9), dual strike (F15), grapple (F16), ram (F17), disarm (F18) |
        | Move (F5) | Join or leave a melee | Escape (F6) |
        | Defend (F10) | Raise Defence | |
        | Evaluate (F11) | Set up a blow | |
        | Aim (F12) | Set up a shot | |
        | Ready (F13) | Draw a weapon, do a simple task | |
        | Concentrate (F14) | Use a demanding power | |
        | Idle (F14) | Wait | |

        A form counts as its manoeuvre, so you cannot both attack and ram in one turn.
      ru: |-
        В свой ход вы совершаете два манёвра. Они должны быть разными; дважды можно выбрать только Защиту или Бездействие. Манёвр **на полный ход** тратит сразу оба.

        | Манёвр | Зачем нужен | Особые формы |
        |-|-|-|
        | Атака (F3) | Ударить или выстрелить | Тотальная Атака (F8, F9), Двойной Удар (F15), Захват (F16), Таран (F17), Обезоруживание (F18) |
        | Движение (F5) | Войти в ближний бой или выйти из него | Побег (F6) |
        | Защита (F10) | Повысить КЗ | |
        | Оценка (F11) | Подготовить удар | |
        | Прицел (F12) | Подготовить выстрел | |
        | Подготовка (F13) | Достать оружие, сделать что-то простое | |
        | Концентрация (F14) | Применить сложную способность | |
        | Бездействие (F14) | Выждать | |

        Особая форма считается тем же манёвром, поэтому ударить и пойти на Таран в один ход нельзя.

  - id: F3
    title:
      en: Attack
      ru: Атака
    text:
      en: >-
        Check the skill of your weapon. You hit if the check succeeds and its margin equals or beats the
        target's Defence. Then roll damage (X8).
      ru: >-
        Сделайте проверку умения, которого требует оружие. Вы попали, если она успешна и Величина Успеха не
        меньше КЗ цели. После этого бросайте урон (X8).
    rulings:
      - en: >-
          One sentence of the original asks for a margin higher than Defence, while its worked example hits
          on an equal one. We follow the example.
        ru: >-
          В одном месте оригинал требует превысить КЗ, но в его же примере для попадания хватает равенства.
          Мы следуем примеру.
      - en: A critical success hits any Defence and deals ordinary damage.
        ru: Критический успех попадает при любом КЗ и наносит обычный урон.
      - en: >-
          Attacks with Brawling do not need a free hand: a kick will do.
        ru: >-
          Для атаки Дракой свободная рука не нужна: можно и пнуть.
      - en: >-
          Rolls that an action causes, such as an HT check (W2) or a trauma roll (T2), are made after all of
          its blows have landed.
        ru: >-
          Броски, вызванные действием, например проверку ЗД (W2) или бросок на травму (T2), делают после
          всех его ударов.
    example:
      en: >-
        Astrid, Daggers 14, stabs at a fire slime with Defence 3. On a 12 her margin is 2 and she misses. On
        an 11 it is 3 and she hits.
      ru: >-
        Астрид (Кинжалы 14) колет огненного слизня с КЗ 3. Если выпадет 12, Величина Успеха равна 2 — мимо.
        Если 11, она равна 3 — удар достиг цели.

  - id: F4
    title:
      en: Melee and range
      ru: Ближний и дальний бой
    text:
      en: |-
        A **melee** is a group of fighters who can all reach each other; distances are not measured. Close with one of them and you are in melee with every one.

        Melee weapons can strike only inside your group. Ranged weapons have no penalty inside it and −2 against anyone outside; for a very long shot the GM may set a larger penalty.
      ru: |-
        **Ближний бой** — это группа бойцов, в которой каждый дотягивается до каждого; расстояний никто не мерит. Сойдясь с одним из них, вы сходитесь со всей группой.

        Оружие ближнего боя достаёт только тех, кто в вашей группе. Дальнобойное бьёт внутри группы без штрафа, а за её пределы — с −2; за очень далёкий выстрел Мастер вправе назначить штраф больше.
    rulings:
      - en: >-
          Outside a fight there are no groups, so a ranged attack counts as made at range (−2) unless the
          point-blank switch is on.
        ru: >-
          Вне боя групп нет, поэтому дальнобойная атака считается сделанной издали (−2), если не включён
          переключатель «В упор».
    example:
      en: >-
        An archer with Shooting 13 rolls against 11 across the hall, and against 13 once a goblin has closed
        with her.
      ru: >-
        Лучница со Стрелковым оружием 13 стреляет через зал против 11, а в подбежавшего гоблина — против 13.

  - id: F5
    title:
      en: Move
      ru: Движение
    text:
      en: >-
        A Move takes you into a melee group or up to something that you want to touch. To leave a melee you
        must pass a DX check; fail, and you stay where you are with the Move spent. A single Move is enough
        to leave one group and join another. If the goal is far off, the GM may require more than one.
      ru: >-
        Движением вы входите в ближний бой или подходите к тому, до чего нужно дотянуться. Чтобы выйти из
        ближнего боя, пройдите проверку ЛВ; при провале вы остаётесь на месте, а манёвр пропадает. На
        переход из одной группы в другую хватает одного Движения. Если цель далеко, Мастер может потребовать
        несколько.
    rulings:
      - en: You check DX only if the group contains an enemy who is able to act (X5).
        ru: Проверка ЛВ нужна, только если в группе есть враг, способный действовать (X5).

  - id: F6
    title:
      en: Escape
      ru: Побег
    text:
      en: |-
        Escape is a whole-turn Move that takes you out of the fight.

        1. If you are in melee, first break away as in F5.
        2. If nobody gives chase, you are gone.
        3. An enemy who pursues spends a Move, and you hold a DX contest. You get away only if you win it. A pursuer who wins is now in melee with you.

        After a failure or a tie you may try again next turn.
      ru: |-
        Побег — это Движение на полный ход, которым персонаж покидает сражение.

        1. Если вы в ближнем бою, сначала оторвитесь от врага по правилу F5.
        2. Если в погоню никто не бросился, вы ушли.
        3. Преследователь тратит Движение, и между вами проводится Состязание по ЛВ. Уйти удаётся только при победе. Победивший преследователь навязывает вам ближний бой.

        После поражения или ничьей можно попытаться ещё раз в следующий ход.
    rulings:
      - en: The Move that a pursuer spends comes out of their coming turn.
        ru: Движение преследователя вычитается из его ближайшего хода.
      - en: If nobody has answered by the time the phase closes, nobody pursues.
        ru: Если до конца фазы никто не заявил о погоне, считается, что её нет.
      - en: A runner who becomes unable to act before then stays in the fight.
        ru: Беглец, который до этого потерял способность действовать, остаётся в бою.
    example:
      en: >-
        Astrid, DX 13, rolls 10 for margin 3. The goblin behind her, DX 11, rolls 8, also margin 3. It is a
        tie: she is still in the fight, but he has not caught her.
      ru: >-
        У Астрид ЛВ 13, выпало 10: Величина 3. У гоблина за её спиной ЛВ 11, выпало 8: тоже 3. Ничья: из боя
        она не вышла, но и гоблин её не настиг.

  - id: F7
    title:
      en: Surrounding
      ru: Окружение
    text:
      en: >-
        Nobody can watch every foe at once. When your attack check succeeds, even by too little to hit, the
        target has −1 Defence against those who attack it after you in this round. It pays to let the
        strongest fighter go last.
      ru: >-
        Отбиваться от многих трудно. Если ваша проверка атаки успешна — пусть даже Величины не хватило на
        попадание, — КЗ цели снижается на 1 для всех, кто атакует её после вас в этом раунде. Поэтому
        лучшему бойцу выгодно бить последним.
    rulings:
      - en: >-
          The penalties from different attackers add up. Each attacker counts once, and gains nothing from
          their own.
        ru: >-
          Штрафы от разных нападающих складываются. Каждый учитывается один раз, и собственным следующим
          ударам его вклад не помогает.
    example:
      en: >-
        A troll has Defence 4. Astrid succeeds with margin 1 and misses, but it now has 3. The druid
        succeeds with margin 0, and it has 2. Bob's margin of 2 is a hit.
      ru: >-
        У тролля КЗ 4. Астрид получает Величину Успеха 1 и промахивается, но КЗ падает до 3. Друид получает
        Величину 0, и КЗ падает до 2. Теперь Бобу для попадания хватает Величины 2.

  - id: F8
    title:
      en: All-out Attack
      ru: Тотальная Атака
    text:
      en: |-
        You may give up your guard for one of two bonuses.

        | Kind | Melee weapon | Ranged weapon |
        |-|-|-|
        | Precise | +2 to hit | +1 to hit |
        | Strong | +2 damage | +1 damage |

        A weapon with static damage cannot make a Strong attack. Whichever you choose, your Defence is 0 until your next turn begins, and no bonus can raise it.
      ru: |-
        Можно пожертвовать обороной ради одного из двух бонусов.

        | Вид | Оружие ближнего боя | Дальнобойное оружие |
        |-|-|-|
        | Точная | +2 к попаданию | +1 к попаданию |
        | Сильная | +2 к урону | +1 к урону |

        Оружию со статичным уроном Сильная атака недоступна. В обоих случаях до начала вашего следующего хода ваш КЗ равен 0, и никакие бонусы его не поднимут.
    example:
      en: >-
        Astrid's Precise attack with Daggers 14 is rolled against 16. Until her next turn, any successful
        attack check hits her.
      ru: >-
        Точную атаку Астрид (Кинжалы 14) проверяет против 16. Зато до её следующего хода по ней попадёт
        любая успешная атака.

  - id: F9
    title:
      en: All-out Double
      ru: Тотальная Двойная Атака
    text:
      en: >-
        This Attack manoeuvre gives you two attacks. You may turn one of them into a dual strike (F15) or a
        grapple (F16).
      ru: >-
        Этот манёвр Атаки даёт сразу две атаки. Одну из них можно превратить в Двойной Удар (F15) или Захват
        (F16).
    rulings:
      - en: The original only names it. Like any All-out Attack, it leaves you with Defence 0 (F8).
        ru: >-
          В оригинале она лишь упомянута. Как и всякая Тотальная Атака, она снижает ваш КЗ до 0 (F8).
    defaults:
      - en: You need the talent of the same name.
        ru: Для неё нужен одноимённый талант.

  - id: F10
    title:
      en: Defend
      ru: Защита
    text:
      en: >-
        Gain +1 Defence until your next turn begins. Spend both manoeuvres on it and the bonus is +2.
      ru: >-
        Ваш КЗ выше на 1, пока не начнётся ваш следующий ход. Если потратить на Защиту оба манёвра, он выше
        на 2.

  - id: F11
    title:
      en: Evaluate
      ru: Оценка
    text:
      en: >-
        With a melee weapon ready, watch for an opening: your next melee Attack manoeuvre is at +1 to hit.
        The bonus is lost when your next turn ends, or as soon as you make an Attack of any kind.
      ru: >-
        Держа наготове оружие ближнего боя, вы ловите удобный момент: следующий манёвр Атаки таким оружием
        получает +1 к попаданию. Бонус пропадает в конце вашего следующего хода или после любой Атаки.
    rulings:
      - en: Fists count as a ready weapon. Evaluating again does not add to the bonus.
        ru: Кулаки считаются готовым оружием. Повторная Оценка бонус не увеличивает.

  - id: F12
    title:
      en: Aim
      ru: Прицел
    text:
      en: >-
        Pick one target. Your next ranged Attack manoeuvre against it adds the weapon's Accuracy to hit. The
        aim is lost when your next turn ends, or as soon as you Move or make an Attack of any kind.
      ru: >-
        Выберите цель. В следующем манёвре Атаки по ней из дальнобойного оружия прибавьте к попаданию его
        Точность. Прицел сбивается в конце вашего следующего хода, а также после Движения или любой Атаки.
    rulings:
      - en: Aiming again does not add to the bonus.
        ru: Повторный Прицел бонус не увеличивает.
    example:
      en: >-
        With Shooting 13 and Accuracy 2, an aimed shot into another group is rolled against 13 + 2 − 2 = 13.
      ru: >-
        При Стрелковом оружии 13 и Точности 2 прицельный выстрел по другой группе проверяют против 13 + 2 −
        2 = 13.

  - id: F13
    title:
      en: Ready
      ru: Подготовка
    text:
      en: >-
        Ready covers drawing a weapon and any other simple task, such as opening a door. Taking a weapon up
        from the ground costs a Move as well.
      ru: >-
        Подготовкой достают оружие и делают прочие простые вещи — скажем, открывают дверь. Чтобы подобрать
        оружие с земли, нужно потратить ещё и Движение.
    rulings:
      - en: >-
          That Move keeps you in your group. You may pay one of the two manoeuvres in this turn and the
          other in the next.
        ru: >-
          Такое Движение не выводит из группы. Один из двух манёвров можно потратить в этот ход, а другой —
          в следующий.

  - id: F14
    title:
      en: Concentrate and Idle
      ru: Концентрация и Бездействие
    text:
      en: >-
        Concentrate is the whole-turn manoeuvre that some talents and spells call for. Idle passes a
        manoeuvre with no effect.
      ru: >-
        Концентрация — манёвр на полный ход, без которого не сработают некоторые таланты и заклинания.
        Бездействие — просто пропуск манёвра.

  - id: F15
    title:
      en: Dual strike
      ru: Двойной Удар
    text:
      en: >-
        Strike one target with both hands, using fists or one-handed weapons. Roll for each hand separately,
        with the skill for what it holds, at −4.
      ru: >-
        Вы бьёте одну цель обеими руками — кулаками или одноручным оружием. Каждую руку проверяют отдельно,
        своим умением и со штрафом −4.
    rulings:
      - en: Each of the two hands must hold a one-handed weapon or be free.
        ru: Каждая из двух рук должна либо держать одноручное оружие, либо быть свободной.
    example:
      en: Bob, Swords 16 and Brawling 14, slashes against 12 and punches against 10.
      ru: Боб (Мечи 16, Драка 14) рубит мечом против 12 и бьёт кулаком против 10.

  - id: F16
    title:
      en: Grapple
      ru: Захват
    text:
      en: >-
        Attack with Brawling. A hit deals no damage; instead the target is Grappled (S3). If you use both
        hands, you have +2 ST in the contests to keep your hold. You cannot grapple a creature whose ST is
        double yours or more.
      ru: >-
        Атакуйте Дракой. Попадание не наносит урона, зато цель оказывается в Захвате (S3). Если держать
        двумя руками, в Состязаниях за удержание вы получаете +2 к СЛ. Того, чья СЛ хотя бы вдвое больше
        вашей, схватить нельзя.
    rulings:
      - en: >-
          Releasing the target costs no manoeuvre. The hold also ends if you move away or become unable to
          act.
        ru: >-
          Отпустить цель можно, не тратя манёвра. Захват также прекращается, если вы отошли или больше не
          способны действовать.
      - en: To grapple with both hands, both must be free.
        ru: Для захвата двумя руками обе должны быть свободны.
    example:
      en: >-
        Bob, ST 12, holds a goblin with both hands and rolls against 14 when it struggles. A giant with ST
        24 is beyond him.
      ru: >-
        Боб (СЛ 12) держит гоблина двумя руками и, когда тот вырывается, бросает против 14. Великана со СЛ
        24 ему не схватить.

  - id: F17
    title:
      en: Ram
      ru: Таран
    text:
      en: >-
        Make a crushing (E3) attack with Brawling. A hit deals no damage, but leads to an ST contest, in
        which you have +2 if you took a Move earlier this turn. Win it and the target falls Prone (S4).
      ru: >-
        Проведите сокрушительную (E3) атаку Дракой. Попадание не наносит урона, а начинает Состязание по СЛ;
        если в этот ход вы уже совершили Движение, у вас в нём +2. Победа сбивает цель с ног (S4).
    example:
      en: >-
        Bob, ST 12, runs in and hits. He rolls 11 against 14, margin 3. The orc, ST 13, rolls 11 for margin
        2, and goes down.
      ru: >-
        Боб (СЛ 12) с разбега врезается в орка и выбрасывает 11 против 14: Величина 3. Орк (СЛ 13) тоже
        выбрасывает 11, получает Величину 2 и падает.

  - id: F18
    title:
      en: Disarm
      ru: Обезоруживание
    text:
      en: >-
        You can attack to knock a weapon out of an enemy's hand. Getting it back is covered by F13.
      ru: Атакой можно выбить оружие из рук врага. Как его подобрать, сказано в F13.
    defaults:
      - en: >-
          Hit with a melee attack, then hold an ST contest. If you win, the target's weapon is dropped.
        ru: >-
          Попадите атакой ближнего боя, затем проведите Состязание по СЛ. Если вы победили, цель роняет
          оружие.
