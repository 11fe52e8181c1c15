// From a printed quantity to a key figure that remembers its cell.
import type { Figure, Sum } from '../case';
import type { Excerpt } from '../document';
import { perMonths } from './measure';
import { baseOf } from './quantity';
import type { Quantity } from './quantity';

/** A quantity, and the passage that it stands in. */
export interface Located {
  quantity: Quantity;
  excerpt: Excerpt;
  index: number;
}

export type Place = Pick<Sum['parts'][number], 'page' | 'row' | 'column' | 'passage'>;

const LOSS =
  /\b(?:loss(?:es)?|costs?|expenses?|charges?|provisions?|allowances?|impairments?|write-?offs?|outflows?|payments?|deficit|depreciation|dividends?|spen[dt])\b/i;

/** Reports print these in brackets, and a formula wants their size. "Profit or loss" has a sign. */
export function isSize(name: string): boolean {
  return LOSS.test(name) && !/\b(?:income|profit|earnings|result|gains?)\b(?! tax)/i.test(name);
}

export function withoutMarks(label: string): string {
  return label.replace(/\(?[⁰-⁹¹²³\p{Lm}⁽⁾*]+\)?|(?:\s?\((?:[a-z]|\d\d?)\))+$/gu, '').trim();
}

/** A row that is called a loss holds a negative result, with or without brackets. */
export function asResult({ value, cell }: Quantity): number {
  const isLoss =
    /^(?:total |net |consolidated |operating )*(?:loss|(?:\S+ )?deficit)\b(?!.*\b(?:income|profit|equity|earnings)\b)/i.test(
      cell?.row ?? '',
    );
  return isLoss ? -Math.abs(value) : value;
}

type OnPage = Omit<Located, 'excerpt'> & { excerpt: Pick<Excerpt, 'page'> };

export function placeOf({ quantity: { cell }, excerpt, index }: OnPage): Place {
  return {
    ...(excerpt.page && { page: excerpt.page }),
    ...(cell?.row && { row: cell.row }),
    ...(cell?.column && { column: cell.column }),
    passage: index,
  };
}

/** A flow says how long it was counted over. */
export function unitWithPeriod({ unit, kind, per, period }: Quantity): string {
  return kind === 'money' && !per && period?.months ? `${unit} ${perMonths(period.months)}` : unit;
}

/** In a list of firms or loans, the column says what a figure is. Under dates, the row does. */
function nameOf({ cell, period }: Quantity): string {
  if (!cell) return '';
  const isNamed =
    /\p{L}{3}/u.test(cell.column) &&
    !/^Column [A-Z]+$|\b(?:19|20)\d\d\b/.test(cell.column) &&
    (!period || /\d{4}/.test(cell.row));
  return withoutMarks(isNamed ? cell.column.replaceAll('_', ' ') : cell.row);
}

/** What a number says of itself. It has no unit where the document leaves that in doubt, so that the analyst is asked. */
export function figureAt(located: OnPage, document: string): Omit<Figure, 'id'> {
  const { quantity } = located;
  const day = quantity.period?.end;
  return {
    name: nameOf(quantity),
    value: quantity.value,
    unit: quantity.unsettled ? undefined : unitWithPeriod(quantity) || undefined,
    as_of: day?.length === 4 ? undefined : day,
    source: { document, ...placeOf(located) },
  };
}

/** In base units. */
export function resultOf({ operation, parts }: Sum): number {
  const [one = NaN, other = NaN] = parts.map(baseOf);
  const results = {
    plus: one + other,
    minus: one - other,
    'share of': (one * other) / 100,
    'divided by share': (100 * one) / other,
  };
  return Number(results[operation].toPrecision(14));
}
