// Rich Text has no tables, only rows. Each row gives the right edge of each of its cells.
import { unique } from '@shared/collections';
import type { Block } from '../sections';
import { type GridCell, gridTables } from '../tables/grid';

type Look = Pick<GridCell, 'isBold' | 'isRed' | 'indent'>;

interface Edge {
  right: number;
  /** It is part of the cell above it, or of the one to its left. */
  merged?: 'up' | 'left';
}

interface Row {
  cells: { blocks: Block[]; look: Look }[];
  edges: Edge[];
  left: number;
  isHeader: boolean;
}

/** In twentieths of a point. The edges of one column differ a little from row to row. */
const SAME_EDGE = 40;

export class RtfTable {
  private rows: Row[] = [];
  private cells: Row['cells'] = [];
  private layout: Omit<Row, 'cells'> = { edges: [], left: 0, isHeader: false };
  private merged: Edge['merged'];
  /** Of the cell that is being read. */
  blocks: Block[] = [];
  look: Look = {};

  define(word: string, param: number): void {
    if (word === 'trowd') this.layout = { edges: [], left: 0, isHeader: false };
    else if (word === 'trhdr') this.layout.isHeader = true;
    else if (word === 'trleft') this.layout.left = param;
    else if (word === 'clvmrg' || word === 'clmrg') this.merged = word === 'clvmrg' ? 'up' : 'left';
    else if (word === 'cellx') {
      this.layout.edges.push({ right: param, merged: this.merged });
      this.merged = undefined;
    }
  }

  endCell(): void {
    this.cells.push({ blocks: this.blocks, look: this.look });
    [this.blocks, this.look] = [[], {}];
  }

  endRow(): void {
    this.rows.push({ ...this.layout, cells: this.cells });
    this.cells = [];
  }

  /** The blocks of the rows so far, which are then forgotten. */
  take(): Block[] {
    if (this.blocks.length > 0) this.endCell();
    if (this.cells.length > 0) this.endRow();
    const rows = this.rows.splice(0);
    this.look = {};
    // A table of one column is a frame around text.
    if (rows.every(({ cells }) => cells.length <= 1)) return rows.flatMap(({ cells }) => cells[0]?.blocks ?? []);
    // Rows with as many cells each are a plain grid, wherever their edges lie.
    const isPlain = rows.every(({ cells }) => cells.length === rows[0]?.cells.length);
    const lines = unique(rows.flatMap(({ edges }) => edges.map(({ right }) => right)))
      .sort((a, b) => a - b)
      .filter((edge, at, all) => edge - (all[at - 1] ?? -Infinity) > SAME_EDGE);
    const columnsTo = (edge: number): number => lines.findLastIndex((line) => line <= edge) + 1;
    const grid = rows.map(({ cells: own, edges, left, isHeader }) => {
      const cells: GridCell[] = [];
      let column = isPlain ? 0 : columnsTo(left);
      own.forEach(({ blocks, look }, at) => {
        const [edge, before] = [edges[at], cells.at(-1)];
        const width = isPlain || !edge ? 1 : Math.max(1, columnsTo(edge.right) - column);
        const text = blocks.map((block) => (block.type === 'table' ? '' : block.text)).join(' ');
        if (edge?.merged === 'left' && before) before.width += width;
        else cells.push({ text, column, width, continues: edge?.merged === 'up', ...look });
        column += width;
      });
      return { cells, isHeader };
    });
    return gridTables(grid).map((table) => ({ type: 'table', table }));
  }
}
