import type { Bins, Derivatives, Totals } from './histogram';
import type { Rule } from './tree';

const L2 = 10;
const LEAST_LEAF_HESSIAN = 3;
/** Sums taken in different orders differ by less than this, and a real row weighs more. */
const ROUNDING = 1e-9;
/** Thresholds off the scale, for rules that only ask whether the agent scored. */
const BELOW_EVERY_SCORE = -1;
const ABOVE_EVERY_SCORE = 101;

/** The values that a node may take without breaking the order that an ancestor set. */
export interface Bounds {
  least: number;
  most: number;
}

export interface Split {
  rule: Rule;
  /** No value on the low side may pass it, and none on the high side may fall below it. */
  divide: number;
}

/** The node being split, and the best cut so far: the low side is the bins of `column` before `bin`. */
interface Search {
  histogram: Derivatives;
  node: Totals;
  bounds: Bounds;
  gain: number;
  column: number;
  bin: number;
  absentGoesLow: boolean;
  divide: number;
}

export function leafValue(gradient: number, hessian: number, { least, most }: Bounds): number {
  const value = (0 - gradient) / (hessian + L2);
  return value < least ? least : value > most ? most : value;
}

/** Twice the fall in the penalised loss, to second order, when these rows move by `value`. */
function gainOf(gradient: number, hessian: number, value: number): number {
  return -value * (2 * gradient + (hessian + L2) * value);
}

/** The split that gains most among those whose high side is not below their low side. The first wins a tie. */
export function bestSplit(bins: Bins, histogram: Derivatives, node: Totals, bounds: Bounds): Split | undefined {
  if (node.hessian < 2 * LEAST_LEAF_HESSIAN) return undefined;
  const gain = gainOf(node.gradient, node.hessian, leafValue(node.gradient, node.hessian, bounds));
  const search: Search = { histogram, node, bounds, gain, column: -1, bin: 0, absentGoesLow: false, divide: NaN };
  for (let column = 0; column < bins.columns.length; column++) {
    const present = scanColumn(search, bins, column, { gradient: 0, hessian: 0 });
    const absent = { gradient: node.gradient - present.gradient, hessian: node.hessian - present.hessian };
    if (absent.hessian > ROUNDING) {
      if (search.column === column) search.absentGoesLow = false;
      scanColumn(search, bins, column, absent);
    }
  }
  const { column, absentGoesLow, divide } = search;
  return column < 0 ? undefined : { rule: { column, threshold: thresholdOf(search, bins), absentGoesLow }, divide };
}

/** Moves the bins one by one to a low side that starts as `initial`, tries each cut, and returns the final totals. */
function scanColumn(search: Search, { starts }: Bins, column: number, initial: Totals): Totals {
  const { gradients, hessians } = search.histogram;
  const { gradient, hessian } = search.node;
  const end = starts[column + 1]!;
  let lowGradient = initial.gradient;
  let lowHessian = initial.hessian;
  let gainToBeat = search.gain + ROUNDING;
  for (let bin = starts[column]!; ; bin++) {
    const highGradient = gradient - lowGradient;
    const highHessian = hessian - lowHessian;
    const lowWeight = lowHessian + L2;
    const highWeight = highHessian + L2;
    // The gain without bounds is a ceiling. Multiplied out, it and the sides' order reject most cuts cheaply.
    const ceiling = lowGradient * lowGradient * highWeight + highGradient * highGradient * lowWeight;
    if (
      ceiling > gainToBeat * lowWeight * highWeight &&
      lowGradient * highWeight > highGradient * lowWeight &&
      lowHessian >= LEAST_LEAF_HESSIAN &&
      highHessian >= LEAST_LEAF_HESSIAN
    ) {
      const low = leafValue(lowGradient, lowHessian, search.bounds);
      const high = leafValue(highGradient, highHessian, search.bounds);
      const gain = gainOf(lowGradient, lowHessian, low) + gainOf(highGradient, highHessian, high);
      if (gain > gainToBeat && low <= high) {
        gainToBeat = gain + ROUNDING;
        search.gain = gain;
        search.column = column;
        search.bin = bin;
        search.divide = (low + high) / 2;
        // An absence that training never saw says nothing, so it follows the heavier side.
        search.absentGoesLow = initial.hessian > 0 || lowHessian >= highHessian;
      }
    }
    if (bin === end) return { gradient: lowGradient, hessian: lowHessian };
    lowGradient += gradients[bin]!;
    lowHessian += hessians[bin]!;
  }
}

/** Midway between the node's scores on either side of the cut. */
function thresholdOf({ histogram, column, bin }: Search, { scores, starts }: Bins): number {
  if (bin === starts[column]) return BELOW_EVERY_SCORE;
  // The first of equal cuts wins, so the bin before the cut is never empty.
  let next = bin;
  while (next < starts[column + 1]! && histogram.hessians[next]! < ROUNDING) next++;
  if (next === starts[column + 1]) return ABOVE_EVERY_SCORE;
  const middle = (scores[bin - 1]! + scores[next]!) / 2;
  // The middle of two neighbouring doubles can round up to the higher one.
  return middle < scores[next]! ? middle : scores[bin - 1]!;
}
