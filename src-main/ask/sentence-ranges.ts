// Where the sentences and rows of a passage stand, for taking away those that an agent cited.
import type { Passage } from '@shared/document';
import type { Stretch as Range } from '@shared/quotes/find';
import { tableParts } from '@shared/table-text';
import { sentencesIn } from '@shared/sentences';

const LONGEST_SENTENCE = 480;

/** A list or a flattened table has no full stops, and would fill a step on its own. */
function inPieces(text: string, { start, end }: Range): Range[] {
  if (end - start <= LONGEST_SENTENCE) return [{ start, end }];
  const window = text.slice(start, start + LONGEST_SENTENCE);
  const clause = Math.max(window.lastIndexOf('; '), window.lastIndexOf('\n'));
  const cut =
    start + 1 + (clause > LONGEST_SENTENCE / 3 ? clause : Math.max(window.lastIndexOf(' '), LONGEST_SENTENCE / 3));
  return [{ start, end: cut }, ...inPieces(text, { start: cut, end })];
}

/** Each row, and then each footnote. */
function tableLines(passage: Passage): Range[] {
  const lines = [...passage.text.matchAll(/^.*$/gm)].map(({ 0: line, index }) => ({
    start: index,
    end: index + line.length,
  }));
  const heading_lines = Math.min(passage.heading_lines ?? 1, lines.length - 1);
  const rows = tableParts({ ...passage, heading_lines }).rows.flatMap(({ index }) => lines[index] ?? []);
  const notes = lines.slice(lines.length - (passage.note_lines ?? 0)).flatMap((range) => inPieces(passage.text, range));
  return [...rows, ...notes].filter(({ start, end }) => passage.text.slice(start, end).trim());
}

/** Where each sentence or row stands, on its own. */
export function sentenceRanges(passage: Passage): Range[] {
  return passage.form === 'table'
    ? tableLines(passage)
    : sentencesIn(passage.text).flatMap((range) => inPieces(passage.text, range));
}
