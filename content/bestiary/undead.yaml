folder: { en: Undead, ru: Нежить }
creatureType: undead
tint: ash
entries:
  skeleton-archer:
    name: { en: Skeleton archer, ru: Скелет-лучник }
    icon: skeleton
    attributes: { st: 10, dx: 12, iq: 5, ht: 10, will: 10, per: 11 }
    skills: { shooting: 2, brawling: 0 }
    minion: true
    horror: "1"
    carries: [short-bow, arrows, unliving, mindless, bare-bones]
    text:
      en: It has nothing to do but Aim. A parry is no use against arrows, so close in, and bring something blunt.
      ru: Ему нечем заняться, кроме Прицела. Стрелу не парируешь, так что сближайтесь и прихватите что-нибудь тупое и тяжёлое.

  drowned-man:
    name: { en: Drowned man, ru: Утопленник }
    icon: shambling-zombie
    attributes: { st: 12, dx: 9, iq: 4, ht: 12, will: 10, per: 8 }
    skills: { brawling: 3 }
    bonus: { hp: 2, defence: -1 }
    speed: 20
    minion: true
    horror: "2"
    sanityLoss: 0/1d4
    carries: [unliving, mindless, fire-resistance]
    naturalWeapons:
      grip:
        name: { en: Cold grip, ru: Холодная хватка }
        icon: skeletal-hand
        system: { damage: 1d6, damageType: bludgeoning, riders: [{ status: grappled, save: st }] }
    text:
      en: "Water runs from him and never runs out. He bears no grudge: he only wants company, down there."
      ru: Вода течёт с него и никак не вытечет. Зла он не держит — просто там, внизу, одиноко.

  evil-spirit:
    name: { en: Evil spirit, ru: Злой дух }
    icon: spectre
    attributes: { st: 8, dx: 13, iq: 11, ht: 10, will: 14, per: 12 }
    skills: { brawling: 2, stealth: 3 }
    bonus: { hp: 4 }
    minion: true
    horror: 1d3
    sanityLoss: 0/1d6
    carries: [unliving, incorporeal]
    naturalWeapons:
      touch:
        name: { en: Grave touch, ru: Могильное касание }
        icon: evil-hand
        system: { damage: 1d6+2, damageType: cold, magical: true, static: true }
    powers:
      possess:
        name: { en: Possession, ru: Одержимость }
        icon: puppet
        system:
          {
            manoeuvre: concentrate,
            reach: ranged,
            check: will,
            ignoresDefence: true,
            spell: true,
            mpCost: 4,
            sustained: true,
            horror: "2",
            riders: [{ status: charmed, unit: minutes, duration: "10", save: will }],
          }
    text:
      en: "All that is left of someone is the thing they wanted. It takes over a living body to reach for it: the GM says what the Charmed victim must try to seize. Magic harms it fully."
      ru: "От человека осталось только то, чего он хотел. Чтобы дотянуться до желаемого, дух завладевает живым: Мастер говорит, что очарованная жертва пытается отнять. Магия ранит его в полную силу."

  vampire:
    name: { en: Vampire, ru: Вампир }
    icon: vampire-dracula
    attributes: { st: 14, dx: 14, iq: 13, ht: 13, will: 14, per: 14 }
    skills: { swords: 2, brawling: 2, stealth: 2, artistry: 2 }
    bonus: { hp: 16, dr: 2 }
    speed: 40
    horror: "2"
    sanityLoss: 0/1d4
    carries: [sword, all-out-double, unliving, fears-fire]
    naturalWeapons:
      bite:
        name: { en: Bite, ru: Укус }
        icon: neck-bite
        system: { damage: 1d4, damageType: piercing, riders: [{ status: bleeding, save: ht }] }
    powers:
      gaze:
        name: { en: Commanding gaze, ru: Властный взгляд }
        icon: evil-eyes
        system:
          {
            manoeuvre: attack,
            reach: ranged,
            check: will,
            ignoresDefence: true,
            spell: true,
            mpCost: 3,
            riders: [{ status: charmed, unit: minutes, duration: "10", save: will }],
          }
    text:
      en: "A courteous host and a fencer with centuries of practice. Alone, hardly anyone can touch him: surround him, crush his parry, or bring fire."
      ru: "Учтивый хозяин и фехтовальщик с вековой выучкой. В одиночку его почти не достать: окружайте, сокрушайте парирование или несите огонь."
