// The parts of a table passage's text, for whoever shows or sends less than the whole of it.
import type { Excerpt } from './document';

export const CELL_BAR = ' | ';

type TableText = Pick<Excerpt, 'text' | 'heading_lines' | 'note_lines'>;

export interface TableRow {
  line: string;
  /** Its position among the passage's lines. */
  index: number;
  /** The labels in force, such as "In default": lines with no cells. An empty line ends them. */
  section: string[];
  /** The footnotes whose marks stand in the row, its section or the headings. */
  notes: string[];
}

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ';
const MARK = new RegExp(String.raw`[${RAISED}]+|\[(?:\d{1,3}|[ivxl]{1,6})\]|\((?:\d\d?|[a-z])\)|\*+|[†‡§]`, 'gu');
const LEADING_MARK = new RegExp(String.raw`^(?:${MARK.source}|(?:\d\d?|[a-z])[.)](?= )|\d\d?(?= \p{Lu}))`, 'u');

function keyOf(mark: string): string {
  return mark.normalize('NFKC').replace(/[()[\].]/g, '');
}

/** The mark that a footnote starts with, in a form that is the same for "¹", "(1)" and "1.". */
export function noteKey(note: string): string | undefined {
  const mark = LEADING_MARK.exec(note)?.[0];
  return mark && keyOf(mark);
}

/** The footnote marks in a line. A cell that holds only "(3)" is an amount. */
export function marksIn(line: string): string[] {
  const cells = line.split(CELL_BAR).filter((cell) => !/^\P{L}?\(\d+\)%?$/u.test(cell));
  return cells.flatMap((cell) => cell.match(MARK) ?? []).map(keyOf);
}

export function tableParts({ text, heading_lines = 1, note_lines = 0 }: TableText): {
  headings: string[];
  rows: TableRow[];
} {
  const lines = text.split('\n');
  const headings = lines.slice(0, heading_lines);
  const notes = lines.slice(lines.length - note_lines);
  const hasColumns = lines.some((line) => line.includes(CELL_BAR));
  const rows: TableRow[] = [];
  let section: string[] = [];
  for (let index = heading_lines; index < lines.length - note_lines; index++) {
    const line = lines[index] ?? '';
    if (hasColumns && !line.includes(CELL_BAR)) {
      section = line === '' ? [] : [line];
      continue;
    }
    const marks = new Set(notes.length > 0 ? [...headings, ...section, line].flatMap(marksIn) : []);
    rows.push({ line, index, section, notes: notes.filter((note) => marks.has(noteKey(note) ?? '')) });
  }
  return { headings, rows };
}

/** Some rows of a table with all that gives their figures meaning: headings, section labels and footnotes. */
export function rowsWithHeadings(headings: readonly string[], rows: readonly TableRow[]): string {
  const body = rows.flatMap(({ section, line }, at) => {
    const isNew = section[0] !== rows[at - 1]?.section[0];
    return isNew ? [section[0] ?? '', line] : [line];
  });
  return [...headings, ...body, ...new Set(rows.flatMap((row) => row.notes))].join('\n');
}
