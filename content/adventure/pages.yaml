# Markdown. A quotation is read aloud. `@actor[slug]`, `@item[slug]` and `@rule[F7]` become links;
# `@fight[slug]` becomes the fight's foes and forecast.
nave:
  name: { en: 1. The nave, ru: 1. Неф }
  text:
    en: |-
      > The causeway ends at a chapel with its feet in the marsh. The Fortress sent you because the bell here has stopped. You can see the sky through the empty belfry, and yet, as you climb the steps, you hear it: one slow stroke, from under your boots.
      >
      > Inside, goblins are sitting round a fire of pews, as far as they can get from a great hole in the floor. None of them has slept for days. The one in the helmet points at you. "Ours," he says hoarsely. "We stole it first."

      **The fight is waiting in the combat tracker.** Start it; the players go first. Choose a target and click an attack: the roll, the damage and its consequences follow by themselves. New to the game? Read the page "For the GM" when you have a minute.

      @fight[nave]

      The goblins all rush one hero, so that each good swing lowers Defence for the next (@rule[F7]). The slingers stay back. When half the band is down, or on [[/check artistry -2]]{a convincing threat}, the chief gives up.

      **The hole.** Whoever is rammed beside it makes a [[/save dx]]{DX save} or lands on the broken beams ten feet down for [[/damage 1d6 bludgeoning]]{1d6 damage}. Below them the shaft is choked with rubble; the only way on is the stair behind the altar.

      **What the goblins know.** They cut the bell down for its bronze, and it went through the floor, and the floor under that. The old woman who rang it did not even scold them. She took a lantern and went down the stair. Two goblins followed her to get the bell, and the chief would like them back, or at least their boots.

      > The bell sounds again. The flames of the campfire all lean toward the hole.

      Everyone gains [[/horror 2]]{2 horror}. In the ringer's cell, [[/check per]]{a Per check} finds a @item[healing-potion] and her daybook. Every page says "Rang. All quiet." Inside the cover, in a much older hand: *"Above, it is a bolt. Below, it is a knock."*
    ru: |-
      > Гать кончается у часовни, стоящей по щиколотку в болоте. Крепость послала вас, потому что здесь умолк колокол. Сквозь пустую звонницу видно небо — и всё же, поднимаясь на крыльцо, вы его слышите: один медленный удар, прямо из-под сапог.
      >
      > Внутри у костра из церковных скамей сидят гоблины — как можно дальше от огромной дыры в полу. Они не спали уже несколько суток. Тот, что в шлеме, тычет в вас пальцем. «Наше, — хрипит он. — Мы первые украли».

      **Бой уже ждёт в трекере.** Начните его; первыми ходят игроки. Выберите цель и нажмите на атаку: бросок, урон и последствия рассчитаются сами. Если игра вам в новинку, прочтите на досуге страницу «Мастеру».

      @fight[nave]

      Гоблины всем скопом бросаются на одного героя, чтобы каждый удачный замах снижал его КЗ для следующего (@rule[F7]). Пращники держатся позади. Потеряв половину шайки или услышав [[/check artistry -2]]{убедительную угрозу}, вожак сдаётся.

      **Дыра.** Кого протаранили у самого края, тот делает [[/save dx]]{спасбросок ЛВ}; при провале он падает на сломанные балки десятью футами ниже и получает [[/damage 1d6 bludgeoning]]{1д6 урона}. Дальше провал забит обломками, так что вниз ведёт только лестница за алтарём.

      **Что знают гоблины.** Колокол они срезали ради бронзы, а он пробил пол, а потом и тот пол, что под полом. Старуха-звонарка даже не стала ругаться: взяла фонарь и ушла по лестнице. Двое гоблинов отправились следом, за колоколом, и вожак хотел бы получить их обратно — или хотя бы их сапоги.

      > Колокол бьёт снова. Все языки костра разом клонятся к дыре.

      Каждый получает [[/horror 2]]{2 очка ужаса}. В келье звонарки [[/check per]]{проверка Восприятия} поможет найти @item[healing-potion] и дневник. На каждой странице одно и то же: «Звонила. Тихо». А на обороте обложки, куда более старым почерком: *«Наверху он засов. Внизу он стук».*

