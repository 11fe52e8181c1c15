import { width } from '../collections';

export const CATEGORIES = ['contested', 'mixed', 'consensus', 'sparse'] as const;
export type Category = (typeof CATEGORIES)[number];

const FEWEST_SCORES = 3;
const CONSENSUS_BELOW = 10;
export const CONTESTED_ABOVE = 25;

/** Each category has a shape as well as a colour. */
export const CATEGORY_LEGEND: Record<Category, { symbol: string; rule: string }> = {
  contested: { symbol: '◆', rule: `spread above ${CONTESTED_ABOVE}` },
  mixed: { symbol: '▲', rule: `spread ${CONSENSUS_BELOW} to ${CONTESTED_ABOVE}` },
  consensus: { symbol: '●', rule: `spread below ${CONSENSUS_BELOW}` },
  sparse: { symbol: '○', rule: `fewer than ${FEWEST_SCORES} agents scored` },
};

export function categoryOf(scores: readonly number[]): Category {
  if (scores.length < FEWEST_SCORES) return 'sparse';
  const spread = width(scores);
  if (spread < CONSENSUS_BELOW) return 'consensus';
  return spread > CONTESTED_ABOVE ? 'contested' : 'mixed';
}

/** How many of the ascending scores form the low camp: cut at the widest gap, and on a tie the most evenly. */
export function lowCampSize(ascending: readonly number[]): number {
  const cuts = ascending.slice(1).map((score, index) => ({
    size: index + 1,
    gap: score - (ascending[index] ?? score),
    imbalance: Math.abs(ascending.length - 2 * (index + 1)),
  }));
  return cuts.toSorted((a, b) => b.gap - a.gap || a.imbalance - b.imbalance)[0]?.size ?? 0;
}
