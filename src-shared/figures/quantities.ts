// The one way from a passage to its quantities.
import type { Tag } from '../document';
import { type Piece, conventionsOf } from './conventions';
import { digitsInProse, wordsInProse } from './in-prose';
import { quantitiesOfRows } from './in-table';
import { type Quantity, quantityOf } from './quantity';

function printedIn(piece: Piece): Quantity[] {
  const { text, form, heading_lines = 1, note_lines = 0 } = piece;
  const conventions = conventionsOf(piece);
  if (form !== 'table') return digitsInProse(text, conventions);
  const lines = text.split('\n');
  const [above, below] = [lines.slice(0, heading_lines).join('\n'), lines.slice(lines.length - note_lines).join('\n')];
  const shift = text.length - below.length;
  const notes = digitsInProse(below, conventions).map((each) => ({
    ...each,
    start: each.start + shift,
    end: each.end + shift,
  }));
  return [...digitsInProse(above, conventions), ...quantitiesOfRows(piece, conventions), ...notes];
}

/** The tag gives the unit and the period. The sign stays the page's, since a tag's sign is that of its concept. */
function tagged(tag: Tag, printed: Quantity[]): Quantity {
  const { start, end, value, unit, period } = tag;
  const own = printed.find((each) => each.start < end && start < each.end);
  const sign = Math.sign(own?.value ?? value) || 1;
  return quantityOf({ start, end, value: sign * Math.abs(value), unit, period, cell: own?.cell ?? null, tag });
}

const remembered = new WeakMap<Piece, Quantity[]>();

/** Those that are printed in digits, in their order. */
export function figuresIn(piece: Piece): Quantity[] {
  const known = remembered.get(piece);
  if (known) return known;
  const [printed, { tags = [] }] = [printedIn(piece), piece];
  const untagged = printed.filter(({ start, end }) => !tags.some((tag) => tag.start < end && start < tag.end));
  const all = [...untagged, ...tags.map((tag) => tagged(tag, printed))].toSorted((a, b) => a.start - b.start);
  remembered.set(piece, all);
  return all;
}

/** With those that are spelled out, such as "forty-eight hours". */
export function quantitiesIn(piece: Piece): Quantity[] {
  return [...figuresIn(piece), ...wordsInProse(piece.text)].toSorted((a, b) => a.start - b.start);
}
