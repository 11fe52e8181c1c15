// Divides a page where text stands side by side without belonging together: columns of prose, or a table beside prose.
import { upTo } from '@shared/collections';
import { overlap } from '../geometry';
import type { Rules } from '../rules';
import { stacksOf } from './columns';
import { isBold, orderOf, type Piece, startsLow, type Strip, stripsOf } from './pieces';

export interface Region {
  strips: Strip[];
  /** What stands across the page right above it, if it is one of several side by side. */
  above: Strip[];
}

interface Band {
  strips: Strip[];
  x: number;
  /** Lines across the gap close it above and below, as they would a table's row. */
  isRuledOff: boolean;
}

const DEEPEST = 12;

function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** How many lines carry on a sentence from the line above. */
export function runOnLines(strips: readonly Strip[]): number {
  const isLong = ({ text }: Piece): boolean => text.length > 22 || /[\p{sc=Han}\p{sc=Hiragana}]{8}/u.test(text);
  return strips.filter(({ pieces, baseline, size }, index) => {
    const above = strips.slice(Math.max(0, index - 3), index).filter((it) => baseline - it.baseline < size * 2);
    const runsOn = (piece: Piece): boolean =>
      /^[\p{Ll}\p{Lo}]/u.test(piece.text) &&
      above.some((it) => it.pieces.some((other) => isLong(other) && overlap(other, piece) > 0));
    return pieces.some(runsOn);
  }).length;
}

function isTable(strips: readonly Strip[]): boolean {
  return strips.filter(({ pieces }) => !pieces[0]?.isValue && pieces.some((piece) => piece.isValue)).length > 1;
}

function standApart({ strips, x, isRuledOff }: Band, { level }: Rules): boolean {
  const all = strips.flatMap(({ pieces }) => pieces);
  const [left, right] = [stripsOf(all.filter((it) => it.left < x)), stripsOf(all.filter((it) => it.left >= x))];
  // The marks of a list are no column.
  const hasWords = (side: readonly Strip[]): boolean =>
    side.filter(({ pieces }) => pieces.some(({ text }) => /\p{L}{3}.{2}/u.test(text))).length > 1;
  if (!hasWords(left) || !hasWords(right)) return false;
  // Headings on the right, and under them a label on the left.
  if ((right.at(-1)?.baseline ?? 0) < (left[0]?.baseline ?? 0)) return false;
  const beside = (strip: Strip, side: readonly Strip[]): Strip | undefined =>
    side.find((it) => Math.abs(it.baseline - strip.baseline) < 1);
  const [fewer, more] = left.length < right.length ? [left, right] : [right, left];
  const aligned = share(fewer, (strip) => beside(strip, more) !== undefined);
  const height = (strips.at(-1)?.baseline ?? 0) - (strips[0]?.baseline ?? 0);
  const drawn = all.toSorted((a, b) => orderOf(a) - orderOf(b));
  const switches = drawn.filter((piece, at) => piece.left < x !== (drawn[at - 1] ?? piece).left < x).length;
  const isDrawnApart = switches <= Math.max(1, fewer.length / 4);

  if (isTable(left) && isTable(right)) {
    const inRows = right.flatMap(({ pieces }) =>
      pieces.slice(1).map((piece, at) => drawn[drawn.indexOf(piece) - 1] === pieces[at]),
    );
    const [top, bottom] = [strips[0]?.baseline ?? 0, strips.at(-1)?.baseline ?? 0];
    const starting = level.filter((rule) => rule.at > top && rule.at < bottom && Math.abs(rule.left - x) < 12);
    if (aligned < 0.75 || starting.length > 1 || (isDrawnApart && share(inRows, Boolean) > 0.7)) return true;
  }
  // A last column of remarks or dates is drawn with its rows, and level with them.
  if (!isDrawnApart && aligned > 0.75 && fewer === right && runOnLines(right) < 2 && !isTable(right)) return false;
  if (isRuledOff && height < 250 && !(isTable(left) && isDrawnApart)) return false;
  // The headings of one table are drawn a cell at a time, each at its own height, but they make many narrow stacks.
  const isOneThing = (side: readonly Strip[]): boolean =>
    isTable(side) || stacksOf(side.flatMap(({ pieces }) => pieces)).length < 3;
  if (runOnLines(left) < 2 && runOnLines(right) < 2)
    return isDrawnApart && aligned < 0.5 && isOneThing(left) && isOneThing(right);
  if (isDrawnApart) return true;
  // In a table, the remark beside a row starts where the row does.
  const starts = (side: readonly Strip[]): Strip[] => side.filter(({ pieces }) => !startsLow(pieces[0]?.text ?? ''));
  const [own, other] =
    starts(left).length < starts(right).length && !isTable(left) && !isTable(right)
      ? [left, right]
      : isTable(right)
        ? [right, left]
        : [left, right];
  return share(starts(own), (strip) => beside(strip, starts(other)) !== undefined) < 0.7;
}

