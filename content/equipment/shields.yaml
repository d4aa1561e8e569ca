folder: { en: Shields, ru: Щиты }
type: shield
tint: leather
entries:
  buckler:
    name: { en: Buckler, ru: Баклер }
    icon: attached-shield
    system: { defence: 1, weight: 1, modifiers: [{ on: defence, value: -1, when: [ranged] }] }
    text:
      en: A steel dish for turning blades. It is too small to help against a ranged attack.
      ru: Стальная тарелка, которой отводят клинки. Против дальних атак слишком мал.

  round-shield:
    name: { en: Round shield, ru: Круглый щит }
    icon: viking-shield
    system: { defence: 1, weight: 3.5 }
    text:
      en: Limewood and hide, good against blades and arrows alike.
      ru: Липа и кожа; одинаково хорош против клинков и стрел.

  tower-shield:
    name: { en: Tower shield, ru: Ростовой щит }
    icon: roman-shield
    system: { defence: 2, weight: 9, modifiers: [{ on: attack, value: -1 }] }
    text:
      en: "A door with a handle. It gets in your way too: −1 to your attacks."
      ru: "Дверь с ручкой. Мешает и хозяину: −1 к вашим атакам."
