// The columns that the rows of a table fill.
import { maxBy, median } from '@shared/collections';
import { isFigure } from '../../tables/words';
import { type Extent, middle, overlap } from '../geometry';
import type { Piece, Strip } from './pieces';

export interface Column extends Extent {
  holdsAmounts: boolean;
}

interface Stack extends Extent {
  pieces: Piece[];
}

/** Pieces that overlap when seen from above. */
export function stacksOf(pieces: readonly Piece[]): Stack[] {
  const stacks: Stack[] = [];
  for (const piece of pieces.toSorted((a, b) => a.core.left - b.core.left)) {
    const last = stacks.at(-1);
    if (last && piece.core.left < last.right) {
      last.right = Math.max(last.right, piece.core.right);
      last.pieces.push(piece);
    } else stacks.push({ ...piece.core, pieces: [piece] });
  }
  return stacks;
}

/** A centred dash, or a total that is set out a little, may miss the other figures of its column. */
function withNearMissesJoined(stacks: readonly Stack[]): Stack[] {
  const joined: Stack[] = [];
  const hasFigures = ({ pieces }: Stack): boolean => pieces.some(({ text }) => isFigure(text));
  const shareRows = (a: Stack, b: Stack): boolean =>
    a.pieces.some((one) => b.pieces.some((it) => Math.abs(it.baseline - one.baseline) < 2));
  stacks.forEach((stack, index) => {
    const [last, next] = [joined.at(-1), stacks[index + 1]];
    const gap = stack.left - (last?.right ?? -Infinity);
    const reach = (stack.pieces[0]?.size ?? 0) * (last && hasFigures(last) && hasFigures(stack) ? 0.7 : 2.2);
    const isNearer = !next || hasFigures(stack) || gap < next.left - stack.right || shareRows(stack, next);
    if (last && gap < reach && isNearer && !shareRows(last, stack)) {
      joined[joined.length - 1] = { left: last.left, right: stack.right, pieces: [...last.pieces, ...stack.pieces] };
    } else joined.push(stack);
  });
  return joined;
}

function extentOf(pieces: readonly Piece[]): Extent {
  return { left: Math.min(...pieces.map(({ left }) => left)), right: Math.max(...pieces.map(({ right }) => right)) };
}

/** Amounts fix the columns. Words add theirs where they leave room, so a long label cannot merge two. */
export function columnsOf(strips: readonly Strip[]): Column[] {
  const firsts = strips.flatMap(({ pieces }) => pieces.slice(0, 1));
  const later = strips.flatMap(({ pieces }) => pieces.slice(1));
  const names = firsts.filter(({ isValue }) => !isValue);
  const namesEnd =
    names.length > 0 ? median(names.map(({ right }) => right)) : Math.min(...firsts.map(({ right }) => right));
  const amounts = withNearMissesJoined(
    stacksOf([...later, ...firsts.filter(({ left }) => left > namesEnd)].filter(({ isValue }) => isValue)),
  );
  const columns: Column[] = amounts.map(({ pieces }) => ({ ...extentOf(pieces), holdsAmounts: true }));
  // A few labels in two parts, as in "Net income:  Basic", make no column.
  const namesReach = Math.min(columns[0]?.left ?? Infinity, Math.max(...names.map(({ right }) => right)));
  const words = later.filter((it) => !it.isValue && !it.words.every((word) => word.isRaised));
  const inNames = words.filter(({ left }) => left < namesReach);
  // A word among amounts, such as a rating, stands in a cell that they leave free.
  const isAmongAmounts = (piece: Piece): boolean => {
    const over = amounts.filter((stack) => overlap(stack, piece) > 0);
    return (
      over.length === 1 &&
      !over[0]?.pieces.some((it) => Math.abs(it.baseline - piece.baseline) < 2) &&
      piece.right > middle(over[0] ?? piece)
    );
  };
  const free = words.filter(
    (it) => !(inNames.length <= strips.length / 4 && inNames.includes(it)) && !isAmongAmounts(it),
  );
  const outside = free.filter(
    (piece) => !columns.some((column) => piece.left > column.left - 2 && piece.left < column.right),
  );
  for (const { left, right } of stacksOf(outside.map((piece) => ({ ...piece, core: clipped(piece, columns) }))))
    columns.push({ left, right, holdsAmounts: false });
  columns.sort((a, b) => a.left - b.left);
  const start = columns[0]?.left ?? Infinity;
  const stub = firsts.filter(
    ({ left }) =>
      left < start - 2 && !amounts.some(({ pieces }) => pieces.some((it) => it.left === left && firsts.includes(it))),
  );
  if (stub.length === 0) return columns;
  const { left, right } = extentOf(stub);
  return [{ left, right: Math.min(right, start - 1), holdsAmounts: false }, ...columns];
}

function clipped(piece: Piece, columns: readonly Column[]): Extent {
  const next = columns.find(({ left }) => left > piece.left);
  return { left: piece.left, right: Math.min(piece.right, (next?.left ?? Infinity) - 1) };
}

/** The column of a piece in a row of data. Words belong where they start, and amounts where they end. */
export function columnOf(piece: Piece, columns: readonly Column[]): number {
  const starting = columns.findIndex((it) => !it.holdsAmounts && piece.left >= it.left - 2 && piece.left < it.right);
  if (starting >= 0 && !piece.isValue) return starting;
  if (!piece.isValue && piece.left < (columns[0]?.left ?? 0)) return 0;
  const best = maxBy(columns, (column) => overlap(column, piece.core));
  return best ? columns.indexOf(best) : 0;
}

/** Whether several lines hold two texts far apart in one column, which shows that two columns were taken for one. */
export function hidesColumn(strips: readonly Strip[], columns: readonly Column[]): boolean {
  const isDivided = ({ pieces, size }: Strip): boolean =>
    pieces.some((piece, at) => {
      const before = pieces[at - 1];
      const isApart =
        before &&
        /\p{L}{3}/u.test(before.text) &&
        /\p{L}{3}/u.test(piece.text) &&
        piece.left - before.right > size * 1.5;
      return isApart && columnOf(before, columns) === columnOf(piece, columns);
    });
  return strips.filter(isDivided).length > 2;
}
