folder: { en: Gifts and training, ru: Дары и навыки }
type: talent
tint: amber
entries:
  aasimar-gift:
    name: { en: Aasimar's gift, ru: Дар аазимара }
    icon: angel-wings
    system:
      {
        manoeuvre: free,
        usesPerDay: 1,
        pickOne: true,
        riders:
          [
            {
              status: boon,
              unit: minutes,
              duration: "10",
              modifiers: [{ on: attribute, value: 2, of: [dx] }],
            },
            {
              status: boon,
              unit: minutes,
              duration: "10",
              modifiers: [{ on: attribute, value: 2, of: [ht] }],
            },
          ],
      }
    text:
      en: "Once a day the old blood wakes: DX or HT, as you choose, rises by 2 for 10 minutes. Defence may rise with it."
      ru: "Раз в день просыпается древняя кровь: ЛВ или ЗД, на ваш выбор, растёт на 2 на 10 минут. С ними может вырасти и КЗ."
    printed:
      en: It raises DX or HT.
      ru: Повышает ЛВ или ЗД.

  fire-resistance:
    name: { en: Fire resistance, ru: Сопротивление огню }
    icon: fire-shield
    system: { modifiers: [{ on: damageTaken, op: halve, of: [fire] }] }
    text:
      en: You take half damage from fire and cannot catch it.
      ru: Огонь наносит вам половину урона, и поджечь вас нельзя.
    printed:
      en: Its bearer cannot catch fire.
      ru: Обладателя нельзя поджечь.

  iron-nerves:
    name: { en: Iron nerves, ru: Железные нервы }
    icon: psychic-waves
    system: { modifiers: [{ on: save, value: 2, of: [will] }] }
    text:
      en: "You have seen worse, or say so: +2 to Will saves, those against horror included."
      ru: "Вы видали и похуже — или так говорите: +2 к спасброскам Воли, в том числе от ужаса."

  watchful:
    name: { en: Watchful, ru: Всегда начеку }
    icon: eyeball
    system: { modifiers: [{ on: check, value: 1, of: [per] }, { on: status, op: zero, of: [surprised] }] }
    text:
      en: You cannot be Surprised, and have +1 to Per checks.
      ru: Вас не застать врасплох. +1 к проверкам Восприятия.

  field-surgeon:
    name: { en: Field surgeon, ru: Полевой хирург }
    icon: scalpel
    system: { modifiers: [{ on: check, value: 2, of: [medicine] }] }
    text:
      en: "You have worked by worse light than this: +2 to Medicine."
      ru: "Вам доводилось резать и при худшем свете: +2 к Медицине."

  steadying-word:
    name: { en: Steadying word, ru: Доброе слово }
    icon: conversation
    system:
      {
        manoeuvre: ready,
        reach: ranged,
        check: artistry,
        words: true,
        usesPerDay: 3,
        horror: "-2",
        cures: [frightened],
      }
    text:
      en: Three times a day, an Artistry check takes 2 horror from someone who hears you and ends their fright.
      ru: Трижды в день проверка Артистизма снимает 2 очка ужаса и Испуг с того, кто вас слышит.
