import { mean } from '@shared/collections';
import type { Panel } from './panel';
import { goesLow, isLeaf, type Tree } from './tree';

export interface Attribution {
  /** The trees' mean output on their training rows. */
  expected: number;
  /** By column. With `expected` they add up to the trees' output. */
  values: number[];
}

/** How much of a row passes one column's rules on the way to a leaf. */
interface Passage {
  /** With the score known: all of it or none. */
  known: number;
  /** With the score hidden: the share of the training rows that did. */
  hidden: number;
}

/**
 * Exact path-dependent tree SHAP. A leaf's part of the expected output is its value times one factor for each column
 * on its path, so its Shapley values have a closed form, and those of the forest are their sum.
 */
export function treeShap(trees: readonly Tree[], scores: Panel['scores']): Attribution {
  const attribution: Attribution = { expected: 0, values: scores.map(() => 0) };

  function visit(node: Tree, path: ReadonlyMap<number, Passage>): void {
    if (isLeaf(node)) {
      const passages = [...path.values()];
      attribution.expected += passages.reduce((product, { hidden }) => product * hidden, node.value);
      for (const [column, own] of path) {
        const others = passages.filter((passage) => passage !== own);
        attribution.values[column]! += node.value * (own.known - own.hidden) * meanPassage(others);
      }
      return;
    }
    const taken = goesLow(node, scores) ? node.low : node.high;
    const { known, hidden } = path.get(node.column) ?? { known: 1, hidden: 1 };
    for (const child of [node.low, node.high]) {
      const passage = { known: child === taken ? known : 0, hidden: (hidden * child.cover) / node.cover };
      visit(child, new Map(path).set(node.column, passage));
    }
  }

  for (const tree of trees) visit(tree, new Map());
  return attribution;
}

/** The product of the passages under Shapley's weights: each number of known columns counts equally. */
function meanPassage(passages: readonly Passage[]): number {
  // Entry k is the mean product over all the ways to know k of the columns taken so far.
  let byKnown = [1];
  for (const { known, hidden } of passages) {
    const before = byKnown;
    const taken = before.length;
    byKnown = Array.from(
      { length: taken + 1 },
      (_, k) => (k * known * (before[k - 1] ?? 0) + (taken - k) * hidden * (before[k] ?? 0)) / taken,
    );
  }
  return mean(byKnown);
}
