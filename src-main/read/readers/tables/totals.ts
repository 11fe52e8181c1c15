// Which rows a total adds up, told from its figures.
import { sum } from '@shared/collections';
import { firstCell, type Row } from './row';
import { isFigure } from './words';

const TOTAL = /^(?:grand |sub-?)?(?:totals?|totaal|totale|summe|gesamt)\b|\b(?:sub)?total\W*$/i;
/** How far all totals of a table together may look back, for each of its rows. It keeps a hostile sheet linear. */
const STEPS_PER_ROW = 30;

export function isTotal(row: Row): boolean {
  return TOTAL.test(firstCell(row)[1]);
}

/** In units of its last digit, so that it does not matter which sign marks the decimals. A dash or a blank is 0. */
function amountOf(text = ''): number {
  const digits = isFigure(text) ? (/\d[\d.,'’ ]*/.exec(text)?.[0] ?? '') : '';
  return Number(digits.replace(/\D/g, '')) * (/^\D*[-−–(▲△]/.test(text) ? -1 : 1);
}

/** Each term may have been rounded. */
function isNear(total: number, wanted: number, terms: number): boolean {
  return Math.abs(total - wanted) <= Math.min(terms / 2, Math.abs(wanted) / 100);
}

function isSumOf(row: Row, terms: readonly Row[], column: number): boolean {
  const amounts = terms.map(({ cells }) => amountOf(cells.get(column)));
  return isNear(sum(amounts), amountOf(row.cells.get(column)), terms.length);
}

/** How many of the last terms add up to a row in one column. */
function termsOf(row: Row, terms: readonly Row[], column: number, most: number): number | undefined {
  const wanted = amountOf(row.cells.get(column));
  let [total, best, leastError]: [number, number | undefined, number] = [0, undefined, Infinity];
  for (let count = 1; count <= Math.min(terms.length, most); count++) {
    total += amountOf(terms.at(-count)?.cells.get(column));
    const error = Math.abs(total - wanted);
    if (error < leastError && isNear(total, wanted, count)) [best, leastError] = [count, error];
  }
  return best;
}

/** For each total or bold row that is the sum of those above it, the first row that it covers. */
export function firstRowsSummed(rows: readonly Row[]): Map<Row, Row> {
  const firsts = new Map<Row, Row>();
  // A subtotal takes the place of its terms.
  const terms: Row[] = [];
  const candidates = new Set(rows.filter((row) => isTotal(row) || row.isBold));
  const most = (STEPS_PER_ROW * rows.length) / candidates.size;
  for (const row of rows) {
    const columns = candidates.has(row) ? [...row.cells].filter(([, text]) => amountOf(text) !== 0) : [];
    const [count = 0, ...others] = columns.slice(0, 2).map(([column]) => termsOf(row, terms, column, most));
    // One column may add up by chance.
    const isSum = count > 0 && (isTotal(row) || (count > 1 && others.every((it) => it === count)));
    const [first] = isSum ? terms.splice(-count) : [];
    if (first) firsts.set(row, firsts.get(first) ?? first);
    terms.push(row);
  }
  return firsts;
}

/** For each row that heads its terms, as in a pivot table, the position of the first row after them. */
export function rowsHeaded(rows: readonly Row[]): Map<number, number> {
  const ends = new Map<number, number>();
  const isUnder = (row: Row | undefined, head: Row): row is Row => {
    const shift = (row?.indent ?? 0) - (head.indent ?? 0);
    return (
      row !== undefined && row.cells.size > 1 && (shift > 0 || (shift === 0 && head.isBold === true && !row.isBold))
    );
  };
  rows.forEach((head, index) => {
    let end = index + 1;
    while (isUnder(rows[end], head)) end += 1;
    if (end - index < 3 || isTotal(head)) return;
    const terms = rows.slice(index + 1, end).filter(({ indent = 0 }) => indent <= (rows[index + 1]?.indent ?? 0));
    const [column] = [...head.cells].find(([, text]) => amountOf(text) !== 0) ?? [];
    if (column !== undefined && terms.length > 1 && isSumOf(head, terms, column)) ends.set(index, end);
  });
  return ends;
}
