// Filings give "$", ")" and "%" columns of their own, and stretch a figure across them where it has none.
import { inColumnOrder, lastColumnOf, type Row } from './row';
import { isValue, isYear } from './words';

export const BEFORE_FIGURE = /^(?:[A-Z]{0,2}\p{Sc} ?\(?|[(#])$/u;
export const AFTER_FIGURE = /^(?:\) ?%?|% ?\)?|\)? ?(?:\(?[⁰¹²³⁴-⁹ᵃ-ᶻʰ-ʸ]+\)?,?|\([a-z]\)|\*+)+)$/u;

function isSign(text: string): boolean {
  return text.length < 12 && (BEFORE_FIGURE.test(text) || AFTER_FIGURE.test(text));
}

/** Pairs of columns that some row treats as one, by the right one of each. */
function ties(rows: readonly Row[]): Map<number, number> {
  const tied = new Map<number, number>();
  const isAmount = (text: string): boolean => isValue(text) || isYear(text);
  for (const row of rows) {
    if (!row.spans && ![...row.cells.values()].some(isSign)) continue;
    const cells = inColumnOrder(row.cells);
    cells.forEach(([column, text], index) => {
      const [next = 0, after = ''] = cells[index + 1] ?? [];
      const isPair =
        (BEFORE_FIGURE.test(text) && isAmount(after)) ||
        ((isAmount(text) || AFTER_FIGURE.test(text)) && AFTER_FIGURE.test(after));
      const last = isPair ? next : isValue(text) ? lastColumnOf(row, column) : column;
      for (let at = column + 1; at <= Math.min(last, column + 8); at++)
        tied.set(at, Math.min(column, tied.get(at) ?? column));
    });
  }
  return tied;
}

/** Makes one column of each figure and its signs. Columns that any row fills separately, as headings do, stay apart. */
export function withSignsJoined(rows: readonly Row[]): readonly Row[] {
  const tied = ties(rows);
  if (tied.size === 0) return rows;
  const home = new Map<number, number>();
  const holds = (row: Row, column: number): boolean => !isSign(row.cells.get(column) ?? '$');
  for (const [column] of [...tied].sort(([a], [b]) => a - b)) {
    const first = home.get(column - 1) ?? column - 1;
    const isSeparate = (row: Row): boolean => {
      if (!holds(row, column)) return false;
      for (let at = first; at < column; at++) if (holds(row, at)) return true;
      return false;
    };
    // A "%" that heads a column of its own follows no figure.
    if (!rows.some(isSeparate)) home.set(column, first);
  }
  return rows.map((row) => {
    const joined: Row = { ...row, cells: new Map(), spans: undefined };
    joined.red &&= new Set([...joined.red].map((column) => home.get(column) ?? column));
    for (const [column, text] of inColumnOrder(row.cells)) {
      const [first, end] = [home.get(column) ?? column, lastColumnOf(row, column)];
      const before = joined.cells.get(first) ?? '';
      joined.cells.set(first, before + (before && /^\([a-z]/.test(text) ? ' ' : '') + text);
      if (end > column) (joined.spans ??= new Map()).set(first, home.get(end) ?? end);
    }
    return joined;
  });
}
