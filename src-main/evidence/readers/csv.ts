import type { ReadDocument } from '@shared/document';
import { count } from '@shared/format';
import { decodeText } from './decode';
import { parseDelimited } from './delimited';
import { gridExcerpts } from './tables/excerpts';
import { toRow } from './tables/row';

export function readCsv(bytes: Uint8Array): ReadDocument {
  const { text, encoding } = decodeText(bytes);
  // Rows are numbered as a spreadsheet shows them: a cell of several lines still takes one row.
  let linesInsideCells = 0;
  const rows = parseDelimited(text).map(({ line, cells }) => {
    const row = toRow(line - linesInsideCells, cells);
    linesInsideCells += cells.join('').split('\n').length - 1;
    return row;
  });
  const { excerpts, dataRows } = gridExcerpts(rows, '');
  return {
    kind: 'csv',
    pages: null,
    summary: `${count(dataRows, 'row')}, read as ${encoding}`,
    warnings: [],
    excerpts,
  };
}
