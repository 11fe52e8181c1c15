import { attribute, child, descendants, setting, toggle, wholeNumber, type XmlElement } from '../office/xml';
import type { Block } from '../sections';
import { type GridCell, gridTables } from '../tables/grid';
import { isRed } from '../tables/red';
import type { Styles } from './styles';

/** The look of a cell's last run, since text that replaces struck or deleted text follows it. */
function lookOf(cell: XmlElement, styles: Styles): Pick<GridCell, 'isBold' | 'isRed'> {
  const hasText = (element: XmlElement): boolean =>
    descendants(element, 't').some(({ text }) => /[\p{L}\d]/u.test(text));
  const paragraph = descendants(cell, 'p').findLast(hasText);
  const run = paragraph && descendants(paragraph, 'r').findLast(hasText);
  const fonts = run ? styles.fontsOf(run, paragraph) : [];
  const nearest = (name: string): XmlElement | undefined => fonts.find((font) => child(font, name));
  return { isBold: toggle(nearest('b'), 'b'), isRed: isRed(setting(nearest('color'), 'color')) };
}

/** A Word table on its grid of columns, followed by any tables inside its cells. */
export function tableBlocks(
  source: readonly { row: XmlElement; cells: XmlElement[] }[],
  readCell: (cell: XmlElement) => Block[],
  styles: Styles,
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
        ...lookOf(cell, styles),
        continues: child(cell, 'tcPr', 'vMerge') && setting(cell, 'tcPr', 'vMerge') !== 'restart',
        indent: (wholeNumber(attribute(descendants(cell, 'ind')[0], 'left')) ?? 0) / 20,
      };
    };
    return { cells: cells.map(gridCell), isHeader: toggle(child(row, 'trPr'), 'tblHeader') ?? false };
  });
  return [...gridTables(rows).map((table): Block => ({ type: 'table', table })), ...nested];
}
