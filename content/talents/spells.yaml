folder: { en: Spells, ru: Заклинания }
type: talent
tint: violet
entries:
  mystic-bolt:
    name: { en: Mystic Bolt, ru: Мистический Заряд }
    icon: magic-palm
    system:
      { manoeuvre: attack, reach: ranged, check: magicAttack, spell: true, gestures: true, damage: 1d6+1 }
    text:
      en: "The first thing a thaumaturge learns, and the last to run out: it costs no MP."
      ru: "Первое, чему учится тауматург, и последнее, что у него кончается: ОМ оно не тратит."
    printed:
      en: Its damage is static.
      ru: Урон статичный.

  flame-lash:
    name: { en: Flame lash, ru: Огненная плеть }
    icon: fire-ray
    system:
      {
        manoeuvre: attack,
        reach: ranged,
        check: magicAttack,
        spell: true,
        words: true,
        gestures: true,
        mpCost: 3,
        damage: 2d6,
        damageType: fire,
        riders: [{ status: burning, save: dx }],
      }
    text:
      en: A rope of fire uncoils from your wrist. Whoever is hit makes a DX save or catches fire.
      ru: С запястья срывается огненный жгут. После попадания цель делает спасбросок ЛВ, иначе загорается.

  winter-breath:
    name: { en: Winter's breath, ru: Дыхание зимы }
    icon: ice-spell-cast
    system:
      {
        manoeuvre: attack,
        reach: ranged,
        check: magicAttack,
        spell: true,
        words: true,
        gestures: true,
        mpCost: 2,
        damage: 1d6+1,
        damageType: cold,
        riders: [{ status: frozen, unit: rounds, duration: "2", save: ht, saveModifier: -2 }],
      }
    text:
      en: Whoever is hit makes an HT save at −2 or is Frozen for 2 rounds.
      ru: После попадания цель делает спасбросок ЗД с −2, иначе заморожена на 2 раунда.

  storm-touch:
    name: { en: Storm touch, ru: Грозовое касание }
    icon: bolt-spell-cast
    system:
      {
        manoeuvre: attack,
        reach: melee,
        check: magicAttack,
        spell: true,
        gestures: true,
        mpCost: 2,
        damage: 1d6+2,
        damageType: lightning,
        riders: [{ status: electrified }],
      }
    text:
      en: For those who come too close. Whoever is hit is Electrified and drops what they hold.
      ru: Для тех, кто подошёл слишком близко. Цель электризуется и роняет всё, что держит.

  mystic-ward:
    name: { en: Mystic ward, ru: Мистический покров }
    icon: magic-shield
    system:
      {
        manoeuvre: ready,
        reach: melee,
        spell: true,
        words: true,
        gestures: true,
        mpCost: 2,
        riders: [{ status: boon, unit: rounds, duration: "5", modifiers: [{ on: defence, value: 2 }] }],
      }
    text:
      en: "The air thickens round you or someone beside you: +2 Defence for 5 rounds."
      ru: "Воздух густеет вокруг вас или того, кто рядом: +2 к КЗ на 5 раундов."

  veil:
    name: { en: Veil, ru: Пелена }
    icon: invisible
    system:
      {
        manoeuvre: concentrate,
        reach: melee,
        check: thaumatology,
        spell: true,
        words: true,
        gestures: true,
        mpCost: 4,
        sustained: true,
        riders: [{ status: invisible, unit: rounds, duration: "5" }],
      }
    text:
      en: You or someone beside you is Invisible for 5 rounds, while you keep your concentration.
      ru: Вы или тот, кто рядом, невидимы 5 раундов, пока вы сохраняете концентрацию.

  binding-word:
    name: { en: Binding word, ru: Слово оков }
    icon: crossed-chains
    system:
      {
        manoeuvre: concentrate,
        reach: ranged,
        check: thaumatology,
        ignoresDefence: true,
        spell: true,
        words: true,
        mpCost: 4,
        sustained: true,
        riders: [{ status: paralysed, unit: rounds, duration: 1d3, save: will }],
      }
    text:
      en: The target makes a Will save or is Paralysed for 1d3 rounds, while you keep your concentration.
      ru: Цель делает спасбросок Воли, иначе парализована на 1д3 раунда, пока вы сохраняете концентрацию.

  growth:
    name: { en: Growth, ru: Рост Фауны }
    icon: curling-vines
    system:
      {
        manoeuvre: concentrate,
        reach: ranged,
        check: naturalist,
        ignoresDefence: true,
        spell: true,
        words: true,
        gestures: true,
        mpCost: 2,
        sustained: true,
        riders: [{ status: grappled, unit: minutes }],
      }
    text:
      en: At a druid's call, shoots burst from the ground and grapple the target for a minute, or until it breaks free.
      ru: По зову друида из земли рвутся побеги и держат цель в Захвате минуту или пока она не вырвется.
    printed:
      en: It takes Concentration, grapples the target and ignores Defence.
      ru: Требует Концентрации, захватывает цель и игнорирует КЗ.

  barkskin:
    name: { en: Barkskin, ru: Дубовая кора }
    icon: oak-leaf
    system:
      {
        manoeuvre: ready,
        reach: melee,
        spell: true,
        words: true,
        gestures: true,
        mpCost: 3,
        riders: [{ status: boon, unit: minutes, duration: "10", modifiers: [{ on: dr, value: 2 }] }],
      }
    text:
      en: "Skin turns grey and ridged: +2 DR for 10 minutes."
      ru: "Кожа сереет и идёт бороздами: +2 СП на 10 минут."

  thorn-volley:
    name: { en: Thorn volley, ru: Град шипов }
    icon: thorny-vine
    system:
      {
        manoeuvre: attack,
        reach: ranged,
        check: magicAttack,
        spell: true,
        gestures: true,
        mpCost: 1,
        damage: 2d4,
        damageType: piercing,
      }
    text:
      en: A sweep of the sleeve, and a whole hedge's worth of thorns is in the air.
      ru: Взмах рукава — и в воздухе шипов на целую изгородь.

  healing-touch:
    name: { en: Healing touch, ru: Исцеляющее касание }
    icon: healing
    system:
      {
        manoeuvre: ready,
        reach: melee,
        check: religion,
        spell: true,
        words: true,
        gestures: true,
        mpCost: 3,
        healing: 1d6+2,
      }
    text:
      en: A short prayer and a hand on the wound. The MP are spent even if nobody answers.
      ru: Короткая молитва и ладонь на ране. ОМ тратятся, даже если никто не ответил.

  blessing:
    name: { en: Blessing, ru: Благословение }
    icon: sunbeams
    system:
      {
        manoeuvre: ready,
        reach: ranged,
        spell: true,
        words: true,
        mpCost: 2,
        riders: [{ status: boon, unit: minutes, modifiers: [{ on: roll, value: 1 }] }],
      }
    text:
      en: For a minute, one ally has +1 to every check, save and attack.
      ru: На минуту один союзник получает +1 ко всем проверкам, спасброскам и атакам.

  cleansing:
    name: { en: Cleansing, ru: Очищение }
    icon: holy-water
    system:
      {
        manoeuvre: concentrate,
        reach: melee,
        check: religion,
        spell: true,
        words: true,
        gestures: true,
        mpCost: 3,
        cures: [poisoned, paralysed, charmed, petrified, bane],
      }
    text:
      en: Ends poison, paralysis, charm, petrification and curses on someone beside you.
      ru: Снимает с того, кто рядом, Отравление, Паралич, Очарование, Окаменение и проклятия.

  calm:
    name: { en: Calm, ru: Умиротворение }
    icon: meditation
    system:
      {
        manoeuvre: concentrate,
        reach: melee,
        spell: true,
        words: true,
        mpCost: 2,
        riders: [{ status: calm }],
      }
    text:
      en: Holds off the target's Psychosis, madness and horror saves for a time. The horror itself waits.
      ru: На время сдерживает Психоз, безумие и спасброски цели от ужаса. Сам ужас подождёт.
    printed:
      en: It suspends the effects of horror for a time.
      ru: Временно подавляет действие ужаса.