stair:
  name: { en: 2. The stair, ru: 2. Лестница }
  text:
    en: |-
      > Forty steps go down, worn hollow on the left side only. Stone monks line the walls, each holding a censer, each with his mouth open. Halfway down lies something small and black, in very good boots.

      The builders feared what might come *up*. The right half of the twentieth step is a plate that tips the censers; the ringers have always kept to the left.

      - **Noticing.** [[/check per -2]]{A Per check at −2} sees the plate. A player who asks about the worn steps needs no roll.
      - **Disarming.** [[/check sleightOfHand]]{Sleight of Hand} with lockpicks, or [[/check craft]]{Craft}, jams it. A failure by 3 or more sets it off.
      - **Setting it off.** Burning oil pours from the censers. Whoever is on the step makes a [[/save dx]]{DX save} or takes [[/damage 2d6 fire]]{2d6 fire damage}. Then sweet grey smoke fills the stair: everyone makes an [[/save ht]]{HT save} or is [[/condition poisoned 10 minutes]]{Poisoned for 10 minutes}.

      The trap works once more before its oil is gone. A party that retreats up the stair can lead its pursuers onto it.

      Turning the dead goblin over costs [[/horror 1]]{1 horror}. He burned on the way *up*, running, and he had stuffed his ears with candle wax. That was wise: whoever does the same gains 1 less horror from each stroke of the bell, but is [[/condition deafened]]{Deafened} until the wax comes out.
    ru: |-
      > Вниз уходят сорок ступеней, и стёрты они только с левого края. Вдоль стен стоят каменные монахи: у каждого кадило, у каждого открыт рот. На полпути лежит что-то маленькое и чёрное в очень хороших сапогах.

      Строители боялись того, что может *подняться*. Правая половина двадцатой ступени — плита, которая опрокидывает кадила; звонари всегда держались левой стороны.

      - **Заметить.** Плиту выдаст [[/check per -2]]{проверка Восприятия с −2}. Игроку, который спросил про стёртые ступени, бросок не нужен.
      - **Обезвредить.** Заклинить её позволит [[/check sleightOfHand]]{Ловкость рук} с отмычками или [[/check craft]]{Ремесло}. При трёх Провалах и больше ловушка срабатывает.
      - **Наступить.** Из кадил льётся горящее масло. Стоящий на ступени делает [[/save dx]]{спасбросок ЛВ} и при провале получает [[/damage 2d6 fire]]{2д6 урона огнём}. Потом лестницу заволакивает сладкий серый дым: все делают [[/save ht]]{спасбросок ЗД}, проваливших ждёт [[/condition poisoned 10 minutes]]{Отравление на 10 минут}.

      Масла хватит ещё на один раз. Отступая наверх, отряд может заманить на плиту погоню.

      Кто перевернёт мёртвого гоблина, получает [[/horror 1]]{1 очко ужаса}. Тот сгорел, когда бежал *наверх*, а уши у него залеплены свечным воском. И это было умно: кто поступит так же, получает от каждого удара колокола на 1 очко ужаса меньше, но, пока воск в ушах, на нём [[/condition deafened]]{Глухота}.

