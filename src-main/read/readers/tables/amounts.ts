// Where the amounts of some rows are, and what stands over them.
import { inColumnOrder, lastColumnOf, type Row, textOver } from './row';
import { isFigure, isNoValue, isSentence, isValue } from './words';

export function figuresOf(row: Row): string[] {
  return [...row.cells.values()].filter(isFigure);
}

export function hasSentences(row: Row): boolean {
  return [...row.cells.values()].some(isSentence);
}

export function followsGap(rows: readonly Row[], index: number): boolean {
  return (rows[index]?.number ?? 0) - (rows[index - 1]?.number ?? Infinity) > 1;
}

/** The columns in which some rows hold mostly amounts. Line numbers before the rows' names are not amounts. */
export function amountColumns(rows: readonly Row[]): number[] {
  const votes = new Map<number, number>();
  for (const row of rows.filter((it) => figuresOf(it).length > 0)) {
    for (const [column, text] of row.cells) {
      votes.set(column, (votes.get(column) ?? 0) + (isFigure(text) ? 1 : isNoValue(text) ? 0.01 : -0.5));
    }
  }
  const columns = [...votes].sort(([a], [b]) => a - b);
  const name = columns.findIndex(([, vote]) => vote < 0);
  return columns.slice(name === 1 && columns.length > 2 ? 1 : 0).flatMap(([column, vote]) => (vote > 0 ? column : []));
}

/** What a row has over the given columns, each text once. */
export function textsOver(row: Row, columns: readonly number[]): string[] {
  return inColumnOrder(row.cells).flatMap(([first, text]) =>
    columns.some((column) => column >= first && column <= lastColumnOf(row, first)) ? [text] : [],
  );
}

/** How many of the figures in `below` have a label above them in `row`. */
export function labelsOverFigures(row: Row, below: Row): number {
  return [...below.cells].filter(([column, text]) => isFigure(text) && !isValue(textOver(row, column) || '-')).length;
}
