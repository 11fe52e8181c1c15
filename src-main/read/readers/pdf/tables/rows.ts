// Joins the lines of wrapped cells into rows.
import { median } from '@shared/collections';
import { cellText, type Row } from '../../tables/row';
import { unwrapped } from '../../wording';
import { overlap } from '../geometry';
import type { Rules } from '../rules';
import { type Column, columnOf } from './columns';
import { isBold, isInRed, startsLow, type Strip, textOfStrip } from './pieces';

const UNFINISHED = /(?:[,/&–-]|\b(?:and|or|of|for|to|from|in|on|by|at|the|with|under|before|after)|\([^)]*)$/;

export function runsOn(above: string, below: string): boolean {
  return (startsLow(below) && !below.startsWith('of which')) || UNFINISHED.test(above) || below.startsWith('(');
}

/** Whether a line runs between two strips, under the first column. */
export function isRuledBetween(upper: Strip, lower: Strip, columns: readonly Column[], { level }: Rules): boolean {
  const [first] = columns;
  return level.some(
    (rule) => rule.at > upper.baseline && rule.at < lower.baseline && first && overlap(rule, first) > 0,
  );
}

/** The strips of each row. `anchors` are those that are a row's own, so that no two of them can be one row. */
export function wrappedRows(
  strips: readonly Strip[],
  anchors: ReadonlySet<Strip>,
  columns: readonly Column[],
  rules: Rules,
): Strip[][] {
  const own = strips.filter((strip) => anchors.has(strip));
  const ruled = own.slice(1).filter((strip, at) => isRuledBetween(own[at] ?? strip, strip, columns, rules));
  const isRuledByRow = own.length > 2 && ruled.length >= (own.length - 1) * 0.8;
  const gapAt = (index: number): number =>
    (strips[index]?.baseline ?? Infinity) - (strips[index - 1]?.baseline ?? -Infinity);
  const steps = strips.flatMap((strip, at) =>
    anchors.has(strip) && anchors.has(strips[at - 1] ?? { ...strip }) ? gapAt(at) : [],
  );
  const pitch = steps.length > 0 ? median(steps) : 0;
  const names = Math.max(0, columns.findIndex((it) => it.holdsAmounts) - 1);

  /** Whether type or indent shows that one of the two strips at an index is a section's label. */
  const isLabelApart = (index: number): boolean => {
    // The first lines of a tall cell may stand between a label and the name of its first row.
    const [upper, lower, next] = strips.slice(index - 1, index + 6).flatMap((strip, at) => {
      const [name] = strip.pieces;
      return name && columnOf(name, columns) === 0 ? { name, at, isRow: anchors.has(strip) } : [];
    });
    if (upper?.at !== 0 || !lower || (upper.isRow && lower.at > 1)) return false;
    if (runsOn(upper.name.text, lower.name.text)) return false;
    const shift = (lower.name.left - upper.name.left) / lower.name.size;
    if (isBold(upper.name) !== isBold(lower.name)) return true;
    if (upper.isRow) return shift < -0.4;
    return shift > 0.4 && next?.isRow === true && Math.abs(next.name.left - lower.name.left) < 1;
  };
  /** The next line of a cell of words in a later column, whatever it starts with. */
  const carriesOnCell = (upper: Strip, lower: Strip, index: number): boolean => {
    const column = lower.pieces[0] ? columnOf(lower.pieces[0], columns) : 0;
    const isUnderWords = upper.pieces.some((piece) => !piece.isValue && columnOf(piece, columns) === column);
    const isClose = gapAt(index) < Math.min(lower.size * 1.4, gapAt(index + 1) + 0.5);
    return column > 0 && !anchors.has(lower) && isUnderWords && isClose;
  };
  const isJoined = (upper: Strip, lower: Strip, index: number): boolean => {
    if (isRuledBetween(upper, lower, columns, rules)) return false;
    const [above, below] = [upper.pieces[0]?.text ?? '', lower.pieces[0]?.text ?? ''];
    const gap = gapAt(index);
    if (!anchors.has(upper) && above.endsWith(':')) return false;
    if (isLabelApart(index)) return false;
    if (isRuledByRow || carriesOnCell(upper, lower, index)) return true;
    if (gap > Math.max(pitch * 1.1, lower.size * 1.7)) return false;
    const isTight = gap < pitch * 0.88;
    if (!anchors.has(upper)) {
      if (upper.pieces.every((piece) => columnOf(piece, columns) > names)) return true;
      const isNameless = lower.pieces[0] !== undefined && columnOf(lower.pieces[0], columns) > names;
      return isTight || isNameless || runsOn(above, below);
    }
    const isOtherColumn =
      lower.pieces.some((piece) => columnOf(piece, columns) > names) || (names > 0 && lower.pieces.length > 1);
    const isNearer = gap <= gapAt(index + 1) + 0.5;
    return (
      isNearer &&
      !textOfStrip(lower).endsWith(':') &&
      (isOtherColumn || startsLow(below) || below.startsWith('(') || (isTight && gap < gapAt(index + 1) * 0.9))
    );
  };
  const rows: Strip[][] = [];
  strips.forEach((strip, index) => {
    const [row, upper] = [rows.at(-1), strips[index - 1]];
    const isSecond = anchors.has(strip) && row?.some((it) => anchors.has(it));
    if (row && upper && !isSecond && isJoined(upper, strip, index)) row.push(strip);
    else rows.push([strip]);
  });
  return rows;
}

/** For each row, whether clearly more room is left above it than above most. */
export function spacedRows(rows: readonly (readonly Strip[])[]): boolean[] {
  const gaps = rows.map(([first], at) => (first?.baseline ?? 0) - (rows[at - 1]?.at(-1)?.baseline ?? Infinity));
  const usual = median(gaps.slice(1));
  return gaps.map((gap) => gap > usual * 1.55);
}

/** A row from its strips, and whether two amounts fell into one cell. */
export function rowOf(
  strips: readonly Strip[],
  columns: readonly Column[],
  number: number,
): { row: Row; collides: boolean } {
  const pieces = strips.flatMap((strip) => strip.pieces);
  const byColumn = [...Map.groupBy(pieces, (piece) => columnOf(piece, columns))].sort(([a], [b]) => a - b);
  const cells = new Map(byColumn.map(([column, own]) => [column, cellText(unwrapped(own.map(({ text }) => text)))]));
  const collides = byColumn.some(([column, own]) => column > 0 && own.filter(({ isValue }) => isValue).length > 1);
  const [column, [first] = []] = byColumn[0] ?? [0];
  const indent = Math.round(((first?.left ?? 0) - (columns[column]?.left ?? 0)) / 2.5);
  const row: Row = { number, cells, indent, isBold: first && isBold(first) };
  for (const [at, own] of byColumn) if (own.every(isInRed)) (row.red ??= new Set()).add(at);
  return { row, collides };
}
