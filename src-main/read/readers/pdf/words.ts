// Words with their places, from letters or from OCR.
import { raised } from '../wording';
import type { DrawnText } from './drawing';
import type { Letter } from './pen';

/** Its place is on the page as turned by `angle`. */
export interface Word {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  angle: number;
  /** Its position in the file's content. */
  order: number;
  /** What parts it from the word drawn before: nothing, a typed space, or only room. */
  after: 'nothing' | 'space' | 'room';
  /** A footnote's mark or a power. Its baseline is that of the text beside it. */
  isRaised?: boolean;
  isBold?: boolean;
  colour?: string;
}

const WORD_GAP = 0.13;
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}]/u;
const MARK = /^(?:[-−]?\d{1,3}|[a-z]|[*†‡§]+|(?:\(\w{1,3}\))+|\w{1,2}\))(?:,\d{1,2})*,?$/;

export function wordsOf(strokes: readonly DrawnText[], struck: ReadonlySet<Letter>): Word[] {
  const words: Word[] = [];
  let word: Word | undefined;
  let reached = 0;
  let hasSpace = false;
  for (const { letters, baseline, size, angle, tracking, isBold, colour } of strokes) {
    const widest = size * WORD_GAP + Math.min(Math.max(tracking, 0), size * 0.2);
    for (const letter of letters) {
      const { text, left, right } = letter;
      if (text <= ' ' ? text === '' || /\s/.test(text) : text > '~' && /^\s+$/.test(text)) {
        hasSpace ||= text !== '';
        continue;
      }
      const gap = left - reached;
      const isOnLine = word?.angle === angle && Math.abs(word.baseline - baseline) < Math.max(size, word.size) * 0.6;
      const isClose = isOnLine && gap > -size * 0.7 && gap < (hasSpace ? size * 0.03 : widest);
      reached = isClose ? Math.max(reached, right) : right;
      if (struck.has(letter)) {
        hasSpace ||= !isClose;
        continue;
      }
      const isJoined = isClose && !(hasSpace && word && left - word.right > size * 0.03);
      if (
        word &&
        isJoined &&
        Math.abs(word.baseline - baseline) < size * 0.12 &&
        Math.abs(word.size - size) < size * 0.2
      ) {
        word.text += text;
        word.right = Math.max(word.right, right);
      } else {
        const after = isJoined ? 'nothing' : hasSpace ? 'space' : 'room';
        const order = words.length;
        words.push(
          (word = { text, left, right, baseline, size, angle, order, after, isRaised: false, isBold, colour }),
        );
      }
      hasSpace = false;
    }
  }
  levelLowered(words);
  markRaised(words);
  return words;
}

/** The 2 of CO2 stays in its line. After a figure, a lowered digit is a mark like a raised one. */
function levelLowered(words: readonly Word[]): void {
  words.forEach((word, at) => {
    const base = words[at - 1];
    if (
      !base ||
      word.after !== 'nothing' ||
      word.size > base.size * 0.87 ||
      word.baseline < base.baseline + base.size * 0.12
    )
      return;
    Object.assign(word, { baseline: base.baseline, isRaised: /\d$/.test(base.text) });
  });
}

/** By place and not by order, since marks may be drawn last. */
function markRaised(words: readonly Word[]): void {
  const byHeight = Map.groupBy(words, ({ baseline }) => Math.round(baseline / 4));
  for (const word of words) {
    if (word.text.length > 24 || !(MARK.test(word.text) || word.after === 'nothing')) continue;
    // A mark that touches its word need be no smaller.
    const touches = ({ order, size, baseline }: Word): boolean =>
      word.after === 'nothing' &&
      order === word.order - 1 &&
      word.size <= size &&
      baseline - word.baseline > size * 0.2 &&
      MARK.test(word.text);
    const isBase = (base: Word): boolean =>
      (word.size < base.size * 0.87 || touches(base)) &&
      base.angle === word.angle &&
      base.baseline - word.baseline > base.size * 0.14 &&
      base.baseline - word.baseline < base.size * 0.7 &&
      Math.max(word.left - base.right, base.left - word.right) < base.size * 2;
    for (let step = 0; step <= 3 && !word.isRaised; step++) {
      const base = byHeight.get(Math.round(word.baseline / 4) + step)?.find(isBase);
      if (base) Object.assign(word, { isRaised: true, baseline: base.baseline });
    }
  }
}

export function isGlued(before: Word, word: Word): boolean {
  if (word.order === before.order + 1) return word.after === 'nothing';
  return Math.abs(word.left - before.right) < word.size * WORD_GAP;
}

/** A page holds right-to-left scripts in the order in which they are seen. */
function inReadingOrder(text: string): string {
  return text.replace(/[\p{sc=Hebrew}\p{sc=Arabic}](?:\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}])*/gu, (run) =>
    (run.match(/\p{Nd}+(?:[.,]\p{Nd}+)*|[^]/gu) ?? []).toReversed().join(''),
  );
}

/** The text of words that stand in one line, from left to right. */
export function textOf(words: readonly Word[]): string {
  let text = '';
  let before: Word | undefined;
  for (const word of words) {
    const isMark = word.isRaised === true && MARK.test(word.text);
    const isClose =
      isMark && before && !before.isRaised && word.after !== 'space' && word.left - before.right < before.size * 0.3;
    if (before && !isGlued(before, word) && !isClose) text += ' ';
    // After one capital, a raised digit is part of a code such as B2.
    text += isMark && !/(?:^|\P{L})\p{Lu}$/u.test(text.slice(-2)) ? raised(word.text) : word.text;
    before = word;
  }
  return RIGHT_TO_LEFT.test(text) ? inReadingOrder(text) : text;
}
