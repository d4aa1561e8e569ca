# The words that the build puts round the entries.
ours:
  en: The figures are ours, not the original rules'.
  ru: Числа придуманы нами, в исходных правилах их нет.
printed:
  en: "From the original rules: {printed} All other figures are ours."
  ru: "Из исходных правил: {printed} Остальные числа придуманы нами."
foes:
  en: "**Foes:** {foes}. For four heroes, leave out: {spare}."
  ru: "**Противники:** {foes}. Для четырёх героев уберите: {spare}."
forecast:
  en: "*Forecast: six rested heroes win {six}% of the time and four win {four}%. Rounds: about {rounds}. Heroes who fall, of six: {falls} on average.*"
  ru: "*Прогноз: шестеро отдохнувших героев побеждают в {six}% боёв, четверо — в {four}%. Раундов: около {rounds}. Падает героев из шести: в среднем {falls}.*"
rating:
  en: "**Threat.** Alone, it beats a ready character in {duel}% of duels. The most that all six beat nine times in ten: **{group}**."
  ru: "**Угроза.** Один на один побеждает готового персонажа в {duel}% боёв. Сколько таких шестеро героев одолевают в девяти боях из десяти: **{group}**."
lightTrauma: { en: Light trauma, ru: Лёгкая травма }
severeTrauma: { en: Severe trauma, ru: Тяжёлая травма }
table:
  en: The system rolls and applies this table by itself when the rules call for it (@rule[{rule}]). A draw from here only names the result.
  ru: Когда правила того требуют, система сама бросает по этой таблице и применяет результат (@rule[{rule}]). Бросок отсюда его только называет.
