// A number as a document means it.
import type { Tag } from '../document';
import { type Measure, type Stated, measureOf } from './measure';
import type { Period } from './periods';

export interface Cell {
  row: string;
  column: string;
  /** The label that the row stands under, such as "Capital ratios". */
  section: string;
  /** The number is part of the row's label. */
  isLabel: boolean;
}

/** `value` and `unit` are as printed, such as 1.2 and "EUR million". `start` and `end` are those of its digits or number words. */
export interface Quantity extends Stated, Measure {
  start: number;
  end: number;
  /** In one of its currency, one percent, one day or one thing. */
  base: number;
  period: Period | null;
  /** Null in prose. */
  cell: Cell | null;
  /** What the document leaves in doubt. Such a quantity is never taken without asking. */
  unsettled?: 'scale' | 'currency';
  /** It is one end of a range, such as "10–20 million". */
  inRange?: true;
  tag?: Tag;
}

export function baseOf({ value, unit }: { value: number; unit?: string }): number {
  return Number((value * measureOf(unit).scale).toPrecision(14)) + 0;
}

export function quantityOf(
  printed: Pick<Quantity, 'start' | 'end' | 'value' | 'unit'> &
    Partial<Pick<Quantity, 'period' | 'cell' | 'unsettled' | 'inRange' | 'tag'>>,
): Quantity {
  return { period: null, cell: null, ...printed, ...measureOf(printed.unit), base: baseOf(printed) };
}
