// Keeps the letters that a reader of the page sees as current, once each.
import { sum } from '@shared/collections';
import { seenRules } from './covered';
import type { Drawing, DrawnText, Fill } from './drawing';
import { areaOf, type Box, holds, intersection, mapped, middle, overlap, turning } from './geometry';
import type { Letter } from './pen';
import { rulesAt } from './rules';

const SMALLEST_SIZE = 1.5;
const BAND = 24;
/** The share of a page from which a picture under invisible text is a scan. */
const SCAN_SHARE = 0.3;

export interface Seen {
  texts: DrawnText[];
  struck: ReadonlySet<Letter>;
  hasHidden: boolean;
  /** The text is a scan's own layer, which someone's OCR made. */
  isTextLayer: boolean;
}

function addTo<Item>(lists: Map<number, Item[]>, key: number, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function boxOfText({ baseline, size, angle }: DrawnText, left: number, right: number): Box {
  const box = { left, right, top: baseline - size * 0.6, bottom: baseline };
  return angle === 0 ? box : mapped(box, turning(-angle));
}

function wholeBox(text: DrawnText): Box {
  return boxOfText(text, text.letters[0]?.left ?? 0, text.letters.at(-1)?.right ?? 0);
}

function touches(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

function looksAlike(a: string, b: string): boolean {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  return a === b || [1, 3, 5].every((at) => Math.abs(channel(a, at) - channel(b, at)) < 10);
}

function inked(letters: readonly Letter[]): number {
  return letters.filter(({ text }) => text.trim()).length;
}

/** Returns a function that gives the letters of a text which show against what lies under and over them. */
function showing({ fills, page }: Drawing): (text: DrawnText) => Letter[] {
  const bands = new Map<number, number[]>();
  const bandsOf = ({ top, bottom }: Box): number[] => {
    const [first, last] = [top, bottom].map((y) => Math.floor(Math.min(Math.max(y, 0), page.bottom, 20_000) / BAND));
    return Array.from({ length: (last ?? 0) - (first ?? 0) + 1 }, (_, index) => (first ?? 0) + index);
  };
  fills.forEach((fill, index) => {
    if (areaOf(fill) > 20) for (const band of bandsOf(fill)) addTo(bands, band, index);
  });
  return (text) => {
    if (text.isInvisible || text.size < SMALLEST_SIZE) return [];
    const [whole, { colour, clip }] = [wholeBox(text), text];
    const near = bands.size > 0 ? [...new Set(bandsOf(whole).flatMap((band) => bands.get(band) ?? []))] : [];
    const touching = (indexes: number[]): Fill[] =>
      indexes
        .sort((a, b) => a - b)
        .flatMap((index) => (fills[index] && touches(fills[index], whole) ? fills[index] : []));
    const under = touching(near.filter((index) => index < text.fillsBefore));
    const over = touching(near.filter((index) => index >= text.fillsBefore)).filter((fill) => fill.colour);
    const blends = (ground: string | undefined): boolean =>
      colour !== undefined && ground !== undefined && looksAlike(colour, ground);
    const mayBlend = blends('#ffffff') || under.some((fill) => blends(fill.colour));
    const isInside = holds(clip, whole.left, whole.top) && holds(clip, whole.right, whole.bottom);
    if (isInside && !mayBlend && over.length === 0) return text.letters;
    const shown = text.letters.filter(({ left, right }) => {
      const box = boxOfText(text, left, right);
      const [x, y] = [middle(box), (box.top + box.bottom) / 2];
      const isCovered = over.some((fill) => holds(fill, x, y) && areaOf(intersection(fill, box)) >= areaOf(box) * 0.8);
      const ground = under.findLast((fill) => holds(fill, x, y)) ?? { colour: '#ffffff' };
      return !isCovered && !blends(ground.colour);
    });
    // A cell's clip often cuts the end of its text off. Half a figure would be worse than all of it.
    return touches(clip, whole) && areaOf(clip) > 0 ? shown : [];
  };
}

/** Text is made bold, or given a shadow, by printing it again a hair away. */
function onceEach(texts: readonly DrawnText[]): DrawnText[] {
  const byHeight = new Map<number, DrawnText[]>();
  return texts.map((text) => {
    const { baseline, size, angle } = text;
    const extent = { left: text.letters[0]?.left ?? 0, right: text.letters.at(-1)?.right ?? 0 };
    const height = Math.round(baseline / 3);
    const earlier: Letter[] = [];
    for (let at = height - 1; at <= height + 1; at++) {
      for (const other of byHeight.get(at) ?? []) {
        if (other.angle !== angle || Math.abs(other.baseline - baseline) > size * 0.15) continue;
        const own = { left: other.letters[0]?.left ?? 0, right: other.letters.at(-1)?.right ?? 0 };
        if (overlap(own, extent) > size * 0.08) earlier.push(...other.letters);
      }
    }
    const isCopy = (letter: Letter, of: Letter | undefined): boolean =>
      of?.text === letter.text && Math.abs(of.left - letter.left) < Math.min(size * 0.15, (of.right - of.left) * 0.5);
    const letters = text.letters.filter(
      (letter, index) => !isCopy(letter, text.letters[index - 1]) && !earlier.some((other) => isCopy(letter, other)),
    );
    const kept = letters.length === text.letters.length ? text : { ...text, letters };
    if (letters.length > 0) addTo(byHeight, height, kept);
    return kept;
  });
}

/** A line through the middle of letters, and not much longer than they are, as a chart's or a table's would be. */
function struckLetters(texts: readonly DrawnText[], lines: readonly Box[]): Set<Letter> {
  const struck = new Set<Letter>();
  for (const [angle, own] of Map.groupBy(texts, (text) => text.angle)) {
    const byHeight = Map.groupBy(own, (text) => Math.round((text.baseline - text.size * 0.33) / 4));
    for (const rule of rulesAt(lines, angle).level) {
      const crossed = [-1, 0, 1]
        .flatMap((step) => byHeight.get(Math.round(rule.at / 4) + step) ?? [])
        .filter(({ baseline, size }) => baseline - rule.at > size * 0.14 && baseline - rule.at < size * 0.52);
      const through = crossed.map(({ letters }) =>
        letters.filter((it) => middle(it) > rule.left && middle(it) < rule.right),
      );
      const length = sum(through.map((letters) => (letters.at(-1)?.right ?? 0) - (letters[0]?.left ?? 0)));
      if (length > (rule.right - rule.left) * 0.6) for (const letter of through.flat()) struck.add(letter);
    }
  }
  return struck;
}

/** `strikes` are the lines that annotations add. */
export function seenOn(drawing: Drawing, strikes: readonly Box[]): Seen {
  const showingOf = showing(drawing);
  const judged = drawing.texts.map((text) => ({ text, letters: showingOf(text) }));
  const isScan = sum(drawing.pictures.map(areaOf)) >= areaOf(drawing.page) * SCAN_SHARE;
  const onScan = isScan ? judged.filter(({ text }) => drawing.pictures.some((it) => touches(it, wholeBox(text)))) : [];
  const layer = onScan.filter(({ text, letters }) => letters.length === 0 && text.size >= SMALLEST_SIZE);
  // A few invisible words on a page with a backdrop and text of its own are no text layer.
  const isTextLayer =
    sum(layer.map(({ text }) => inked(text.letters))) > sum(onScan.map(({ letters }) => inked(letters)));
  if (isTextLayer) for (const each of layer) each.letters = each.text.letters;

  const kept = judged.map(({ text, letters }) => (letters === text.letters ? text : { ...text, letters }));
  const texts = onceEach(kept).filter(({ letters }) => letters.length > 0);
  const hasHidden = judged.some(
    ({ text, letters }) => letters !== text.letters && inked(letters) < inked(text.letters),
  );
  // Few pages have a line through a letter, so only those pay for working out which lines are seen.
  const isCrossed = struckLetters(texts, [...drawing.rules, ...strikes]).size > 0;
  const struck = struckLetters(texts, isCrossed ? [...seenRules(drawing), ...strikes] : []);
  return { texts, struck, hasHidden, isTextLayer };
}
