import { attribute, child, descendants, setting, toggle, wholeNumber, type XmlElement } from '../office/xml';
import type { Block } from '../sections';
import { type GridCell, gridTables } from '../tables/grid';

/** A Word table on its grid of columns, followed by any tables inside its cells. */
export function tableBlocks(
  source: readonly { row: XmlElement; cells: XmlElement[] }[],
  readCell: (cell: XmlElement) => Block[],
): Block[] {
  // A table of one column is a frame around text.
  if (source.every(({ cells }) => cells.length <= 1)) return source.flatMap(({ cells }) => cells.flatMap(readCell));

  const nested: Block[] = [];
  const rows = source.map(({ row, cells }) => {
    let next = wholeNumber(setting(row, 'trPr', 'gridBefore')) ?? 0;
    const gridCell = (cell: XmlElement): GridCell => {
      const blocks = readCell(cell);
      nested.push(...blocks.filter((block) => block.type === 'table'));
      const [column, width] = [next, wholeNumber(setting(cell, 'tcPr', 'gridSpan')) || 1];
      next += width;
      return {
        text: blocks.map((block) => (block.type === 'table' ? '' : block.text)).join(' '),
        column,
        width,
        continues: child(cell, 'tcPr', 'vMerge') && setting(cell, 'tcPr', 'vMerge') !== 'restart',
        indent: (wholeNumber(attribute(descendants(cell, 'ind')[0], 'left')) ?? 0) / 20,
      };
    };
    return { cells: cells.map(gridCell), isHeader: toggle(child(row, 'trPr'), 'tblHeader') ?? false };
  });
  return [...gridTables(rows).map((table): Block => ({ type: 'table', table })), ...nested];
}
