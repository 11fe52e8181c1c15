// Finds the rows of each table of amounts in a region, and the headings above them.
import { median } from '@shared/collections';
import { noteKey } from '@shared/table-text';
import { isFigure, isScale, namePeriodsOrUnits, namesUnit } from '../../tables/words';
import { type Extent, middle, overlap } from '../geometry';
import { type Column, columnsOf } from './columns';
import { type Piece, startsLow, type Strip, textOfStrip } from './pieces';

/** Positions among a region's strips: headings from `start`, rows from `body` up to `end`. */
export interface Run {
  start: number;
  body: number;
  end: number;
  /** The strips that hold a row's amounts, as opposed to more of its label. */
  anchors: Set<Strip>;
  columns: Column[];
}

const MOST_LOOSE_LINES = 10;
const MOST_HEADING_LINES = 20;

export function hasAmounts({ pieces }: Strip): boolean {
  const values = pieces.slice(1).filter(({ isValue }) => isValue);
  // Among "1 d" and "2 wks", "1 m" is a month.
  const isTenor = ({ text }: Piece): boolean => /^\d\d? ?(?:[dwmy]|wks?|yrs?)$/i.test(text);
  // Several ranges, such as 1-30 and 31-90, are bands that head columns.
  if (
    values.length > 2 &&
    values.filter(({ text }) => /\d[-–]\d/.test(text)).length >= values.length - 2 &&
    !values.every(({ text }) => isFigure(text))
  )
    return false;
  return values.length > 0 && !(values.every(isTenor) && pieces.some((it) => isTenor(it) && !it.isValue));
}

function endsSentence(strip: Strip): boolean {
  const text = textOfStrip(strip);
  return (
    strip.pieces.length === 1 && /\p{Ll}{3}[.!?]$|\d{4}\.$|\bas follows:$/u.test(text) && text.split(' ').length > 3
  );
}

/** Goes down from a row of amounts for as long as the rows fit its columns. */
function rowsFrom(strips: readonly Strip[], first: number): { end: number; anchors: Strip[] } {
  const anchors: Strip[] = [];
  const amounts: Extent[] = [];
  const steps: number[] = [];
  const under = (piece: Piece): Extent[] => amounts.filter((it) => overlap(it, piece.core) > 0);
  const headings = strips.slice(Math.max(0, first - 4), first).map(textOfStrip);
  let end = first;
  let widestGap = 0;
  for (let index = first, strip = strips[index]; strip; strip = strips[++index]) {
    const { pieces, size } = strip;
    const gap = index === first ? 0 : strip.baseline - (strips[index - 1]?.baseline ?? 0);
    const pitch = steps.length > 0 ? median(steps.slice(-9)) : size * 2;
    widestGap = Math.max(widestGap, gap);
    if (gap > Math.max(size * 4.5, pitch * 2.2) || index - end > MOST_LOOSE_LINES) break;
    const edge = Math.min(...amounts.map(({ left }) => left));
    const hasName = (pieces[0]?.left ?? 0) < edge - size && !pieces[0]?.isValue;
    const cells = pieces.slice(hasName ? 1 : 0);
    const isFigureAlone = pieces.length === 1 && cells[0]?.isValue === true && under(cells[0]).length === 1;
    const values = pieces.slice(isFigureAlone ? 0 : 1).filter(({ isValue }) => isValue);
    const words = cells.filter((piece) => !piece.isValue && under(piece).length > 0);
    if (hasAmounts(strip) || isFigureAlone) {
      const isAstride = values.some((piece) => under(piece).length > 1) && anchors.length > 1;
      const isElsewhere = widestGap > pitch * 1.8 && anchors.length > 1 && values.every((it) => under(it).length === 0);
      if (isAstride || isElsewhere) break;
      for (const piece of values) {
        const [own] = under(piece);
        if (own)
          Object.assign(own, {
            left: Math.min(own.left, piece.core.left),
            right: Math.max(own.right, piece.core.right),
          });
        else amounts.push({ ...piece.core });
      }
    } else if (words.length === 0) {
      const isWide = pieces.length === 1 && (pieces[0]?.right ?? 0) > edge;
      const isNote =
        noteKey(textOfStrip(strip)) !== undefined &&
        (isWide || pieces.length > 1) &&
        !/^\d/.test(pieces[0]?.text ?? '');
      if (isNote || (hasName && endsSentence(strip)) || (isWide && index - end > 2)) break;
      continue;
    } else if (!hasName && index === end && gap < pitch * 0.85 && words.every(({ text }) => startsLow(text))) continue;
    else {
      const texts = words.map(({ text }) => text);
      const namesColumns = (texts.length > 1 || amounts.length === 1) && namePeriodsOrUnits(texts);
      const isApart =
        widestGap > pitch * 1.4 || words.some((piece) => under(piece).length > 1) || namesUnit(pieces[0]?.text ?? '');
      if (!hasName || namesColumns || isApart || headings.includes(textOfStrip(strip))) break;
    }
    if (index === end && gap > 0) steps.push(gap);
    anchors.push(strip);
    [end, widestGap] = [index + 1, 0];
  }
  return { end, anchors };
}

