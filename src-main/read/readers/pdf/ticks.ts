// A form that was printed to PDF has no fields: its tick boxes are squares, and its ticks are strokes.
import { tickBox } from '../wording';
import type { Answer } from './annotations';
import { type Box, holds, middle } from './geometry';
import type { Figure } from './paths';
import type { Word } from './words';

const SHORTEST_SIDE = 5;
/** More than a form has, and fewer than a scatter plot. */
const MOST_FIGURES = 1000;

function isSquare({ box: { left, right, top, bottom }, isRectangle, sides }: Figure): boolean {
  return isRectangle && sides.length > 2 && right - left > SHORTEST_SIDE && Math.abs(right - left - (bottom - top)) < 1;
}

function isInside(inner: Box, outer: Box): boolean {
  return holds(outer, middle(inner), (inner.top + inner.bottom) / 2);
}

/** The boxes among a page's small outlines, if any is ticked. One that holds a letter or a field speaks for itself. */
export function drawnTicks(outlines: readonly Figure[], words: readonly Word[], fields: readonly Box[]): Answer[] {
  if (outlines.length > MOST_FIGURES) return [];
  const ticks = outlines.filter(({ isRectangle }) => !isRectangle);
  const isTicked = (square: Box): boolean => ticks.some(({ box }) => isInside(box, square));
  const squares = outlines.filter(isSquare).map(({ box }) => box);
  if (!squares.some(isTicked)) return [];
  const taken = [...fields, ...words.map((it) => ({ ...it, top: it.baseline - it.size * 0.7, bottom: it.baseline }))];
  return squares
    .filter((square, at) => ![...taken, ...squares.slice(0, at)].some((other) => isInside(other, square)))
    .map((square) => ({ ...square, text: tickBox(isTicked(square)), name: '' }));
}
