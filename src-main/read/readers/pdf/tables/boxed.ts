// Tables in which lines box in every cell. There the lines, and not the baselines, say what a row is.
import { unique, upTo } from '@shared/collections';
import { type GridCell, gridTables } from '../../tables/grid';
import type { Table } from '../../tables/row';
import { unwrapped } from '../../wording';
import { middle } from '../geometry';
import type { Rule, Rules } from '../rules';
import type { Column } from './columns';
import { isBold, isInRed, type Piece, type Strip } from './pieces';

export interface BoxedTable {
  /** Positions among the strips. */
  start: number;
  end: number;
  table: Table;
  columns: Column[];
}

const SLACK = 2.5;
const MOST_CELLS = 3000;

function distinct(rules: readonly Rule[]): number[] {
  return unique(rules.map(({ at }) => at))
    .sort((a, b) => a - b)
    .filter((at, index, all) => at - (all[index - 1] ?? -Infinity) > 2 * SLACK);
}

function passes(rules: readonly Rule[], at: number, through: number): boolean {
  return rules.some((rule) => Math.abs(rule.at - at) <= 2 * SLACK && rule.left < through && through < rule.right);
}

/** The upright lines that hang together from top to bottom. */
function frames(upright: readonly Rule[]): Rule[][] {
  const found: Rule[][] = [];
  let bottom = -Infinity;
  for (const rule of upright.toSorted((a, b) => a.left - b.left)) {
    if (rule.left > bottom + SLACK) found.push([]);
    found.at(-1)?.push(rule);
    bottom = Math.max(bottom, rule.right);
  }
  return found;
}

function boxedTable(
  strips: readonly Strip[],
  upright: readonly Rule[],
  lines: readonly Rule[],
): BoxedTable | undefined {
  const xs = distinct(upright);
  const [top, bottom] = [Math.min(...upright.map(({ left }) => left)), Math.max(...upright.map(({ right }) => right))];
  const level = lines.filter(({ at }) => at > top - SLACK && at < bottom + SLACK);
  const ys = distinct(level);
  if (xs.length < 3 || ys.length < 4 || xs.length * ys.length > MOST_CELLS) return undefined;
  const inside = strips.filter(({ baseline }) => baseline > (ys[0] ?? 0) && baseline < (ys.at(-1) ?? 0) + 1);
  const between = (edges: readonly number[], at: number): number => ((edges[at] ?? 0) + (edges[at + 1] ?? 0)) / 2;
  const joinsLeft = (row: number, column: number): boolean =>
    column > 0 && !passes(upright, xs[column] ?? 0, between(ys, row));
  const joinsUp = (row: number, column: number): boolean =>
    row > 0 && !passes(level, ys[row] ?? 0, between(xs, column));

  const cells = new Map<string, Piece[]>();
  for (const piece of inside.flatMap(({ pieces }) => pieces)) {
    let [row, column] = [
      ys.findLastIndex((y) => y < piece.baseline - piece.size * 0.3),
      xs.findLastIndex((x) => x < middle(piece)),
    ];
    if (row < 0 || column < 0 || column === xs.length - 1) return undefined;
    while (joinsLeft(row, column)) column -= 1;
    while (joinsUp(row, column)) row -= 1;
    cells.set(`${row}/${column}`, [...(cells.get(`${row}/${column}`) ?? []), piece]);
  }
  // Several amounts in one box show that lines are drawn only around groups of rows or columns.
  if ([...cells.values()].some((pieces) => pieces.filter(({ isValue }) => isValue).length > 1)) return undefined;
  const rows = upTo(ys.length - 1).map((row) => {
    const starts = upTo(xs.length - 1).filter((column) => !joinsLeft(row, column));
    const own = starts.map((column, at): GridCell => {
      const pieces = cells.get(`${row}/${column}`) ?? [];
      return {
        text: unwrapped(pieces.map(({ text }) => text)),
        column,
        width: (starts[at + 1] ?? xs.length - 1) - column,
        continues: joinsUp(row, column),
        isBold: pieces.some(isBold),
        isRed: pieces.some(isInRed),
      };
    });
    return { cells: own, isHeader: false };
  });
  // Plain rows of amounts are better read by their baselines, which also show indents and wrapped headings.
  const piecesAt = (row: number, { column }: GridCell): Piece[] => cells.get(`${row}/${column}`) ?? [];
  const withAmounts = upTo(rows.length).filter((row) =>
    rows[row]?.cells.some((cell) => cell.column > 0 && piecesAt(row, cell).some((it) => it.isValue)),
  );
  const isUneven = (row: number): boolean =>
    rows[row]?.cells.some(
      (cell) => cell.continues || (cell.column > 0 && unique(piecesAt(row, cell).map((it) => it.baseline)).length > 1),
    ) ?? false;
  if (withAmounts.length > 0 && !withAmounts.some(isUneven)) return undefined;

  const [table, ...others] = gridTables(rows);
  const start = strips.findIndex((strip) => strip === inside[0]);
  if (!table || others.length > 0 || !table.body.some((row) => row.cells.size > 1)) return undefined;
  const columns = xs.slice(1).map((right, at) => ({ left: (xs[at] ?? 0) + 1, right: right - 1, holdsAmounts: false }));
  return { start, end: start + inside.length, table, columns };
}

export function boxedTables(strips: readonly Strip[], { level, upright }: Rules): BoxedTable[] {
  const pieces = upright.length > 2 ? strips.flatMap((strip) => strip.pieces) : [];
  const [left, right] = [Math.min(...pieces.map((it) => it.left)), Math.max(...pieces.map((it) => it.right))];
  // The last column may be much wider than its words, but a table beside this one starts with a new set of lines.
  const own = level.filter((rule) => rule.left < right && rule.right > left);
  const reach = {
    left: Math.min(...own.map((it) => it.left)) - SLACK,
    right: Math.max(...own.map((it) => it.right)) + SLACK,
  };
  return frames(upright.filter(({ at }) => at > reach.left && at < reach.right)).flatMap(
    (frame) => boxedTable(strips, frame, own) ?? [],
  );
}
