// A row whose words run on over the end of a page.
import type { Row, Table } from '../../tables/row';
import { isValue } from '../../tables/words';
import { unwrapped } from '../../wording';
import { startsLow } from './pieces';
import { runsOn } from './rows';

function isRestOf(last: Row, first: Row, next: Row | undefined): boolean {
  const cells = [...first.cells];
  if (last.cells.size < 2 || cells.length === 0 || Boolean(last.isBold) !== Boolean(first.isBold)) return false;
  // Where every label starts in lower case, that says nothing.
  if (startsLow(last.cells.get(0) ?? '') && startsLow(next?.cells.get(0) ?? '')) return false;
  const isWords = cells.every(([column, text]) => {
    const above = last.cells.get(column);
    return above !== undefined && !isValue(above) && !isValue(text) && !text.endsWith(':');
  });
  if (!isWords || /^\W*cont(?:inued|['’]?d)/i.test(cells[0]?.[1] ?? '')) return false;
  const carriesOn = ([column, text]: [number, string]): boolean => runsOn(last.cells.get(column) ?? '', text);
  return first.cells.has(0) ? carriesOn([0, first.cells.get(0) ?? '']) : cells.some(carriesOn);
}

/** Moves the words at the top of `table` into the last row of `earlier`, if they end that row. Says whether it did. */
export function mendBrokenRow(earlier: Table, table: Table): boolean {
  const [last, [first, ...rest]] = [earlier.body.at(-1), table.body];
  const isCarriedOn = table.opensIn !== undefined;
  if (!isCarriedOn || !last || !first || rest.length === 0 || !isRestOf(last, first, rest[0])) return false;
  for (const [column, text] of first.cells) last.cells.set(column, unwrapped([last.cells.get(column) ?? '', text]));
  table.body = rest;
  return true;
}
