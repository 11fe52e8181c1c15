// Cuts a table into passages, each of which can be understood alone.
import { sum, unique } from '@shared/collections';
import type { Excerpt } from '@shared/document';
import { CELL_BAR, marksIn } from '@shared/table-text';
import { EXCERPT_CHARACTERS, splitProse } from '../prose';
import { columnName, range } from '../wording';
import { fittingTitles, footnotesAmong } from './caption';
import { findTables } from './find';
import { headingOf } from './groups';
import { RED_MARK, RED_NOTE, withRedExplained } from './red';
import { inColumnOrder, lastColumnOf, lineOf, type Row, type Table } from './row';
import { type SectionedRow, sectioned } from './sections';

const LONGEST_KEY = 120;
const LONGEST_NOTE = 320;

function placeOf(prefix: string, first: Row, last: Row): string {
  return `${prefix}${range('row', first.number, last.number)}`;
}

function looseExcerpts(rows: readonly Row[], prefix: string): Excerpt[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return [];
  const place = placeOf(prefix, first, last);
  return splitProse(rows.map(lineOf).join('\n')).map((text) => ({ place, page: null, form: 'prose', text }));
}

/** The heading of each column in use, in order. */
export function headingsOf(header: readonly Row[], body: readonly Row[]): Map<number, string> {
  const used = new Set<number>();
  for (const row of body) for (const column of row.cells.keys()) used.add(column);
  for (const row of header.toReversed()) {
    // A heading may be merged across the empty columns that set a table's columns apart.
    for (const first of row.cells.keys()) {
      const last = lastColumnOf(row, first);
      if (last === first || ![...used].some((column) => column >= first && column <= last)) used.add(first);
    }
  }
  const heading = (column: number): string =>
    header.length === 0 ? `Column ${columnName(column)}` : headingOf(header, column);
  return new Map([...used].sort((a, b) => a - b).map((column) => [column, heading(column)]));
}

/** A row too long for one excerpt, as groups of columns. Each has its own labels and repeats the row's first cell. */
function splitRow(row: Row, labels: ReadonlyMap<number, string>): { heading: string; line: string }[] {
  const cells = inColumnOrder(row.cells).flatMap(([column, text]) =>
    splitProse(text).map((part) => ({ label: labels.get(column) ?? '', text: part })),
  );
  const key = cells.length > 1 && (cells[0]?.text.length ?? 0) <= LONGEST_KEY ? cells.splice(0, 1) : [];
  const groups: (typeof cells)[] = [];
  let size = Infinity;
  for (const cell of cells) {
    const length = cell.label.length + cell.text.length + 2 * CELL_BAR.length;
    if (size + length > EXCERPT_CHARACTERS.longest) {
      groups.push([...key]);
      size = 0;
    }
    groups.at(-1)?.push(cell);
    size += length;
  }
  return groups.map((group) => ({
    heading: group.map((it) => it.label).join(CELL_BAR),
    line: group.map((it) => it.text).join(CELL_BAR),
  }));
}

function sectionLine({ sections }: SectionedRow): string {
  return sections.map(({ text }) => text).join(' › ');
}

/** Returns a function that gives the footnotes which some lines refer to. A long one is cut: it is also read whole. */
function footnoteFinder({ notes, footnotes = [] }: Table): (lines: readonly string[]) => string[] {
  const byMark = footnotesAmong([...notes.map((row) => lineOf(row).replaceAll(CELL_BAR, ' ')), ...footnotes]);
  const shortened = (note: string): string =>
    note.length <= LONGEST_NOTE ? note : `${note.slice(0, LONGEST_NOTE).replace(/ \S*$/, '')} …`;
  return (lines) =>
    byMark.size === 0
      ? []
      : unique(lines.flatMap(marksIn)).flatMap((mark) => {
          const note = byMark.get(mark);
          return note ? [shortened(note)] : [];
        });
}

