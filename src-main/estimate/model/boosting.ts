import { Histogram, type Derivatives } from './histogram';
import { sigmoid } from './logistic';
import type { Observation } from './panel';
import { bestSplit, leafValue, type Bounds } from './split';
import { goesLow, isLeaf, type Tree } from './tree';

const ROUNDS = 100;
const DEPTH = 2;
const RATE = 0.03;

/** Newton boosting of the log loss from the given margins. Every tree is non-decreasing in every score. */
export function fitTrees(
  observations: readonly Observation[],
  startMargins: readonly number[],
  columnCount: number,
): Tree[] {
  const histogram = new Histogram(observations, columnCount);
  const margins = Float64Array.from(startMargins);
  const byRow: Derivatives = {
    gradients: new Float64Array(margins.length),
    hessians: new Float64Array(margins.length),
  };

  /** Also moves each row's margin by its leaf, which saves walking the tree again. */
  function grow(rows: readonly number[], depth: number, bounds: Bounds): Tree {
    let gradient = 0;
    let hessian = 0;
    for (const row of rows) {
      gradient += byRow.gradients[row]!;
      hessian += byRow.hessians[row]!;
    }
    if (depth < DEPTH) {
      histogram.fill(rows, byRow);
      const split = bestSplit(histogram, { gradient, hessian }, bounds);
      if (split) {
        const low: number[] = [];
        const high: number[] = [];
        for (const row of rows) (goesLow(split.rule, observations[row]!.scores) ? low : high).push(row);
        const { column, threshold, absentGoesLow } = split.rule;
        return {
          column,
          threshold,
          absentGoesLow,
          cover: rows.length,
          low: grow(low, depth + 1, { least: bounds.least, most: split.divide }),
          high: grow(high, depth + 1, { least: split.divide, most: bounds.most }),
        };
      }
    }
    const value = RATE * leafValue(gradient, hessian, bounds);
    for (const row of rows) margins[row]! += value;
    return { value, cover: rows.length };
  }

  const allRows = [...observations.keys()];
  const trees: Tree[] = [];
  while (trees.length < ROUNDS) {
    for (const row of allRows) {
      const probability = sigmoid(margins[row]!);
      byRow.gradients[row] = probability - Number(observations[row]!.happened);
      byRow.hessians[row] = probability * (1 - probability);
    }
    const tree = grow(allRows, 0, { least: -Infinity, most: Infinity });
    // A tree with no split would only undo the penalty on the linear stage's bias.
    if (isLeaf(tree)) break;
    trees.push(tree);
  }
  return trees;
}
