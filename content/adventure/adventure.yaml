name: { en: The Bell Below, ru: Колокол внизу }
icon: ringing-bell
summary:
  en: For two hundred years a chapel bell has kept a Gate shut. Three nights ago it fell silent in its tower, and began to ring under the ground. One evening's play for four to six ready characters.
  ru: Двести лет колокол часовни держал Врата закрытыми. Три ночи назад он умолк на звоннице — и зазвонил под землёй. Приключение на один вечер для четырёх — шести готовых персонажей.

party:
  - { actor: bob, at: [4, 6] }
  - { actor: ilian, at: [4, 7] }
  - { actor: astrid, at: [3, 9] }
  - { actor: casimir, at: [1, 7] }
  - { actor: vesna, at: [3, 4], spare: true }
  - { actor: hedda, at: [1, 5], spare: true }

fights:
  nave:
    wins: [95, 100]
    foes:
      - { actor: goblin, at: [8, 4] }
      - { actor: goblin, at: [8, 9] }
      - { actor: goblin, at: [10, 3] }
      - { actor: goblin, at: [10, 10], spare: true }
      - { actor: goblin-slinger, at: [12, 4] }
      - { actor: goblin-slinger, at: [12, 9], spare: true }
      - { actor: goblin-chief, at: [10, 6] }
  ossuary:
    wins: [90, 100]
    foes:
      - { actor: drowned-man, at: [19, 4] }
      - { actor: drowned-man, at: [19, 9] }
      - { actor: drowned-man, at: [20, 7], spare: true }
      - { actor: drowned-man, at: [17, 4] }
      - { actor: evil-spirit, at: [21, 6] }
      - { actor: skeleton-archer, at: [22, 4] }
      - { actor: skeleton-archer, at: [22, 9], spare: true }
  cistern:
    wins: [70, 95]
    foes:
      - { actor: threshold-dweller, at: [31, 6] }
      - { actor: spawn-of-the-deep, at: [28, 3] }
      - { actor: spawn-of-the-deep, at: [28, 10] }
      - { actor: spawn-of-the-deep, at: [30, 4], spare: true }
      - { actor: spawn-of-the-deep, at: [30, 9], spare: true }

map:
  name: { en: The chapel on the causeway, ru: Часовня на гати }
  size: [35, 14]
  rooms:
    - { at: [0, 6], size: [1, 2], floor: steps }
    - { at: [1, 2], size: [12, 10], floor: stone }
    - { at: [5.5, 5.5], size: [3, 3], floor: pit, round: true }
    - { at: [13, 6], size: [4, 2], floor: steps }
    - { at: [17, 3], size: [6, 8], floor: crypt }
    - { at: [23, 6], size: [2, 2], floor: steps }
    - { at: [24, 2], size: [10, 10], floor: crypt, round: true }
    - { at: [25, 3], size: [8, 8], floor: water, round: true }
    - { at: [27, 5.5], size: [3, 3], floor: crypt, round: true }
  props:
    - { icon: ionic-column, at: [[2, 2], [5, 2], [8, 2], [11, 2], [2, 11], [5, 11], [8, 11], [11, 11]] }
    - { icon: campfire, at: [[11, 7]] }
    - { icon: rope-coil, at: [[6, 4]] }
    - { icon: stone-pile, at: [[5, 8.4], [8.2, 7.6]] }
    - { icon: coffin, at: [[17, 3], [18, 3], [20, 3], [21, 3], [17, 10], [18, 10], [20, 10], [21, 10]] }
    - { icon: candle-skull, at: [[19, 6]] }
    - { icon: ringing-bell, size: 2, at: [[27.5, 6]] }
    - { icon: broken-wall, size: 2, at: [[31.6, 6]] }