/** Whether a strip has something over the columns after the first, other than a title or prose that runs across. */
function isHeading({ pieces, size }: Strip, columns: readonly Column[], bodySize: number): boolean {
  const [name, second = name, last = name] = [columns[0], columns[1], columns.at(-1)];
  const [first] = pieces;
  if (!name || !second || !last || !first || size > bodySize * 1.45) return false;
  const texts = pieces.map(({ text }) => text);
  if (texts.some((text) => text.startsWith('•')) || (texts.every(isFigure) && !isScale(texts))) return false;
  if (pieces.length === 1 && /^(?:table|exhibit) \S*\d|continued/i.test(first.text)) return false;
  if (pieces.length > 1) {
    const isListItem =
      pieces.length === 2 &&
      (first.text.length < 5 || (pieces[1]?.left ?? 0) < middle(name)) &&
      (pieces[1]?.left ?? 0) < name.left + 30;
    return !isListItem && pieces.every(({ text }) => text.length < 130) && (pieces.at(-1)?.right ?? 0) > name.right;
  }
  const offCentre = Math.abs(middle(first) - middle({ left: name.left, right: last.right }));
  const isInCapitals = /^\P{Ll}+(?: \P{Ll}+){2}$/u.test(first.text) && columns.length > 3;
  const isCentredTitle = isInCapitals ? offCentre < size * 2 : offCentre < size && first.left < second.left - size;
  const startsAmongNames =
    first.left <
    (name.holdsAmounts ? name.left - size * 3 : Math.max(middle(name), Math.min(name.right, second.left) - size * 3));
  return (
    !isCentredTitle &&
    !startsAmongNames &&
    first.left < last.right + size &&
    !endsSentence({ pieces, size, baseline: 0 })
  );
}

/** Where the headings above a table's first row start and end. Between them and that row, labels may stand. */
export function headingsAbove(
  strips: readonly Strip[],
  floor: number,
  first: number,
  columns: readonly Column[],
): { start: number; body: number } {
  const bodySize = strips[first]?.size ?? 0;
  let [start, body] = [first, first];
  for (let index = first - 1, strip = strips[index]; strip && index >= floor; strip = strips[--index]) {
    const gap = (strips[index + 1]?.baseline ?? 0) - strip.baseline;
    const isFound = start < first;
    // Labels of groups may stand well above the headings, but only those stand side by side clear of the names.
    const isGroups = strip.pieces.length > 1 && (strip.pieces[0]?.left ?? 0) > (columns[0]?.right ?? 0);
    if (gap > bodySize * (isFound && !isGroups ? 2.9 : 4.2) || first - index > MOST_HEADING_LINES) break;
    if (isHeading(strip, columns, bodySize)) {
      if (!isFound) body = index + 1;
      start = index;
      continue;
    }
    const isWide = (strip.pieces.at(-1)?.right ?? 0) > (columns[1]?.left ?? 0) + bodySize;
    if (
      endsSentence(strip) ||
      (isFound ? isWide || start - index > 2 || strip.size > bodySize * 1.15 : first - index > 5)
    )
      break;
  }
  return { start, body };
}

/** Weights or tenors across the top are amounts to look at, but their row has no name. */
function isScaleHeading(strip: Strip, next: Strip | undefined): boolean {
  const [first] = strip.pieces;
  if (!first || !next || next.pieces[0]?.isValue || !hasAmounts(next)) return false;
  const texts = strip.pieces.slice(namesUnit(first.text) ? 1 : 0).map(({ text }) => text);
  return texts.every(isFigure) && isScale(texts);
}

/** The first run of rows with amounts from `floor` on, whose first row is at `from` or later. */
export function nextRun(strips: readonly Strip[], floor: number, from: number): (Run & { first: number }) | undefined {
  const first = strips.findIndex(
    (strip, at) => at >= from && hasAmounts(strip) && !isScaleHeading(strip, strips[at + 1]),
  );
  if (first < 0) return undefined;
  const { end, anchors } = rowsFrom(strips, first);
  const columns = columnsOf(anchors);
  return { ...headingsAbove(strips, floor, first, columns), first, end, anchors: new Set(anchors), columns };
}
