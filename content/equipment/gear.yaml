folder: { en: Kits and gear, ru: Наборы и снаряжение }
type: gear
tint: leather
entries:
  lockpicks:
    name: { en: Lockpicks, ru: Отмычки }
    icon: lockpicks
    system: { serves: lockpicks, weight: 0.2 }
    text:
      en: A roll of hooks and tension bars, for picking locks with Sleight of Hand.
      ru: "Свёрток с крючками и воротками: с ними замки вскрывают Ловкостью рук."
    printed:
      en: Without them, picking a lock is at −3.
      ru: Без них замок вскрывают со штрафом −3.

  first-aid-kit:
    name: { en: First-aid kit, ru: Набор первой помощи }
    icon: first-aid-kit
    system: { serves: firstAid, weight: 1 }
    text:
      en: Linen, needles, spirits and a strap to bite on.
      ru: Полотно, иглы, спирт и ремешок, чтобы закусить от боли.
    printed:
      en: Without it, treating wounds is at −3.
      ru: Без него раны обрабатывают со штрафом −3.

  craft-kit:
    name: { en: Craft kit, ru: Набор ремесленника }
    icon: toolbox
    system: { serves: craftKit, weight: 3 }
    text:
      en: The tools of one trade. Add the trade to its name.
      ru: Инструменты одного ремесла. Допишите в названии, какого именно.
    printed:
      en: Without it, crafting and repairing are at −3.
      ru: Без него вещи создают и чинят со штрафом −3.

  rope:
    name: { en: "Rope, 50 feet", ru: "Верёвка, 50 футов" }
    icon: rope-coil
    system: { weight: 3 }
    text:
      en: Holds two people, or one and a bad idea.
      ru: Выдержит двоих — или одного с дурной затеей.

  grappling-hook:
    name: { en: Grappling hook, ru: Кошка }
    icon: grapple
    system: { weight: 1.5 }
    text:
      en: Thrown with a Throwing check to fix a rope out of reach.
      ru: Проверка Метания закрепляет верёвку там, куда не дотянуться.

  lantern:
    name: { en: Lantern, ru: Фонарь }
    icon: old-lantern
    system: { weight: 1 }
    text:
      en: Lights 30 feet for six hours on one filling. It has a shutter.
      ru: Освещает 30 футов; одной заправки хватает на шесть часов. Есть заслонка.

  tinderbox:
    name: { en: Tinderbox, ru: Огниво }
    icon: flint-spark
    system: { weight: 0.1 }
    text:
      en: Flint, steel and a pinch of dry tinder.
      ru: Кремень, кресало и щепоть сухого трута.

  rations:
    name: { en: Rations, ru: Паёк }
    icon: sliced-bread
    system: { quantity: 3, weight: 0.6 }
    text:
      en: A day's food each. Hunger brings Fatigue that no rest removes.
      ru: Каждого хватает на день. Голод приносит Усталость, которую не снимает отдых.

  waterskin:
    name: { en: Waterskin, ru: Бурдюк }
    icon: waterskin
    system: { weight: 1.5 }
    text:
      en: A day's water. Do not refill it beyond a Gate.
      ru: Вода на день. За Вратами лучше не пополнять.

  bedroll:
    name: { en: Bedroll, ru: Скатка }
    icon: sleeping-bag
    system: { weight: 2 }
    text:
      en: Eight hours of sleep, wherever you dare to take them.
      ru: Восемь часов сна — всюду, где вы осмелитесь уснуть.

  crowbar:
    name: { en: Crowbar, ru: Лом }
    icon: crowbar
    system: { weight: 2 }
    text:
      en: For doors that lockpicks only annoy. The GM may give +2 to an ST check to force something.
      ru: Для дверей, которых отмычки только злят. Мастер может дать +2 к проверке СЛ, когда что-то выламывают.

  soft-boots:
    name: { en: Felt-soled boots, ru: Сапоги на войлоке }
    icon: leather-boot
    system: { weight: 0.8, modifiers: [{ on: check, value: 1, of: [stealth] }] }
    text:
      en: "They leave no sound and last a month: +1 to Stealth."
      ru: "Не слышны и снашиваются за месяц: +1 к Скрытности."

  warding-charm:
    name: { en: Warding charm, ru: Оберег }
    icon: gem-pendant
    system: { weight: 0.1, modifiers: [{ on: save, value: 1, of: [will] }] }
    text:
      en: "Someone at home made it for you: +1 to Will saves."
      ru: "Его сделал для вас кто-то из домашних: +1 к спасброскам Воли."
