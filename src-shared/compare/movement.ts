// Whether the scores of a dimension moved by more than repeats of one run do.
import { mean, sum, upTo } from '../collections';
import { SIGNIFICANCE, permutationP } from '../map/permutation';

export type MovementNoise = 'beyond noise' | 'within noise' | 'too few to test' | 'noise not measured';

function choose(total: number, part: number): number {
  return upTo(part).reduce((ways, index) => (ways * (total - index)) / (index + 1), 1);
}

/** Each pair is one agent's scores before and after. They are shuffled between the runs, and never between agents. */
export function testMovement(pairs: [number[], number[]][], seed: number): MovementNoise {
  if (pairs.every((pair) => pair.flat().length <= 2)) return 'noise not measured';
  const smallestP = pairs.reduce(
    (p, [{ length: before }, { length: after }]) => (p * (before === after ? 2 : 1)) / choose(before + after, before),
    1,
  );
  if (smallestP > SIGNIFICANCE) return 'too few to test';
  const p = permutationP(seed, (shuffle) =>
    sum(
      pairs.map(([before, after]) => {
        const dealt = shuffle([...before, ...after]);
        return (mean(dealt.slice(before.length)) - mean(dealt.slice(0, before.length))) ** 2;
      }),
    ),
  );
  return p <= SIGNIFICANCE ? 'beyond noise' : 'within noise';
}
