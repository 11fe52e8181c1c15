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

/** Sums derivatives by column and score. Each distinct score has its own bin, so a search over the bins is exact. */
export class Histogram implements Derivatives {
  /** The score of each bin: column after column, ascending within each. */
  readonly scores: number[] = [];
  /** Column `c` has the bins from `starts[c]` up to `starts[c + 1]`. */
  readonly starts: number[] = [0];
  readonly gradients: Float64Array;
  readonly hessians: Float64Array;
  private readonly binsByRow: number[][];

  constructor(panels: readonly Panel[], columnCount: number) {
    this.binsByRow = panels.map(() => []);
    for (let column = 0; column < columnCount; column++) {
      const rowsByScore = Map.groupBy(panels.keys(), (row) => panels[row]!.scores[column]);
      const distinct = [...rowsByScore.keys()].filter((score) => score !== undefined).sort((a, b) => a - b);
      for (const score of distinct) {
        for (const row of rowsByScore.get(score)!) this.binsByRow[row]!.push(this.scores.length);
        this.scores.push(score);
      }
      this.starts.push(this.scores.length);
    }
    this.gradients = new Float64Array(this.scores.length);
    this.hessians = new Float64Array(this.scores.length);
  }

  /** Replaces the sums with those of these rows. */
  fill(rows: readonly number[], byRow: Derivatives): void {
    const gradients = this.gradients.fill(0);
    const hessians = this.hessians.fill(0);
    for (const row of rows) {
      const gradient = byRow.gradients[row]!;
      const hessian = byRow.hessians[row]!;
      const bins = this.binsByRow[row]!;
      for (let i = 0; i < bins.length; i++) {
        const bin = bins[i]!;
        gradients[bin]! += gradient;
        hessians[bin]! += hessian;
      }
    }
  }
}
