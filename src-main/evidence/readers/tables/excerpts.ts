import { sum } from '@shared/collections';
import type { Excerpt } from '@shared/document';
import { EXCERPT_CHARACTERS, splitProse } from '../prose';
import { columnName, range } from '../wording';
import { findTables, type Table } from './layout';
import { inColumnOrder, type Row } from './row';

const BAR = ' | ';
const LONGEST_KEY = 120;

function excerpt(form: Excerpt['form'], prefix: string, first: Row, last: Row, text: string): Excerpt {
  return { place: `${prefix}${range('row', first.number, last.number)}`, page: null, form, text };
}

function looseExcerpts(rows: readonly Row[], prefix: string): Excerpt[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return [];
  const lines = rows.map((row) => inColumnOrder(row.cells).map(([, text]) => text));
  const text = lines.map((cells) => cells.join(BAR)).join('\n');
  return splitProse(text).map((part) => excerpt('prose', prefix, first, last, part));
}

/** The label of each column in use, in order. Several header rows read downwards: "2024 Q1". */
function labelsOf({ header, body }: Table): Map<number, string> {
  const used = new Set<number>();
  for (const row of [...header, ...body]) for (const column of row.cells.keys()) used.add(column);
  const labelIn = (row: Row, column: number): string => {
    const merged = [...(row.spans ?? [])].find(([first, last]) => first < column && column <= last);
    return row.cells.get(merged?.[0] ?? column) ?? '';
  };
  const label = (column: number): string =>
    header.length === 0
      ? `Column ${columnName(column)}`
      : [...new Set(header.map((row) => labelIn(row, column)))].filter(Boolean).join(' ');
  return new Map([...used].sort((a, b) => a - b).map((column) => [column, label(column)]));
}

/** A row too long for one excerpt, as groups of columns. Each has its own labels and repeats the row's first cell. */
function splitRow(row: Row, labels: ReadonlyMap<number, string>): string[] {
  const cells = inColumnOrder(row.cells).flatMap(([column, text]) =>
    splitProse(text).map((part) => ({ label: labels.get(column) ?? '', text: part })),
  );
  const key = cells.length > 1 && (cells[0]?.text.length ?? 0) <= LONGEST_KEY ? cells.splice(0, 1) : [];
  const groups: (typeof cells)[] = [];
  let size = Infinity;
  for (const cell of cells) {
    const length = cell.label.length + cell.text.length + 2 * BAR.length;
    if (size + length > EXCERPT_CHARACTERS.longest) {
      groups.push([...key]);
      size = 0;
    }
    groups.at(-1)?.push(cell);
    size += length;
  }
  return groups.map((group) => `${group.map((it) => it.label).join(BAR)}\n${group.map((it) => it.text).join(BAR)}`);
}

function bodyExcerpts(table: Table, prefix: string): Excerpt[] {
  const labels = labelsOf(table);
  const columns = [...labels.keys()];
  const header = [...labels.values()].join(BAR);
  // A long header must not leave room for just one row each time.
  const room = Math.max(EXCERPT_CHARACTERS.longest - header.length, EXCERPT_CHARACTERS.usual);
  const excerpts: Excerpt[] = [];
  let batch: { row: Row; line: string }[] = [];
  let size = 0;
  const flush = (): void => {
    const [first, last] = [batch[0], batch.at(-1)];
    const text = [header, ...batch.map(({ line }) => line)].join('\n');
    if (first && last) excerpts.push(excerpt('table', prefix, first.row, last.row, text));
    batch = [];
    size = 0;
  };
  const labelled = new Set<number>();
  for (const row of table.body) {
    const length = sum([...row.cells.values()].map((text) => text.length)) + (columns.length - 1) * BAR.length + 1;
    const isTooLong = header.length + length > EXCERPT_CHARACTERS.table;
    if (batch.length > 0 && (isTooLong || size + length > room)) flush();
    if (isTooLong) {
      for (const text of splitRow(row, labels)) excerpts.push(excerpt('table', prefix, row, row, text));
      for (const column of row.cells.keys()) labelled.add(column);
      continue;
    }
    if (excerpts.length === 0 || labelled.size < columns.length) for (const column of columns) labelled.add(column);
    batch.push({ row, line: columns.map((column) => row.cells.get(column) ?? '').join(BAR) });
    size += length;
  }
  flush();
  // Labels that no row has carried, as over an empty column of a very wide table, would otherwise be lost.
  const unused = new Map([...labels].filter(([column, label]) => label && !labelled.has(column)));
  const number = table.header[0]?.number ?? 0;
  return [...(unused.size > 0 ? looseExcerpts([{ number, cells: unused }], prefix) : []), ...excerpts];
}

/** `prefix` starts each place, as in "sheet Loans, ". */
export function tableExcerpts(table: Table, prefix: string): Excerpt[] {
  return [
    ...looseExcerpts(table.titles, prefix),
    ...bodyExcerpts(table, prefix),
    ...looseExcerpts(table.notes, prefix),
  ];
}

/** Reads the filled rows of a sheet or a delimited file, which may hold several tables. */
export function gridExcerpts(rows: readonly Row[], prefix: string): { excerpts: Excerpt[]; dataRows: number } {
  const tables = findTables(rows);
  return {
    excerpts: tables.flatMap((table) => tableExcerpts(table, prefix)),
    dataRows: sum(tables.map((table) => table.body.length)),
  };
}
