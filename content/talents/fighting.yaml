folder: { en: Fighting talents, ru: Боевые таланты }
type: talent
tint: blood
entries:
  all-out-double:
    name: { en: All-out Double, ru: Тотальная Двойная Атака }
    icon: dervish-swords
    system: { traits: [doubleAttack] }
    text:
      en: You may make two attacks as one All-out Attack. Your Defence is then 0 until your next turn.
      ru: Тотальной Атакой вы можете нанести два удара. После этого ваш КЗ равен 0 до вашего следующего хода.
    printed:
      en: Two attacks, at the price of any All-out Attack.
      ru: Две атаки по цене любой Тотальной Атаки.

  weak-spot:
    name: { en: Weak spot, ru: Слабое место }
    icon: backstab
    system: { modifiers: [{ on: damage, value: 3, of: [daggers] }] }
    text:
      en: "You know where armour laces up: +3 damage with Daggers."
      ru: "Вы знаете, где у доспеха шнуровка: +3 к урону Кинжалами."

  marksman:
    name: { en: Marksman, ru: Меткий стрелок }
    icon: on-target
    system: { modifiers: [{ on: attack, value: 1, of: [shooting, throwing], when: [far] }] }
    text:
      en: "+1 to Shooting and Throwing attacks on a target outside your melee."
      ru: "+1 к атакам Стрелковым оружием и Метанием по цели вне вашего ближнего боя."

  thick-skin:
    name: { en: Thick skin, ru: Дублёная шкура }
    icon: abdominal-armor
    system: { modifiers: [{ on: dr, value: 1 }] }
    text:
      en: "Scar upon scar: +1 DR, with armour or without."
      ru: "Шрам на шраме: +1 СП, в броне и без неё."

  cat-footed:
    name: { en: Cat-footed, ru: Кошачья ловкость }
    icon: acrobatic
    system: { traits: [quickStand], modifiers: [{ on: save, value: 1, of: [dx] }] }
    text:
      en: Standing up costs you one Move instead of the whole turn, and you have +1 to DX saves.
      ru: Чтобы встать, вам хватает одного Движения вместо целого хода. +1 к спасброскам ЛВ.

  second-wind:
    name: { en: Second wind, ru: Второе дыхание }
    icon: lungs
    system: { manoeuvre: ready, healing: 1d6, usesPerDay: 1 }
    text:
      en: Once a day, spit, straighten up and regain 1d6 HP.
      ru: Раз в день вы сплёвываете, распрямляетесь и восстанавливаете 1д6 ЕЖ.

  battle-rage:
    name: { en: Battle rage, ru: Боевая ярость }
    icon: enrage
    system:
      {
        manoeuvre: free,
        usesPerDay: 1,
        riders:
          [
            {
              status: boon,
              unit: fight,
              modifiers: [{ on: damage, value: 2, when: [melee] }, { on: defence, value: -1 }],
            },
          ],
      }
    text:
      en: "Once a day, until the fight ends: +2 melee damage and −1 Defence."
      ru: "Раз в день, до конца боя: +2 к урону в ближнем бою и −1 к КЗ."

  stunning-blow:
    name: { en: Stunning blow, ru: Оглушающий удар }
    icon: punch-blast
    system:
      {
        manoeuvre: attack,
        reach: melee,
        check: brawling,
        damage: 1d3,
        damageType: bludgeoning,
        static: false,
        usesPerDay: 2,
        riders: [{ status: stunned, save: ht }],
      }
    text:
      en: Twice a day, a Brawling attack after which the target makes an HT save or is Stunned.
      ru: Дважды в день — атака Дракой, после которой цель делает спасбросок ЗД, иначе оглушена.
