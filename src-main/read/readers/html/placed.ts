// A page that was converted from PDF: each line or cell is set at its own place. It is read as a PDF's page is.
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import type { DrawnText } from '../pdf/drawing';
import { type Line, linesOf } from '../pdf/lines';
import { wordsOf } from '../pdf/words';
import { type Look, lookOf } from './look';
import { type Element, elementsIn, points, rawText, type Style } from './style';

/** What the walk over the whole file knows. */
export interface Sight {
  styleOf: (element: Element) => Style;
  /** Nothing if the element is not shown. */
  shownStyle: (element: Element) => Style | undefined;
  /** The text as it is seen, which is none if it is hidden. */
  shownText: (text: string, look: Look) => string;
}

/** The edges that a placed element is measured from, in points from the page's top left. */
interface Frame {
  left: number;
  top: number;
  bottom: number;
}

const FEWEST_LINES = 4;
const LONGEST_LINE = 400;
const PAGE_HEIGHT = 842;
const NOT_IN_LINE = /^(?:div|p|h\d|table|ul|ol|input|select|section)$/;

/** The fonts are not loaded, so a letter is given about the width that it has in Helvetica, in ems. */
function widthOf(letter: string): number {
  if (/[\s.,:;'’!|/()ijltfrI-]/.test(letter)) return 0.278;
  return /[mwMW%—]/.test(letter) ? 0.85 : /\p{Lu}/u.test(letter) ? 0.68 : /\p{Ll}/u.test(letter) ? 0.53 : 0.556;
}

function hasText(node: Tree.Node): boolean {
  if ('value' in node) return node.value.trim() !== '';
  return 'childNodes' in node && !/^(?:style|script)$/.test(node.nodeName) && node.childNodes.some(hasText);
}

/** Whether all the text in an element lies in children that have their own place. */
function holdsPlaced(parent: Element, sight: Sight): boolean {
  return parent.childNodes.every(
    (node) => !hasText(node) || ('tagName' in node && sight.styleOf(node).get('position') === 'absolute'),
  );
}

function isLine(element: Element): boolean {
  return elementsIn(element).every((it) => !NOT_IN_LINE.test(it.tagName) && isLine(it));
}

/** How many lines are placed in an element. NaN if it also holds text that flows. */
function placedLines(parent: Element, sight: Sight): number {
  let lines = 0;
  for (const element of elementsIn(parent).filter(hasText)) {
    const style = sight.styleOf(element);
    const isSet = points(style.get('top') ?? style.get('bottom')) !== undefined;
    if (holdsPlaced(element, sight)) lines += placedLines(element, sight);
    else if (isSet && isLine(element) && rawText(element).length <= LONGEST_LINE) lines += 1;
    else return NaN;
  }
  return lines;
}

export function isPlacedPage(element: Element, sight: Sight): boolean {
  return holdsPlaced(element, sight) && placedLines(element, sight) >= FEWEST_LINES;
}

function scaleOf(style: Style): number {
  const [, kind, a, b] = /(matrix|scale)\(\s*(-?[\d.]+)(?:[, ]+(-?[\d.]+))?/.exec(style.get('transform') ?? '') ?? [];
  return (kind === 'matrix' ? Math.hypot(Number(a), Number(b)) : Number(a)) || 1;
}

function frameOf(style: Style, outer: Frame, ownHeight: number): Frame {
  const [top, bottom] = [points(style.get('top')), points(style.get('bottom'))];
  const left = outer.left + (points(style.get('left')) ?? 0);
  const start = top === undefined && bottom !== undefined ? outer.bottom - bottom - ownHeight : outer.top + (top ?? 0);
  return { left, top: start, bottom: start + ownHeight };
}

/** Sets the letters of one line. Spans with a width or a margin move the pen, also inside a word or a figure. */
function setLine(line: Element, style: Style, look: Look, outer: Frame, sight: Sight): DrawnText[] {
  const scale = scaleOf(style);
  const frame = frameOf(style, outer, look.size * scale);
  const texts: DrawnText[] = [];
  let [x, y] = [frame.left, frame.bottom];
  const set = (parent: Element, own: Look, spacing: Style): void => {
    const length = (of: Style, name: string): number => (points(of.get(name)) ?? 0) * scale;
    for (const node of parent.childNodes) {
      if ('value' in node) {
        const size = own.size * scale;
        const tracking = length(spacing, 'letter-spacing');
        const letters = Array.from(sight.shownText(node.value, own), (text) => {
          const [left, right] = [x, x + widthOf(text) * size];
          x = right + tracking + (text === ' ' ? length(spacing, 'word-spacing') : 0);
          return { text, left, right };
        });
        const baseline = y - (own.isRaised || (own.isAtTop && own.size < look.size) ? look.size * scale * 0.35 : 0);
        const paint = { colour: own.colour, isBold: own.isBold, isInvisible: false, fillsBefore: 0 };
        texts.push({ letters, baseline, size, angle: 0, tracking, ...paint, clip: { ...frame, right: x } });
      } else if ('tagName' in node) {
        const inner = sight.shownStyle(node);
        if (!inner) continue;
        if (node.tagName === 'br') [x, y] = [frame.left, y + look.size * scale * 1.2];
        x += length(inner, 'margin-left');
        if (inner.has('width') && !hasText(node)) x += length(inner, 'width');
        else set(node, lookOf(node, inner, own), new Map([...spacing, ...inner]));
      }
    }
  };
  set(line, look, style);
  return texts;
}

function textsIn(parent: Element, look: Look, frame: Frame, sight: Sight): DrawnText[] {
  return elementsIn(parent).flatMap((element) => {
    const style = hasText(element) ? sight.shownStyle(element) : undefined;
    if (!style) return [];
    const own = lookOf(element, style, look);
    if (!holdsPlaced(element, sight)) return setLine(element, style, own, frame, sight);
    const height = style.get('height')?.endsWith('%') ? undefined : points(style.get('height'));
    return textsIn(element, own, frameOf(style, frame, height ?? frame.bottom - frame.top), sight);
  });
}

export function placedLinesOf(page: Element, look: Look, sight: Sight): Line[] {
  const frame = { left: 0, top: 0, bottom: points(sight.styleOf(page).get('height')) ?? PAGE_HEIGHT };
  return linesOf(wordsOf(textsIn(page, look, frame, sight), new Set()));
}
