/** Numbers from 0 up to 1. */
export type Random = () => number;

/** The sfc32 generator. Each fight has a stream of its own, so it does not matter who plays it or when. */
export function randomStream(seed: number, stream: number): Random {
  const state = Int32Array.of(0x9e3779b9, seed, stream, 1);
  const next = () => {
    const a = state[0] ?? 0;
    const b = state[1] ?? 0;
    const c = state[2] ?? 0;
    const count = state[3] ?? 0;
    const sum = (a + b + count) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + sum;
    state[3] = count + 1;
    return (sum >>> 0) / 2 ** 32;
  };
  // Neighbouring seeds start out alike.
  for (let round = 0; round < 15; round++) next();
  return next;
}