/** The stretches of a page through which a gap runs down just left of `x`. */
function bandsAt(strips: readonly Strip[], x: number, { level }: Rules): Band[] {
  const across = level.filter((rule) => rule.left < x - 24 && rule.right > x + 8);
  const isRuled = (upper: Strip | undefined, lower: Strip | undefined): boolean => {
    const [top, bottom] = [
      upper?.baseline ?? (lower?.baseline ?? 0) - 24,
      lower?.baseline ?? (upper?.baseline ?? 0) + 24,
    ];
    return across.some(({ at }) => at > top && at < bottom);
  };
  const isCrossed = ({ pieces }: Strip): boolean => {
    const at = pieces.findIndex((piece) => piece.right > x);
    const [before, next] = [pieces[at - 1], pieces[at]];
    if (!next) return false;
    // A row of one wide table may happen to have a gap here.
    const isOneRow =
      before !== undefined &&
      next.isValue &&
      /\d/.test(next.text) &&
      (before.isValue || orderOf(next) === orderOf(before) + before.words.length);
    return next.left < x || isOneRow;
  };
  const bands: Band[] = [];
  let start = 0;
  for (let index = 0; index <= strips.length; index++) {
    const strip = strips[index];
    const crosses = !strip || isCrossed(strip);
    if (!crosses && !isRuled(strips[index - 1], strip)) continue;
    const isRuledOff = isRuled(strips[start - 1], strips[start]) && isRuled(strips[index - 1], strip);
    if (index - start > 2) bands.push({ strips: strips.slice(start, index), x, isRuledOff });
    start = crosses ? index + 1 : index;
  }
  return bands;
}

/** Where a band starts and ends among all strips. The short lines of a title above or below it do not reach its gap. */
function withoutTitles(all: readonly Strip[], { strips, x }: Band): [number, number] {
  const first = all.findIndex((strip) => strip === strips[0]);
  const end = first + strips.length;
  const stepTo = (at: number): number =>
    ((all[at]?.baseline ?? Infinity) - (all[at - 1]?.baseline ?? -Infinity)) / (all[at]?.size ?? 1);
  const isOnRight = ({ pieces }: Strip): boolean => pieces.some(({ left }) => left >= x);
  const leading = strips.findIndex(isOnRight);
  const endsTitle =
    leading <= 3 && upTo(leading).every((at) => stepTo(first + at) < 1.6) && stepTo(first + leading) > 2;
  const [last, ...beside] = all[end - 1]?.pieces ?? [];
  const startsTitle =
    last && beside.length === 0 && last.left < x && isBold(last) && stepTo(end - 1) > 1.4 && stepTo(end) < 2;
  return [endsTitle ? first + leading : first, startsTitle ? end - 1 : end];
}

/** The regions of a page in the order of reading. */
export function regionsOf(strips: Strip[], rules: Rules, above: Strip[] = [], depth = 0): Region[] {
  if (strips.length === 0) return [];
  const pieces = strips.flatMap((strip) => strip.pieces);
  const margin = pieces.reduce((least, { left }) => Math.min(least, left), Infinity);
  const starts = Map.groupBy(
    pieces.filter(({ left, isValue }) => !isValue && left > margin + 60),
    ({ left }) => Math.floor(left / 2) * 2 - 1,
  );
  const bands = [...starts].flatMap(([x, own]) =>
    own.length > 1 || (own[0]?.text.length ?? 0) > 20 ? bandsAt(strips, x, rules) : [],
  );
  const band =
    depth < DEEPEST &&
    bands
      .sort((a, b) => b.strips.length - a.strips.length || a.x - b.x)
      .slice(0, 40)
      .find((it) => standApart(it, rules));
  if (!band) return [{ strips, above }];
  const [first, end] = withoutTitles(strips, band);
  const inside = strips.slice(first, end).flatMap((strip) => strip.pieces);
  const over = first > 0 ? strips.slice(0, first) : above;
  return [
    ...regionsOf(strips.slice(0, first), rules, above, depth + 1),
    ...regionsOf(stripsOf(inside.filter(({ left }) => left < band.x)), rules, over, depth + 1),
    ...regionsOf(stripsOf(inside.filter(({ left }) => left >= band.x)), rules, over, depth + 1),
    ...regionsOf(strips.slice(end), rules, [], depth + 1),
  ];
}
