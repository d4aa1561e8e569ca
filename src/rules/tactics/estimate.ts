/** A figure found by sampling, with the range that holds the true one 19 times in 20. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  /** The further of the two ends from the value. */
  margin: number;
}

const Z = 1.96;

const between = (value: number, low: number, high: number): Estimate => ({
  value,
  low,
  high,
  margin: Math.max(value - low, high - value),
});

/** Wilson's interval, which stays honest about something that never or always happened. */
export function shareOf(count: number, total: number): Estimate {
  if (!total) return between(0, 0, 1);
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const half = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return between(count / total, count ? centre - half : 0, count < total ? centre + half : 1);
}

/** The mean of a sample in which each index came up `counts[index]` times; null if it is empty. */
export function meanOf(counts: readonly number[]): Estimate | null {
  const sum = (term: (value: number) => number) =>
    counts.reduce((total, count, value) => total + count * term(value), 0);
  const size = sum(() => 1);
  if (!size) return null;
  const mean = sum((value) => value) / size;
  const half = Z * Math.sqrt(sum((value) => (value - mean) ** 2) / Math.max(1, size - 1) / size);
  return between(mean, mean - half, mean + half);
}
