import type { Excerpt, ReadDocument } from '@shared/document';
import { count } from '@shared/format';
import type { Decoded } from './decode';
import { eachDelimitedRow } from './delimited';
import { carriedOn } from './tables/continue';
import { tableExcerpts } from './tables/excerpts';
import { findTables } from './tables/find';
import { type Row, type Table, toRow } from './tables/row';

/** Rows take many times the memory of their text, so a long file is cut into passages a block at a time. */
const BLOCK_CELLS = 200_000;
const FEWEST_BLOCK_ROWS = 100;

export function readCsv(decoded: Decoded, onProgress: (fraction: number) => void = () => {}): ReadDocument {
  const { text, encoding, warnings } = decoded;
  const excerpts: Excerpt[] = [];
  let rows: Row[] = [];
  let cellsHeld = 0;
  let dataRows = 0;
  let open: Table | undefined;
  const flush = (): void => {
    // The headings in force go first, numbered as if they stood right above the block.
    const above = (open?.header ?? []).map((row, at, all) => ({
      ...row,
      number: (rows[0]?.number ?? 0) - all.length + at,
    }));
    const isBareData = open !== undefined && above.length === 0;
    const tables = isBareData
      ? [{ titles: [], header: [], body: rows, notes: [] }]
      : findTables([...above, ...rows], above.length);
    for (const [index, found] of tables.entries()) {
      open = index === 0 && open ? carriedOn(found, open) : found;
      for (const excerpt of tableExcerpts(open, '')) excerpts.push(excerpt);
      dataRows += open.body.length;
    }
    [rows, cellsHeld] = [[], 0];
  };
  // Rows are numbered as a spreadsheet shows them: a cell of several lines still takes one row.
  let linesInsideCells = 0;
  eachDelimitedRow(text, ({ line, cells }, { breaks, fraction }) => {
    const row = toRow(line - linesInsideCells, cells);
    const isMidTable = rows.at(-1)?.number === row.number - 1 && rows.at(-1)?.cells.size === row.cells.size;
    const isFull = cellsHeld >= BLOCK_CELLS * (isMidTable ? 1 : 2) && rows.length >= FEWEST_BLOCK_ROWS;
    if (isFull) flush();
    rows.push(row);
    cellsHeld += row.cells.size + 4;
    linesInsideCells += breaks;
    onProgress(fraction);
  });
  flush();
  return { kind: 'csv', pages: null, summary: `${count(dataRows, 'row')}, read as ${encoding}`, warnings, excerpts };
}
