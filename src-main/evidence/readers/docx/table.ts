import { child, setting, toggle, wholeNumber, type XmlElement } from '../office/xml';
import type { Block } from '../sections';
import { layOut } from '../tables/layout';
import { cellText, repeatsDownwards, type Row } from '../tables/row';

/** A Word table on its grid of columns, followed by any tables inside its cells. */
export function tableBlocks(
  source: readonly { row: XmlElement; cells: XmlElement[] }[],
  readCell: (cell: XmlElement) => Block[],
): Block[] {
  // A table of one column is a frame around text.
  if (source.every(({ cells }) => cells.length <= 1)) return source.flatMap(({ cells }) => cells.flatMap(readCell));

  const rows: Row[] = [];
  const nested: Block[] = [];
  const above = new Map<number, string>();
  let headerRows = 0;
  source.forEach(({ row: element, cells }, index) => {
    const row: Row = { number: index + 1, cells: new Map() };
    let column = wholeNumber(setting(element, 'trPr', 'gridBefore')) ?? 0;
    let hasOwnText = false;
    for (const cell of cells) {
      const blocks = readCell(cell);
      nested.push(...blocks.filter((block) => block.type === 'table'));
      const own = cellText(blocks.map((block) => (block.type === 'table' ? '' : block.text)).join(' '));
      const continues = child(cell, 'tcPr', 'vMerge') && setting(cell, 'tcPr', 'vMerge') !== 'restart';
      if (!continues) above.set(column, repeatsDownwards(own) ? own : '');
      const text = own || (continues && above.get(column));
      const width = wholeNumber(setting(cell, 'tcPr', 'gridSpan')) || 1;
      if (text) row.cells.set(column, text);
      if (text && width > 1) (row.spans ??= new Map()).set(column, column + width - 1);
      hasOwnText ||= own !== '';
      column += width;
    }
    if (!hasOwnText) return;
    if (headerRows === rows.length && toggle(child(element, 'trPr'), 'tblHeader')) headerRows += 1;
    rows.push(row);
  });
  // Authors sometimes mark every row as a header, which then says nothing.
  const own: Block[] =
    rows.length > 0 ? [{ type: 'table', table: layOut(rows, headerRows < rows.length ? headerRows : 0) }] : [];
  return [...own, ...nested];
}
