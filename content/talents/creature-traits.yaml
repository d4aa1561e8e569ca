folder: { en: Creature traits, ru: Свойства существ }
type: talent
tint: ash
entries:
  unliving:
    name: { en: Unliving, ru: Неживое }
    icon: skull-crack
    system:
      {
        modifiers:
          [
            { on: damageTaken, op: zero, of: [poison] },
            { on: status, op: zero, of: [poisoned, bleeding, passiveBleeding, fatigue, exhaustion] },
          ],
      }
    text:
      en: "It has no blood or breath: immune to poison, bleeding, Fatigue and Exhaustion."
      ru: "Ни крови, ни дыхания: невосприимчивость к яду, кровотечению, Усталости и Истощению."

  mindless:
    name: { en: Mindless, ru: Лишённое разума }
    icon: brain-freeze
    system:
      {
        traits: [noHorrorGain],
        modifiers:
          [{ on: damageTaken, op: zero, of: [psychic] }, { on: status, op: zero, of: [frightened, charmed] }],
      }
    text:
      en: There is nobody inside to frighten or charm. It takes no horror and no psychic damage.
      ru: Внутри некого пугать и очаровывать. Не получает ни ужаса, ни психического урона.

  incorporeal:
    name: { en: Incorporeal, ru: Бесплотное }
    icon: floating-ghost
    system:
      {
        modifiers:
          [
            { on: damageTaken, op: halve, when: [mundane] },
            { on: status, op: zero, of: [grappled, prone, restrained, burning] },
          ],
      }
    text:
      en: It takes half of any damage that is not magical, and cannot be held, tripped or set alight.
      ru: Получает половину любого немагического урона; его нельзя схватить, повалить или поджечь.

  fire-born:
    name: { en: Born of fire, ru: Рождённое в огне }
    icon: burning-embers
    system:
      { modifiers: [{ on: damageTaken, op: zero, of: [fire] }, { on: damageTaken, value: 3, of: [cold] }] }
    text:
      en: Fire does nothing to it; cold deals 3 more.
      ru: Огонь ему нипочём, а холод наносит на 3 больше.

  fears-fire:
    name: { en: Vulnerable to fire, ru: Уязвимость к огню }
    icon: burning-tree
    system: { modifiers: [{ on: damageTaken, op: die, value: 6, of: [fire] }] }
    text:
      en: Fire deals it 1d6 more.
      ru: Огонь наносит ему на 1д6 больше.

  bare-bones:
    name: { en: Bare bones, ru: Голые кости }
    icon: ribcage
    system:
      { modifiers: [{ on: dr, value: 2, of: [piercing] }, { on: damageTaken, value: 2, of: [bludgeoning] }] }
    text:
      en: Points slip between the ribs (+2 DR against piercing), but bludgeoning deals 2 more.
      ru: Остриё проходит между рёбер (+2 СП против колющего урона), зато дробящий урон больше на 2.
