import { CELL_BAR } from '@shared/table-text';
import { isFigure } from './words';

/** A row of a table. Cells are sparse, since a sheet may use a far corner and little else. */
export interface Row {
  number: number;
  /** The filled cells, by column from 0. */
  cells: Map<number, string>;
  /** For a cell merged across columns, its last column by its first. */
  spans?: Map<number, number>;
  /** How far its label is set in, in any unit. */
  indent?: number;
  /** Whether its label is in bold type. */
  isBold?: boolean;
  /** Whether room is left above it. Where this is absent, a gap in the rows' numbers says so. */
  isSpaced?: boolean;
  /** The columns whose text is red. */
  red?: Set<number>;
}

/** A label over some rows, such as "In default". `rank` is lower for the outer of two. */
export interface Section {
  text: string;
  rank: number;
  indent: number;
  /** The indent of what stands right under it. */
  firstIndent?: number;
}

/** A table with the loose lines around it. It has no header rows when its first row is plainly data. */
export interface Table {
  titles: Row[];
  header: Row[];
  body: Row[];
  notes: Row[];
  /** Title and unit lines from outside its grid, which are read elsewhere too. */
  caption?: string[];
  /** Footnotes from outside its grid, each starting with its mark. */
  footnotes?: string[];
  /** The columns of its grid, empty ones included, where the format says. */
  width?: number;
  /** The sections in force where it carries on from an earlier part. */
  opensIn?: Section[];
}

/** A cell on one line, and without the bar that stands between cells. */
export function cellText(text: string): string {
  return text.replace(/\s+/g, ' ').replaceAll('|', '¦').trim();
}

export function toRow(number: number, texts: readonly string[]): Row {
  const cells = new Map<number, string>();
  texts.forEach((text, column) => {
    const cell = cellText(text);
    if (cell) cells.set(column, cell);
  });
  return { number, cells };
}

export function inColumnOrder(cells: ReadonlyMap<number, string>): [number, string][] {
  return [...cells].sort(([a], [b]) => a - b);
}

export function firstCell(row: Row): [number, string] {
  let first: [number, string] = [Infinity, ''];
  for (const cell of row.cells) if (cell[0] < first[0]) first = cell;
  return first;
}

export function lastColumnOf(row: Row, first: number): number {
  return row.spans?.get(first) ?? first;
}

/** The text that stands in a column, or that is merged across it. */
export function textOver(row: Row, column: number): string {
  const own = row.cells.get(column);
  if (own !== undefined || !row.spans) return own ?? '';
  for (const [first, last] of row.spans) if (first < column && column <= last) return row.cells.get(first) ?? '';
  return '';
}

export function lineOf(row: Row): string {
  return inColumnOrder(row.cells)
    .map(([, text]) => text)
    .join(CELL_BAR);
}

/** A label merged down several rows belongs to each of them. An amount or a long text is given once. */
export function repeatsDownwards(text: string): boolean {
  return text.length <= 120 && !isFigure(text);
}
