// The parts of a page's lines that are still seen once everything is painted.
import type { Drawing, DrawnRule, Fill } from './drawing';
import { type Box, holds, intersection } from './geometry';

/** A line's own thickness may stick out of a box that was drawn to hide it. */
const SLACK = 0.3;

/** What is left of a line beside a fill that lies across its whole thickness. */
function beside(line: Box, fill: Fill): Box[] {
  const isLevel = line.right - line.left >= line.bottom - line.top;
  const [start, end, near, far] = isLevel
    ? (['left', 'right', 'top', 'bottom'] as const)
    : (['top', 'bottom', 'left', 'right'] as const);
  const isAcross = fill[near] <= line[near] + SLACK && fill[far] >= line[far] - SLACK;
  if (!isAcross || fill[end] <= line[start] || fill[start] >= line[end]) return [line];
  return [
    { ...line, [end]: fill[start] },
    { ...line, [start]: fill[end] },
  ].filter((part) => part[end] - part[start] > SLACK);
}

/** A line is cut by its clip, and by each opaque shape or picture that is painted after it. */
export function seenRules({ rules, fills, texts }: Drawing): Box[] {
  // A shape that is not a plain rectangle may have holes. It is known to cover only where text is then set on it.
  const lastText = texts.at(-1)?.fillsBefore ?? 0;
  return rules.flatMap(({ clip, fillsBefore, ...whole }: DrawnRule) => {
    const clipped = intersection(whole, clip);
    let parts = clipped.right >= clipped.left && clipped.bottom >= clipped.top ? [clipped] : [];
    for (let at = fillsBefore; at < fills.length && parts.length > 0; at++) {
      const fill = fills[at];
      if (!fill || fill.top > whole.bottom || fill.bottom < whole.top) continue;
      if (fill.left > whole.right || fill.right < whole.left) continue;
      if (fill.colour !== undefined || (fill.isOpaque && at < lastText && bearsText(fill, at, texts)))
        parts = parts.flatMap((part) => beside(part, fill));
    }
    return parts;
  });
}

const bearing = new WeakMap<Fill, boolean>();

/** Whether all the text within a fill was painted after it, as on a panel and unlike under a stamp or a frame. */
function bearsText(fill: Fill, index: number, texts: Drawing['texts']): boolean {
  const known = bearing.get(fill);
  if (known !== undefined) return known;
  const within = texts.filter(({ baseline, letters: [first] }) => first && holds(fill, first.left, baseline));
  const bears = within.length > 0 && within.every(({ fillsBefore }) => fillsBefore > index);
  bearing.set(fill, bears);
  return bears;
}
