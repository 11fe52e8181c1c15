import { upTo } from '@shared/collections';
import type { Panel } from './panel';

/** The first and second derivatives of the log loss, summed over some rows. */
export interface Totals {
  gradient: number;
  hessian: number;
}

/** The same derivatives, by row or by bin. */
export interface Derivatives {
  gradients: Float64Array;
  hessians: Float64Array;
}

/** Each distinct score of a column has its own bin, so a search over the bins is exact. */
export interface Bins {
  /** The score of each bin: column after column, ascending within each. */
  scores: number[];
  /** Column `c` has the bins from `starts[c]` up to `starts[c + 1]`. */
  starts: number[];
  /** Row `r` falls in the bins that `entries` lists from `rowStarts[r]` up to `rowStarts[r + 1]`. */
  entries: Int32Array;
  rowStarts: Int32Array;
  /** By column, then row; NaN where the agent is absent. */
  columns: Float64Array[];
}

export function binsOf(panels: readonly Panel[], columnCount: number): Bins {
  const columns = upTo(columnCount).map(() => new Float64Array(panels.length).fill(NaN));
  const rowStarts = new Int32Array(panels.length + 1);
  panels.forEach((panel, row) => {
    let end = rowStarts[row]!;
    panel.scores.forEach((score, column) => {
      if (score === undefined) return;
      columns[column]![row] = score;
      end++;
    });
    rowStarts[row + 1] = end;
  });

  const scores: number[] = [];
  const starts = [0];
  const entries = new Int32Array(rowStarts.at(-1)!);
  const nextEntry = rowStarts.slice();
  for (const byRow of columns) {
    const start = scores.length;
    // NaN sorts last.
    for (const score of byRow.toSorted()) {
      if (Number.isNaN(score)) break;
      if (scores.length === start || score !== scores[scores.length - 1]) scores.push(score);
    }
    for (let row = 0; row < byRow.length; row++) {
      if (!Number.isNaN(byRow[row])) entries[nextEntry[row]!++] = bisect(scores, start, byRow[row]!);
    }
    starts.push(scores.length);
  }
  return { scores, starts, entries, rowStarts, columns };
}

/** The place of a value in a list that ascends from `start` on. */
function bisect(values: readonly number[], start: number, value: number): number {
  let low = start;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function zeroDerivatives(length: number): Derivatives {
  return { gradients: new Float64Array(length), hessians: new Float64Array(length) };
}

export function totalsOf(rows: Int32Array, { gradients, hessians }: Derivatives): Totals {
  let gradient = 0;
  let hessian = 0;
  for (let i = 0; i < rows.length; i++) {
    gradient += gradients[rows[i]!]!;
    hessian += hessians[rows[i]!]!;
  }
  return { gradient, hessian };
}

/** Overwrites the histogram with these rows' derivatives, summed by bin. */
export function fillHistogram(histogram: Derivatives, bins: Bins, rows: Int32Array, byRow: Derivatives): void {
  const { entries, rowStarts } = bins;
  const gradients = histogram.gradients.fill(0);
  const hessians = histogram.hessians.fill(0);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i]!;
    const gradient = byRow.gradients[row]!;
    const hessian = byRow.hessians[row]!;
    for (let entry = rowStarts[row]!, end = rowStarts[row + 1]!; entry < end; entry++) {
      const bin = entries[entry]!;
      gradients[bin]! += gradient;
      hessians[bin]! += hessian;
    }
  }
}

export function subtractHistogram({ gradients, hessians }: Derivatives, part: Derivatives): void {
  for (let bin = 0; bin < gradients.length; bin++) {
    gradients[bin]! -= part.gradients[bin]!;
    hessians[bin]! -= part.hessians[bin]!;
  }
}
