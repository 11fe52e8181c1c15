import { median } from '@shared/collections';
import { EXCERPT_CHARACTERS, proseSpans, type Span } from '../prose';
import type { Line } from './lines';

interface Piece {
  text: string;
  isTable: boolean;
}

const ENDS_IN_FIGURES = /(?:\s[$€£(−-]*\s?\d[\d.,]*\)?\s?%?|\s(?:—|–|NA|NM)){2}$/;
const MOST_LABEL_LINES = 4;
const MOST_HEADER_LINES = 8;

function textOf(lines: readonly Line[]): string {
  return lines.map((line) => line.text).join('\n');
}

function isRow({ text, cells }: Line): boolean {
  return cells >= 3 || (cells === 2 && /\d\)?\s?%?$/.test(text)) || ENDS_IN_FIGURES.test(text.slice(-40));
}

function endsSentence(line: Line | undefined): boolean {
  return line !== undefined && /[.!?]["”’)]?$/.test(line.text);
}

/** Runs of rows, with the labels between them and the header lines above. */
function findTables(lines: readonly Line[]): Span[] {
  const runs: (Span & { rows: number })[] = [];
  lines.forEach((line, index) => {
    if (!isRow(line)) return;
    const run = runs.at(-1);
    if (run && index - run.end <= MOST_LABEL_LINES && !lines.slice(run.end, index).some(endsSentence)) {
      run.end = index + 1;
      run.rows += 1;
    } else runs.push({ start: index, end: index + 1, rows: 1 });
  });
  const tables = runs.filter((run) => run.rows >= 3);
  return tables.map(({ start, end }, index) => {
    const limit = Math.max(tables[index - 1]?.end ?? 0, start - MOST_HEADER_LINES);
    let first = start;
    while (first > limit && !endsSentence(lines[first - 1]) && (lines[first - 1]?.text.length ?? 0) < 80) first -= 1;
    return { start: first, end };
  });
}

function cutProse(lines: readonly Line[]): Piece[] {
  const text = textOf(lines);
  const steps = lines.map((line, index) => (lines[index + 1]?.baseline ?? line.baseline) - line.baseline);
  const spacing = median(steps.filter((step) => step > 0));
  const paragraphEnds = new Set<number>();
  let offset = -1;
  lines.forEach((line, index) => {
    offset += line.text.length + 1;
    const next = lines[index + 1];
    if (!next || !/[.!?;]["”’)]?\d{0,2}$/.test(line.text)) return;
    const isSpaced = Math.abs(steps[index] ?? 0) > Math.min(spacing, line.size * 1.5) * 1.25;
    const isIndented = next.left - line.left > line.size * 0.7;
    if ((isSpaced || isIndented) && !/^\p{Ll}/u.test(next.text)) paragraphEnds.add(offset);
  });
  return proseSpans(text, paragraphEnds).map(({ start, end }) => ({ text: text.slice(start, end), isTable: false }));
}

/** A table stays whole if it can. A longer one is cut between rows, into parts of about one size. */
function cutTable(lines: readonly Line[]): Piece[] {
  const { length } = textOf(lines);
  if (lines.some((line) => line.text.length > EXCERPT_CHARACTERS.longest)) return cutProse(lines);
  const share = length / Math.ceil(length / EXCERPT_CHARACTERS.table);
  const parts: Line[][] = [];
  let size = Infinity;
  lines.forEach((line, index) => {
    const before = lines[index - 1];
    const isFull = size >= share && (!before || isRow(before));
    if (isFull || size + line.text.length >= EXCERPT_CHARACTERS.table) {
      parts.push([]);
      size = -1;
    }
    parts.at(-1)?.push(line);
    size += line.text.length + 1;
  });
  return parts.map((part) => ({ text: textOf(part), isTable: true }));
}

function fitTogether(a: Piece, b: Piece): boolean {
  const { usual, longest, table } = EXCERPT_CHARACTERS;
  const length = a.text.length + b.text.length + 1;
  if (length <= longest) return true;
  // A caption or a note is of little use away from its table.
  return length <= table && a.isTable !== b.isTable && (a.isTable ? b : a).text.length < usual * 0.6;
}

/** Cuts lines of one page into the texts of excerpts. `holdsColumns` marks rows of figures that made no table. */
export function cutLines(lines: readonly Line[]): { text: string; holdsColumns: boolean }[] {
  const blocks: Piece[][] = [];
  let position = 0;
  for (const { start, end } of findTables(lines)) {
    blocks.push(cutProse(lines.slice(position, start)), cutTable(lines.slice(start, end)));
    position = end;
  }
  blocks.push(cutProse(lines.slice(position)));

  const pieces: Piece[] = [];
  for (const [first, ...rest] of blocks) {
    const last = pieces.at(-1);
    if (first && last && fitTogether(last, first)) {
      last.text += `\n${first.text}`;
      last.isTable ||= first.isTable;
    } else if (first) pieces.push(first);
    pieces.push(...rest);
  }
  const isNamedRow = (line: string): boolean => /\p{L}{3}/u.test(line) && ENDS_IN_FIGURES.test(line.slice(-40));
  return pieces.map(({ text, isTable }) => ({
    text,
    holdsColumns: isTable && text.split('\n').filter(isNamedRow).length > 1,
  }));
}
