import { median } from '@shared/collections';
import { inColumnOrder, isFigure, type Row } from './row';

/** A table with the loose lines around it. It has no header rows when its first row is plainly data. */
export interface Table {
  titles: Row[];
  header: Row[];
  body: Row[];
  notes: Row[];
}

const MOST_TITLE_ROWS = 20;
const MOST_HEADER_ROWS = 3;
const LONGEST_LABEL = 120;
const NO_VALUE = /^(?:n\/?a|n\.a\.|n\/?m|nil|null|none|nan|tb[cd]|[-–—.*?]+|#.*|\[.*\])$/i;

function figuresOf(row: Row): string[] {
  return [...row.cells.values()].filter(isFigure);
}

function hasSentences(row: Row): boolean {
  return [...row.cells.values()].some((text) => text.length > LONGEST_LABEL);
}

/** How many of the figures in `below` have a label above them in `row`. */
function labelsOverFigures(row: Row, below: Row): number {
  return [...row.cells].filter(
    ([column, text]) => !isFigure(text) && !NO_VALUE.test(text) && isFigure(below.cells.get(column) ?? ''),
  ).length;
}

/** Tenors or shocks across the top, such as 1, 2, 5, 10. */
function isScale(figures: readonly string[]): boolean {
  const values = figures.map((text) => Number.parseFloat(text));
  return values.length >= 3 && values.slice(1).every((value, index) => value > (values[index] ?? value));
}

function isData(row: Row, below: Row | undefined): boolean {
  const figures = figuresOf(row);
  return figures.length > 0 && !isScale(figures) && below !== undefined && labelsOverFigures(row, below) === 0;
}

function headerIndex(rows: readonly Row[]): number {
  const wide = rows.slice(0, 200).filter((row) => row.cells.size > 1);
  if (wide.length === 0) return 0;
  const usual = median(wide.map((row) => row.cells.size));
  const first = rows.slice(0, MOST_TITLE_ROWS).findIndex((row, index) => {
    if (row.cells.size < 2 || row.cells.size <= usual / 2) return false;
    // "Report date: | 2024-03-31" above a wider table is part of its title.
    const below = rows[index + 1];
    const isPair = row.cells.size === 2 && below !== undefined && below.cells.size > 2;
    return !(isPair && (figuresOf(below).length === 0 || [...row.cells.values()][0]?.endsWith(':')));
  });
  const [above, row] = [rows[first - 1], rows[first]];
  if (!above || !row || !isData(row, rows[first + 1] ?? row)) return Math.max(0, first);
  // The first full row is data, so the header is the one above, which leaves some columns unnamed.
  return labelsOverFigures(above, row) > 0 ? first - 1 : first;
}

/** Whether `upper` groups the columns that `lower` names, as "2024" does over "Q1" and "Q2". */
function groups(upper: Row | undefined, lower: Row | undefined): boolean {
  if (!upper?.spans || !lower || figuresOf(lower).length > 0 || hasSentences(lower)) return false;
  const leftmost = inColumnOrder(lower.cells)[0]?.[0] ?? 0;
  return [...upper.spans].some(([first, last]) => {
    const isTitle = upper.cells.size === 1 && first <= leftmost;
    const named = [...lower.cells.keys()].filter((column) => column >= first && column <= last);
    return !isTitle && upper.cells.has(first) && named.length > 1;
  });
}

/** A CSV file keeps no merges: a label over a group of columns is followed by empty cells up to the next one. */
function withImpliedSpans(row: Row, index: number, rows: readonly Row[]): Row {
  const lower = rows[index + 1];
  if (index >= MOST_TITLE_ROWS || row.spans || lower?.number !== row.number + 1) return row;
  if (figuresOf(row).length > 0 || !headsFigures(lower, rows[index + 2])) return row;
  const starts = inColumnOrder(row.cells).map(([column]) => column);
  const lastColumn = inColumnOrder(lower.cells).at(-1)?.[0] ?? 0;
  const spans = starts.map((first, at): [number, number] => [first, (starts[at + 1] ?? lastColumn + 1) - 1]);
  const wide = spans.filter(([first, last]) => last > first);
  return wide.length > 1 ? { ...row, spans: new Map(wide) } : row;
}

/** A row of units, such as "EUR m" and "%", which every excerpt needs as much as the names above it. */
function givesUnits(row: Row | undefined, below: Row | undefined): boolean {
  if (!row || !below || figuresOf(row).length > 0 || hasSentences(row)) return false;
  const key = row.cells.get(inColumnOrder(below.cells)[0]?.[0] ?? 0);
  return (key === undefined || /^\(?units?\b/i.test(key)) && labelsOverFigures(row, below) > 0;
}

/** Finds the header of one table. `markedHeaderRows` is how many first rows the document itself marks as header. */
export function layOut(source: readonly Row[], markedHeaderRows = 0): Table {
  const rows = source.map(withImpliedSpans);
  let start = headerIndex(markedHeaderRows > 0 ? rows.slice(0, markedHeaderRows) : rows);
  let end = Math.max(start + 1, markedHeaderRows);
  // Word copies the mark to rows added below a header, so it also turns up on data.
  while (end > start + 1 && rows.slice(start + 1, end).some(hasSentences)) end -= 1;
  const first = rows[start];
  if (markedHeaderRows === 0 && first && isData(first, rows[start + 1])) end = start;
  while (end > start && end - start < MOST_HEADER_ROWS && groups(rows[start - 1], rows[start])) start -= 1;
  while (end > start && end - start < MOST_HEADER_ROWS && groups(rows[end - 1], rows[end])) end += 1;
  if (end > start && givesUnits(rows[end], rows[end + 1])) end += 1;

  let notesStart = rows.length;
  if ((first?.cells.size ?? 0) > 1) {
    for (let index = rows.length - 1; index > end && rows[index]?.cells.size === 1; index--) {
      const row = rows[index];
      if (row && followsGap(rows, index) && figuresOf(row).length === 0) notesStart = index;
    }
  }
  return {
    titles: rows.slice(0, start),
    header: rows.slice(start, end),
    body: rows.slice(end, notesStart),
    notes: rows.slice(notesStart),
  };
}

function followsGap(rows: readonly Row[], index: number): boolean {
  return (rows[index]?.number ?? 0) - (rows[index - 1]?.number ?? Infinity) > 1;
}

function headsFigures(row: Row, below: Row | undefined): boolean {
  if (!below || row.cells.size < 2 || figuresOf(row).length > 0) return false;
  return labelsOverFigures(row, below) > figuresOf(below).length / 2;
}

/** The tables of a sheet. Empty rows alone do not end one: a new row of labels over figures must follow them. */
export function findTables(rows: readonly Row[]): Table[] {
  const starts = [0];
  let hasData = false;
  let lastGap: number | undefined;
  rows.forEach((row, index) => {
    if (followsGap(rows, index)) lastGap = index;
    if (row.cells.size < 2) return;
    const below = rows[groups(row, rows[index + 1]) ? index + 2 : index + 1];
    if (hasData && lastGap !== undefined && headsFigures(row, below)) {
      starts.push(lastGap);
      hasData = false;
    } else if (figuresOf(row).length > 0) hasData = true;
    lastGap = undefined;
  });
  return starts.map((start, index) => layOut(rows.slice(start, starts[index + 1])));
}
