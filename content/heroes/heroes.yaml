folder: { en: Ready characters, ru: Готовые персонажи }
tint: amber
entries:
  bob:
    name: { en: Bob the Swordsman, ru: Боб-мечник }
    icon: swordman
    attributes: { st: 12, dx: 12, iq: 11, ht: 13, will: 10, per: 10 }
    skills: { swords: 4, brawling: 2, athletics: 1, throwing: 0, knowledgeHumanoidMonsters: 0 }
    carries:
      [
        sword,
        leather-armour,
        { item: round-shield, state: stowed },
        all-out-double,
        second-wind,
        healing-potion,
        rope,
        lantern,
        rations,
      ]
    text:
      en: Twelve years a caravan guard, Bob has buried two employers and been paid by neither. **How to play:** go in first. A successful roll lowers the target's Defence for your friends, even if it does not hit. Ready the shield when arrows fly.
      ru: Двенадцать лет Боб охранял караваны, похоронил двух нанимателей и ни от одного не дождался платы. **Как играть:** идите первым. Успешный бросок снижает КЗ цели для друзей, даже если вы не попали. Полетят стрелы — берите щит.
    printed:
      en: ST 12, DX 12, IQ 11, HT 13, Swords DX+4, Brawling DX+2, leather armour.
      ru: СЛ 12, ЛВ 12, ИН 11, ЗД 13, Мечи ЛВ+4, Драка ЛВ+2, кожаная броня.

  astrid:
    name: { en: Astrid the Thief, ru: Астрид-воровка }
    icon: cloak-dagger
    attributes: { st: 8, dx: 13, iq: 12, ht: 11, will: 11, per: 13 }
    skills: { daggers: 1, sleightOfHand: 2, stealth: 3, shooting: 1, athletics: 1, artistry: 1 }
    carries:
      [
        dagger,
        hand-crossbow,
        bolts,
        leather-armour,
        weak-spot,
        cat-footed,
        lockpicks,
        soft-boots,
        flash-powder,
        healing-potion,
      ]
    text:
      en: Astrid has never met a lock she respected, and once talked her way out of a troll's pot. **How to play:** act last, and strike whoever your friends have surrounded. You are the one who finds the traps.
      ru: Астрид не встречала замка, достойного уважения, а однажды уговорила троллей вынуть её из котла. **Как играть:** ходите последней и бейте того, кого окружили друзья. Ловушки искать тоже вам.
    printed:
      en: ST 8, DX 13, Sleight of Hand DX+2, a dagger at level 14.
      ru: СЛ 8, ЛВ 13, Ловкость рук ЛВ+2, кинжал на уровне 14.

  ilian:
    name: { en: Ilian the Priest, ru: Илиан-жрец }
    icon: angel-outfit
    attributes: { st: 11, dx: 11, iq: 12, ht: 11, will: 13, per: 10 }
    skills: { axesMaces: 3, religion: 2, medicine: 0, artistry: 1, knowledgeUndead: 1, knowledgeDemons: 0 }
    carries: [mace, round-shield, mail, aasimar-gift, healing-touch, blessing, calm, incense]
    text:
      en: An aasimar whose god has not spoken for six years. Ilian keeps up his end of the conversation. **How to play:** stand beside Bob. A heal takes one manoeuvre, so you can also attack. Your gift raises Defence, whichever attribute you choose.
      ru: Аазимар, чей бог молчит уже шесть лет. Свою половину беседы Илиан ведёт исправно. **Как играть:** стойте рядом с Бобом. Лечение занимает один манёвр, так что успеете и ударить. Дар поднимет КЗ, какую бы характеристику вы ни выбрали.

  vesna:
    name: { en: Vesna the Druid, ru: Весна-друид }
    icon: woman-elf-face
    attributes: { st: 10, dx: 12, iq: 12, ht: 12, will: 12, per: 12 }
    skills:
      {
        polearms: 2,
        magicAttack: 2,
        naturalist: 3,
        medicine: 0,
        stealth: 0,
        knowledgeMagicalPlants: 2,
        knowledgeMagicalBeasts: 1,
      }
    carries:
      [quarterstaff, leather-armour, growth, thorn-volley, barkskin, watchful, antidote, bandage, waterskin]
    text:
      en: A Gate opened in Vesna's grove, and the trees have not been themselves since. **How to play:** hold the most dangerous enemy with Growth, which ignores Defence and takes away its parry. Throw thorns at the rest.
      ru: В роще Весны открылись Врата, и деревья с тех пор сами не свои. **Как играть:** держите самого опасного врага Ростом Фауны — он не смотрит на КЗ и лишает парирования. Остальным достанутся шипы.

  casimir:
    name: { en: Casimir the Thaumaturge, ru: Казимир-тауматург }
    icon: wizard-face
    attributes: { st: 9, dx: 12, iq: 14, ht: 11, will: 14, per: 10 }
    skills:
      {
        magicAttack: 3,
        daggers: 0,
        thaumatology: 2,
        craft: 0,
        knowledgeAberrations: 1,
        knowledgeOutsiders: 0,
      }
    mythos: 5
    carries: [mystic-bolt, flame-lash, mystic-ward, withering, dagger, padded-jacket, mana-draught, lantern]
    text:
      en: Casimir was expelled for reading to the end of a book. **How to play:** keep out of melee. Mystic Bolt is free; fire costs MP, and at 0 MP you faint. Withering costs sanity, so save it for the worst moment.
      ru: Казимира отчислили за то, что он дочитал одну книгу до конца. **Как играть:** держитесь подальше от ближнего боя. Мистический Заряд бесплатен; огонь стоит ОМ, а на нуле вы упадёте в обморок. Увядание стоит рассудка — берегите его на крайний случай.

  hedda:
    name: { en: Hedda the Surgeon, ru: Хедда-лекарь }
    icon: plague-doctor-profile
    attributes: { st: 10, dx: 12, iq: 13, ht: 11, will: 12, per: 12 }
    skills: { shooting: 3, daggers: 1, medicine: 1, artistry: 0, craft: 0, naturalist: 0 }
    psychoanalysis: 55
    carries:
      [
        crossbow,
        bolts,
        { item: dagger, state: stowed },
        leather-armour,
        field-surgeon,
        steadying-word,
        first-aid-kit,
        { item: healing-potion, quantity: 2 },
        sedative,
        morphine,
      ]
    text:
      en: Hedda served in the Fortress infirmary until she decided to meet the wounds halfway. **How to play:** Aim, then shoot, every turn. After the fight, treat everyone, and watch whose horror is nearing 10.
      ru: Хедда служила в лазарете Крепости, пока не решила выйти ранам навстречу. **Как играть:** каждый ход — Прицел и выстрел. После боя перевяжите всех и следите, у кого ужас подбирается к 10.
