import { upTo } from '@shared/collections';
import {
  binsOf,
  fillHistogram,
  subtractHistogram,
  totalsOf,
  zeroDerivatives,
  type Bins,
  type Derivatives,
} from './histogram';
import type { Observation } from './panel';
import { bestSplit, leafValue, type Bounds } from './split';
import { isLeaf, type Rule, type Tree } from './tree';

const ROUNDS = 100;
const DEPTH = 2;
const RATE = 0.03;

/** A backtest grows some 25,000 trees, so one fit allocates its buffers once. */
interface Training {
  bins: Bins;
  /** Each row's current odds. Scaling them by its leaf spares an exponential for every row and round. */
  odds: Float64Array;
  byRow: Derivatives;
  /** One for each depth at which nodes may split. */
  histograms: Derivatives[];
  spareRows: Int32Array;
}

/** Newton boosting of the log loss from the given margins. Every tree is non-decreasing in every score. */
export function fitTrees(
  observations: readonly Observation[],
  margins: readonly number[],
  columnCount: number,
): Tree[] {
  const bins = binsOf(observations, columnCount);
  const outcomes = Uint8Array.from(observations, ({ happened }) => Number(happened));
  const odds = Float64Array.from(margins, Math.exp);
  const byRow = zeroDerivatives(odds.length);
  const histograms = upTo(DEPTH).map(() => zeroDerivatives(bins.scores.length));
  const rows = new Int32Array(odds.length);
  const training: Training = { bins, odds, byRow, histograms, spareRows: rows.slice() };

  const trees: Tree[] = [];
  while (trees.length < ROUNDS) {
    for (let row = 0; row < rows.length; row++) {
      const probability = odds[row]! / (1 + odds[row]!);
      byRow.gradients[row] = probability - outcomes[row]!;
      byRow.hessians[row] = probability * (1 - probability);
      rows[row] = row;
    }
    fillHistogram(histograms[0]!, bins, rows, byRow);
    const tree = grow(training, rows, 0, { least: -Infinity, most: Infinity }, histograms[0]);
    // A tree with no split would only undo the penalty on the linear stage's bias.
    if (isLeaf(tree)) break;
    trees.push(tree);
  }
  return trees;
}

/** Uses up the rows' histogram, which the deepest nodes go without, and moves the rows' odds by their leaves. */
function grow(training: Training, rows: Int32Array, depth: number, bounds: Bounds, histogram?: Derivatives): Tree {
  const { bins, odds, byRow } = training;
  const totals = totalsOf(rows, byRow);
  const split = histogram && bestSplit(bins, histogram, totals, bounds);
  if (!split) {
    const value = RATE * leafValue(totals.gradient, totals.hessian, bounds);
    const factor = Math.exp(value);
    for (let i = 0; i < rows.length; i++) odds[rows[i]!]! *= factor;
    return { value, cover: rows.length };
  }

  const [lowRows, highRows] = partition(training, rows, split.rule);
  const lowIsSmaller = lowRows.length <= highRows.length;
  // Only the smaller side is summed. The other is what remains of the parent.
  const smaller = training.histograms[depth + 1];
  const larger = smaller && histogram;
  if (smaller) {
    fillHistogram(smaller, bins, lowIsSmaller ? lowRows : highRows, byRow);
    subtractHistogram(histogram, smaller);
  }
  const { least, most } = bounds;
  const low = grow(training, lowRows, depth + 1, { least, most: split.divide }, lowIsSmaller ? smaller : larger);
  const high = grow(training, highRows, depth + 1, { least: split.divide, most }, lowIsSmaller ? larger : smaller);
  const { column, threshold, absentGoesLow } = split.rule;
  return { column, threshold, absentGoesLow, cover: rows.length, low, high };
}

/** Reorders the rows in place, the low side first. */
function partition({ bins, spareRows }: Training, rows: Int32Array, rule: Rule): [Int32Array, Int32Array] {
  const { column, threshold, absentGoesLow } = rule;
  const scores = bins.columns[column]!;
  let lowCount = 0;
  let highCount = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i]!;
    const score = scores[row]!;
    if (Number.isNaN(score) ? absentGoesLow : score <= threshold) rows[lowCount++] = row;
    else spareRows[highCount++] = row;
  }
  rows.set(spareRows.subarray(0, highCount), lowCount);
  return [rows.subarray(0, lowCount), rows.subarray(lowCount)];
}