ossuary:
  name: { en: 3. The ossuary, ru: 3. Костница }
  text:
    en: |-
      > The marsh gives back its dead, and for two centuries the ringers have shelved them here. Every skull has been turned to face the far door. The dust shows that nobody turned them.
      >
      > The second goblin is kneeling among them, facing the same way. He has been dead for two days. When the bell sounds, his lips move, and so does every jaw in the room.

      Everyone gains [[/horror 3]]{3 horror} and makes a [[/sanity 0/1d6]]{sanity check, 0/1d6}.

      The newer dead stand in the niches, dripping, with the chapel's old guards behind them. They are only listening. The party can cross between two strokes if more than half of them pass [[/check stealth +2]]{Stealth at +2}, or walk through openly behind someone who knows the burial office, with [[/check religion]]{a Religion check}. Otherwise, or if anyone touches the altar, reveal the tokens and add them to a new fight.

      @fight[ossuary]

      The drowned grapple and the archers shoot into the melee. The spirit was the first ringer, and goes for whoever makes the most noise. [[/check knowledgeUndead]]{Knowledge of the undead} recalls that bones break more easily than they are pierced, and that only magic, such as the blade on the altar, harms a spirit fully.

      **The altar** holds a @item[gatewarden-blade], a box of @item[incense] and a bowl of clean rainwater that has dripped through forty feet of holy ground. Each hero may drink once for [[/heal 1d6]]{1d6 HP}.

      This is the last quiet place. Let the party treat its wounds (@rule[R3]), but each half hour brings another stroke and [[/horror 1]]{1 horror}.
    ru: |-
      > Болото возвращает своих мертвецов, и два века звонари раскладывали их здесь по полкам. Все черепа повёрнуты к дальней двери. Судя по пыли, их никто не поворачивал.
      >
      > Среди них стоит на коленях второй гоблин и смотрит туда же. Он мёртв уже два дня. Когда бьёт колокол, его губы шевелятся — а с ними и все челюсти в зале.

      Каждый получает [[/horror 3]]{3 очка ужаса} и [[/sanity 0/1d6]]{проверяет рассудок (0/1д6)}.

      В нишах, истекая водой, стоят мертвецы посвежее, а за ними — старая стража часовни. Они просто слушают. Зал можно пересечь между двумя ударами, если больше половины отряда пройдёт [[/check stealth +2]]{проверку Скрытности с +2}, или открыто, вслед за тем, кто помнит заупокойную службу: [[/check religion]]{проверка Религии}. Если не вышло или кто-то тронул алтарь, покажите токены и добавьте их в новый бой.

      @fight[ossuary]

      Утопленники хватают, лучники бьют в гущу схватки. Дух был первым здешним звонарём и бросается на того, кто больше шумит. [[/check knowledgeUndead]]{Знание нежити} подскажет, что кости проще раздробить, чем проткнуть, а духа в полную силу ранит только магия — например, клинок с алтаря.

      **На алтаре** лежат @item[gatewarden-blade] и @item[incense], а рядом стоит чаша с дождевой водой, которая просочилась сквозь сорок футов освящённой земли. Каждый герой может отпить один раз и [[/heal 1d6]]{восстановить 1д6 ЕЖ}.

      Это последнее тихое место. Дайте отряду перевязать раны (@rule[R3]), но каждые полчаса колокол бьёт снова, и каждый получает [[/horror 1]]{1 очко ужаса}.

cistern:
  name: { en: 4. The cistern, ru: 4. Водосбор }
  text:
    en: |-
      > The bell lies on an island of rubble in a round, black pool. Beside it stands a tiny old woman, soaked to the waist, with a stone in her bleeding hand. She counts under her breath, and strikes.
      >
      > In the far wall is an arch, bricked up long ago. The bricks bulge outward. In the hush after the stroke, something on the other side knocks back, politely.

      Everyone gains [[/horror 3]]{3 horror}. Some will now reach 10 and break or be inspired (@rule[H2]); give each of them a moment.

      Agna has rung the bell every night for fifty-one years and has never missed. When it fell she did the only thing she could think of: she followed it and kept ringing. She has heard the knocking, and thinks that she is holding it off.

      **Three more strokes open the Gate.** She strikes once after each attempt to stop her that fails.

      - **Persuade her:** [[/check artistry]]{Artistry} or [[/check religion]]{Religion}, at +3 with the line from the daybook. Telling her kindly that she has done enough needs no roll if the table falls silent.
      - **Take the stone:** wading in while the bell still hums needs a [[/save will difficulty=15]]{Will save at difficulty 15}.
      - **Muffle the bell** with cloaks and bodies: [[/check st -2]]{an ST check at −2}.

      **If she stops,** the knocking grows louder, then hurt, then furious. A few bricks fall, and the spawn squeeze through to ring the bell themselves. Reveal only them.

      **If the third stroke falls,** the wall comes down and the dweller follows them out. Everyone makes a [[/sanity 1d3/1d10]]{sanity check, 1d3/1d10}. The forecast below is for this worse case.

      @fight[cistern]

      The spawn make for the bell and ignore Agna. The dweller cannot leave the pool. A hero in its grip can be cut free by a friend with [[/check swords -2]]{a careful stroke} in place of an attack. If the heroes flee, the spawn follow as far as the stair.
    ru: |-
      > Колокол лежит на островке из обломков посреди круглого чёрного пруда. Рядом стоит крохотная старуха, мокрая по пояс, с камнем в разбитой руке. Она шёпотом считает — и бьёт.
      >
      > В дальней стене видна арка, давным-давно заложенная кирпичом. Кладка выгнулась наружу. В тишине после удара с той стороны стучат в ответ. Вежливо.

      Каждый получает [[/horror 3]]{3 очка ужаса}. Кто-то теперь дойдёт до 10 и сломается или воспрянет (@rule[H2]); дайте каждому его минуту.

      Агна звонила каждую ночь пятьдесят один год и не пропустила ни разу. Когда колокол упал, она сделала единственное, что пришло ей в голову: спустилась за ним и продолжила звонить. Стук она слышит и думает, что сдерживает его.

      **Ещё три удара — и Врата откроются.** Она бьёт один раз после каждой неудачной попытки её остановить.

      - **Убедить:** [[/check artistry]]{Артистизм} или [[/check religion]]{Религия}, с +3, если прочесть ей строку из дневника. Если ей ласково скажут, что она сделала достаточно, и за столом станет тихо, бросок не нужен.
      - **Отнять камень:** чтобы войти в воду, пока колокол гудит, нужен [[/save will difficulty=15]]{спасбросок Воли со сложностью 15}.
      - **Заглушить колокол** плащами и собственным телом: [[/check st -2]]{проверка СЛ с −2}.

      **Если она остановится,** стук станет громким, потом обиженным, потом бешеным. Выпадет несколько кирпичей, и в щель протиснутся отродья, чтобы позвонить самим. Покажите только их.

      **Если прозвучит третий удар,** стена рухнет и следом за ними выберется обитатель порога. Все [[/sanity 1d3/1d10]]{проверяют рассудок (1д3/1д10)}. Прогноз ниже дан для этого, худшего случая.

      @fight[cistern]

      Отродья рвутся к колоколу, Агну они не замечают. Обитатель не может покинуть пруд. Схваченного им героя товарищ освободит, если вместо атаки нанесёт [[/check swords -2]]{точный удар} по щупальцу. Если герои побегут, отродья гонятся за ними до лестницы.

