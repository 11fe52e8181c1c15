// A plain list of suppliers, and the file that holds one together with the meaning of its columns.
import { maxBy } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { checkedColumns, suggestColumns } from '@shared/register/list-columns';
import {
  type ListColumns,
  type ListSource,
  type SourceTable,
  listColumnsSchema,
  sourceTableSchema,
} from '@shared/register/source';
import { z } from 'zod';
import type { Grid } from './cells';

const HEADING_ROWS = 20;
const MARK = 'mapped supplier list';
const mappedSchema = z.object({ dissensus: z.literal(MARK), columns: listColumnsSchema, table: sourceTableSchema });

/** Headings that are blank or repeated are told apart, so that each can be chosen. */
function distinctHeadings(cells: string[], width: number): string[] {
  return Array.from({ length: width }, (_, column) => {
    const cell = cells[column] ?? '';
    return cell && cells.indexOf(cell) === column ? cell : `${cell} (column ${column + 1})`.trim();
  });
}

/** The table under the row that reads most like headings, on whichever sheet that is. */
export function findList(grids: Grid[]): SourceTable {
  const starts = grids.flatMap((grid) =>
    grid.rows.slice(0, HEADING_ROWS).map(({ cells }, at) => ({ grid, cells, at })),
  );
  const best = maxBy(starts, ({ cells }) => {
    const recognisedColumns = Object.keys(suggestColumns(cells)).length;
    // One familiar word may stand in any row, as "Critical" does.
    return (recognisedColumns > 2 ? 1000 * recognisedColumns : 0) + cells.filter(Boolean).length;
  });
  if (!best) throw new Refusal('It has no rows.');
  const rows = best.grid.rows.slice(best.at + 1).filter(({ cells }) => cells.join() !== best.cells.join());
  return { name: best.grid.name, headings: distinctHeadings(best.cells, best.cells.findLastIndex(Boolean) + 1), rows };
}

export function listSource(table: SourceTable, columns: ListColumns): ListSource {
  return { form: 'supplier list', columns: checkedColumns(columns, table.headings), tables: [table], warnings: [] };
}

/** A mapped list is a document of its own, so that it is stored, shared and erased as any other is. */
export function encodeMappedList({ columns, tables: [table] }: ListSource): Uint8Array {
  return new TextEncoder().encode(JSON.stringify({ dissensus: MARK, columns, table }));
}

export function isMappedList(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, 64)).includes(`"${MARK}"`);
}

export function decodeMappedList(bytes: Uint8Array): ListSource {
  let mapped: z.infer<typeof mappedSchema>;
  try {
    mapped = mappedSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (cause) {
    throw new Refusal('It is a mapped supplier list, but damaged. Map the original list again.', { cause });
  }
  return listSource(mapped.table, mapped.columns);
}
