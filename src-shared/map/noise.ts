import { mean, sum, upTo } from '../collections';
import { SIGNIFICANCE, rememberedP } from './permutation';

export interface Noise {
  /** Null when the panel is too small for any result to reach p ≤ 0.05. */
  beyond_noise: boolean | null;
  label: 'beyond noise' | 'within noise' | 'too few to test';
  p_value: number | null;
  /** The share of all variance that lies between agents. */
  between_share: number;
  /** The pooled standard deviation of an agent's own repeats, in points. */
  within_agent: number;
}

function logFactorial(n: number): number {
  return sum(upTo(n).map((index) => Math.log(index + 1)));
}

/** One over the number of ways to deal the scores into unnamed groups of these sizes. */
function smallestP(sizes: number[]): number {
  const equalSized = [...Map.groupBy(sizes, (size) => size).values()].map((group) => group.length);
  return Math.exp(sum([...sizes, ...equalSized].map(logFactorial)) - logFactorial(sum(sizes)));
}

/** Tests whether agents differ more than one agent's repeats do. `repeats` holds each agent's scores. */
export function testNoise(repeats: number[][], seed: number): Noise {
  const scores = repeats.flat();
  const sizes = repeats.map((own) => own.length);
  const centre = mean(scores);
  const between = (dealt: number[]): number => {
    let next = 0;
    return sum(sizes.map((size) => size * (mean(dealt.slice(next, (next += size))) - centre) ** 2));
  };
  const total = sum(scores.map((score) => (score - centre) ** 2));
  const measures = {
    between_share: total === 0 ? 0 : between(scores) / total,
    within_agent: Math.sqrt(Math.max(0, total - between(scores)) / Math.max(1, scores.length - sizes.length)),
  };
  if (smallestP(sizes) > SIGNIFICANCE)
    return { beyond_noise: null, label: 'too few to test', p_value: null, ...measures };

  const p = rememberedP(['between agents', repeats], seed, (shuffle) => between(shuffle(scores)));
  const beyond = p <= SIGNIFICANCE;
  return { beyond_noise: beyond, label: beyond ? 'beyond noise' : 'within noise', p_value: p, ...measures };
}
