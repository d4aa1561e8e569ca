folder: { en: Armour, ru: Броня }
type: armour
tint: leather
entries:
  padded-jacket:
    name: { en: Padded jacket, ru: Стёганка }
    icon: leather-vest
    system: { dr: 1, weight: 2 }
    text:
      en: Twenty layers of linen. Warm, quiet and better than nothing.
      ru: Двадцать слоёв льна. Тепло, тихо и лучше, чем ничего.

  leather-armour:
    name: { en: Leather armour, ru: Кожаная броня }
    icon: leather-armor
    system: { dr: 2, weight: 6 }
    text:
      en: Boiled hide that stops a glancing blow and hinders nothing.
      ru: "Варёная кожа: держит скользящий удар и ни в чём не стесняет."
    printed:
      en: DR 2.
      ru: СП 2.

  mail:
    name: { en: Mail, ru: Кольчуга }
    icon: chain-mail
    system: { dr: 3, weight: 12, modifiers: [{ on: check, value: -2, of: [stealth] }] }
    text:
      en: "It jingles: −2 to Stealth."
      ru: "Звенит: −2 к Скрытности."

  scale-armour:
    name: { en: Scale armour, ru: Чешуйчатый доспех }
    icon: scale-mail
    system:
      {
        dr: 4,
        weight: 18,
        modifiers: [{ on: check, value: -2, of: [stealth, athletics] }, { on: reflex, value: -1 }],
      }
    text:
      en: "Heavy and loud: −2 to Stealth and Athletics, and −1 to the reflex bonus."
      ru: "Тяжёлый и шумный: −2 к Скрытности и Атлетике, −1 к бонусу реакции."

  plate:
    name: { en: Plate armour, ru: Латы }
    icon: breastplate
    system:
      {
        dr: 5,
        weight: 25,
        modifiers: [{ on: check, value: -4, of: [stealth, athletics] }, { on: reflex, op: zero }],
      }
    text:
      en: "You no longer dodge, and seldom need to: no reflex bonus, and −4 to Stealth and Athletics."
      ru: "Уворачиваться больше не выйдет, да и незачем: бонуса реакции нет, −4 к Скрытности и Атлетике."

  salamander-cloak:
    name: { en: Salamander cloak, ru: Саламандровый плащ }
    icon: cape-armor
    system: { dr: 1, weight: 3, modifiers: [{ on: damageTaken, op: halve, of: [fire] }] }
    text:
      en: It is washed in a furnace. The wearer resists fire and cannot catch it.
      ru: Его стирают в горне. Даёт сопротивление огню, и носящего нельзя поджечь.
