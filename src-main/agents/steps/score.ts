// Turns the verdict's closed choice into a score and its bounds.
import type { Assessed } from '@shared/assessment';
import { sum } from '@shared/collections';
import type { Chosen } from './step';

export const LIKELIHOODS = ['negligible', 'low', 'medium', 'high', 'very high'] as const;
export type Likelihood = (typeof LIKELIHOODS)[number];
export type Range = [least: Likelihood, most: Likelihood];

const BANDS: Record<Likelihood, [from: number, to: number]> = {
  negligible: [0, 10],
  low: [10, 40],
  medium: [40, 60],
  high: [60, 90],
  'very high': [90, 100],
};
/** The bounds leave out this share of the probability at each end. */
const TAIL = 0.1;

function quantile(chances: number[], share: number): number {
  let left = share * sum(chances);
  for (const [index, word] of LIKELIHOODS.entries()) {
    const [[from, to], chance = 0] = [BANDS[word], chances[index]];
    if (left < chance) return from + ((to - from) * left) / chance;
    left -= chance;
  }
  return 100;
}

type Scored = Pick<Assessed, 'score' | 'low' | 'high' | 'basis' | 'verdict_score'>;

export function scoreOf({ choice, odds }: Chosen<Likelihood>): Scored {
  if (!odds)
    return { score: sum(BANDS[choice]) / 2, low: BANDS[choice][0], high: BANDS[choice][1], basis: 'sampled choice' };
  const chances = LIKELIHOODS.map((word) => odds[word] ?? 0);
  const score = Math.round(sum(LIKELIHOODS.map((word) => ((odds[word] ?? 0) * sum(BANDS[word])) / 2)));
  return {
    score,
    low: Math.min(score, Math.round(quantile(chances, TAIL))),
    high: Math.max(score, Math.round(quantile(chances, 1 - TAIL))),
    basis: 'probabilities',
  };
}

/** Code moves a score only to the middle of a band. */
export function isMiddleOfBand(score: number): boolean {
  return Object.values(BANDS).some((band) => sum(band) / 2 === score);
}

/**
 * Shown an adverse statement, a small model finds it likely whatever it has just found. So code keeps a verdict within
 * what the findings allow. The bounds then span both figures, and the model's own is kept.
 */
export function heldWithin([least, most]: Range, scored: Scored): Scored {
  const score = Math.min(Math.max(scored.score, sum(BANDS[least]) / 2), sum(BANDS[most]) / 2);
  if (score === scored.score) return scored;
  const [low, high] = [Math.min(scored.low, BANDS[most][0]), Math.max(scored.high, BANDS[least][1])];
  return { ...scored, score, low, high, verdict_score: scored.score };
}
