export const SIGNIFICANCE = 0.05;
const SHUFFLES = 999;

export type Shuffle = (values: readonly number[]) => number[];

/** A full-period linear congruential generator; its high bits are even enough for a few dozen values. */
export function seededRandom(seed: number): () => number {
  let state = seed >>> 0;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export function seededShuffle(seed: number): Shuffle {
  const random = seededRandom(seed);
  return (values) => {
    const shuffled: number[] = [];
    for (const value of values) {
      const slot = Math.floor(random() * (shuffled.length + 1));
      shuffled.push(shuffled[slot] ?? value);
      shuffled[slot] = value;
    }
    return shuffled;
  };
}

const MOST_REMEMBERED = 5000;
const remembered = new Map<string, number>();

/** A view is drawn again at every change, and its scores seldom differ. `key` must hold all that the statistic reads. */
export function rememberedP(key: unknown[], seed: number, statistic: (shuffle: Shuffle) => number): number {
  const name = JSON.stringify([seed, key]);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const p = remembered.get(name) ?? permutationP(seed, statistic);
  remembered.set(name, p);
  return p;
}

/** The chance of a statistic at least as large as the observed one if the labels meant nothing. */
export function permutationP(seed: number, statistic: (shuffle: Shuffle) => number): number {
  const observed = statistic((values) => [...values]);
  const shuffle = seededShuffle(seed);
  let asLarge = 1;
  for (let round = 0; round < SHUFFLES; round++) if (statistic(shuffle) >= observed - 1e-9) asLarge++;
  return asLarge / (SHUFFLES + 1);
}