dawn:
  name: { en: 5. Dawn, ru: 5. Рассвет }
  text:
    en: |-
      The bell has to go back up. It takes the rest of the night, the chapel's old winch and [[/check craft]]{a Craft check} or [[/check st -2]]{an ST check at −2}; the goblins will help if any were spared. A failure still raises it, but leaves everyone with [[/condition fatigue]]{light Fatigue}.

      > The sky is turning the colour of a knife. Agna cannot close her hand on the rope, so she shows one of you how. The stroke goes out over the marsh, and the herons rise. Far below, something stops leaning on a door.
      >
      > She asks for her daybook, and thinks for some time. "Rang," she writes. "Had help."

      From the party panel, award everyone 1d6 sanity (@rule[M6]) and send them back to the Fortress (@rule[R1]).

      **If the heroes fled or fell,** those left behind wake on the causeway, wet through, with no memory of the water and [[/sanity 1/1d6]]{a sanity check, 1/1d6} to make when they see the marks on their wrists. The Gate stands open, and the Fortress will need someone who knows the way.

      **What next?** The bell cracked in its fall and will last one season. The founder's mark names a town that is on no map, and the goblins were promised a price for the bronze by a man who never blinked.
    ru: |-
      Колокол нужно поднять обратно. На это уйдут остаток ночи, старый ворот часовни и [[/check craft]]{проверка Ремесла} или [[/check st -2]]{проверка СЛ с −2}; гоблины помогут, если кого-то из них пощадили. При провале колокол всё равно поднимут, но всем достанется [[/condition fatigue]]{лёгкая Усталость}.

      > Небо становится цвета ножа. Агна не может сжать пальцы на верёвке и показывает одному из вас, как надо. Удар плывёт над болотом, взлетают цапли. Глубоко внизу что-то перестаёт налегать на дверь.
      >
      > Она просит дневник и долго думает. «Звонила, — пишет она. — Помогли».

      На панели отряда наградите каждого 1д6 рассудка (@rule[M6]) и верните всех в Крепость (@rule[R1]).

      **Если герои бежали или пали,** оставшиеся внизу очнутся на гати, промокшие насквозь. Воды они не помнят, но, увидев следы на запястьях, [[/sanity 1/1d6]]{проверяют рассудок (1/1д6)}. Врата открыты, и Крепости понадобятся те, кто знает дорогу.

      **Что дальше?** При падении колокол треснул и протянет один сезон. На клейме литейщика стоит город, которого нет ни на одной карте, а цену за бронзу гоблинам посулил человек, который ни разу не моргнул.

