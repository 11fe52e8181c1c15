// A table of a document, whose cells may be merged across and down.
import { findTables } from './find';
import { cellText, repeatsDownwards, type Row, type Table } from './row';

export interface GridCell {
  text: string;
  column: number;
  width: number;
  /** Set where the cell above is merged down into this one. */
  continues?: boolean;
  indent?: number;
  isBold?: boolean;
  isRed?: boolean;
}

export interface GridRow {
  cells: GridCell[];
  /** The document marks it as a header row. */
  isHeader: boolean;
  /** Its number in a sheet, whose empty rows are not given. */
  number?: number;
}

export function rowsOfGrid(source: readonly GridRow[]): { rows: Row[]; headerRows: number } {
  const rows: Row[] = [];
  const above = new Map<number, string>();
  let headerRows = 0;
  source.forEach(({ cells, isHeader, number }, index) => {
    const row: Row = { number: number ?? index + 1, cells: new Map() };
    let hasOwnText = false;
    for (const { column, width, continues, indent, isBold, isRed, ...cell } of cells) {
      const own = cellText(cell.text);
      if (!continues) above.set(column, repeatsDownwards(own) ? own : '');
      const text = own || (continues && above.get(column));
      if (!text) continue;
      row.indent ??= indent ?? 0;
      row.isBold ??= isBold ?? false;
      if (isRed) (row.red ??= new Set()).add(column);
      row.cells.set(column, text);
      if (width > 1) (row.spans ??= new Map()).set(column, column + width - 1);
      hasOwnText ||= own !== '';
    }
    if (!hasOwnText) return;
    if (headerRows === rows.length && isHeader) headerRows += 1;
    rows.push(row);
  });
  return { rows, headerRows };
}

export function gridTables(source: readonly GridRow[]): Table[] {
  const { rows, headerRows } = rowsOfGrid(source);
  // Authors sometimes mark every row as a header, which then says nothing.
  const tables = rows.length > 0 ? findTables(rows, headerRows < rows.length ? headerRows : 0) : [];
  const last = source[0]?.cells.at(-1);
  return tables.map((table) => ({ ...table, width: last && last.column + last.width }));
}
