// Tables of words, such as suppliers with their services, which no amounts give away.
import type { Rules } from '../rules';
import { type Column, columnOf, stacksOf } from './columns';
import { startsLow, type Strip } from './pieces';
import { isRuledBetween } from './rows';

export interface WordedRun {
  start: number;
  end: number;
  columns: Column[];
  rows: Strip[][];
}

const LIST_MARK = /^(?:[^\p{L}\d]{1,2}|\(?\w{1,4}[.)]|[\d.]+|\W{0,2}\d+\W{0,2})$/u;

function isDivided({ pieces, size }: Strip): boolean {
  const isListItem = pieces.length === 2 && LIST_MARK.test(pieces[0]?.text ?? '');
  return (
    !isListItem &&
    !pieces.every(({ isValue }) => isValue) &&
    pieces.some((piece, at) => piece.left - (pieces[at - 1]?.right ?? Infinity) > size * 1.2)
  );
}

function columnsIn(strips: readonly Strip[]): Column[] {
  return stacksOf(strips.flatMap(({ pieces }) => pieces)).map(({ left, right }) => ({
    left,
    right,
    holdsAmounts: false,
  }));
}

function rowsIn(
  strips: readonly Strip[],
  columns: readonly Column[],
  rules: Rules,
): { rows: Strip[][]; isRuled: boolean } {
  const ruled = strips.map((strip, at) => isRuledBetween(strips[at - 1] ?? strip, strip, columns, rules));
  const isRuled = ruled.filter(Boolean).length > 1;
  const gaps = strips.map((strip, at) => strip.baseline - (strips[at - 1]?.baseline ?? -Infinity));
  const tightest = Math.min(...gaps);
  // Where some lines are closer than others, those are the lines of one row.
  const isSpaced = gaps.slice(2).some((gap) => gap > tightest * 1.25);
  const rows: Strip[][] = [];
  strips.forEach((strip, at) => {
    const [first] = strip.pieces;
    const isNamed = first !== undefined && columnOf(first, columns) === 0 && !startsLow(first.text);
    const startsRow = isRuled ? ruled[at] : ruled[at] || (isSpaced ? (gaps[at] ?? 0) > tightest * 1.25 : isNamed);
    if (at === 0 || startsRow) rows.push([]);
    rows.at(-1)?.push(strip);
  });
  return { rows, isRuled };
}

/** The table of words that starts at a strip and ends before `limit`, if one does. */
export function wordedRunAt(
  strips: readonly Strip[],
  start: number,
  limit: number,
  rules: Rules,
): WordedRun | undefined {
  const head = strips[start];
  if (!head || !isDivided(head)) return undefined;
  let columns = columnsIn([head]);
  let [end, reached] = [start + 1, start + 1];
  for (let strip = strips[reached]; strip && reached < limit; strip = strips[++reached]) {
    const gap = strip.baseline - (strips[reached - 1]?.baseline ?? 0);
    const wider = columnsIn(strips.slice(start, reached + 1));
    if (gap > strip.size * 3.5 || wider.length < columns.length) break;
    columns = wider;
    const isInside =
      (strip.pieces.at(-1)?.left ?? 0) > (columns[0]?.right ?? 0) ||
      (end === reached && gap < strip.size * 1.4 && startsLow(strip.pieces[0]?.text ?? ''));
    if (isInside) end = reached + 1;
  }
  const own = strips.slice(start, end);
  columns = columnsIn(own);
  const { rows, isRuled } = rowsIn(own, columns, rules);
  const names = rows.map((row) => row[0]?.pieces[0]?.text ?? '');
  const isTicked = (row: Strip[]): boolean =>
    row.some(({ pieces }) => pieces.slice(1).some(({ text }) => /^[xX✓✔✗☒]$/.test(text)));
  const full = rows.filter(
    (row) =>
      isTicked(row) ||
      new Set(row.flatMap(({ pieces }) => pieces.map((it) => columnOf(it, columns)))).size > columns.length * 0.6,
  );
  // Questions with their answers read better as lines, and columns of prose start mid-sentence.
  const isForm = /[:?]$/.test(names[0] ?? '');
  const isProse =
    own.filter(({ pieces }) => pieces.every(({ text }) => startsLow(text))).length > own.length / 2 && !isRuled;
  const isTable =
    full.length > 2 && full.length > rows.length / 2 && (isRuled || columns.length > 2) && full[0] === rows[0];
  return isTable && columns.length > 1 && !isForm && !isProse ? { start, end, columns, rows } : undefined;
}
