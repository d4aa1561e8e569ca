folder: { en: Dread spells, ru: Жуткие заклинания }
type: talent
tint: sea
entries:
  withering:
    name: { en: Withering, ru: Увядание }
    icon: death-juice
    system:
      {
        manoeuvre: attack,
        reach: ranged,
        check: magicAttack,
        spell: true,
        words: true,
        gestures: true,
        mpCost: 4,
        sanityCost: 1d4,
        damage: 3d6,
        damageType: corruption,
      }
    text:
      en: Flesh remembers that it will rot. Each casting, and each attempt to learn it, costs 1d4 sanity.
      ru: Плоть вспоминает, что ей суждено истлеть. Каждое применение и каждая попытка выучить стоят 1д4 рассудка.

  glimpse-beyond:
    name: { en: Glimpse beyond, ru: Взгляд за Врата }
    icon: magic-portal
    system:
      {
        manoeuvre: concentrate,
        reach: ranged,
        check: thaumatology,
        ignoresDefence: true,
        spell: true,
        words: true,
        gestures: true,
        mpCost: 3,
        sanityCost: 1d3,
        horror: 1d4,
        sanityLoss: 0/1d6,
        riders: [{ status: dazed, unit: turnEnd, save: will, saveModifier: -2 }],
      }
    text:
      en: You show the target what lies on the other side, and see a little yourself. It makes a Will save at −2 or is Dazed until the end of its next turn.
      ru: Вы показываете цели, что лежит по ту сторону, и немного видите сами. Она делает спасбросок Воли с −2, иначе ошеломлена до конца своего следующего хода.

  evil-eye:
    name: { en: Evil eye, ru: Сглаз }
    icon: evil-eyes
    system:
      {
        manoeuvre: attack,
        reach: ranged,
        check: thaumatology,
        ignoresDefence: true,
        spell: true,
        mpCost: 2,
        sanityCost: "1",
        riders: [{ status: bane, unit: minutes, save: will, modifiers: [{ on: roll, value: -2 }] }],
      }
    text:
      en: A look is enough. The target makes a Will save or has −2 to every check, save and attack for a minute.
      ru: Довольно взгляда. Цель делает спасбросок Воли, иначе на минуту получает −2 ко всем проверкам, спасброскам и атакам.
