import { sum } from '@shared/collections';
import type { Block } from '../sections';
import { type GridCell, type GridRow, gridTables } from '../tables/grid';
import { isFigure, namesPeriod } from '../tables/words';
import { attributeOf, type Element } from './style';

const MOST_COLUMNS = 1000;
const LONGEST_CELL = 1500;
const MOST_HEADING_ROWS = 3;

export type CellLook = Pick<GridCell, 'isBold' | 'isRed'> & { indent: number };

export interface HtmlRow {
  isInHead: boolean;
  cells: { element: Element; blocks: Block[]; look: CellLook }[];
}

function textOf(blocks: readonly Block[]): string {
  return blocks.map((block) => (block.type === 'table' ? '' : block.text)).join(' ');
}

function spanOf(cell: Element, name: string): number {
  return Math.min(MOST_COLUMNS, Math.max(1, Number.parseInt(attributeOf(cell, name) ?? '', 10) || 1));
}

function onGrid(rows: readonly HtmlRow[]): GridRow[] {
  /** The cells that are merged downwards, by column, with the last row that each reaches. */
  const reaching = new Map<number, { width: number; last: number }>();
  return rows.map(({ isInHead, cells: own }, index) => {
    for (const [column, { last }] of reaching) if (last < index) reaching.delete(column);
    const cells: GridCell[] = [...reaching].map(([column, { width }]) => ({
      text: '',
      column,
      width,
      continues: true,
    }));
    let column = 0;
    for (const { element, blocks, look } of own) {
      for (let above = reaching.get(column); above; above = reaching.get(column)) column += above.width;
      const [width, height] = [spanOf(element, 'colspan'), spanOf(element, 'rowspan')];
      cells.push({ text: textOf(blocks), column, width, ...look });
      if (height > 1) reaching.set(column, { width, last: index + height - 1 });
      column += width;
    }
    const filled = own.filter(({ blocks }) => blocks.length > 0);
    const isHeader = isInHead || (filled.length > 1 && filled.every(({ element }) => element.tagName === 'th'));
    return { cells: cells.sort((a, b) => a.column - b.column), isHeader };
  });
}

/** Whether one table is only the headings of the next, as where the rows scroll and the headings stay. */
export function headsRowsOf(head: readonly HtmlRow[], body: readonly HtmlRow[]): boolean {
  const [last, first] = [head.at(-1), body.find(({ cells }) => cells.length > 1)];
  if (!last || !first || head.length > MOST_HEADING_ROWS) return false;
  const widthOf = (rows: readonly HtmlRow[]): number =>
    Math.max(...rows.slice(0, 20).map(({ cells }) => sum(cells.map(({ element }) => spanOf(element, 'colspan')))));
  const textsOf = ({ cells }: HtmlRow): string[] => cells.map(({ blocks }) => textOf(blocks)).filter(Boolean);
  const isMarked = ({ isInHead, cells }: HtmlRow): boolean =>
    isInHead || cells.every(({ element, blocks }) => element.tagName === 'th' || blocks.length === 0);
  const names = head.flatMap(textsOf);
  if (textsOf(last).length < 2 || names.some(isFigure) || widthOf(head) !== widthOf(body) || isMarked(first))
    return false;
  if (head.every(isMarked)) return true;
  const isBold = last.cells.every(({ look }) => look.isBold !== false);
  return (isBold || textsOf(last).slice(1).every(namesPeriod)) && textsOf(first).slice(1).some(isFigure);
}

/** Pages and messages also use tables to frame text, and to set a bullet or a footnote's mark beside it. */
export function htmlTableBlocks(rows: readonly HtmlRow[]): Block[] {
  const filled = rows.map(({ cells }) => cells.filter(({ blocks }) => blocks.length > 0)).filter((it) => it.length > 0);
  const all = filled.flat().flatMap(({ blocks }) => blocks);
  const nested = all.filter((block) => block.type === 'table');
  const texts = filled.map((cells) => cells.map(({ blocks }) => textOf(blocks)));
  const hasFigures = texts.some((cells) => cells.slice(1).some(isFigure));
  const isFrame = nested.length > 0 || texts.flat().some((text) => text.length > LONGEST_CELL);
  if (filled.every((cells) => cells.length === 1) || (isFrame && !hasFigures)) return all;
  const isMarked = ([mark = '', ...rest]: string[]): boolean =>
    rest.length === 1 && /^(?:[^\p{L}\d]{1,3}|\(\S{1,4}\)|\w{1,2}\.|[⁰¹²³⁴-⁹]+)$/u.test(mark);
  if (texts.every(isMarked) || (texts.length === 1 && !hasFigures))
    return texts.map((cells) => ({ type: 'prose', text: cells.join(' ') }));
  return [...gridTables(onGrid(rows)).map((table): Block => ({ type: 'table', table })), ...nested];
}
