# Written by `npm run rate`; docs/content.md has the method.
creatures:
  fire-slime:
    duel: 3
    group: 10
  spawn-of-the-deep:
    duel: 29
    group: 6
  byakhee:
    duel: 85
    group: 3
  threshold-dweller:
    duel: 94
    group: 2
  clockwork-sentry:
    duel: 12
    group: 9
  animated-armour:
    duel: 68
    group: 4
  stone-golem:
    duel: 100
    group: 1
  imp:
    duel: 1
    group: 15
  succubus:
    duel: 75
    group: 3
  gate-reaver:
    duel: 100
    group: 1
  goblin:
    duel: 0
    group: 14
  goblin-slinger:
    duel: 0
    group: 17
  goblin-chief:
    duel: 72
    group: 3
  troll:
    duel: 94
    group: 2
  hellhound:
    duel: 49
    group: 5
  giant-spider:
    duel: 27
    group: 6
  basilisk:
    duel: 86
    group: 2
  predatory-vines:
    duel: 11
    group: 8
  predatory-mushroom:
    duel: 1
    group: 16
  treant:
    duel: 100
    group: 1
  thorn-fairy:
    duel: 9
    group: 12
  storm-elemental:
    duel: 94
    group: 3
  earth-elemental:
    duel: 99
    group: 2
  skeleton-archer:
    duel: 7
    group: 10
  drowned-man:
    duel: 9
    group: 9
  evil-spirit:
    duel: 44
    group: 5
  vampire:
    duel: 98
    group: 1
six:
  nave:
    wins: 100
    rounds: 5
    falls: 0.3
  ossuary:
    wins: 100
    rounds: 5
    falls: 0.8
  cistern:
    wins: 86
    rounds: 9
    falls: 2.6
four:
  nave:
    wins: 100
    rounds: 5
    falls: 0.4
  ossuary:
    wins: 98
    rounds: 6
    falls: 0.8
  cistern:
    wins: 88
    rounds: 8
    falls: 1.4
