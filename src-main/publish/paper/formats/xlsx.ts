import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import type { Sheet, Value } from '../sheet';
import { SHADE_COLOUR } from '../layout';

/** Excel calls a file damaged if one cell is longer. */
const CELL_CHARACTERS = 32_767;
const CUT = '… (cut: the paper has the whole text)';

function cellOf(value: Value): Cell {
  if (value === null || typeof value === 'number') return value;
  if (typeof value === 'object') return { type: 'Formula', value: value.formula, format: '#,##0.00' };
  const fitted =
    value.length > CELL_CHARACTERS ? value.slice(0, CELL_CHARACTERS - CUT.length).toWellFormed() + CUT : value;
  // Excel reads `_x0041_` as a character's code. The text format keeps "=1+1" text even after someone edits the cell.
  return { type: String, format: '@', value: fitted.replaceAll(/_(?=x[\da-f]{4}_)/gi, '_x005F_') };
}

export function sheetsXlsx(sheets: Sheet[]): Promise<Uint8Array> {
  return writeXlsxFile(
    sheets.map(({ name, columns, rows }) => ({
      sheet: name,
      columns: columns.map(({ width }) => ({ width })),
      stickyRowsCount: 1,
      data: [
        columns.map(({ title }): Cell => ({ value: title, fontWeight: 'bold', backgroundColor: SHADE_COLOUR })),
        ...rows.map((row) => row.map(cellOf)),
      ],
    })),
  ).toBuffer();
}
