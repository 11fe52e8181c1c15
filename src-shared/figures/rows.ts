// A document's figures as scripts get them: by the label of their row, or the usual ones.
import type { Excerpt } from '../document';
import { type Located, withoutMarks } from './figure-at';
import { durationName, measureOf } from './measure';
import { figuresIn } from './quantities';
import { sumInWords } from './sentences';
import { usualFiguresIn } from './usual/find';

export interface FigureRow {
  id?: string;
  label: string;
  /** In base units. */
  value: number;
  currency: string | null;
  /** "%", a currency or "days". Null for a count. */
  unit: string | null;
  period: string | null;
  /** How long a flow was counted over. */
  months: number | null;
  where: string;
  page: number | null;
  /** What the document leaves in doubt. */
  unsettled?: string;
  sum?: string;
}

function rowOf({ quantity, excerpt }: Located): FigureRow {
  const { base, kind, currency, period, cell, unsettled } = quantity;
  return {
    label: withoutMarks(cell?.row ?? ''),
    value: base,
    currency,
    unit: kind === 'share' ? '%' : kind === 'duration' ? `${durationName(1)}s` : currency,
    period: period?.end ?? null,
    months: period?.months ?? null,
    where: `${excerpt.place}${cell?.column ? `, under “${cell.column}”` : ''}`,
    page: excerpt.page,
    ...(unsettled && { unsettled }),
  };
}

/** Rows with that very label, or failing those any whose label holds it. */
export function figuresOfRows(excerpts: readonly Excerpt[], label: string): FigureRow[] {
  const keyOf = (words: string): string =>
    ` ${withoutMarks(words)
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .replace(/[^\p{L}\d]+/gu, ' ')
      .trim()} `;
  const wanted = keyOf(label);
  const holding = excerpts.flatMap((excerpt, index) =>
    excerpt.form === 'table' && keyOf(excerpt.text).includes(wanted)
      ? figuresIn(excerpt).flatMap((quantity) =>
          quantity.cell && !quantity.cell.isLabel && keyOf(quantity.cell.row).includes(wanted)
            ? rowOf({ quantity, excerpt, index })
            : [],
        )
      : [],
  );
  const exact = holding.filter((row) => keyOf(row.label) === wanted);
  return exact.length > 0 ? exact : holding;
}

export function usualRows(excerpts: readonly Excerpt[]): FigureRow[] {
  const { period, found } = usualFiguresIn(excerpts, '');
  return found.map(({ id, figure: { name, unit, source }, base, at }) => {
    const { currency, per } = measureOf(unit);
    const months = per && Math.round(per / 30.4);
    return {
      id,
      ...rowOf(at),
      label: name,
      value: base,
      currency,
      unit: currency ?? '%',
      period,
      months,
      ...(source?.sum && { sum: sumInWords(source.sum) }),
    };
  });
}
