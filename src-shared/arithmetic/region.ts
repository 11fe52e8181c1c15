// Which combinations of two parameters breach a limit.
import { upTo } from '../collections';
import { type Formula, type Values, evaluate } from './formula';
import type { NamedParameter } from './stress';

export type TestResult = 'holds' | 'breaches' | 'undefined';

/** The verdict at the middle of each cell, in rows from the low end of `up`. */
export function breachRegion(
  gap: Formula,
  values: Values,
  [across, up]: [NamedParameter, NamedParameter],
  [columns, rows]: [number, number],
): TestResult[][] {
  const moved = new Map(values);
  const middle = ({ low, high }: NamedParameter, cell: number, cells: number): number =>
    low + ((high - low) * (cell + 0.5)) / cells;
  return upTo(rows).map((row) =>
    upTo(columns).map((column) => {
      moved.set(across.id, middle(across, column, columns)).set(up.id, middle(up, row, rows));
      const headroom = evaluate(gap, moved, () => NaN);
      return Number.isNaN(headroom) ? 'undefined' : headroom < 0 ? 'breaches' : 'holds';
    }),
  );
}
