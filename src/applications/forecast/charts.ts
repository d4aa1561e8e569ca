import type { CharacterId } from "../../rules/model/ids";
import type { Estimate } from "../../rules/tactics/estimate";
import type { Forecast } from "../../rules/tactics/report";
import { MAX_ROUNDS } from "../../rules/tactics/tally";
import { numberText, percent, t } from "../../text/labels";

/** As many columns as can each carry their numbers. */
const LABELLED_COLUMNS = 16;

const length = (share: number) => `${(share * 100).toFixed(2)}%`;

const chance = ({ value, low, high, margin }: Estimate) => ({
  text: percent(value, 1),
  margin: `± ${percent(margin, 1)}`,
  style: `--sog-fill: ${length(value)}; --sog-low: ${length(low)}; --sog-high: ${length(high)}`,
});

function roundsChart({ rounds }: Forecast) {
  const tallest = Math.max(...rounds.map(({ ends }) => ends.high));
  const step = Math.ceil(rounds.length / LABELLED_COLUMNS);
  return rounds.map(({ round, ends, won, lost }) => ({
    round,
    label: round % step ? "" : round,
    ends: chance(ends),
    won: percent(won, 1),
    lost: percent(lost, 1),
    top: round % step === 0 && ends.value >= 0.005 ? percent(ends.value) : "",
    style: Object.entries({ won, lost, low: ends.low, high: ends.high })
      .map(([name, share]) => `--sog-${name}: ${length(share / tallest)}`)
      .join("; "),
  }));
}

/** Copies of a creature leave the same things unused, so they share a line. */
function unusedLines({ unused }: Forecast, nameOf: (id: CharacterId) => string) {
  const owners = new Map<string, string[]>();
  for (const { id, items } of unused) {
    const list = items.map(({ name }) => name).join(", ");
    owners.set(list, [...(owners.get(list) ?? []), nameOf(id)]);
  }
  return [...owners].map(([items, names]) => ({ items, names: names.join(", ") }));
}

/** What `templates/forecast/result.hbs` draws. */
export function chartsOf(forecast: Forecast, names: ReadonlyMap<CharacterId, string>, seed: number) {
  const { fights, win, loss, stalemate, meanRounds, heroes } = forecast;
  const nameOf = (id: CharacterId) => names.get(id) ?? "";
  const outcomes = [
    { kind: "won", label: t("Forecast.win"), ...chance(win) },
    { kind: "lost", label: t("Forecast.loss"), ...chance(loss) },
    { kind: "open", label: t("Forecast.stalemate", { rounds: MAX_ROUNDS }), ...chance(stalemate) },
  ];
  return {
    basis: t("Forecast.basis", { fights, seed }),
    outcomes: stalemate.value ? outcomes : outcomes.slice(0, 2),
    meanRounds:
      meanRounds &&
      t("Forecast.meanRounds", {
        value: numberText(meanRounds.value),
        margin: numberText(meanRounds.margin),
      }),
    rounds: roundsChart(forecast),
    heroes: heroes.map(({ id, falls, dies }) => ({
      name: nameOf(id),
      chances: [chance(falls), chance(dies)],
    })),
    unused: unusedLines(forecast, nameOf),
  };
}

export type Charts = ReturnType<typeof chartsOf>;
