// Words that stand close together in a row: a cell, one line of a cell, or a line of prose.
import { isRed } from '../../tables/red';
import { AFTER_FIGURE, BEFORE_FIGURE } from '../../tables/signs';
import { isFigure, isValue, isYear } from '../../tables/words';
import type { Extent } from '../geometry';
import type { Rules } from '../rules';
import { isGlued, textOf, type Word } from '../words';

export interface Piece extends Extent {
  words: Word[];
  text: string;
  baseline: number;
  size: number;
  /** An amount, or a dash in its place. */
  isValue: boolean;
  /** Without a sign or a mark that stands apart from it. */
  core: Extent;
}

/** The pieces on one baseline, from left to right. */
export interface Strip {
  baseline: number;
  size: number;
  pieces: Piece[];
}

const LEADER = /[.·…_]{3,}$|^[-=]{4,}$/;

function onBaselines<Item extends { baseline: number; size: number; left: number }>(items: readonly Item[]): Item[][] {
  const rows: Item[][] = [];
  for (const item of items.toSorted((a, b) => a.baseline - b.baseline)) {
    const first = rows.at(-1)?.[0];
    if (first && item.baseline - first.baseline < Math.min(item.size, first.size) * 0.33) rows.at(-1)?.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

export function stripsOf(pieces: readonly Piece[]): Strip[] {
  return onBaselines(pieces).map((row) => ({
    baseline: row[0]?.baseline ?? 0,
    size: Math.max(...row.map(({ size }) => size)),
    pieces: row,
  }));
}

export function pieceOf(words: Word[], text = textOf(words)): Piece {
  const main = words.reduce((best, word) => (word.size > best.size ? word : best));
  const extent = { left: words[0]?.left ?? 0, right: words.at(-1)?.right ?? 0 };
  return {
    words,
    text,
    ...extent,
    core: extent,
    baseline: main.baseline,
    size: main.size,
    isValue: /^\d{1,3}[-–]\d{1,3}$/.test(text) || isValue(text.replace(/^(?:up to|about|over|c\.) (?=\p{Sc})/iu, '')),
  };
}

function isNumber(text: string): boolean {
  return !/[.,]$/.test(text) && (isValue(text) || isYear(text));
}

function isBreak(before: Piece, next: Piece, following: Piece | undefined, { upright }: Rules): boolean {
  const gap = (next.left - before.right) / Math.max(before.size, next.size);
  const y = next.baseline - next.size * 0.3;
  const lines = upright.filter(({ left, right }) => left < y && y < right);
  if (lines.some(({ at }) => at > before.right - 1 && at < next.left + 1)) return true;
  const isTyped = next.words[0]?.after === 'space';
  // Where lines divide the cells, text inside one may be justified.
  if (gap > (isTyped && lines.length > 2 ? 2.5 : 0.8)) return true;
  const isSign = BEFORE_FIGURE.test(next.text) && following !== undefined && isNumber(following.text);
  if (isSign) return isNumber(before.text) || following.left - next.right > next.size * 0.4 || (!isTyped && gap > 0.35);
  if (!isNumber(next.text)) return false;
  // "12 500" is one figure.
  if (isNumber(before.text)) return gap > (isTyped || /^\d{3}\b(?![.,]\d{3})/.test(next.text) ? 0.4 : 0.2);
  return !isTyped && gap > 0.5 && (!following || isNumber(following.text));
}

/** Joins "$" to the figure after it, and ")", "%" and marks to the one before, however far they are set. */
function withSigns(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const before = joined.at(-1);
    const gap = before ? (piece.left - before.right) / before.size : Infinity;
    const isPrefixed = before && BEFORE_FIGURE.test(before.text) && isNumber(piece.text) && gap < 12;
    const isMark = piece.words.every((word) => word.isRaised);
    const isSuffixed = before && gap < 2.5 && (isMark || (before.isValue && AFTER_FIGURE.test(piece.text)));
    if (!before || !(isPrefixed || isSuffixed)) joined.push(piece);
    else {
      const text = before.text + (/^\([a-z]/.test(piece.text) ? ' ' : '') + piece.text;
      joined[joined.length - 1] = {
        ...pieceOf([...before.words, ...piece.words], text),
        core: (isPrefixed ? piece : before).core,
      };
    }
  }
  return joined;
}

function piecesInRow(row: readonly Word[], rules: Rules): Piece[] {
  const isDot = (at: number): boolean => /^[.·…]+$/.test(row[at]?.text ?? '');
  const tokens: Word[][] = [];
  const leaders: Word[] = [];
  row.forEach((word, at) => {
    const before = tokens.at(-1)?.at(-1);
    const label = word.text.replace(LEADER, '');
    const right =
      word.left + ((word.right - word.left) * label.length) / (label.length + (word.text.length - label.length) / 2);
    if (label === '' || (isDot(at) && (isDot(at - 1) || isDot(at + 1)))) leaders.push(word);
    else if (label !== word.text) tokens.push([{ ...word, text: label, right }]);
    else if (before && isGlued(before, word)) tokens.at(-1)?.push(word);
    else tokens.push([word]);
  });
  const parts = tokens.map((words) => pieceOf(words));
  const groups: Word[][] = [];
  parts.forEach((part, at) => {
    const before = parts[at - 1];
    if (!before || isBreak(before, part, parts[at + 1], rules)) groups.push([]);
    groups.at(-1)?.push(...part.words);
  });
  const pieces = groups.map((words) => {
    const piece = pieceOf(words);
    const tight = piece.text.replace(/^(\p{Sc}|\(|[-−–]) (?=[(\d—–])|(?<=[\d)—–]) (?=[%)])/gu, '$1');
    return tight !== piece.text && (isFigure(tight) || isValue(tight)) ? pieceOf(words, tight) : piece;
  });
  // Dot leaders leave the page with the label that they follow.
  for (const word of leaders) pieces.findLast(({ left }) => left <= word.left)?.words.push({ ...word, text: '' });
  return withSigns(pieces);
}

/** The pieces of words that all run one way. */
export function piecesOf(words: readonly Word[], rules: Rules): Piece[] {
  return onBaselines(words).flatMap((row) => piecesInRow(row, rules));
}

export function textOfStrip({ pieces }: Strip): string {
  return pieces.map(({ text }) => text).join(' ');
}

export function orderOf({ words }: Piece): number {
  return words[0]?.order ?? 0;
}

export function isBold({ words }: Piece): boolean {
  return words[0]?.isBold ?? false;
}

export function isInRed({ words }: Piece): boolean {
  return words.some(({ text, colour }) => /\d/.test(text) && isRed(colour));
}

export function startsLow(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}