gm:
  name: { en: For the GM, ru: Мастеру }
  text:
    en: |-
      **The secret.** A Gate lies under the chapel. Rung from the tower, the bell keeps it shut. Rung beside it, the bell asks it to open. Goblins dropped the bell, and its faithful ringer, Agna, is ringing it down there, believing that she is saving everyone.

      **The heroes.** Every player may use any of the six, so let them choose; afterwards you can narrow each actor's ownership to its player.

      - @actor[bob] and @actor[ilian] hold the front.
      - @actor[astrid] deals with locks and traps, and @actor[casimir] with magic.
      - @actor[vesna] and @actor[hedda] complete a party of six.

      Remove those whom nobody plays from the map and the tracker. Each fight says which foes to leave out for four.

      **The rules in a minute.**

      - Roll 3d6 at or under a number (@rule[D1]). The amount by which you beat it is your margin.
      - An attack hits if its margin is at least the target's Defence (@rule[F3]).
      - The sides take turns. Each character has two different manoeuvres, such as Move and Attack (@rule[F2]).
      - At 0 HP or less, each wound calls for an HT check to stay awake (@rule[W2]).

      **The links** in these pages roll or apply what they say. Select the tokens concerned, then click. Anything can be undone from its chat card.

      **Horror and sanity** do much of the work here. If your world has them turned off, read the descriptions and skip their links, or turn them on in the settings.

      **Timing.** About an hour for the nave, while everyone learns; an hour for the stair and the ossuary; an hour for the cistern and the dawn. If time is short, let the dead go on listening.

      The story, the map and all figures are ours, not the original authors'. A fight's forecast assumes the standard wound model, rested heroes and plain tactics on both sides; wounds and horror make it harder, and cunning easier. Under the trauma and investigator models, those who fall die far more often, so keep an unplayed hero in reserve.
    ru: |-
      **Тайна.** Под часовней лежат Врата. Со звонницы колокол держит их на запоре. Рядом с ними — просит открыть. Гоблины уронили колокол, и его верная звонарка Агна звонит теперь внизу, считая, что всех спасает.

      **Герои.** Любой из шести доступен каждому игроку, так что пусть выбирают сами; потом права на каждого героя можно оставить только его игроку.

      - @actor[bob] и @actor[ilian] держат строй.
      - @actor[astrid] отвечает за замки и ловушки, @actor[casimir] — за магию.
      - @actor[vesna] и @actor[hedda] дополняют отряд до шести.

      Тех, за кого никто не играет, уберите с карты и из трекера. В каждом бою указано, каких врагов убрать для четверых.

      **Правила за минуту.**

      - Бросьте 3д6: нужно выбросить не больше заданного числа (@rule[D1]). Разница — это ваши Успехи.
      - Атака попадает, если Успехов не меньше, чем КЗ цели (@rule[F3]).
      - Стороны ходят по очереди. У каждого два разных манёвра, например Движение и Атака (@rule[F2]).
      - При 0 ЕЖ и ниже каждое ранение требует проверки ЗД, чтобы не потерять сознание (@rule[W2]).

      **Ссылки** на этих страницах сами бросают и применяют то, что на них написано. Выделите нужные токены и нажмите. Любое действие можно отменить с его карточки в чате.

      **Ужас и рассудок** здесь многое решают. Если в вашем мире они выключены, читайте описания и пропускайте их ссылки — или включите их в настройках.

      **Время.** Около часа на неф, пока все осваиваются; час на лестницу и костницу; час на водосбор и рассвет. Если не успеваете, пусть мертвецы так и стоят, заслушавшись.

      Сюжет, карта и все числа придуманы нами, а не авторами игры. Прогноз боя рассчитан на стандартную модель ранений, отдохнувших героев и простую тактику с обеих сторон: раны и ужас сделают бой тяжелее, смекалка — легче. В моделях «Травмы» и «Сыщик» упавшие гибнут куда чаще, так что держите свободного героя про запас.
