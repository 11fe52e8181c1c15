import type { Histogram, Totals } from './histogram';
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

export function leafValue(gradient: number, hessian: number, { least, most }: Bounds): number {
  const value = (0 - gradient) / (hessian + L2);
  return value < least ? least : value > most ? most : value;
}

/** Twice the fall in the penalised loss, to second order, when these rows move by `value`. */
function gainOf(gradient: number, hessian: number, value: number): number {
  return -value * (2 * gradient + (hessian + L2) * value);
}

/** The split that gains most among those whose high side is not below their low side. The first wins a tie. */
export function bestSplit(histogram: Histogram, node: Totals, bounds: Bounds): Split | undefined {
  const { scores, starts, gradients, hessians } = histogram;
  let best: Split | undefined;
  let bestGain = gainOf(node.gradient, node.hessian, leafValue(node.gradient, node.hessian, bounds));

  for (let column = 0; column + 1 < starts.length; column++) {
    const start = starts[column]!;
    const end = starts[column + 1]!;
    const absent = absentTotals(histogram, node, start, end);
    const sawAbsence = absent.hessian > ROUNDING;

    for (let side = sawAbsence ? 0 : 1; side < 2; side++) {
      const absentIsLow = side === 0;
      let lowGradient = absentIsLow ? absent.gradient : 0;
      let lowHessian = absentIsLow ? absent.hessian : 0;
      let lastLowBin = -1;
      // Each turn tries the cut below `bin`, then moves that bin to the low side.
      for (let bin = start; bin <= end; bin++) {
        if (bin < end && hessians[bin] === 0) continue;
        const highGradient = node.gradient - lowGradient;
        const highHessian = node.hessian - lowHessian;
        if (highHessian < LEAST_LEAF_HESSIAN) break;
        if (lowHessian >= LEAST_LEAF_HESSIAN) {
          const low = leafValue(lowGradient, lowHessian, bounds);
          const high = leafValue(highGradient, highHessian, bounds);
          const gain = gainOf(lowGradient, lowHessian, low) + gainOf(highGradient, highHessian, high);
          if (gain > bestGain + ROUNDING && low <= high) {
            bestGain = gain;
            const threshold =
              lastLowBin < 0
                ? BELOW_EVERY_SCORE
                : bin === end
                  ? ABOVE_EVERY_SCORE
                  : between(scores[lastLowBin]!, scores[bin]!);
            // An absence that training never saw says nothing, so it follows the heavier side.
            const absentGoesLow = sawAbsence ? absentIsLow : lowHessian >= highHessian;
            best = { rule: { column, threshold, absentGoesLow }, divide: (low + high) / 2 };
          }
        }
        if (bin === end) break;
        lowGradient += gradients[bin]!;
        lowHessian += hessians[bin]!;
        lastLowBin = bin;
      }
    }
  }
  return best;
}

function absentTotals({ gradients, hessians }: Histogram, node: Totals, start: number, end: number): Totals {
  let { gradient, hessian } = node;
  for (let bin = start; bin < end; bin++) {
    gradient -= gradients[bin]!;
    hessian -= hessians[bin]!;
  }
  return { gradient, hessian };
}

function between(low: number, high: number): number {
  const middle = (low + high) / 2;
  // The middle of two neighbouring doubles can round up to the higher one.
  return middle < high ? middle : low;
}
