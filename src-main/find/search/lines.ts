// What a search can find: a table's row or a sentence, each with the words that frame it.
import type { Passage } from '@shared/document';
import type { Stretch } from '@shared/quotes/find';
import { CELL_BAR, type TableRow, tableParts } from '@shared/table-text';
import { openingOf } from './opening';

export interface Line {
  passage: Passage;
  /** Where it stands in the passage. */
  start: number;
  end: number;
  /** Its own words. For a row, those of the cells that are not figures. */
  words: string;
  /** The place, and for a row its table's headings, its section and its footnotes. For a sentence, its `opening`. */
  frame: string;
  /** For "their value", the earlier sentence that says whose it is. */
  opening?: Stretch;
  kind: 'row' | 'sentence';
  /** Set when it can be sent without the rest of its table. */
  row: TableRow | null;
}

/** A row of a table that was read as prose: a label, then nothing but two or more figures. */
const LOOSE_ROW = /^(.*?\p{L}\S*?)((?: +(?:[$€£] ?)?(?:[(−-]?\d[\d,.]*\)?(?: ?%)?|—|NA|NM)){2,})$/u;
const SENTENCE_END = /(?<=[\p{Ll}\d)%”"][.?!])\s+(?=[\p{Lu}(“"•])|\n(?=[•▪◦*-] ?|\([a-z]\) )|\n\n|(?<=。)/gu;

export function placeOf({ where }: Passage): string {
  return where.slice(where.indexOf(', ') + 1 || where.length).replace(/\b(page|rows?|lines?|slide) [\d–-]+/g, '');
}

function sentencesOf(passage: Passage, from: number, to: number): Line[] {
  const text = passage.text.slice(from, to);
  const cuts = [0, ...[...text.matchAll(SENTENCE_END)].map((gap) => gap.index + gap[0].length), text.length];
  const ranges = cuts.slice(1).flatMap((end, at) => {
    const start = cuts[at] ?? 0;
    const words = text.slice(start, end).trimEnd();
    return words ? [{ start: from + start, end: from + start + words.length, words }] : [];
  });
  return ranges.map((range): Line => {
    const opening = openingOf(passage.text, ranges, range);
    const frame = opening ? `${placeOf(passage)}\n${passage.text.slice(opening.start, opening.end)}` : placeOf(passage);
    return { passage, ...range, frame, opening, kind: 'sentence', row: null };
  });
}

function linesOfProse(passage: Passage): Line[] {
  const found: Line[] = [];
  let [offset, proseFrom] = [0, 0];
  let above = '';
  for (const text of passage.text.split('\n')) {
    const label = text.length < 300 ? LOOSE_ROW.exec(text)?.[1] : undefined;
    if (label) {
      found.push(...sentencesOf(passage, proseFrom, offset));
      const frame = `${placeOf(passage)}\n${above}`;
      found.push({ passage, start: offset, end: offset + text.length, words: label, frame, kind: 'row', row: null });
      proseFrom = offset + text.length + 1;
    } else if (text.length < 60) above = `${above}\n${text}`.slice(-300);
    offset += text.length + 1;
  }
  return [...found, ...sentencesOf(passage, proseFrom, passage.text.length)];
}

function linesOfTable(passage: Passage): Line[] {
  const { headings, rows } = tableParts(passage);
  const starts = [0, ...[...passage.text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const above = [placeOf(passage), ...headings].join('\n');
  const notesFrom = starts[starts.length - (passage.note_lines ?? 0)] ?? passage.text.length;
  const lines = rows.map((row): Line => {
    const start = starts[row.index] ?? 0;
    return {
      passage,
      start,
      end: start + row.line.length,
      words: row.line
        .split(CELL_BAR)
        .filter((cell) => /\p{L}/u.test(cell) && !/^(NA|NM|n\/a)$|^[^\p{L}]*\(?\p{L}\)?[^\p{L}]*$/iu.test(cell))
        .join('. '),
      frame: [above, ...row.section, ...row.notes].join('\n'),
      kind: 'row',
      row,
    };
  });
  // A footnote is sent with the first row that it belongs to.
  const withItsRow = (line: Line): Line => ({
    ...line,
    row: rows.find(({ notes }) => notes.some((note) => note.includes(line.words))) ?? null,
  });
  return rows.length === 0
    ? sentencesOf(passage, 0, passage.text.length)
    : [...lines, ...sentencesOf(passage, notesFrom, passage.text.length).map(withItsRow)];
}

export function linesOf(passage: Passage): Line[] {
  return passage.form === 'table' ? linesOfTable(passage) : linesOfProse(passage);
}

export function textOf({ passage, start, end }: Line): string {
  return passage.text.slice(start, end);
}
