// The rows behind a fact, for showing.
import { doraLayout, standardCodes } from './dora';
import type { RegisterSource, RowRef } from './source';
import { meaningOf } from './values';

export interface ShownCell {
  heading: string;
  value: string;
  /** What its code stands for. */
  meaning?: string;
}

/** Of a DORA table, the columns that were read, blank or not. Of a list, every cell that is filled. */
export function cellsOf(source: RegisterSource, at: RowRef): ShownCell[] {
  const table = source.tables.find(({ name, rows }) => name === at.table && rows.some(({ row }) => row === at.row));
  const cells = table?.rows.find(({ row }) => row === at.row)?.cells;
  if (!table || !cells) return [];
  if (source.form === 'supplier list')
    return table.headings.flatMap((heading, column) => (cells[column] ? { heading, value: cells[column] } : []));
  const { columns = {} } = Object.values(doraLayout(source.version)).find((each) => each.table === at.table) ?? {};
  const codes = standardCodes(table.name, table.headings);
  return Object.entries<string>(columns).flatMap(([field, code]) => {
    const column = codes.indexOf(code);
    const value = cells[column] ?? '';
    return column < 0
      ? []
      : { heading: `${table.headings[column]} ${field.replace('_', ' ')}`, value, meaning: meaningOf(value) };
  });
}
