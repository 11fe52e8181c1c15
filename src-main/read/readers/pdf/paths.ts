// The straight lines and rectangles in a path of PDF.js.
import { type Box, mapped, type Matrix } from './geometry';

/** How many numbers follow each step: move, line, two kinds of curve, close. */
const OPERANDS = [2, 2, 6, 4, 0];
const [MOVE, LINE, CLOSE] = [0, 1, 4];
const SLACK = 0.6;

export interface Figure {
  box: Box;
  /** Its level and upright sides. */
  sides: Box[];
  isRectangle: boolean;
}

/** The separate figures of a path, on the page. */
export function figuresOf(path: ArrayLike<number>, matrix: Matrix): Figure[] {
  const figures: Figure[] = [];
  let [x, y, startX, startY] = [0, 0, 0, 0];
  let figure: Figure | undefined;
  for (let at = 0; at < path.length; at += 1 + (OPERANDS[path[at] ?? CLOSE] ?? 0)) {
    const step = path[at] ?? CLOSE;
    const end = at + (OPERANDS[step] ?? 0);
    const [toX, toY] = step === CLOSE ? [startX, startY] : [path[end - 1] ?? 0, path[end] ?? 0];
    if (step === MOVE) [figure, startX, startY] = [undefined, toX, toY];
    else {
      const side = mapped({ left: x, top: y, right: toX, bottom: toY }, matrix);
      if (!figure) figures.push((figure = { box: { ...side }, sides: [], isRectangle: true }));
      const { box } = figure;
      [box.left, box.top] = [Math.min(box.left, side.left), Math.min(box.top, side.top)];
      [box.right, box.bottom] = [Math.max(box.right, side.right), Math.max(box.bottom, side.bottom)];
      const isStraight = step === LINE || step === CLOSE;
      if (isStraight && Math.min(side.right - side.left, side.bottom - side.top) < SLACK) figure.sides.push(side);
      else figure.isRectangle = false;
      if (figure.sides.length > 5) figure.isRectangle = false;
    }
    [x, y] = [toX, toY];
  }
  return figures;
}