function bodyExcerpts(table: Table, titles: readonly string[], prefix: string): Excerpt[] {
  const { rows } = sectioned(table);
  const labels = headingsOf(
    table.header,
    rows.map(({ row }) => row),
  );
  const columns = [...labels.keys()];
  const header = [...labels.values()].join(CELL_BAR);
  const notesOf = footnoteFinder(table);
  const excerpts: Excerpt[] = [];
  const add = (heading: string, lines: readonly string[], first: Row, last: Row): void => {
    const notes = notesOf([...titles, heading, ...lines]);
    const above = lines.some((line) => line.includes(RED_MARK)) ? [RED_NOTE, ...titles] : titles;
    excerpts.push({
      place: placeOf(prefix, first, last),
      page: null,
      form: 'table',
      text: [...above, heading, ...lines, ...notes].join('\n'),
      heading_lines: above.length + 1,
      ...(notes.length > 0 && { note_lines: notes.length }),
    });
  };

  // A long header must not leave room for just one row each time.
  const room = Math.max(EXCERPT_CHARACTERS.longest - header.length, EXCERPT_CHARACTERS.usual);
  const headed = [...titles, header];
  let batch: { first: Row; last: SectionedRow; lines: string[]; size: number } | undefined;
  const flush = (): void => {
    if (batch) add(header, batch.lines, batch.first, batch.last.row);
    batch = undefined;
  };
  const labelled = new Set<number>();
  for (const each of rows) {
    const { row, sections, opening } = each;
    const length = sum([...row.cells.values()].map((text) => text.length)) + (columns.length - 1) * CELL_BAR.length + 1;
    const section = sections.length > 0 ? [sectionLine(each)] : [];
    if (header.length + length > EXCERPT_CHARACTERS.table) {
      flush();
      for (const { heading, line } of splitRow(row, labels)) add(heading, [...section, line], row, row);
      for (const column of row.cells.keys()) labelled.add(column);
      continue;
    }
    if (labelled.size < columns.length) for (const column of columns) labelled.add(column);
    const line = columns.map((column) => row.cells.get(column) ?? '').join(CELL_BAR);
    if (batch) {
      const all = [...headed, ...batch.lines, ...section, line];
      const notes = notesOf(all);
      const isFull = notes.length > 0 && [...all, ...notes].join('\n').length > EXCERPT_CHARACTERS.table;
      if (batch.size + length > room || (isFull && notes.length > notesOf(headed).length)) flush();
    }
    // An empty line ends a section that no other follows.
    const labelLines = !batch ? section : batch.last.sections === sections ? [] : [sectionLine(each)];
    batch ??= { first: opening ?? row, last: each, lines: [], size: 0 };
    batch.lines.push(...labelLines, line);
    batch.last = each;
    batch.size += length + (labelLines[0]?.length ?? 0);
  }
  flush();
  // Labels that no row has carried, as over an empty column of a very wide table, would otherwise be lost.
  const unused = new Map([...labels].filter(([column, label]) => label && !labelled.has(column)));
  const number = table.header[0]?.number ?? 0;
  return [...(unused.size > 0 ? looseExcerpts([{ number, cells: unused }], prefix) : []), ...excerpts];
}

/** `prefix` starts each place, as in "sheet Loans, ". */
export function tableExcerpts(table: Table, prefix: string): Excerpt[] {
  // A title line has no bars, so that nobody takes it for the headings.
  const own = table.titles.map((row) => lineOf(row).replaceAll(CELL_BAR, ' '));
  const titles = fittingTitles([...(table.caption ?? []).map((line) => line.replaceAll('|', '¦')), ...own]);
  const isCarried = table.body.length > 0 && own.every((line) => titles.includes(line));
  return [
    ...(isCarried ? [] : looseExcerpts(table.titles, prefix)),
    ...bodyExcerpts(withRedExplained(table), titles, prefix),
    ...looseExcerpts(table.notes, prefix),
  ];
}

/** Reads the filled rows of a sheet or a delimited file, which may hold several tables. */
export function gridExcerpts(rows: readonly Row[], prefix: string): { excerpts: Excerpt[]; dataRows: number } {
  const tables = findTables(rows);
  // Footnotes often stand under the last table of a sheet.
  const footnotes = (tables.at(-1)?.notes ?? []).map((row) => lineOf(row).replaceAll(CELL_BAR, ' '));
  return {
    excerpts: tables.flatMap((table) => tableExcerpts({ ...table, footnotes }, prefix)),
    dataRows: sum(tables.map((table) => table.body.length)),
  };
}
