title:
  en: "Season of Gates: the rules"
  ru: "Сезон врат: правила"
# The files of chapters/, in reading order.
chapters:
  - dice
  - characters
  - equipment
  - fighting
  - wounds
  - recovery
  - conversions
  - conditions
  - trauma
  - horror
  - magic-and-sanity
labels:
  contents: { en: Contents, ru: Содержание }
  ruling: { en: Ruling, ru: Толкование }
  default: { en: Our default, ru: Наш вариант по умолчанию }
  example: { en: Example, ru: Пример }
preface:
  title: { en: How to read this book, ru: Как читать эту книгу }
  text:
    en: |-
      Season of Gates is a fantasy game played with three six-sided dice. This book retells three Russian texts as one set of rules: the core game; conditions, trauma and horror; and magic points, health and sanity. To start playing, you need only D1, C6, F2, F3 and W2.

      Every rule has an id, made of its chapter's letter and a number. What we added to the originals is marked in two ways.

      - A **ruling** is how we read a place where the originals are unclear, disagree or leave a case open.
      - **Our default** fills a gap, mostly left by the missing chapters on equipment, talents and making a character. It is ours, not the original authors', and the GM is free to change it.

      The wording, the examples and the names of the entries in the horror tables are ours too. The text is model-written.
    ru: |-
      «Сезон врат» — фэнтезийная игра на трёх шестигранных кубиках. Эта книга сводит в одни правила три текста: основную игру; состояния, травмы и ужас; очки магии, здоровье и рассудок. Чтобы начать играть, достаточно прочесть D1, C6, F2, F3 и W2.

      У каждого правила есть номер: латинская буква главы и число. Всё, что мы добавили к оригиналам, отмечено одной из двух помет.

      - **Толкование** — так мы понимаем место, где оригиналы неясны, противоречат друг другу или не разбирают какой-то случай.
      - **Наш вариант по умолчанию** закрывает пробел — чаще всего на месте недостающих глав об экипировке, талантах и создании персонажа. Его придумали мы, а не авторы игры, и Мастер волен его изменить.

      Формулировки, примеры и названия строк в таблицах ужаса тоже наши. Текст написан языковой моделью.
