folder: { en: Ammunition, ru: Боеприпасы }
type: gear
tint: leather
entries:
  arrows:
    name: { en: Arrows, ru: Стрелы }
    icon: quiver
    system: { serves: arrows, quantity: 20, weight: 0.05 }
    text:
      en: For any bow. Each shot spends one.
      ru: Для любого лука. Каждый выстрел тратит одну.

  bolts:
    name: { en: Bolts, ru: Болты }
    icon: heavy-arrow
    system: { serves: bolts, quantity: 20, weight: 0.06 }
    text:
      en: For any crossbow. Each shot spends one.
      ru: Для любого арбалета. Каждый выстрел тратит один.

  sling-bullets:
    name: { en: Sling bullets, ru: Пули для пращи }
    icon: stone-pile
    system: { serves: bullets, quantity: 20, weight: 0.05 }
    text:
      en: Lead, the size of an acorn. Some have an insult cast on them.
      ru: Свинцовые, размером с жёлудь. На некоторых отлито ругательство.

  darts:
    name: { en: Poisoned darts, ru: Отравленные иглы }
    icon: dart
    system: { serves: darts, quantity: 10, weight: 0.01 }
    text:
      en: For a blowpipe. Do not breathe in.
      ru: Для духовой трубки. Главное — не вдыхать.
