import { z } from 'zod';
import type { Panel } from './panel';

export interface Leaf {
  /** In log-odds. */
  value: number;
  /** How many training rows came here. */
  cover: number;
}

/** Scores up to the threshold go to the low side. */
export interface Rule {
  column: number;
  threshold: number;
  absentGoesLow: boolean;
}

export interface Branch extends Rule {
  cover: number;
  low: Tree;
  high: Tree;
}

export type Tree = Leaf | Branch;

export const treeSchema: z.ZodType<Tree> = z.lazy(() =>
  z.union([
    z.object({ value: z.number(), cover: z.int().positive() }),
    z.object({
      column: z.int().nonnegative(),
      threshold: z.number(),
      absentGoesLow: z.boolean(),
      cover: z.int().positive(),
      low: treeSchema,
      high: treeSchema,
    }),
  ]),
);

export function isLeaf(tree: Tree): tree is Leaf {
  return 'value' in tree;
}

export function goesLow(rule: Rule, scores: Panel['scores']): boolean {
  const score = scores[rule.column];
  return score === undefined ? rule.absentGoesLow : score <= rule.threshold;
}

function treeValue(tree: Tree, scores: Panel['scores']): number {
  let node = tree;
  while (!isLeaf(node)) node = goesLow(node, scores) ? node.low : node.high;
  return node.value;
}

export function forestValue(trees: readonly Tree[], scores: Panel['scores']): number {
  return trees.reduce((total, tree) => total + treeValue(tree, scores), 0);
}
