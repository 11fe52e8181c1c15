import type { Question } from '@main/score/estimate/history-file';
import { sigmoid } from '@main/score/estimate/model/logistic';
import { upTo } from '@shared/collections';

/** A seeded xorshift stream in [0, 1). */
export function randomStream(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export function day(offset: number): string {
  return new Date(Date.UTC(2020, 0, 1 + offset)).toISOString().slice(0, 10);
}

/** How an agent turns the true log-odds into its own, given noise between -1 and 1. */
export type Judge = (truth: number, noise: number) => number;

export const sound: Judge = (truth, noise) => truth + 0.3 * noise;
export const guessing: Judge = (_truth, noise) => 2 * noise;

interface World {
  seed: number;
  size: number;
  judges: Judge[];
  /** The true log-odds lie within this of zero. */
  reach?: number;
  perDay?: number;
}

/** Agents `a0`, `a1`, ... answer; all but the first miss a fifth of the questions. */
export function syntheticHistory({ seed, size, judges, reach = 3, perDay = 5 }: World): Question[] {
  const random = randomStream(seed);
  const noise = () => 2 * random() - 1;
  return upTo(size).map((index) => {
    const truth = reach * noise();
    const asked = Math.floor(index / perDay);
    const scores = judges
      .map((judge, agent) => [`a${agent}`, Math.round(100 * sigmoid(judge(truth, noise())))] as const)
      .filter((_, agent) => agent === 0 || random() > 0.2);
    return {
      name: `q${index}`,
      askedOn: day(asked),
      resolvedOn: day(asked + Math.floor(3 * random())),
      scores: Object.fromEntries(scores),
      happened: random() < sigmoid(truth),
    };
  });
}
